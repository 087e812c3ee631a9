// What a SearchRun tells from its calls. Call number c at depth d begins at step 3c - 2d, since
// all c calls before it have begun, and all but its d callers have returned and been backed up.

#include <cassert>

#include "plyground/invisible/steps/search_run.h"

namespace plyground::invisible {
namespace {

int beginning_step(int call, int depth) { return kStepsPerCall * call - 2 * depth; }

}  // namespace

int SearchRun::last_step() const {
  return finished() ? return_step(0, 0) : beginning_step(calls() - 1, std::ssize(open_) - 1);
}

int SearchRun::return_step(int call, int depth) const {
  if (calls_[call].end == 0) return kMaxStep;
  return beginning_step(calls_[call].end, depth) - 2;
}

/// kNoCall if it was never made, or has not been yet.
int SearchRun::child_of(int call, Move move) const {
  const Call& parent = calls_[call];
  const int end = parent.end == 0 ? calls() : parent.end;
  if (call + 1 == end || (move == Move::kPlay && !parent.plays)) return kNoCall;
  if (move == Move::kPlay || !parent.plays) return call + 1;
  const int second = calls_[call + 1].end;
  return second == 0 || second == end ? kNoCall : second;
}

Returned SearchRun::returned(int call, int depth, Window window) const {
  const Call& made = calls_[call];
  Returned result{.ending = made.ending,
                  .value = made.value,
                  .calls = made.end - call,
                  .step = return_step(call, depth)};
  if (made.ending == Ending::kGameOver) return result;
  if (made.value <= window.alpha) result.bound = Returned::Bound::kAtMost;
  if (made.value >= window.beta) result.bound = Returned::Bound::kAtLeast;
  return result;
}

SearchStep SearchRun::step(int number) const {
  assert(number >= 0 && number <= last_step());
  SearchStep step{.stack = {Frame{}}};
  for (int call = 0, depth = 0; step.stack.back().step < number; ++depth) {
    Frame& frame = step.stack.back();
    const Window given = frame.window;
    int deeper = kNoCall;
    for (const Move move : kMoves) {
      const int child = child_of(call, move);
      if (child == kNoCall) continue;
      const auto [to, gain] = transition(solution_->decks(), frame.position, move);
      const Window window = frame.window.after(gain);
      const int backed_up = return_step(child, depth + 1) + 1;
      if (number <= backed_up) step.place.path.push_back(move);
      if (number < backed_up) {
        step.stack.push_back({to, move, gain, window, beginning_step(child, depth + 1)});
        deeper = child;
        break;
      }
      step.result = *(frame.tried[static_cast<int>(move)] = returned(child, depth + 1, window));
      const Points value = gain + step.result.value;
      frame.best = better_for(frame.position.mover, frame.best.value_or(value), value);
      frame.window = narrowed(frame.window, frame.position.mover, value);
      if (number == backed_up) {
        step.kind = SearchStep::Kind::kBackUp;
        break;
      }
    }
    if (deeper == kNoCall) {
      if (step.kind == SearchStep::Kind::kCall) {
        step.kind = SearchStep::Kind::kReturn;
        step.result = returned(call, depth, given);
      }
      break;
    }
    call = deeper;
  }
  step.place.finished = step.kind != SearchStep::Kind::kCall;
  step.counts = *counts_at(step.place);
  return step;
}

std::optional<SearchCounts> SearchRun::counts_at(const TreePlace& place) const {
  const auto on_return = [this](int call) -> std::optional<SearchCounts> {
    const Call& made = calls_[call];
    if (made.end == 0) return std::nullopt;
    return SearchCounts{made.end, made.solved, made.skips};
  };
  SearchCounts counts;
  int call = 0;
  for (const Move move : place.path) {
    const int child = child_of(call, move);
    if (child == kNoCall) return on_return(call);
    if (child != call + 1) counts = *on_return(call + 1);
    call = child;
  }
  counts.calls = call + 1;
  return place.finished ? on_return(call) : counts;
}

int SearchRun::call_at(std::span<const Move> path) const {
  int call = 0;
  for (const Move move : path) call = child_of(call, move);
  return call;
}

Line SearchRun::path_to(int target) const {
  Line path;
  for (int call = 0; call != target; call = child_of(call, path.back())) {
    const int pass = child_of(call, Move::kPass);
    path.push_back(pass != kNoCall && pass <= target ? Move::kPass : Move::kPlay);
  }
  return path;
}

/// To the first call that returns with a counter at `count` or above, of which there must be one.
Line SearchRun::path_to_count(int Call::* counter, int count) const {
  const auto reaches = [&](int call) {
    return call != kNoCall && (calls_[call].end == 0 || calls_[call].*counter >= count);
  };
  Line path;
  for (int call = 0;; call = child_of(call, path.back())) {
    const Move move = reaches(child_of(call, Move::kPlay)) ? Move::kPlay : Move::kPass;
    if (!reaches(child_of(call, move))) return path;
    path.push_back(move);
  }
}

TreePlace SearchRun::place_of_solved(int count) const {
  return {path_to_count(&Call::solved, count), true};
}

std::optional<int> SearchRun::return_of(const SearchStep& step) const {
  const int depth = std::ssize(step.stack) - 1;
  const int number = return_step(call_at(std::span(step.place.path).first(depth)), depth);
  return number <= last_step() ? std::optional(number) : std::nullopt;
}

std::optional<int> SearchRun::next_skip(int from, int direction) const {
  if (direction < 0 && from == 0) return std::nullopt;
  const int count = direction > 0 ? step(from).counts.skips + 1 : step(from - 1).counts.skips;
  if (count == 0 || count > counts_.skips) return std::nullopt;
  const Line path = path_to_count(&Call::skips, count);
  return return_step(call_at(path), std::ssize(path));
}

Position SearchRun::position_of(int call) const {
  return replay(solution_->decks(), path_to(call)).back().position;
}

/// Follows a wrong answer down to the memo hit that brought the error in.
int SearchRun::blamed_call() const {
  Position position;
  for (int call = 0;;) {
    if (const int source = calls_[call].source; source != kNoCall) {
      position = position_of(source);
      if (calls_[source].value == true_value(position)) return call;
      call = source;
      continue;
    }
    // A value too good for the mover is the fault of the move chosen; one too bad, of the best
    // move.
    const Points found = calls_[call].value;
    const Points truth = true_value(position);
    const bool too_good = seen_by(position.mover, found - truth) > 0;
    Move move = Move::kPass;
    if (calls_[call].plays) {
      const Position played = transition(solution_->decks(), position, Move::kPlay).to;
      if (too_good ? calls_[call + 1].value == found : true_value(played) == truth) {
        move = Move::kPlay;
      }
    }
    position = transition(solution_->decks(), position, move).to;
    call = child_of(call, move);
  }
}

std::optional<MemoHit> SearchRun::collision() const {
  assert(finished());
  const int call = first_wrong_hit_ != kNoCall ? first_wrong_hit_ : first_collision_;
  if (call == kNoCall) return std::nullopt;
  return hit_at(answer() == solution_->answer() ? call : blamed_call());
}

MemoHit SearchRun::hit_at(int call) const {
  const int source = calls_[call].source;
  return {.stored = position_of(source),
          .asked = position_of(call),
          .stored_value = calls_[call].value,
          .true_value = true_value(position_of(call)),
          .stored_step = return_step(source, std::ssize(path_to(source))),
          .step = return_step(call, std::ssize(path_to(call)))};
}

}  // namespace plyground::invisible
