#pragma once

#include <optional>
#include <vector>

#include "plyground/speed/departure.h"
#include "plyground/speed/printout.h"
#include "plyground/speed/reasons.h"
#include "plyground/speed/timeline.h"
#include "plyground/study/speed/speed_study.h"
#include "web/views/speed/phrases.h"

namespace plyground::web::speed_view {

using study::SpeedStudy;

/// Another game, drawn faintly beside the one on the table.
struct Ghost {
  Message label;
  speed::Timeline timeline;
  std::optional<speed::Outcome> outcome;
  std::optional<speed::Divergence>
      divergence;  // `expected` is the table's event, `found` the ghost's
};

/// Sets another whole game against the one on the table.
Ghost ghost_of(Message label, const speed::Trace& other_game, const speed::Trace& game);

/// All that the view derives from the study's current game.
struct Scene {
  /// With a `question`, nothing after that time is in it.
  explicit Scene(const SpeedStudy& study, std::optional<int> question = std::nullopt);

  speed::Trace trace;
  std::vector<speed::Reason> reasons;
  speed::Timeline timeline;
  std::optional<speed::Outcome> outcome;  // none in a duel that is not over, or a question
  bool duel = false;
  bool asked = false;
  std::optional<Message> remark;  // on a duel whose cards or durations are not the input's
  std::optional<Ghost> ghost;

  /// To the end of the game or of its ghost, whichever is later.
  int length_ms() const;

  /// What a robot is doing at a time. None once the game is over.
  const speed::Bar* job_at(Robot robot, int time_ms) const;

  /// Who does what, from when until when.
  Message headline(const speed::Bar& bar) const;

  /// Why a job began. The piles change during a wait, so that is explained as of `time_ms`, or of
  /// its nearest moment.
  Message reason(const speed::Bar& bar, int time_ms) const;

  /// The same, and how the bar's race went if it was in one.
  Message why(const speed::Bar& bar, int time_ms) const;
  Message why(const speed::Race& race) const { return speed::joined(reasons[race.cancel]); }
  Message why_won() const { return speed::joined(reasons.back()); }

  Message result() const;

  /// Whether this is a duel that can go on from where it stopped.
  bool unfinished() const { return duel && !outcome && timeline.end_ms < speed::kLongestDuelMs; }

  /// Where and how the ghost first diverges from the game. For a scene with a ghost.
  Message difference() const;
};

}  // namespace plyground::web::speed_view
