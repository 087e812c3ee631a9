#include "plyground/territory/planner/planner.h"

#include <memory>

#include "plyground/study/territory/territory_study.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/review/review.h"
#include "plyground/territory/rules.h"
#include "tests/bench/workload.h"
#include "tests/territory/planner/twin/direct_dp.h"
#include "tests/web/support/view_harness.h"
#include "web/views/territory/territory_view.h"

namespace plyground::bench {
namespace {

using namespace territory;

constexpr int kReviewedTurns = 60;
constexpr int kFrames = 100;

/// The heaviest kind of position in the contest: six masons, and no wall to merge terminals.
Match opening() { return generate_field(1, {.width = 25, .masons = kMaxMasons}); }

template <typename LoopGains>
Workload::Run programme(LoopGains loop_gains) {
  return [loop_gains, match = opening()] {
    const planner::LoopProblem problem(match.field, match.start, {},
                                       planner::first_starts(match.start), kMaxHorizon);
    std::uint64_t digest = 0;
    for (const int gain : loop_gains(problem)) digest = fold(digest, gain);
    return digest;
  };
}

Workload::Run whole_plan() {
  return [match = opening()] {
    const Plan plan = best_plan(match.field, match.start, {});
    std::uint64_t digest = plan.gain;
    for (const Bitboard::Row row : plan.built.rows) digest = fold(digest, row);
    return digest;
  };
}

Match played(Match match, int turns) {
  const Bot bot = *find_bot("greedy");
  for (Position position = match.start; position.turn < turns;) {
    const Orders orders = bot({match.field, position, match.turn_limit}, {}).orders;
    play(match.field, position, match.turns.emplace_back(orders));
  }
  return match;
}

Workload::Run whole_review() {
  constexpr int kTurns = 12;
  const Match start = generate_field(1, {.width = 11, .masons = 3, .turns = kTurns});
  return [match = played(start, kTurns)] {
    const MatchReview review = review_match(match, {.budget = 25});
    std::uint64_t digest = 0;
    for (const TurnReview& turn : review.turns)
      digest = fold(fold(digest, review.values[turn.turn]), turn.loss);
    return digest;
  };
}

/// The Plan tab on the largest board in mid-match, with the threat shown and every cell painted.
Workload frames(const char* name, study::PlanPage page) {
  return {name, "frame", kFrames, [page] {
            study::TerritoryStudy start = study::study_of({played(opening(), kReviewedTurns)});
            start.tab = study::TerritoryTab::kPlan;
            start.plan = {.show_threat = true, .page = page, .layer = study::MethodLayer::kSums};
            std::vector<Cell> cells;
            opening().field.cells().for_each([&](Cell cell) { cells.push_back(cell); });
            study::paint_gains(start.plan, cells, 10);
            const auto harness = std::make_shared<test::ViewHarness<study::TerritoryStudy>>(
                web::make_territory_view(), start, web::Display{1440, 900});
            harness->run_jobs();
            harness->hover(harness->rect("cell/11/11").centre());
            harness->screen.probing = false;
            return [harness] {
              for (int frame = 0; frame < kFrames; ++frame) harness->frame();
              return static_cast<std::uint64_t>(harness->screen.output().controls.size());
            };
          }};
}

}  // namespace

Workloads planner_workloads() {
  using planner::LoopProblem;
  return {
      {"planner/direct-dp", "position", 1,
       [] {
         return programme(
             [](const LoopProblem& at) { return test::direct_loop_gains(at, kMaxHorizon); });
       }},
      {"planner/dp", "position", 1,
       [] {
         return programme(
             [](const LoopProblem& at) { return test::fast_loop_gains(at, kMaxHorizon); });
       },
       "planner/direct-dp"},
      {"planner/whole-plan", "position", 1, whole_plan, "planner/direct-dp"},
      {"planner/review", "match", 1, whole_review},
      frames("frame/territory-plans", study::PlanPage::kPlans),
      frames("frame/territory-method", study::PlanPage::kMethod),
      frames("frame/territory-gains", study::PlanPage::kGains),
  };
}

}  // namespace plyground::bench
