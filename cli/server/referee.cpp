#include "cli/server/referee.h"

#include <utility>

#include "plyground/territory/rules.h"

namespace plyground::cli::server {

using namespace territory;

Referee::Referee(Record record, bool fast) : progress_{std::move(record), {}}, fast_(fast) {
  const Match& match = progress_.record.match;
  progress_.position = position_after(match, static_cast<int>(match.turns.size()));
}

void Referee::advance(Instant now) {
  while (now >= next_change_) step(next_change_);
}

Result<void> Referee::submit(Team team, const TurnPlan& plan, Instant now) {
  const int turn = progress_.position.turn + 1;
  if (phase_ != Phase::kPlaying) return fail("server:not_in_play");
  if (plan.turn < turn) return fail({"server:too_late", plan.turn, turn});
  if (plan.turn > turn) return fail({"server:too_early", plan.turn, turn});
  if (team != progress_.position.mover) return fail({"protocol:not_your_turn", turn});
  pending_ = plan.orders;
  if (fast_) step(now);
  return {};
}

void Referee::step(Instant time) {
  if (phase_ == Phase::kShowingEnd) {
    phase_ = Phase::kClosed;
    next_change_ = Instant::max();
    return;
  }
  Match& match = progress_.record.match;
  if (phase_ == Phase::kPlaying) {
    match.turns.push_back(std::exchange(pending_, {}));
    play(match.field, progress_.position, match.turns.back());
  }
  phase_ = progress_.position.turn < match.turn_limit ? Phase::kPlaying : Phase::kShowingEnd;
  next_change_ = time + std::chrono::seconds(progress_.record.turn_seconds);
}

}  // namespace plyground::cli::server
