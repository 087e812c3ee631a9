#include "plyground/territory/planner/edits.h"

#include <cstdlib>
#include <optional>

#include "plyground/territory/enclosure.h"

namespace plyground::territory::planner {
namespace {

// How often each kind of edit is made, in per cent. The rest add one job nearby.
constexpr int kReplaceChance = 20;
constexpr int kRegrowChance = 20;
constexpr int kFarChance = 12;
constexpr int kReorderChance = 8;
constexpr int kTradeChance = 5;
constexpr int kDropChance = 5;

constexpr int kEvenChance = 50;
constexpr int kVisitChance = 30;  // of a new job, where f1, f2 or f3 is set
constexpr int kTries = 6;         // to find a cell with a job worth doing

class Editor {
 public:
  Editor(const Draft& draft, Random& random)
      : draft_(draft), schedule_(draft.schedule), site_(schedule_.site()), random_(random) {
    edit_.masons[0] = random.below(site_.mason_count());
    jobs() = Jobs(route(), site_.gains);
  }

  Edit make() {
    int dice = random_.below(100);
    const auto rolled = [&dice](int chance) { return (dice -= chance) < 0; };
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
  Jobs& jobs() { return edit_.jobs[0]; }
  const Route& route() const { return schedule_.route(edit_.masons[0]); }

  Cell place_before(int index) {
    index = std::min(index, jobs().size());
    return index == 0 ? route().cells[0] : jobs()[index - 1].cell;
  }

  Cell cell_near(Cell centre, int radius) {
    const int x = centre.x + random_.between(-radius, radius);
    return {x, centre.y + random_.between(-radius, radius)};
  }

  /// What could be done on a cell, if anything.
  std::optional<Step> job_on(Cell cell) {
    if (!site_.field.contains(cell)) return std::nullopt;
    if (site_.gains.timed() && random_.chance(kVisitChance)) {
      return Step{random_.chance(kVisitChance) ? ActionType::kStay : ActionType::kMove, cell};
    }
    const bool buildable = site_.ground.buildable.contains(cell);
    if (site_.ground.hostile.contains(cell) && (!buildable || random_.chance(kEvenChance))) {
      return Step{ActionType::kDemolish, cell};
    }
    if (buildable) return Step{ActionType::kBuild, cell};
    // One's own wall is worth demolishing only if its cell then becomes territory.
    const auto is_sealed = [&](Direction side) {
      const Cell next = neighbour(cell, side);
      return schedule_.walls()[0].contains(next) || draft_.appraisal.enclosed().contains(next);
    };
    if (site_.position.has_wall(cell) && std::ranges::all_of(kSideDirections, is_sealed)) {
      return Step{ActionType::kDemolish, cell};
    }
    return std::nullopt;
  }

  std::optional<Step> job_near(Cell centre, int radius) {
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const auto job = job_on(cell_near(centre, 1 + random_.below(radius)));
      if (job && std::ranges::find(jobs(), *job) == jobs().end()) return job;
    }
    return std::nullopt;
  }

  bool is_promising(Step job) const {
    if (job.type == ActionType::kMove) return site_.gains.stepping(site_.horizon, job.cell) > 0;
    return job.type == ActionType::kDemolish || may_close_ring(schedule_.walls()[0], job.cell) ||
           site_.gains.wall(job.cell) > site_.field.bonus.wall || site_.gains.timed();
  }

  /// Adds a job, taking it from the mason who has it. He may get one in return.
  void add(int index, std::optional<Step> job, std::optional<Step> in_return = std::nullopt) {
    if (!job) return;
    jobs().insert(index, *job);
    const Schedule::Use& use = schedule_.use(job->cell);
    const int turn = job->type == ActionType::kBuild ? use.built : use.demolished;
    if (turn == Schedule::kNever || edit_.count > 1) return;
    for (int mason = 0; mason < site_.mason_count(); ++mason) {
      if (mason == edit_.masons[0] || schedule_.route(mason).steps[turn - 1] != *job) continue;
      Jobs& his = involve(mason);
      const int found = static_cast<int>(std::ranges::find(his, *job) - his.begin());
      if (found == his.size()) return;
      his.erase(found);
      const auto other = in_return ? in_return : job_near(job->cell, 2);
      if (other && random_.chance(kEvenChance)) his.insert(found, *other);
    }
  }

  Jobs& involve(int mason) {
    edit_.count = 2;
    edit_.masons[1] = mason;
    return edit_.jobs[1] = Jobs(schedule_.route(mason), site_.gains);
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
      const Step former = jobs()[index];
      const std::optional<Step> job = job_near(former.cell, 2);
      if (!job) continue;
      jobs().erase(index);
      add(index, job, former);
    }
  }

  /// Replaces the jobs from `kept` on with a few that follow on from each other.
  void regrow(int kept) {
    const int wanted = std::min(jobs().size() + 1, kept + 1 + random_.below(site_.horizon));
    jobs().truncate(kept);
    for (int index = kept; index < wanted; ++index) {
      add(jobs().size(), job_near(place_before(jobs().size()), 2));
    }
  }

  void add_far() {
    const int index = random_.below(jobs().size() + 1);
    for (int attempt = 0; attempt < 2 * kTries; ++attempt) {
      const auto job = job_on(cell_near(place_before(index), 1 + random_.below(site_.horizon)));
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
    Step* const begin = jobs().begin() + first;
    Step* const end = jobs().begin() + random_.between(first + 2, jobs().size());
    if (random_.chance(kEvenChance)) {
      std::reverse(begin, end);
    } else {
      std::rotate(begin, random_.chance(kEvenChance) ? begin + 1 : end - 1, end);
    }
  }

  /// Exchanges the later jobs with those of another mason.
  void trade_tails() {
    const int mason = random_.below(site_.mason_count());
    if (mason == edit_.masons[0]) return;
    const Jobs mine = jobs();
    const Jobs his = involve(mason);
    const int my_cut = random_.below(mine.size() + 1);
    const int his_cut = std::min(my_cut, his.size());
    edit_.jobs[0].truncate(my_cut);
    edit_.jobs[1].truncate(his_cut);
    for (int index = his_cut; index < his.size(); ++index) edit_.jobs[0].add(his[index]);
    for (int index = my_cut; index < mine.size(); ++index) edit_.jobs[1].add(mine[index]);
  }

  const Draft& draft_;
  const Schedule& schedule_;
  const Site& site_;
  Random& random_;
  Edit edit_;
};

}  // namespace

Edit random_edit(const Draft& draft, Random& random) { return Editor(draft, random).make(); }

}  // namespace plyground::territory::planner
