#include "plyground/territory/analysis/evaluate.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "plyground/territory/analysis/ownership_tally.h"
#include "plyground/territory/analysis/playout.h"
#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/search/parallel.h"

namespace plyground::territory {
namespace {

/// The playouts of the standard budget, where they are short enough.
constexpr int kStandardPlayouts = 36;
/// It has no more than this work in cells × masons × turns, and so fewer on a large field.
constexpr std::int64_t kStandardWork = 1'800'000;
constexpr int kFewestStandardPlayouts = 12;
/// Main lines and ownership come from the first so many playouts of each turn.
constexpr int kPlayoutsKept = 128;
/// With one playout of each turn, nothing could tell luck from merit.
constexpr int kFewestRounds = 2;

int playouts_for(const Situation& situation, int budget) {
  const std::int64_t work = std::int64_t{situation.field.cells().count()} *
                            situation.position.mason_count *
                            (situation.turn_limit - situation.position.turn);
  const std::int64_t standard =
      std::clamp<std::int64_t>(kStandardWork / work, kFewestStandardPlayouts, kStandardPlayouts);
  return static_cast<int>(standard * budget / kStandardBudget);
}

/// Adds other turns that the playout policy thinks of, until there are `count`.
std::vector<Decision> with_policy_turns(std::vector<Decision> turns, const Situation& situation,
                                        int count, int budget) {
  for (int seed = 1; seed <= 2 * count && std::ssize(turns) < count; ++seed) {
    BotSettings settings = with_great_loops(seed);
    settings.budget = budget;
    Decision turn = strong_bot(situation, settings);
    if (std::ranges::count(turns, turn.orders, &Decision::orders) == 0)
      turns.push_back(std::move(turn));
  }
  return turns;
}

/// Champion's own choice comes first.
std::vector<Decision> first_turns(const Situation& situation, int budget) {
  constexpr int kMostBudget = 4 * kStandardBudget;
  return with_policy_turns({champion_bot(situation, {.budget = std::min(budget, kMostBudget)})},
                           situation, kMaxLines,
                           std::min(budget, kStandardBudget) * (kMostBudget / kStandardBudget));
}

class MonteCarlo {
 public:
  MonteCarlo(const Situation& situation, std::vector<Decision> turns, int threads)
      : situation_(situation),
        threads_(threads),
        turns_(std::move(turns)),
        endings_(turns_.size()),
        kept_(turns_.size()) {}

  int rounds_for(int budget) const {
    return std::max(kFewestRounds, playouts_for(situation_, budget) / width());
  }

  /// A playout of each first turn, all from one seed, in place of any earlier round of that number.
  void play_round(int round) {
    record_round(round, [&](const Decision& turn) {
      return play_out(situation_, strong_bot, with_great_loops(round), &turn);
    });
  }

  void play_cheap_round(int round, RolloutPolicy policy) {
    record_round(round, [&](const Decision& turn) {
      return play_out(situation_, turn.orders, policy, round);
    });
  }

  Evaluation so_far(int lines) const {
    const Team mover = situation_.position.mover;
    const std::vector<int> values = shrunken_means(endings_);
    std::vector<int> ranking(turns_.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::stable_sort(ranking, {},
                             [&](int turn) { return mover == 0 ? -values[turn] : values[turn]; });
    const int value = values[ranking.front()];
    Evaluation evaluation{.mover = mover,
                          .value = value,
                          .win = win_chance(endings_, value),
                          .playouts = width() * static_cast<int>(endings_.front().size())};
    for (const int turn : std::span(ranking).first(std::clamp(lines, 1, width()))) {
      const auto miss = [&](const Playout& each) {
        return std::abs(each.ending.margin - values[turn]);
      };
      evaluation.lines.push_back(
          {values[turn], std::ranges::min_element(kept_[turn], {}, miss)->turns});
    }

    // One turn's few playouts would give a speckled map, so those as good as the best join in.
    const Bonus& bonus = situation_.field.bonus;
    OwnershipTally tally;
    std::vector<int> margins;
    for (const int turn : ranking) {
      if (std::abs(values[turn] - value) > bonus.wall + bonus.territory) break;
      for (const Playout& playout : kept_[turn]) tally.add(playout.end);
      for (const Ending& ending : endings_[turn]) margins.push_back(ending.margin);
    }
    evaluation.noise = mean_of(margins).noise;
    evaluation.ownership = tally.percents();
    return evaluation;
  }

 private:
  int width() const { return static_cast<int>(turns_.size()); }

  void record_round(int round, const std::function<Playout(const Decision&)>& play_turn) {
    run_tasks(width(), threads_, [&](int turn, int /*worker*/) {
      Playout playout = play_turn(turns_[turn]);
      if (round == std::ssize(endings_[turn])) endings_[turn].emplace_back();
      endings_[turn][round] = playout.ending;
      if (round >= kPlayoutsKept) return;
      if (round == std::ssize(kept_[turn])) kept_[turn].emplace_back();
      kept_[turn][round] = std::move(playout);
    });
  }

  const Situation& situation_;
  int threads_;
  std::vector<Decision> turns_;
  std::vector<std::vector<Ending>> endings_;
  std::vector<std::vector<Playout>> kept_;
};

Evaluation final_result(const Situation& situation) {
  const Ending ending = ending_of(situation.field, situation.position);
  OwnershipTally tally;
  tally.add(situation.position);
  return {.mover = situation.position.mover,
          .value = ending.margin,
          .win = (1 + ending.result) * kCertain / 2,
          .ownership = tally.percents()};
}

}  // namespace

Evaluation evaluate(const Situation& situation, const AnalysisOptions& options,
                    const std::function<bool(const Evaluation&)>& on_progress) {
  if (situation.position.turn >= situation.turn_limit) return final_result(situation);
  const int budget = std::clamp(options.budget, 1, kMaxAnalysisBudget);
  MonteCarlo search(situation, first_turns(situation, budget), options.threads);
  for (int round = 0; round < search.rounds_for(budget); ++round) {
    search.play_round(round);
    if (round + 1 < kFewestRounds || !on_progress) continue;
    if (!on_progress(search.so_far(options.lines))) break;
  }
  return search.so_far(options.lines);
}

Evaluation deepen_evaluation(const Situation& situation, const AnalysisOptions& options,
                             const std::function<void(const Evaluation&)>& on_progress) {
  Evaluation latest;
  const auto report = [&](Evaluation evaluation) {
    latest = std::move(evaluation);
    if (on_progress) on_progress(latest);
  };
  if (situation.position.turn >= situation.turn_limit) {
    report(final_result(situation));
    return latest;
  }

  constexpr int kRoughLines = 3;
  constexpr int kRoughBudget = kStandardBudget / 3 + 1;  // a third, rounded up
  MonteCarlo rough(situation, with_policy_turns({}, situation, kRoughLines, kStandardBudget),
                   options.threads);
  for (int round = 0; round < rough.rounds_for(kRoughBudget); ++round) {
    rough.play_cheap_round(round, RolloutPolicy::kQuick);
    if (round + 1 >= kFewestRounds) report(rough.so_far(options.lines));
  }
  if (options.budget <= 0) return latest;

  MonteCarlo search(situation, first_turns(situation, kStandardBudget), options.threads);
  for (int round = 0; round < search.rounds_for(kStandardBudget); ++round) {
    search.play_cheap_round(round, RolloutPolicy::kCareful);
    if (round + 1 < kFewestRounds) continue;
    Evaluation evaluation = search.so_far(options.lines);
    if (evaluation.playouts >= latest.playouts) report(std::move(evaluation));
  }
  const int rounds = search.rounds_for(std::min(options.budget, kMaxAnalysisBudget));
  for (int round = 0; round < rounds; ++round) {
    search.play_round(round);
    report(search.so_far(options.lines));
  }
  return latest;
}

}  // namespace plyground::territory
