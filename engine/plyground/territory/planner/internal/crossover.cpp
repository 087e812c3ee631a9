#include "plyground/territory/planner/internal/crossover.h"

#include <algorithm>
#include <array>
#include <functional>
#include <span>

#include "plyground/territory/planner/internal/router.h"

namespace plyground::territory::planner {
namespace {

void try_jobs(TeamSolution& solution, std::span<const int> masons, const Paths& donor,
              Random& random) {
  Schedule schedule = solution.schedule;
  const auto route = [&](int mason) {
    return route_jobs(schedule, mason, JobList(donor[mason], schedule.context().gains), random);
  };
  const auto is_spared = [&](int mason) {
    return schedule.can_do_without(solution.schedule.path(mason));
  };
  for (const int mason : masons) schedule.rewind(mason, 0);
  if (!std::ranges::all_of(masons, route) || !std::ranges::all_of(masons, is_spared)) return;
  const Evaluation evaluation = solution.evaluation.after(schedule);
  if (evaluation.objective() <= solution.evaluation.objective()) return;
  solution.schedule = schedule;
  solution.evaluation = evaluation;
}

void take_from(TeamSolution& solution, const Paths& donor, Random& random) {
  const int mason_count = solution.schedule.context().mason_count();
  // The whole team would only give the donor again.
  for (int subset = 1; subset + 1 < 1 << mason_count; ++subset) {
    std::array<int, kMaxMasons> members{};
    int count = 0;
    for (int mason = 0; mason < mason_count; ++mason) {
      if ((subset >> mason & 1) != 0) members[count++] = mason;
    }
    const auto masons = std::span(members).first(count);
    const auto differs = [&](int mason) {
      return donor[mason].steps != solution.schedule.path(mason).steps;
    };
    if (std::ranges::all_of(masons, differs)) try_jobs(solution, masons, donor, random);
  }
}

}  // namespace

void cross_over(std::vector<TeamSolution>& solutions, Random& random) {
  std::ranges::stable_sort(solutions, std::greater{},
                           [](const TeamSolution& each) { return each.evaluation.objective(); });
  for (const TeamSolution& donor : std::span(solutions).subspan(1)) {
    take_from(solutions.front(), donor.schedule.paths(), random);
  }
}

}  // namespace plyground::territory::planner
