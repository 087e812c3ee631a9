// Making the calls. search_reading.cpp answers questions about them.

#include "plyground/invisible/steps/search_run.h"

#include <algorithm>
#include <cassert>

namespace plyground::invisible {

SearchRun::SearchRun(const Solution& solution, Algorithm algorithm, KeyParts omitted)
    : solution_(&solution), algorithm_(algorithm), omitted_(omitted) {
  assert(algorithm != Algorithm::kTable && has_judge_sizes(solution.decks()));
  if (algorithm == Algorithm::kMemoised) memo_.resize(key_count(sizes(solution.decks())));
  begin({}, {});
}

void SearchRun::advance(int more) {
  for (const int goal = calls() + more; !done() && calls() < goal;) take_turn();
}

void SearchRun::begin(const Transition& move, Window window) {
  open_.push_back({move.to, window.after(move.gain), calls(), move.gain});
  calls_.emplace_back();
}

/// Takes the innermost call on until it makes another, or returns.
void SearchRun::take_turn() {
  OpenCall& open = open_.back();
  Call& call = calls_[open.call];
  Move move = Move::kPass;
  if (open.call == calls() - 1) {
    if (const std::optional<Ending> ending = return_at_once(open)) return end_call(*ending);
    call.plays = is_legal(solution_->decks(), open.position, Move::kPlay);
    if (call.plays) move = Move::kPlay;
  } else if (open.passed) {
    return end_call(Ending::kMovesTried);
  } else if (open.window.alpha >= open.window.beta) {
    return end_call(Ending::kCutOff);
  }
  open.passed = move == Move::kPass;
  begin(transition(solution_->decks(), open.position, move), open.window);
}

std::optional<Ending> SearchRun::return_at_once(const OpenCall& open) {
  if (open.position.is_over()) return Ending::kGameOver;
  if (memo_.empty()) return std::nullopt;
  const PerPlayer<int> cards = sizes(solution_->decks());
  const Entry entry = memo_[key_of(cards, open.position, omitted_)];
  if (entry.call == kNoCall) return std::nullopt;
  Call& call = calls_[open.call];
  call.source = entry.call;
  call.value = calls_[entry.call].value;
  if (first_wrong_hit_ == kNoCall && entry.whole_key != key_of(cards, open.position)) {
    if (first_collision_ == kNoCall) first_collision_ = open.call;
    if (call.value != true_value(open.position)) first_wrong_hit_ = open.call;
  }
  return Ending::kMemoHit;
}

void SearchRun::end_call(Ending ending) {
  const OpenCall open = open_.back();
  open_.pop_back();
  if (ending == Ending::kMemoHit || ending == Ending::kCutOff) ++counts_.skips;
  if (ending == Ending::kCutOff || ending == Ending::kMovesTried) ++counts_.solved;
  Call& call = calls_[open.call];
  call.end = calls();
  call.solved = counts_.solved;
  call.skips = counts_.skips;
  call.ending = ending;
  if (ending == Ending::kMovesTried && !memo_.empty()) {
    const PerPlayer<int> cards = sizes(solution_->decks());
    memo_[key_of(cards, open.position, omitted_)] = {open.call, key_of(cards, open.position)};
  }
  if (finished()) return;

  OpenCall& caller = open_.back();
  const Points value = open.gain + call.value;
  Points& best = calls_[caller.call].value;
  best = open.call == caller.call + 1 ? value : better_for(caller.position.mover, best, value);
  caller.window = narrowed(caller.window, caller.position.mover, value);
}

Window SearchRun::narrowed(Window window, Player mover, Points value) const {
  if (algorithm_ != Algorithm::kAlphaBeta) return window;
  Points& assured = mover == Player::kFirst ? window.alpha : window.beta;
  assured = better_for(mover, assured, value);
  return window;
}

}  // namespace plyground::invisible
