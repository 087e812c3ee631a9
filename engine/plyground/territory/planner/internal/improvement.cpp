#include "plyground/territory/planner/internal/improvement.h"

#include <array>
#include <bit>
#include <cstdlib>
#include <optional>
#include <span>
#include <utility>

#include "plyground/territory/enclosure.h"
#include "plyground/territory/planner/internal/router.h"
#include "plyground/territory/search/annealing.h"
#include "plyground/territory/window.h"

namespace plyground::territory::planner {
namespace {

constexpr int kEvenChance = 50;
constexpr int kVisitChance = 30;  // of a new job, where f1, f2 or f3 is set
constexpr int kTries = 6;         // to find a cell with a job worth doing

/// New jobs for one mason, or for two.
struct Edit {
  int count = 1;
  std::array<int, 2> masons{};
  std::array<JobList, 2> jobs;
};

/// Draws one small random change to the masons' jobs. O(horizon × masons).
class EditSampler {
 public:
  EditSampler(const TeamSolution& solution, Random& random)
      : solution_(solution),
        schedule_(solution.schedule),
        context_(schedule_.context()),
        random_(random) {
    edit_.masons[0] = random.below(context_.mason_count());
    jobs() = JobList(path(), context_.gains);
  }

  Edit make() {
    // How often each kind of edit is made, in per cent. The rest add one job nearby.
    constexpr int kReplaceChance = 20;
    constexpr int kRegrowChance = 20;
    constexpr int kFarChance = 12;
    constexpr int kReorderChance = 8;
    constexpr int kTradeChance = 5;
    constexpr int kDropChance = 5;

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
  JobList& jobs() { return edit_.jobs[0]; }
  const Path& path() const { return schedule_.path(edit_.masons[0]); }

  Cell place_before(int index) {
    index = std::min(index, jobs().size());
    return index == 0 ? path().cells[0] : jobs()[index - 1].cell;
  }

  Cell cell_near(Cell centre, int radius) {
    const int x = centre.x + random_.between(-radius, radius);
    return {x, centre.y + random_.between(-radius, radius)};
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
      if (mason == edit_.masons[0] || schedule_.path(mason).steps[turn - 1] != *job) continue;
      JobList& his = involve(mason);
      const int found = static_cast<int>(std::ranges::find(his, *job) - his.begin());
      if (found == his.size()) return;
      his.erase(found);
      const auto other = in_return ? in_return : job_near(job->cell, 2);
      if (other && random_.chance(kEvenChance)) his.insert(found, *other);
    }
  }

  JobList& involve(int mason) {
    edit_.count = 2;
    edit_.masons[1] = mason;
    return edit_.jobs[1] = JobList(schedule_.path(mason), context_.gains);
  }

  void drop() {
    if (!jobs().empty()) jobs().erase(random_.below(jobs().size()));
  }

  /// Shifts one job, or two in a row, to cells nearby.
  void replace() {
    if (jobs().empty()) return regrow(0);
    const int first = random_.below(jobs().size());
    const int last = std::min(first + random_.below(2), jobs().size() - 1);
    for (int index = first; index <= last; ++index) {
      const CellAction former = jobs()[index];
      const std::optional<CellAction> job = job_near(former.cell, 2);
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
    if (mason == edit_.masons[0]) return;
    const JobList mine = jobs();
    const JobList his = involve(mason);
    const int my_cut = random_.below(mine.size() + 1);
    const int his_cut = std::min(my_cut, his.size());
    edit_.jobs[0].truncate(my_cut);
    edit_.jobs[1].truncate(his_cut);
    for (int index = his_cut; index < his.size(); ++index) edit_.jobs[0].add(his[index]);
    for (int index = my_cut; index < mine.size(); ++index) edit_.jobs[1].add(mine[index]);
  }

  const TeamSolution& solution_;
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

/// Whether the edit has a job on a wall's cell, or on a free cell beside it.
bool replaces(const Edit& edit, Cell wall, const Bitboard& walls) {
  for (const JobList& jobs : std::span(edit.jobs).first(edit.count)) {
    for (int job = 0; job < jobs.size(); ++job) {
      const Cell cell = jobs[job].cell;
      if (cell == wall) return true;
      if (direction_to(wall, cell) != Direction::kNone && !walls.contains(cell)) return true;
    }
  }
  return false;
}

/// Whether the edit leaves a gap in a ring. Many do and hardly any gains, so they are not routed.
bool opens_ring(const TeamSolution& solution, const Edit& edit) {
  const Bitboard& walls = solution.schedule.walls()[0];
  for (const int mason : std::span(edit.masons).first(edit.count)) {
    for (const auto [type, cell] : solution.schedule.path(mason).steps) {
      if (type != ActionType::kBuild || replaces(edit, cell, walls)) continue;
      const int inside = count_around(solution.evaluation.enclosed(), cell, kSideCells);
      const int sealed = inside + count_around(walls, cell, kSideCells);
      if (inside > 0 && sealed < std::ssize(kSideDirections)) return true;
    }
  }
  return false;
}

/// Takes from `jobs` the first ones that the path does already, and returns the turns that they
/// take. It leaves the last of them, since the best place to do that from depends on the next.
int skip_unchanged(const Path& path, JobList& jobs) {
  int done = 0;
  int turns = 0;
  int turns_before_last = 0;
  for (int turn = 0; turn < path.length && done < jobs.size(); ++turn) {
    const auto [type, cell] = path.steps[turn];
    if (type == ActionType::kMove || type == ActionType::kStay) continue;
    if (cell != jobs[done].cell) break;
    if (type != jobs[done].type) continue;
    ++done;
    turns_before_last = std::exchange(turns, turn + 1);
  }
  for (; done > 1; --done) jobs.erase(0);
  return turns_before_last;
}

/// Applies an edit if the result is sound and reaches that objective.
bool try_edit(TeamSolution& solution, Edit edit, std::int64_t least_objective, Random& random) {
  Schedule& schedule = solution.schedule;
  // With extra gains, a ring may be worth opening and a walk worth changing.
  const Gains& gains = schedule.context().gains;
  const bool is_plain = !gains.timed() && gains.painted_cells().empty();
  if (is_plain && opens_ring(solution, edit)) return false;

  std::array<Path, 2> former;
  std::array<int, 2> kept{};
  for (int index = 0; index < edit.count; ++index) {
    former[index] = schedule.path(edit.masons[index]);
    if (is_plain) kept[index] = skip_unchanged(former[index], edit.jobs[index]);
    schedule.rewind(edit.masons[index], kept[index]);
  }
  bool sound = true;
  for (int index = 0; index < edit.count && sound; ++index) {
    sound = route_jobs(schedule, edit.masons[index], edit.jobs[index], random);
  }
  if (sound && schedule.can_do_without(former[0]) && schedule.can_do_without(former[1])) {
    const Evaluation evaluation = solution.evaluation.after(schedule);
    if (evaluation.objective() >= least_objective) {
      solution.evaluation = evaluation;
      return true;
    }
  }
  for (int index = 0; index < edit.count; ++index) schedule.rewind(edit.masons[index], kept[index]);
  for (int index = 0; index < edit.count; ++index) {
    schedule.restore(edit.masons[index], former[index]);
  }
  return false;
}

}  // namespace

void improve(TeamSolution& solution, int edits, Random& random) {
  const PlanContext& context = solution.schedule.context();

  Paths best_paths = solution.schedule.paths();
  Evaluation best = solution.evaluation;
  const auto try_step = [&](std::int64_t temperature) -> std::optional<std::int64_t> {
    const std::int64_t least = solution.evaluation.objective() - tolerance(temperature, random);
    if (!try_edit(solution, EditSampler(solution, random).make(), least, random)) return {};
    return solution.evaluation.objective();
  };
  const auto keep = [&] {
    best_paths = solution.schedule.paths();
    best = solution.evaluation;
  };
  // At first a step may lose most of an ordinary turn's worth.
  anneal({context.turn_points() * Evaluation::kObjectivePerPoint * 3 / 4, edits}, best.objective(),
         try_step, keep, [] { return false; });
  for (int mason = 0; mason < context.mason_count(); ++mason) solution.schedule.rewind(mason, 0);
  for (int mason = 0; mason < context.mason_count(); ++mason) {
    solution.schedule.restore(mason, best_paths[mason]);
  }
  solution.evaluation = best;
}

}  // namespace plyground::territory::planner
