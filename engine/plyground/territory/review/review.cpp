#include "plyground/territory/review/review.h"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <numeric>

#include "plyground/territory/analysis/evaluate.h"
#include "plyground/territory/plans/plan.h"
#include "plyground/territory/review/comparison.h"
#include "plyground/territory/review/reason.h"
#include "plyground/territory/review/value_graph.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/search/parallel.h"

namespace plyground::territory {
namespace review {
namespace {

// Playouts at the standard budget. Those that compare two turns come in pairs.
constexpr int kLastSweeps = 3;
constexpr int kCarefulWeight = 3;
constexpr int kScreeningPairs = 4;
constexpr int kHalvings = 2;
constexpr int kConfirmingPairs = 12;  // in each batch
constexpr int kConfirmingBatches = 3;
constexpr int kBlamingPlayouts = 12;
/// One turn in so many may be confirmed, up to a limit.
constexpr int kTurnsPerSuspect = 6;
constexpr int kMostSuspects = 16;
/// A match of more than this in cells × masons × turns is screened at half the budget.
constexpr int kLargeMatch = 120'000;
/// A sweep of the graph leaves out positions rather than play more than this in masons × turns.
constexpr int kSweepWork = 16'000;

class Grader {
 public:
  Grader(const Match& match, const ReviewOptions& options,
         const std::function<bool(const MatchReview&)>& on_progress)
      : match_(match),
        on_progress_(on_progress),
        budget_(std::clamp(options.budget, 1, kMaxAnalysisBudget)),
        horizon_(std::clamp(options.horizon, 1, kMaxHorizon)),
        threads_(std::max(1, options.threads)),
        positions_(positions_of(match)),
        graph_(turn_count(), match.turn_limit - match.start.turn),
        turns_(turn_count()),
        gains_(turn_count()) {
    for (int turn = 0; turn < turn_count(); ++turn) {
      const Orders& played = match.turns[turn];
      turns_[turn] = {
          .turn = turn, .team = positions_[turn].mover, .played = played, .better = played};
    }
  }

  MatchReview run() {
    // 1. A rough graph, so that there is something to look at.
    sweep_graph(RolloutPolicy::kQuick, 2);
    sweep_graph(RolloutPolicy::kCareful, 5);
    // 2. Each turn against the engine's choice, with more playouts for those that look worst.
    std::vector<int> suspects(turn_count());
    std::iota(suspects.begin(), suspects.end(), 0);
    for_each_turn(suspects, 28, [&](int turn) { choose_and_screen(turn); });
    for (int halving = 1; halving <= kHalvings; ++halving) {
      keep_worst(suspects, turn_count() >> halving);
      for_each_turn(suspects, 8, [&](int turn) { screen(turn); });
    }
    // 3. The worst of all again, played to the end with fresh seeds.
    keep_worst(suspects, std::min(turn_count() / kTurnsPerSuspect, kMostSuspects));
    for_each_turn(suspects, 35, [&](int turn) { confirm(turn); });
    // 4. More playouts for the graph.
    const int sweeps = std::max(1, kLastSweeps * budget_ / kStandardBudget);
    for (int sweep = 0; sweep < sweeps; ++sweep)
      sweep_graph(RolloutPolicy::kCareful, (99 - percent_) / (sweeps - sweep));

    if (!stopped_) percent_ = 100;
    MatchReview review = so_far();
    review.finished = !stopped_;
    return review;
  }

 private:
  int turn_count() const { return static_cast<int>(match_.turns.size()); }
  Situation situation(int turn) const {
    return {match_.field, positions_[turn], match_.turn_limit};
  }
  int least_loss_of(Grade grade) const { return least_loss(grade, match_.field.bonus); }

  int screening_budget() const {
    const int work = match_.field.cells().count() * match_.start.mason_count * turn_count();
    return work > kLargeMatch ? (budget_ + 1) / 2 : budget_;
  }

  void report() {
    if (!stopped_ && on_progress_) stopped_ = !on_progress_(so_far());
  }

  /// Does a step that is `percent` of the whole work, and reports as it goes.
  void for_each_turn(std::span<const int> turns, int percent,
                     const std::function<void(int)>& work) {
    const int before = percent_;
    const int count = static_cast<int>(turns.size());
    // Several for each thread, as turns differ in length.
    const int batch = 2 * threads_ - 1;
    for (int first = 0; first < count && !stopped_; first += batch) {
      const int size = std::min(batch, count - first);
      run_tasks(size, threads_, [&](int task, int /*worker*/) { work(turns[first + task]); });
      percent_ = before + percent * (first + size) / count;
      report();
    }
  }

  /// A playout from each position, or in a long match from some, and others the next time.
  void sweep_graph(RolloutPolicy policy, int percent) {
    if (stopped_) return;
    const int mean_length = match_.turn_limit - match_.start.turn - turn_count() / 2;
    const int stride = 1 + turn_count() * mean_length * match_.start.mason_count / kSweepWork;
    std::vector<int> turns{turn_count()};
    for (int turn = sweeps_ * (stride / 4 + 1) % stride; turn < turn_count(); turn += stride)
      turns.push_back(turn);
    const Playouts playouts{Purpose::kGraph};
    run_tasks(static_cast<int>(turns.size()), threads_, [&](int task, int /*worker*/) {
      const int turn = turns[task];
      Position position = positions_[turn];
      std::vector<Orders> played;
      self_play(match_.field, position, match_.turn_limit, policy, playouts.seed(turn, sweeps_),
                played);
      graph_.add(turn, ending_of(match_.field, position).margin,
                 policy == RolloutPolicy::kCareful ? kCarefulWeight : 1);
    });
    ++sweeps_;
    percent_ += percent;
    report();
  }

  /// Playouts of the turn that was played. They also show the value of the next position.
  Sample sample_played(int turn, const Playouts& playouts) {
    Sample sample = sample_turn(situation(turn), turns_[turn].played, playouts);
    for (const Playout& playout : sample) {
      if (playout.end.turn == match_.turn_limit)
        graph_.add(turn + 1, playout.ending.margin, kCarefulWeight);
    }
    return sample;
  }

  void choose_and_screen(int turn) {
    TurnReview& review = turns_[turn];
    review.compared = true;
    const Orders choice = engine_choice(situation(turn), screening_budget());
    if (have_same_effect(situation(turn), choice, review.played)) return;
    review.better = choice;
    screen(turn);
  }

  /// Doubles the turn's short playouts.
  void screen(int turn) {
    const TurnReview& review = turns_[turn];
    std::vector<int>& gains = gains_[turn];
    const int done = static_cast<int>(gains.size());
    const Playouts playouts{
        .count = std::max(done, scaled_count(kScreeningPairs, screening_budget())),
        .skipped = done};
    const Sample better = sample_turn(situation(turn), review.better, playouts);
    for (const int gain : paired_gains(review.team, better, sample_played(turn, playouts)))
      gains.push_back(gain);
    estimate_loss(turn);
  }

  /// Draws a noisy loss toward zero, since most turns lose little, and a large one less so.
  void estimate_loss(int turn) {
    const Mean gain = mean_of(gains_[turn]);
    const std::int64_t loss = std::max(0, gain.value);
    const std::int64_t usual = 2 * least_loss_of(Grade::kInaccuracy);
    const std::int64_t merit = usual * usual + loss * loss / 4;
    const std::int64_t luck = std::int64_t{gain.noise} * gain.noise;
    turns_[turn].loss = static_cast<int>(loss * merit / (merit + luck));
    turns_[turn].noise = gain.noise;
  }

  /// Keeps about `count` turns, the worst first, of those that may yet earn a mark.
  void keep_worst(std::vector<int>& turns, int count) const {
    constexpr int kFewestKept = 3;
    std::erase_if(turns, [&](int turn) {
      return turns_[turn].loss == 0 ||
             turns_[turn].loss + turns_[turn].noise < least_loss_of(Grade::kInaccuracy);
    });
    std::ranges::stable_sort(turns, std::greater(), [&](int turn) { return turns_[turn].loss; });
    turns.resize(std::min<std::size_t>(turns.size(), std::max(count, kFewestKept)));
  }

  void confirm(int turn) {
    TurnReview& review = turns_[turn];
    constexpr int kFewestPairs = 4;
    Playouts playouts{Purpose::kConfirm,
                      std::max(kFewestPairs, scaled_count(kConfirmingPairs, budget_)),
                      kLongPlayout};
    Sample better;
    Sample played;
    for (int batch = 1; batch <= kConfirmingBatches; ++batch) {
      std::ranges::move(sample_turn(situation(turn), review.better, playouts),
                        std::back_inserter(better));
      std::ranges::move(sample_played(turn, playouts), std::back_inserter(played));
      playouts.skipped += playouts.count;
      gains_[turn] = paired_gains(review.team, better, played);
      estimate_loss(turn);
      // It stops early only to give up, never to mark a turn on a lucky start.
      const Mean gain = mean_of(gains_[turn]);
      if (4 * gain.value <= 3 * batch * gain.noise) return;
    }
    if (!is_clear(mean_of(gains_[turn]))) return;
    for (const Grade grade : kMarkedGrades) {
      if (review.loss >= least_loss_of(grade)) review.grade = grade;
    }
    if (review.is_marked()) describe(review, better, played);
  }

  void describe(TurnReview& review, const Sample& better, const Sample& played) {
    const Situation before = situation(review.turn);
    graph_.set_step(review.turn, review.team == 0 ? -review.loss : review.loss);
    review.mason = mason_to_blame(before, review.played, review.better,
                                  scaled_count(kBlamingPlayouts, budget_));
    Position position = before.position;
    review.outcome = play(match_.field, position, review.played)[review.mason];
    find_benefit(before, ownership_of(better), ownership_of(played), review);

    std::vector<int> margins;
    for (const Playout& playout : better) margins.push_back(playout.ending.margin);
    const int mean = mean_of(margins).value;
    review.line = std::ranges::min_element(better, {}, [mean](const Playout& playout) {
                    return std::abs(playout.ending.margin - mean);
                  })->turns;
    review.line.resize(std::min<std::size_t>(review.line.size(), 2 * horizon_ - 1));
  }

  /// From the mean loss as measured, in which luck cancels out, but no less than the marks. A team
  /// that loses a third of an inaccuracy with each action has 50.
  int accuracy_of(Team team) const {
    std::int64_t lost = 0;
    std::int64_t marked = 0;
    std::int64_t actions = 0;
    for (const TurnReview& turn : turns_) {
      if (turn.team != team || !turn.compared) continue;
      actions += match_.start.mason_count;
      if (turn.is_marked()) marked += turn.loss;
      if (!gains_[turn.turn].empty()) lost += mean_of(gains_[turn.turn]).value;
    }
    if (actions == 0) return -1;
    constexpr int kActionsPerInaccuracy = 3;
    const std::int64_t half = actions * least_loss_of(Grade::kInaccuracy);
    return static_cast<int>(100 * half / (half + kActionsPerInaccuracy * std::max(marked, lost)));
  }

  MatchReview so_far() const {
    MatchReview review{.percent = percent_,
                       .values = graph_.values(),
                       .turns = turns_,
                       .accuracy = {accuracy_of(0), accuracy_of(1)}};
    review.deciding = deciding_turns(review, match_.field.bonus);
    return review;
  }

  const Match& match_;
  const std::function<bool(const MatchReview&)>& on_progress_;
  int budget_;
  int horizon_;
  int threads_;
  std::vector<Position> positions_;
  ValueGraph graph_;  // tasks of different turns touch different points
  std::vector<TurnReview> turns_;
  std::vector<std::vector<int>> gains_;  // of each turn's better turn, seed by seed
  int sweeps_ = 0;
  int percent_ = 0;
  bool stopped_ = false;
};

}  // namespace
}  // namespace review

MatchReview review_match(const Match& match, const ReviewOptions& options,
                         const std::function<bool(const MatchReview&)>& on_progress) {
  return review::Grader(match, options, on_progress).run();
}

}  // namespace plyground::territory
