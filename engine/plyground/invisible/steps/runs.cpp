#include "plyground/invisible/steps/runs.h"

#include <utility>

namespace plyground::invisible {
namespace {

constexpr int kSlice = 40'000;  // calls or entries

Magnitude exactly(std::int64_t count) { return {static_cast<std::uint64_t>(count)}; }

}  // namespace

Runs::Runs(Decks decks)
    : solution_(std::move(decks)),
      subtrees_(sizes(solution_.decks())),
      plain_(solution_, Algorithm::kMinimax),
      memoised_(solution_, Algorithm::kMemoised),
      alpha_beta_(solution_, Algorithm::kAlphaBeta),
      table_(solution_.decks()) {}

bool Runs::advance(const Stepping& stepping) {
  if (stepping.omitted == 0 || stepping.algorithm != Algorithm::kMemoised) {
    short_key_.reset();
  } else if (!short_key_ || short_key_->omitted() != stepping.omitted) {
    short_key_.emplace(solution_, Algorithm::kMemoised, stepping.omitted);
  }
  // One slice is shared out, so that a small game is done in one go.
  int left = kSlice;
  const auto run = [&left](SearchRun& search) {
    const int before = search.calls();
    search.advance(left);
    left -= search.calls() - before;
    return search.done();
  };
  if (stepping.algorithm == Algorithm::kTable) {
    const int before = table_.entries();
    table_.advance(left);
    left -= table_.entries() - before;
  }
  if (stepping.algorithm == Algorithm::kMinimax) run(plain_);
  if (stepping.algorithm == Algorithm::kAlphaBeta) run(alpha_beta_);
  return (!short_key_ || run(*short_key_)) && run(memoised_) && run(alpha_beta_) && done(stepping);
}

const SearchRun& Runs::search(const Stepping& stepping) const {
  if (stepping.algorithm == Algorithm::kMinimax) return plain_;
  if (stepping.algorithm == Algorithm::kAlphaBeta) return alpha_beta_;
  return stepping.omitted == 0 ? memoised_ : *short_key_;
}

bool Runs::done(const Stepping& stepping) const {
  return stepping.algorithm == Algorithm::kTable ? table_.done() : search(stepping).done();
}

int Runs::last_step(const Stepping& stepping) const {
  return stepping.algorithm == Algorithm::kTable ? table_.last_step()
                                                 : search(stepping).last_step();
}

std::optional<Points> Runs::answer(const Stepping& stepping) const {
  if (stepping.algorithm == Algorithm::kTable) {
    return table_.done() ? std::optional(table_.value({})) : std::nullopt;
  }
  const SearchRun& run = search(stepping);
  return run.finished() ? std::optional(run.answer()) : std::nullopt;
}

Magnitude Runs::plain_calls(const TreePlace& place) const {
  const Decks& decks = solution_.decks();
  Magnitude calls = exactly(std::ssize(place.path));
  Position position;
  for (const Move move : place.path) {
    if (move == Move::kPass && is_legal(decks, position, Move::kPlay)) {
      calls = calls + subtrees_.of(transition(decks, position, Move::kPlay).to);
    }
    position = transition(decks, position, move).to;
  }
  return calls + (place.finished ? subtrees_.of(position) : exactly(1));
}

std::array<Work, kAlgorithms.size()> Runs::compare(const Stepping& stepping) const {
  std::array<Work, kAlgorithms.size()> work;
  auto& [plain, memoised, alpha_beta, table] = work;
  std::optional<TreePlace> place;
  if (stepping.algorithm != Algorithm::kTable) {
    place = search(stepping).step(stepping.step).place;
    if (const auto counts = memoised_.counts_at(*place)) table.so_far = exactly(counts->solved);
  } else if (const int filled = table_.step(stepping.step).filled; filled == 0) {
    for (Work& each : work) each.so_far = exactly(0);
  } else {
    table.so_far = exactly(filled);
    if (memoised_.finished()) place = memoised_.place_of_solved(filled);
  }

  const auto count = [&](Algorithm algorithm, Work& into) {
    const SearchRun& run = search(algorithm == stepping.algorithm ? stepping : Stepping{algorithm});
    if (run.finished()) into.total = exactly(run.calls());
    if (!place) return;
    if (const auto counts = run.counts_at(*place)) into.so_far = exactly(counts->calls);
  };
  count(Algorithm::kMemoised, memoised);
  count(Algorithm::kAlphaBeta, alpha_beta);
  if (place) plain.so_far = plain_calls(*place);
  plain.total = subtrees_.of({});
  table.total = exactly(count_positions(sizes(solution_.decks())));
  return work;
}

}  // namespace plyground::invisible
