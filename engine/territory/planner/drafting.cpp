#include "plyground/territory/planner/drafting.h"

#include <numeric>

#include "plyground/territory/planner/fallback.h"
#include "plyground/territory/planner/proposals.h"
#include "plyground/territory/rules.h"

namespace plyground::territory::planner {
namespace {

constexpr int kLoopsPerHorizon = 16;
constexpr int kLoopsOnReplanning = 8;
constexpr int kDraftsCombined = 8;
constexpr int kDraftsReplanned = 2;
constexpr int kReplanningRounds = 2;
constexpr int kAlikePercent = 75;

/// At a long horizon the best estimates often wind twice round a ring that a short one closes
/// once, so shorter horizons propose loops too. They cost little beside the longest.
int shorter_horizon(int horizon) { return horizon * 2 / 3; }

class Drafter {
 public:
  Drafter(const Site& site, const PlanOptions& options)
      : site_(site), options_(options), idle_(site) {}

  std::vector<Draft> make() {
    std::vector<Draft> drafts = first_drafts();
    keep_best(drafts, kDraftsCombined);
    for (Draft& draft : drafts) add_what_fits(draft, pool_);
    keep_best(drafts, kDraftsCombined);
    for (int index = 0; index < std::min<int>(kDraftsReplanned, drafts.size()); ++index) {
      for (int round = 0; round < kReplanningRounds && replan(drafts[index]);) ++round;
    }
    drafts.push_back(idle_);
    for (Draft& draft : drafts) {
      for (int mason = 0; mason < site_.mason_count(); ++mason) fall_back(draft, mason, random_);
    }
    keep_best(drafts, kDraftsCombined);
    return drafts;
  }

 private:
  /// A draft for each horizon's split of the team, and one for each loop alone.
  std::vector<Draft> first_drafts() {
    std::vector<int> fallback_points;
    for (int mason = 0; mason < site_.mason_count(); ++mason) {
      Draft alone = idle_;
      fallback_points.push_back(fall_back(alone, mason, random_));
    }
    const Survey survey(site_.field, site_.position, options_.extras, first_starts(site_.position),
                        site_.horizon);
    std::vector<Draft> drafts;
    for (int horizon = site_.horizon; horizon > 0; horizon = shorter_horizon(horizon)) {
      const Proposals proposals =
          propose_loops(survey, horizon, fallback_points, kLoopsPerHorizon, options_.threads);
      drafts.push_back(with_loops(idle_, proposals.split, random_));
      for (const Loop& loop : proposals.loops) {
        drafts.push_back(with_loops(idle_, std::span(&loop, 1), random_));
        if (!drafts.back().loops.empty()) pool_.push_back(loop);
      }
    }
    return drafts;
  }

  /// Adds, best first, the loops whose masons are free in time and that truly gain.
  bool add_what_fits(Draft& draft, const std::vector<Loop>& loops) {
    const int before = draft.appraisal.points();
    for (int round = 0; round < site_.mason_count(); ++round) {
      Draft best = draft;
      for (const Loop& loop : loops) {
        if (!may_fit(draft, loop)) continue;
        Draft more = with_loops(draft, std::span(&loop, 1), random_);
        if (more.appraisal.points() > best.appraisal.points()) best = std::move(more);
      }
      if (best.appraisal.points() == draft.appraisal.points()) break;
      draft = std::move(best);
    }
    return draft.appraisal.points() > before;
  }

  bool may_fit(const Draft& draft, const Loop& loop) const {
    const auto has_time = [&](const Stretch& stretch) {
      const Route& route = draft.schedule.route(stretch.mason);
      return route.busy_turns() + std::ssize(stretch.walls) <= site_.horizon;
    };
    return std::ranges::all_of(loop.stretches, has_time) &&
           !(walls_of(loop) - draft.schedule.walls()[0]).empty();
  }

  /// Runs the dynamic programme on the board that the draft leaves, for the turns that it leaves.
  bool replan(Draft& draft) {
    Position after = site_.position;
    after.walls[after.mover] = draft.schedule.walls()[0];
    after.walls[other(after.mover)] = draft.schedule.walls()[1];
    settle(site_.field, after);
    std::vector<Start> starts;
    for (int mason = 0; mason < site_.mason_count(); ++mason) {
      const Route& route = draft.schedule.route(mason);
      starts.push_back({route.cells[route.busy_turns()], route.busy_turns()});
    }
    const Survey survey(site_.field, after, options_.extras, starts, site_.horizon);
    const std::vector<int> no_fallback(site_.mason_count());
    std::vector<Loop> loops =
        propose_loops(survey, site_.horizon, no_fallback, kLoopsOnReplanning, options_.threads)
            .loops;
    for (Loop& loop : loops) loop.follows_on = true;
    return add_what_fits(draft, loops);
  }

  const Site& site_;
  const PlanOptions& options_;
  const Draft idle_;
  std::vector<Loop> pool_;
  Random random_{0};
};

}  // namespace

std::vector<Draft> make_drafts(const Site& site, const PlanOptions& options) {
  return Drafter(site, options).make();
}

bool are_alike(const Bitboard& a, const Bitboard& b) {
  return (a & b).count() * 100 >= (a | b).count() * kAlikePercent;
}

void keep_best(std::vector<Draft>& drafts, int count) {
  std::vector<int> order(drafts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](int index) { return drafts[index].appraisal.merit(); });
  std::vector<Draft> kept;
  for (const int index : order) {
    if (std::ssize(kept) == count) break;
    const auto is_same = [&](const Draft& other) {
      return other.appraisal.enclosed() == drafts[index].appraisal.enclosed();
    };
    if (std::ranges::none_of(kept, is_same)) kept.push_back(std::move(drafts[index]));
  }
  drafts = std::move(kept);
}

}  // namespace plyground::territory::planner
