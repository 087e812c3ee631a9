#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/study/code/code.h"
#include "plyground/study/link/sections.h"
#include "plyground/study/territory/analysis.h"
#include "plyground/study/territory/draft.h"
#include "plyground/study/territory/plan/engine_settings.h"
#include "plyground/study/territory/plan/plan_settings.h"
#include "plyground/study/territory/plan/review_settings.h"
#include "plyground/territory/search/tasks.h"
#include "plyground/text/json_fwd.h"

namespace plyground::territory {
struct MatchFile;
}  // namespace plyground::territory

namespace plyground::study {

inline constexpr int kMaxStudyMatches = 1000;
/// Of records that lack their field or diverge from the rules, together. Each takes about 3 KB.
inline constexpr int kMaxStudyFrames = 25'000;
inline constexpr int kMaxFieldSeed = 999'999'999;
inline constexpr int kNormalTerritorySpeed = 100;

/// Links hold these numbers.
enum class TerritoryTab : std::uint8_t { kMoves, kPlan, kReview, kPlay, kEdit, kFiles, kLive };
inline constexpr int kTerritoryTabs = 7;

/// What a click on the board does. Links hold these numbers.
enum class Tool : std::uint8_t { kMove, kBuild, kDemolish, kPaintWalls, kPaintDemolition, kRing };
inline constexpr int kTools = 6;

/// The seat of the study's own program. Links hold this name.
inline constexpr std::string_view kProgramSeat = "program";

/// Who gives each team's orders in the Play tab.
struct Seating {
  std::array<std::string, 2> bots;  // from the roster, kProgramSeat, or empty for a person
  Shared<std::array<territory::Tasks, 2>> tasks;

  bool operator==(const Seating&) const = default;
};

struct Editor {
  /// Of the match on screen. Until the first stroke, the editor shows the cursor's board.
  std::optional<Shared<Draft>> draft;
  Brush brush;
  int seed = 1;
  bool exports_match = false;  // the Files tab shows the match, though there is a draft

  bool operator==(const Editor&) const = default;
};

/// All that the Territory view shows. operations.h changes it.
struct TerritoryStudy {
  std::vector<Analysis> matches;  // at least one
  int current = 0;
  TerritoryTab tab = TerritoryTab::kMoves;
  std::optional<territory::Cell> selected;  // a mason of the team to move is selected by its cell
  Tool tool = Tool::kMove;
  territory::Orders pending{};  // orders being given for the turn after the cursor
  territory::Flags staying{};   // masons ordered to stay, whom painted work leaves alone
  Seating seating;
  Editor editor;
  PlanSettings plan;
  ReviewSettings review;
  EngineSettings engine;
  bool show_intentions = true;  // of the bots
  bool show_recorded = false;   // the file's own board, where it diverges from the rules
  int speed_percent = kNormalTerritorySpeed;
  SharedCode code;  // the person's bot

  const Analysis& analysis() const { return matches[current]; }
  Analysis& analysis() { return matches[current]; }

  bool operator==(const TerritoryStudy&) const = default;
};

/// Reads any of the five kinds of file. `field_csv` supplies the terrain of a record without it.
Result<TerritoryStudy> read_territory(std::string_view text, std::string_view field_csv = {});

/// A study of one valid record.
TerritoryStudy study_of(territory::Record record);

/// A study of every match in a file, open at the first.
TerritoryStudy study_of_file(territory::MatchFile file);

/// Whether the match on screen is a record without its field.
bool needs_field(const TerritoryStudy& study);

/// Gives its field to the record on screen, in place of any that is in doubt. Fails, saying what
/// differs, if it does not fit.
Result<void> supply_field(TerritoryStudy& study, std::string_view field_csv);

/// Sets the length or the coefficients of the match on screen, which are then no longer assumed.
/// A failure changes nothing.
Result<void> supply_settings(TerritoryStudy& study, const territory::Settings& settings);

/// Gives a study just read from edited text all of `before` that the edit did not touch. The text
/// stood for the slider's line of the match on screen, so it changes that line and no other.
void carry_over(const TerritoryStudy& before, TerritoryStudy& edited);

/// How many things the study holds beyond `input_text`: other matches, turns of other lines, notes
/// and drafts.
int count_work(const TerritoryStudy& study);

/// The line on screen as a file: a CSV if that holds all of it, else a record.
std::string input_text(const TerritoryStudy& study);

/// Both totals at the cursor: "910 1910".
std::string answer(const TerritoryStudy& study);

std::vector<Message> notes(const TerritoryStudy& study);

Json describe(const TerritoryStudy& study);

/// Any study can be packed, for saving. A link should wait until it no longer `needs_field`.
Sections pack(const TerritoryStudy& study);

Result<TerritoryStudy> unpack_territory(Sections sections);

}  // namespace plyground::study
