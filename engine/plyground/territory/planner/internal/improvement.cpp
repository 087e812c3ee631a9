#include "plyground/territory/planner/internal/improvement.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/planner/internal/router.h"
#include "plyground/territory/planner/internal/screening.h"
#include "plyground/territory/search/annealing.h"

namespace plyground::territory::planner {
namespace {

constexpr int kEvenChance = 50;
constexpr int kVisitChance = 30;      // of a new job, where f1, f2 or f3 is set
constexpr int kTries = 6;             // to find a cell with a job worth doing
constexpr int kRedraws = 2;           // to find a job that no ring needs
constexpr int kClosingChance = 75;    // that a ring's wall is shifted only to where it may close it
constexpr int kUnscreenedChance = 5;  // so that a wrong prediction rules no plan out

/// Draws one small random change to the masons' jobs. O(horizon × masons).
class EditSampler {
 public:
  EditSampler(const TeamSolution& solution, const std::optional<EditScreen>& screen, Random& random)
      : solution_(solution),
        screen_(screen),
        team_jobs_(jobs_of(solution.schedule)),
        schedule_(solution.schedule),
        context_(schedule_.context()),
        random_(random) {}

  /// To be called once the solution has taken the edit.
  void update(const Edit& edit) {
    for (const Edit::Part& part : edit.used()) {
      team_jobs_[part.mason] = JobList(schedule_.path(part.mason), context_.gains);
    }
  }

  /// The edit is the sampler's own, and lasts until the next.
  Edit& make() {
    // How often each kind of edit is made, in per cent. The rest add one job nearby.
    constexpr int kReplaceChance = 20;
    constexpr int kRegrowChance = 20;
    constexpr int kFarChance = 12;
    constexpr int kReorderChance = 8;
    constexpr int kTradeChance = 5;
    constexpr int kDropChance = 5;

    edit_.count = 0;
    involve(random_.below(context_.mason_count()));
    int draw = random_.below(100);
    const auto rolled = [&draw](int chance) { return (draw -= chance) < 0; };
    if (rolled(kReplaceChance)) {
      replace();
    } else if (rolled(kRegrowChance)) {
      regrow(random_.below(jobs().size() + 1));
    } else if (rolled(kFarChance)) {
      add_far();
    } else if (rolled(kReorderChance)) {
      reorder();
    } else if (rolled(kTradeChance)) {
      trade_tails();
    } else if (rolled(kDropChance)) {
      drop();
    } else {
      if (random_.chance(kEvenChance)) drop();
      const int index = random_.below(jobs().size() + 1);
      add(index, job_near(place_before(index + random_.below(2)), 2));
    }
    return edit_;
  }

 private:
  JobList& jobs() { return edit_.parts[0].jobs; }
  const Path& path() const { return schedule_.path(edit_.parts[0].mason); }

  Cell place_before(int index) {
    index = std::min(index, jobs().size());
    return index == 0 ? path().cells[0] : jobs()[index - 1].cell;
  }

  Cell cell_near(Cell centre, int radius) {
    const int side = 2 * radius + 1;
    const std::uint64_t draw = random_.next();  // its halves do for x and y
    const auto offset = [&](std::uint64_t bits) {
      return static_cast<int>(bits * side >> 32) - radius;
    };
    return {centre.x + offset(draw & 0xffff'ffff), centre.y + offset(draw >> 32)};
  }

  /// What could be done on a cell, if anything.
  std::optional<CellAction> job_on(Cell cell) {
    if (!context_.field.contains(cell)) return std::nullopt;
    if (context_.gains.timed() && random_.chance(kVisitChance)) {
      return CellAction{random_.chance(kVisitChance) ? ActionType::kStay : ActionType::kMove, cell};
    }
    const bool buildable = context_.costs.buildable.contains(cell);
    if (context_.costs.opposing_walls.contains(cell) &&
        (!buildable || random_.chance(kEvenChance))) {
      return CellAction{ActionType::kDemolish, cell};
    }
    if (buildable) return CellAction{ActionType::kBuild, cell};
    // One's own wall is worth demolishing only if its cell then becomes territory.
    const auto is_sealed = [&](Direction side) {
      const Cell next = neighbour(cell, side);
      return schedule_.walls()[0].contains(next) || solution_.evaluation.enclosed().contains(next);
    };
    if (context_.position.has_wall(cell) && std::ranges::all_of(kSideDirections, is_sealed)) {
      return CellAction{ActionType::kDemolish, cell};
    }
    return std::nullopt;
  }

  std::optional<CellAction> job_near(Cell centre, int radius) {
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const auto job = job_on(cell_near(centre, 1 + random_.below(radius)));
      if (job && std::ranges::find(jobs(), *job) == jobs().end()) return job;
    }
    return std::nullopt;
  }

  bool is_promising(CellAction job) const {
    if (job.type == ActionType::kMove)
      return context_.gains.stepping(context_.horizon, job.cell) > 0;
    return job.type == ActionType::kDemolish || may_close_ring(schedule_.walls()[0], job.cell) ||
           context_.gains.wall(job.cell) > context_.field.bonus.wall || context_.gains.timed();
  }

  /// Adds a job, taking it from the mason who has it. He may get one in return.
  void add(int index, std::optional<CellAction> job,
           std::optional<CellAction> in_return = std::nullopt) {
    if (!job) return;
    jobs().insert(index, *job);
    const Schedule::Use& use = schedule_.use(job->cell);
    const int turn = job->type == ActionType::kBuild ? use.built : use.demolished;
    if (turn == Schedule::kNever || edit_.count > 1) return;
    for (int mason = 0; mason < context_.mason_count(); ++mason) {
      if (mason == edit_.parts[0].mason || schedule_.path(mason).steps[turn - 1] != *job) continue;
      JobList& his = involve(mason);
      const int found = static_cast<int>(std::ranges::find(his, *job) - his.begin());
      if (found == his.size()) return;
      his.erase(found);
      const auto other = in_return ? in_return : job_near(job->cell, 2);
      if (other && random_.chance(kEvenChance)) his.insert(found, *other);
    }
  }

  JobList& involve(int mason) {
    Edit::Part& part = edit_.parts[edit_.count++];
    part.mason = mason;
    part.kept_turns = 0;
    return part.jobs = team_jobs_[mason];
  }

  /// Drops a job, and if it can, one that no ring needs.
  void drop() {
    if (jobs().empty()) return;
    int index = random_.below(jobs().size());
    for (int attempt = 0; attempt < kRedraws && is_ring_wall(jobs()[index].cell); ++attempt) {
      index = random_.below(jobs().size());
    }
    jobs().erase(index);
  }

  bool is_ring_wall(Cell cell) const { return screen_ && screen_->is_ring_wall(cell); }

  /// A wall that could close the ring instead of job `last`, once job `first` has been shifted.
  std::optional<CellAction> closing_wall(int first, int last) {
    const Cell former = jobs()[last].cell;
    Bitboard walls = schedule_.walls()[0];
    walls.erase(former);
    if (first < last) {
      walls.erase(team_jobs_[edit_.parts[0].mason][first].cell);
      walls.insert(jobs()[first].cell);
    }
    for (int count = 0, index = random_.below(8); count < 8; ++count, index = (index + 3) % 8) {
      const Cell cell = neighbour(former, kAllDirections[index]);
      if (context_.costs.buildable.contains(cell) && !walls.contains(cell) &&
          may_close_ring(walls, cell)) {
        return CellAction{ActionType::kBuild, cell};
      }
    }
    return std::nullopt;
  }

  /// Shifts one job, or two in a row, to cells nearby.
  void replace() {
    if (jobs().empty()) return regrow(0);
    const int first = random_.below(jobs().size());
    const int last = std::min(first + random_.below(2), jobs().size() - 1);
    for (int index = first; index <= last; ++index) {
      const CellAction former = jobs()[index];
      const bool must_close =
          index == last && is_ring_wall(former.cell) && random_.chance(kClosingChance);
      const std::optional<CellAction> job =
          must_close ? closing_wall(first, last) : job_near(former.cell, 2);
      if (!job) continue;
      jobs().erase(index);
      add(index, job, former);
    }
  }

  /// Replaces the jobs from `kept` on with a few that follow on from each other.
  void regrow(int kept) {
    const int wanted = std::min(jobs().size() + 1, kept + 1 + random_.below(context_.horizon));
    jobs().truncate(kept);
    for (int index = kept; index < wanted; ++index) {
      add(jobs().size(), job_near(place_before(jobs().size()), 2));
    }
  }

  void add_far() {
    const int index = random_.below(jobs().size() + 1);
    for (int attempt = 0; attempt < 2 * kTries; ++attempt) {
      const auto job = job_on(cell_near(place_before(index), 1 + random_.below(context_.horizon)));
      if (!job || !is_promising(*job)) continue;
      if (random_.chance(kEvenChance)) jobs().truncate(index);
      add(index, job);
      if (random_.chance(kEvenChance)) regrow(index + 1);
      return;
    }
  }

  void reorder() {
    if (jobs().size() < 2) return;
    const int first = random_.below(jobs().size() - 1);
    CellAction* const begin = jobs().begin() + first;
    CellAction* const end = jobs().begin() + random_.between(first + 2, jobs().size());
    if (random_.chance(kEvenChance)) {
      std::reverse(begin, end);
    } else {
      std::rotate(begin, random_.chance(kEvenChance) ? begin + 1 : end - 1, end);
    }
  }

  /// Exchanges the later jobs with those of another mason.
  void trade_tails() {
    const int mason = random_.below(context_.mason_count());
    if (mason == edit_.parts[0].mason) return;
    const JobList mine = jobs();
    const JobList his = involve(mason);
    const int my_cut = random_.below(mine.size() + 1);
    const int his_cut = std::min(my_cut, his.size());
    edit_.parts[0].jobs.truncate(my_cut);
    edit_.parts[1].jobs.truncate(his_cut);
    for (int index = his_cut; index < his.size(); ++index) edit_.parts[0].jobs.add(his[index]);
    for (int index = my_cut; index < mine.size(); ++index) edit_.parts[1].jobs.add(mine[index]);
  }

  const TeamSolution& solution_;
  const std::optional<EditScreen>& screen_;
  TeamJobs team_jobs_;
  const Schedule& schedule_;
  const PlanContext& context_;
  Random& random_;
  Edit edit_;
};

/// How much of the objective an edit may lose: each multiple of the temperature is half as likely.
std::int64_t tolerance(std::int64_t temperature, Random& random) {
  constexpr int kFractions = 256;
  const std::uint64_t bits = random.next();
  const int halvings = std::countl_zero(bits) * kFractions + static_cast<int>(bits % kFractions);
  return temperature * halvings / kFractions;
}

/// Applies an edit if the result is sound and reaches that objective.
bool try_edit(TeamSolution& solution, const Edit& edit, std::int64_t least_objective,
              Random& random) {
  Schedule& schedule = solution.schedule;
  std::array<Path, 2> former;
  for (int index = 0; index < edit.count; ++index) {
    former[index] = schedule.path(edit.parts[index].mason);
  }
  const auto rewind = [&] {
    for (const Edit::Part& part : edit.used()) schedule.rewind(part.mason, part.kept_turns);
  };
  const auto route = [&](const Edit::Part& part) {
    return route_jobs(schedule, part.mason, part.jobs, random);
  };
  rewind();
  if (std::ranges::all_of(edit.used(), route) && schedule.can_do_without(former[0]) &&
      schedule.can_do_without(former[1])) {
    const Evaluation evaluation = solution.evaluation.after(schedule);
    if (evaluation.objective() >= least_objective) {
      solution.evaluation = evaluation;
      return true;
    }
  }
  rewind();
  for (int index = 0; index < edit.count; ++index) {
    schedule.restore(edit.parts[index].mason, former[index]);
  }
  return false;
}

}  // namespace

void improve(TeamSolution& solution, int edits, Random& random) {
  const PlanContext& context = solution.schedule.context();

  // With extra gains, a ring may be worth opening and a walk worth changing.
  std::optional<EditScreen> screen;
  if (!context.gains.timed() && context.gains.painted_cells().empty()) screen.emplace(solution);
  EditSampler sampler(solution, screen, random);
  Paths best_paths = solution.schedule.paths();
  Evaluation best = solution.evaluation;
  const auto try_step = [&](std::int64_t temperature) -> std::optional<std::int64_t> {
    const std::int64_t least = solution.evaluation.objective() - tolerance(temperature, random);
    Edit& edit = sampler.make();
    const bool is_screened = screen && !random.chance(kUnscreenedChance);
    if (is_screened && !screen->passes(edit, least / Evaluation::kObjectivePerPoint)) return {};
    if (!try_edit(solution, edit, least, random)) return {};
    sampler.update(edit);
    if (screen) screen->update(edit);
    return solution.evaluation.objective();
  };
  const auto keep = [&] {
    best_paths = solution.schedule.paths();
    best = solution.evaluation;
  };
  // At first a step may lose more than an ordinary turn's worth.
  anneal({context.turn_points() * Evaluation::kObjectivePerPoint * 3 / 2, edits}, best.objective(),
         try_step, keep, [] { return false; });
  for (int mason = 0; mason < context.mason_count(); ++mason) solution.schedule.rewind(mason, 0);
  for (int mason = 0; mason < context.mason_count(); ++mason) {
    solution.schedule.restore(mason, best_paths[mason]);
  }
  solution.evaluation = best;
}

}  // namespace plyground::territory::planner
