#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/speed/deal.h"
#include "plyground/speed/duel.h"
#include "plyground/speed/stress/misreading.h"
#include "plyground/study/code/code.h"
#include "plyground/study/link/sections.h"
#include "plyground/study/speed/program_output.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

enum class SpeedTab : std::uint8_t { kWhy, kWhatIf, kDeals, kPlay, kCheck, kSteps };

/// The stretch of time that the timing bars show.
struct TimeWindow {
  int start_ms = 0;
  int span_ms = 0;  // 0 for the whole game

  bool operator==(const TimeWindow&) const = default;
};

/// Which deals the list shows, and in what order.
struct DealQuery {
  enum class Key : std::uint8_t { kNumber, kWinner, kLength, kRaces };

  Key key = Key::kNumber;
  bool descending = false;
  std::optional<speed::Robot> winner;
  int least_races = 0;

  bool operator==(const DealQuery&) const = default;
};

/// A person's game. It has its own cards and durations, so no edit of the study can change it.
struct PlayedDuel {
  int index = 0;          // of the deal that it is listed under
  bool on_table = false;  // whenever that deal is the current one; true of one of its duels at most
  speed::Deal deal;
  speed::Durations durations;
  speed::Duel play;

  speed::Trace trace() const { return speed::trace(deal, durations, play); }

  bool operator==(const PlayedDuel&) const = default;
};

/// What a program printed for cards that have since been edited away.
struct SetAsideOutput {
  speed::Deal deal;
  DealOutput printed;

  bool operator==(const SetAsideOutput&) const = default;
};

/// What `stress` concluded from all of a program's answers, of which a study has only a few.
struct StressSummary {
  bool diagnosed = false;
  std::vector<speed::Reading> suspects;  // all other readings are ruled out

  bool operator==(const StressSummary&) const = default;
};

/// Deals of Speed, what has been changed in them, and how they are being looked at.
/// operations.h has the changes that involve more than one field.
struct SpeedStudy {
  static constexpr int kNormalSpeedPercent = 100;
  static constexpr int kUsualHandicapPercent = 300;

  Shared<speed::DealList> originals;  // as they were read; never empty
  Shared<std::map<int, speed::Deal>> edits;
  speed::Durations durations;
  Shared<std::vector<speed::Robot>> sample_output;  // if one was read with the deals

  int current = 0;
  int cursor_ms = 0;
  int step = 0;  // of the simulation; it counts only at its own instant, as `speed::step_at` says
  int speed_percent = kNormalSpeedPercent;
  TimeWindow window;
  std::optional<int> selected_bar;  // the index of the event that begins it
  std::optional<speed::Card> picked_card;
  SpeedTab tab = SpeedTab::kWhy;
  DealQuery query;

  int handicap_percent = kUsualHandicapPercent;  // for the next duel
  std::vector<Shared<PlayedDuel>> duels;         // the oldest first

  std::optional<ProgramOutput> printout;          // of the visitor's program, for these deals
  Shared<std::vector<SetAsideOutput>> set_aside;  // the rest of it, until its cards come back
  std::optional<StressSummary> stress_summary;    // on that program
  std::string misreading;  // the id of the one to draw against the rules, if one was chosen

  SharedCode code;

  int size() const { return originals->size(); }

  /// A deal as it stands now, edited or not.
  speed::Deal deal(int index) const;

  /// The duel on the table, if there is one.
  const PlayedDuel* duel() const;

  /// The game on screen: the duel, or else the robots' game of the current deal.
  speed::Trace trace() const;

  /// Whether the robots' game has other cards or durations than the input gave it.
  bool is_what_if() const { return edits->contains(current) || durations != speed::Durations{}; }

  bool operator==(const SpeedStudy&) const = default;
};

Result<SpeedStudy> read_speed(std::string_view text);

/// Gives a study just read from edited text all of `before` that the edit did not touch.
void carry_over(const SpeedStudy& before, SpeedStudy& edited);

/// How many things a person has added to the deals: each duel, and an output that answers any.
int count_work(const SpeedStudy& study);

/// The deals as they stand now, in the judge's format.
std::string input_text(const SpeedStudy& study);

/// The judge's output, without its last newline, under the study's durations. O(deals).
std::string answer(const SpeedStudy& study);

/// The same for up to `count` deals from `first` on.
std::string answer(const SpeedStudy& study, int first, int count);

std::vector<Message> notes(const SpeedStudy& study);
Json describe(const SpeedStudy& study);

/// The same view of the current deal, without the other deals: for a short link.
SpeedStudy current_deal_alone(const SpeedStudy& study);

Sections pack(const SpeedStudy& study);
Result<SpeedStudy> unpack_speed(Sections sections);

}  // namespace plyground::study
