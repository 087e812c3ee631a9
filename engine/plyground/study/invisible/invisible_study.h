#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/invisible/solver.h"
#include "plyground/invisible/steps/stepping.h"
#include "plyground/invisible/stress/misreading.h"
#include "plyground/invisible/tree.h"
#include "plyground/study/code/code.h"
#include "plyground/study/invisible/challenge.h"
#include "plyground/study/link/sections.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

/// A game of Invisible as someone explores it: the decks, the unfolded part of the tree, and one
/// whole game through it with a cursor. The node at the cursor is the selected one, and it always
/// shows. A game that they play and their program's output are kept apart from all that. Where an
/// operation takes a Solution, that must be of the study's decks. Operations are
/// O(unfolded nodes + n + m).
class InvisibleStudy {
 public:
  using Moves = std::span<const invisible::Move>;

  enum class Panel : std::uint8_t { kTable, kMap, kPlay, kCompare, kSteps };

  /// Where the tree is seen from. It is tied to the selected node, which therefore stays put
  /// however the rest is folded.
  struct Camera {
    static constexpr int kMinZoom = 1;
    static constexpr int kMaxZoom = 2'500;
    static constexpr int kFullSize = 1'000;
    static constexpr int kMaxOffset = 1 << 24;

    int zoom = kFullSize;  // in thousandths
    int x = 0;             // of the middle of the picture from that node, in points at full size
    int y = 0;
    bool whole = false;  // instead of those: all that is unfolded, fitted to the window

    bool operator==(const Camera&) const = default;
  };

  /// What `plyground stress` concluded from all of a program's runs, which one case cannot show.
  struct StressSummary {
    /// Links keep these numbers.
    enum class Kind : std::uint8_t {
      kDiagnosed,
      kUndiagnosed,
      kWrongFormat,
      kCrash,
      kHang,
      kFlood
    };

    Kind kind = Kind::kDiagnosed;
    std::vector<invisible::Reading> suspects;  // in a diagnosis, every other reading is ruled out

    bool operator==(const StressSummary&) const = default;
  };

  static constexpr int kMinSpeed = 10;  // of playback, in percent
  static constexpr int kNormalSpeed = 100;
  static constexpr int kMaxSpeed = 800;
  static constexpr int kUsualLevels = 3;  // to unfold at once
  static constexpr int kMaxLevels = 16;
  static constexpr int kMaxClaimBytes = 1 << 20;

  /// One jammer against one jammer.
  InvisibleStudy();

  /// At the start of the best line, with its opening unfolded.
  explicit InvisibleStudy(const invisible::Solution& solution);

  const Shared<invisible::Decks>& decks() const { return decks_; }
  invisible::Points answer() const { return answer_; }
  const Shared<invisible::Outline>& outline() const { return outline_; }
  const Shared<invisible::Line>& line() const { return line_; }
  int cursor() const { return cursor_; }
  Moves path() const { return Moves(*line_).first(cursor_); }
  int speed_percent() const { return speed_percent_; }
  Panel panel() const { return panel_; }
  invisible::Player map_mover() const { return map_mover_; }
  int levels() const { return levels_; }
  const std::optional<InvisibleChallenge>& challenge() const { return challenge_; }

  /// What the Steps tab shows.
  const invisible::Stepping& stepping() const { return stepping_; }

  /// Whether there is a challenge that is neither over nor set aside.
  bool playing() const;

  /// Whether `make_move` is allowed: while playing, only at the visitor's turn in the game.
  bool may_move() const;

  /// The output that came with the case, if that was pasted as a statement's sample.
  const std::optional<invisible::Points>& expected() const { return expected_; }

  /// None until someone pans or zooms: the view then frames the tree to suit its window.
  const std::optional<Camera>& camera() const { return camera_; }

  /// What someone's own program printed.
  const Shared<std::string>& claim() const { return claim_; }

  /// The reading of the rules to draw against the true one, if one has been chosen.
  const std::optional<invisible::Reading>& suspect() const { return suspect_; }

  /// The summary on the program that printed the claim, if the study comes from `stress`.
  const std::optional<StressSummary>& stress_summary() const { return stress_summary_; }

  /// The decks that the claim, suspect and summary are about, if the cards have changed since.
  const std::optional<Shared<invisible::Decks>>& claim_decks() const { return claim_decks_; }

  const SharedCode& code() const { return code_; }

  /// The tree refers to this study's decks.
  invisible::Tree tree() const { return {*decks_, *outline_}; }

  /// Moves the cursor along the line.
  void seek(int cursor);

  /// Selects the end of a legal path. Unless that is on the line, best play continues the line.
  void select(const invisible::Solution& solution, Moves path);

  /// Makes a legal move at the cursor, if `may_move`. While playing, it joins the game.
  void make_move(const invisible::Solution& solution, invisible::Move move);

  /// Unfolds `levels` levels below the selected node. False if Tree::kMaxNodes cut that short.
  bool unfold_levels(int levels);

  /// Unfolds best play from the selected node to the end, and makes it the line.
  bool unfold_best_line(const invisible::Solution& solution);

  /// Keeps all that is unfolded in view. Outside a game, that takes in the line to its end.
  void show_whole_tree();

  /// Folds the selected node.
  void fold();

  /// Folds all but the way to the selected node.
  void fold_others();

  /// Changes to the decks of `solution`, keeping as much of the exploration and of the game as
  /// still exists. O(nm).
  void replace_decks(const invisible::Solution& solution);

  void start_challenge(const invisible::Solution& solution, invisible::Player side);

  /// Makes the perfect player's move if the game waits for it, and returns whether it did.
  bool let_opponent_move(const invisible::Solution& solution);

  /// Makes the challenge's game the line, with the cursor after `moves` of its moves.
  void show_game(const invisible::Solution& solution, int moves);

  /// Whether the cursor is at an earlier turn of the visitor's in the game being played, and
  /// dropping the game's moves from there on.
  bool may_take_back() const;
  void take_back();

  void show_hints(bool hints);
  void set_game_aside();
  void resume_game(const invisible::Solution& solution);

  void set_code(SharedCode code) { code_ = std::move(code); }
  void expect(std::optional<invisible::Points> output) { expected_ = output; }
  void set_levels(int levels) { levels_ = std::clamp(levels, 1, kMaxLevels); }
  void set_speed(int percent) { speed_percent_ = std::clamp(percent, kMinSpeed, kMaxSpeed); }
  void show_panel(Panel panel) { panel_ = panel; }
  void show_map_for(invisible::Player mover) { map_mover_ = mover; }
  void set_stepping(const invisible::Stepping& stepping) { stepping_ = stepping; }
  void look_from(std::optional<Camera> camera);

  /// Opens the comparison with a program's output, at the moment where it goes astray. A suspect is
  /// kept only for decks of the judge's sizes. Refuses more than kMaxClaimBytes, or bad UTF-8.
  /// A summary stays only with the output and the cards that it was about.
  Result<void> compare(const invisible::Solution& solution, std::string output,
                       std::optional<invisible::Reading> suspect = std::nullopt);

  /// Opens the comparison with what `stress` found, for decks of the judge's sizes. A program that
  /// gave no proper answer has none.
  void report(const invisible::Solution& solution, std::optional<invisible::Points> answer,
              StressSummary summary);

  /// Puts the moves or values that the program printed before its answer, and goes to the first
  /// wrong one.
  void report_steps(const invisible::Solution& solution, const std::string& steps);

  bool operator==(const InvisibleStudy&) const = default;

 private:
  friend Result<InvisibleStudy> unpack_invisible(Sections sections);

  bool at_end_of_game() const {
    return challenge_ && std::ranges::equal(path(), *challenge_->moves);
  }
  void keep_exploration(const invisible::Solution& solution, const InvisibleStudy& old);

  Shared<invisible::Decks> decks_;
  invisible::Points answer_ = 0;
  Shared<invisible::Outline> outline_;
  Shared<invisible::Line> line_;
  int cursor_ = 0;
  int speed_percent_ = kNormalSpeed;
  Panel panel_ = Panel::kTable;
  invisible::Player map_mover_ = invisible::Player::kFirst;
  int levels_ = kUsualLevels;
  invisible::Stepping stepping_;
  std::optional<InvisibleChallenge> challenge_;
  std::optional<Camera> camera_;
  Shared<std::string> claim_;
  std::optional<invisible::Reading> suspect_;
  std::optional<StressSummary> stress_summary_;
  std::optional<Shared<invisible::Decks>> claim_decks_;
  std::optional<invisible::Points> expected_;
  SharedCode code_;
};

/// Reads the judge's format, with at most kMaxCardsExplored cards a deck, and a sample's
/// output if that follows. O(nm).
Result<InvisibleStudy> read_invisible(std::string_view text);

/// Gives a study just read from edited text all of `before` that the edit did not touch.
void carry_over(const InvisibleStudy& before, InvisibleStudy& edited);

/// How many things someone has made beyond the case: a game's moves, and a program's output.
int count_work(const InvisibleStudy& study);

/// Whether two studies differ at most in how they are looked at.
bool same_work(const InvisibleStudy& a, const InvisibleStudy& b);

std::string input_text(const InvisibleStudy& study);
std::string answer(const InvisibleStudy& study);
std::vector<Message> notes(const InvisibleStudy& study);
Json describe(const InvisibleStudy& study);

/// The sections are laid out in docs/invisible.md.
Sections pack(const InvisibleStudy& study);
Result<InvisibleStudy> unpack_invisible(Sections sections);
std::optional<invisible::Decks> unpack_decks(const Sections& sections);

}  // namespace plyground::study
