#include "plyground/territory/planner/internal/construction.h"

#include <numeric>
#include <optional>

#include "plyground/territory/planner/internal/loop_problem.h"
#include "plyground/territory/planner/internal/proposals.h"
#include "plyground/territory/planner/internal/router.h"
#include "plyground/territory/rules.h"

namespace plyground::territory::planner {
namespace {

std::optional<Cell> best_paid_wall(const PlanContext& context, const Bitboard& free, Start start) {
  std::optional<Cell> best;
  std::int64_t best_gain = 0;
  std::int64_t best_turns = 1;
  const int spare = context.horizon - start.turn;
  for (int y = start.cell.y - spare; y <= start.cell.y + spare; ++y) {
    for (int x = start.cell.x - spare; x <= start.cell.x + spare; ++x) {
      const Cell wall{x, y};
      if (!free.contains(wall)) continue;
      // Most walls lose even if he could walk to them as the crow flies.
      const int least = std::max({std::abs(x - start.cell.x), std::abs(y - start.cell.y), 1});
      if (!context.gains.timed() && context.gains.wall(wall) * best_turns <= best_gain * least)
        continue;
      int walk = GoalDistances::kFar;
      for (const Direction side : kSideDirections) {
        walk = std::min<int>(walk, context.distances.to(neighbour(wall, side))[start.cell]);
      }
      const int turns = walk + context.costs.turns_to_build(wall);
      if (turns > spare) continue;
      const int gain = context.gains.wall(wall) + context.gains.building(start.turn + turns, wall);
      if (gain * best_turns <= best_gain * turns) continue;
      best = wall;
      best_gain = gain;
      best_turns = turns;
    }
  }
  return best;
}

/// Stage 12: sends a mason, again and again, to the free wall that pays best for the turns that it
/// takes. Unlike G1 it never counts a wall twice. Returns what the walls gain, without any area
/// that they happen to close. O(horizon × cells in reach).
int fall_back(TeamSolution& solution, int mason, Random& random) {
  Schedule& schedule = solution.schedule;
  const PlanContext& context = schedule.context();
  // A wall inside a ring would cost a cell of territory.
  Bitboard free = context.costs.buildable - solution.evaluation.enclosed() - schedule.walls()[0];
  int gain = 0;
  for (int attempt = 0; attempt < context.horizon; ++attempt) {
    const Path former = schedule.path(mason);
    const int turn = former.busy_turns();
    const std::optional<Cell> wall = best_paid_wall(context, free, {former.cells[turn], turn});
    if (!wall) break;
    free.erase(*wall);

    JobList jobs;
    jobs.add({ActionType::kBuild, *wall});
    schedule.rewind(mason, turn);
    if (route_jobs(schedule, mason, jobs, random)) {
      const Evaluation evaluation = solution.evaluation.after(schedule);
      if (evaluation.points() > solution.evaluation.points()) {
        gain += context.gains.wall(*wall);
        solution.evaluation = evaluation;
        continue;
      }
    }
    schedule.rewind(mason, 0);
    schedule.restore(mason, former);
  }
  return gain;
}

constexpr int kLoopsPerHorizon = 16;
constexpr int kLoopsOnReplanning = 8;
constexpr int kSolutionsCombined = 8;
constexpr int kSolutionsReplanned = 2;
constexpr int kReplanningRounds = 2;
constexpr int kAlikePercent = 75;

/// At a long horizon the best estimates often wind twice round a ring that a short one closes
/// once, so shorter horizons propose loops too. They cost little beside the longest.
int shorter_horizon(int horizon) { return horizon * 2 / 3; }

class SolutionBuilder {
 public:
  SolutionBuilder(const PlanContext& context, const PlanOptions& options)
      : context_(context), options_(options), idle_(context) {}

  std::vector<TeamSolution> make() {
    std::vector<TeamSolution> solutions = first_solutions();
    keep_best(solutions, kSolutionsCombined);
    for (TeamSolution& solution : solutions) add_what_fits(solution, pool_);
    keep_best(solutions, kSolutionsCombined);
    for (int index = 0; index < std::min<int>(kSolutionsReplanned, solutions.size()); ++index) {
      for (int round = 0; round < kReplanningRounds && replan(solutions[index]);) ++round;
    }
    solutions.push_back(idle_);
    for (TeamSolution& solution : solutions) {
      for (int mason = 0; mason < context_.mason_count(); ++mason)
        fall_back(solution, mason, random_);
    }
    keep_best(solutions, kSolutionsCombined);
    return solutions;
  }

 private:
  /// A solution for each horizon's split of the team, and one for each loop alone.
  std::vector<TeamSolution> first_solutions() {
    std::vector<int> fallback_points;
    for (int mason = 0; mason < context_.mason_count(); ++mason) {
      TeamSolution alone = idle_;
      fallback_points.push_back(fall_back(alone, mason, random_));
    }
    const LoopProblem problem(context_.field, context_.position, options_.extras,
                              first_starts(context_.position), context_.horizon);
    LoopProposer proposer(problem, options_.threads);
    std::vector<TeamSolution> solutions;
    for (int horizon = context_.horizon; horizon > 0; horizon = shorter_horizon(horizon)) {
      const Proposals proposals = proposer.propose(horizon, fallback_points, kLoopsPerHorizon);
      solutions.push_back(with_loops(idle_, proposals.split, random_));
      for (const Loop& loop : proposals.loops) {
        solutions.push_back(with_loops(idle_, std::span(&loop, 1), random_));
        if (!solutions.back().loops.empty()) pool_.push_back(loop);
      }
    }
    return solutions;
  }

  /// Adds, best first, the loops whose masons are free in time and that truly gain.
  bool add_what_fits(TeamSolution& solution, const std::vector<Loop>& loops) {
    const int before = solution.evaluation.points();
    for (int round = 0; round < context_.mason_count(); ++round) {
      TeamSolution best = solution;
      for (const Loop& loop : loops) {
        if (!may_fit(solution, loop)) continue;
        TeamSolution more = with_loops(solution, std::span(&loop, 1), random_);
        if (more.evaluation.points() > best.evaluation.points()) best = std::move(more);
      }
      if (best.evaluation.points() == solution.evaluation.points()) break;
      solution = std::move(best);
    }
    return solution.evaluation.points() > before;
  }

  bool may_fit(const TeamSolution& solution, const Loop& loop) const {
    const auto has_time = [&](const Segment& segment) {
      const Path& path = solution.schedule.path(segment.mason);
      return path.busy_turns() + std::ssize(segment.walls) <= context_.horizon;
    };
    return std::ranges::all_of(loop.segments, has_time) &&
           !(walls_of(loop) - solution.schedule.walls()[0]).empty();
  }

  /// Runs the dynamic programme on the board that the solution leaves, for the turns that it
  /// leaves.
  bool replan(TeamSolution& solution) {
    Position after = context_.position;
    after.walls[after.mover] = solution.schedule.walls()[0];
    after.walls[other(after.mover)] = solution.schedule.walls()[1];
    settle(context_.field, after);
    std::vector<Start> starts;
    for (int mason = 0; mason < context_.mason_count(); ++mason) {
      const Path& path = solution.schedule.path(mason);
      starts.push_back({path.cells[path.busy_turns()], path.busy_turns()});
    }
    const LoopProblem problem(context_.field, after, options_.extras, starts, context_.horizon);
    const std::vector<int> no_fallback(context_.mason_count());
    std::vector<Loop> loops = LoopProposer(problem, options_.threads)
                                  .propose(context_.horizon, no_fallback, kLoopsOnReplanning)
                                  .loops;
    for (Loop& loop : loops) loop.follows_on = true;
    return add_what_fits(solution, loops);
  }

  const PlanContext& context_;
  const PlanOptions& options_;
  const TeamSolution idle_;
  std::vector<Loop> pool_;
  Random random_{0};
};

}  // namespace

std::vector<TeamSolution> construct_solutions(const PlanContext& context,
                                              const PlanOptions& options) {
  return SolutionBuilder(context, options).make();
}

bool are_alike(const Bitboard& a, const Bitboard& b) {
  return (a & b).count() * 100 >= (a | b).count() * kAlikePercent;
}

void keep_best(std::vector<TeamSolution>& solutions, int count) {
  std::vector<int> order(solutions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](int index) { return solutions[index].evaluation.objective(); });
  std::vector<TeamSolution> kept;
  for (const int index : order) {
    if (std::ssize(kept) == count) break;
    const auto is_same = [&](const TeamSolution& other) {
      return other.evaluation.enclosed() == solutions[index].evaluation.enclosed();
    };
    if (std::ranges::none_of(kept, is_same)) kept.push_back(std::move(solutions[index]));
  }
  solutions = std::move(kept);
}

}  // namespace plyground::territory::planner
