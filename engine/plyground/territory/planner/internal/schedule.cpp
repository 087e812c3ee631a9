#include "plyground/territory/planner/internal/schedule.h"

#include <bit>
#include <cassert>

namespace plyground::territory::planner {

Schedule::Schedule(const PlanContext& context)
    : context_(&context),
      walls_{context.position.walls[context.position.mover], context.costs.opposing_walls} {
  for (int mason = 0; mason < context.mason_count(); ++mason) {
    const Cell cell = context.masons()[mason];
    paths_[mason].cells[0] = cell;
    uses_[cell].stood = 1;
    for (int turn = 0; turn < context.horizon; ++turn) append(mason, {ActionType::kStay, cell});
  }
}

void Schedule::append(int mason, CellAction step) {
  Path& path = paths_[mason];
  const Cell cell = step.type == ActionType::kMove ? step.cell : path.cells[path.length];
  assert(path.length < context_->horizon);
  path.steps[path.length] = step;
  const int turn = ++path.length;
  path.cells[turn] = cell;
  assert((uses_[cell].stood >> turn & 1) == 0);
  uses_[cell].stood |= 1 << turn;
  if (step.type == ActionType::kBuild) {
    assert(uses_[step.cell].built == kNever);
    uses_[step.cell].built = turn;
    walls_[0].insert(step.cell);
  } else if (step.type == ActionType::kDemolish) {
    assert(uses_[step.cell].demolished == kNever);
    uses_[step.cell].demolished = turn;
    walls_[context_->side_of_wall(step.cell)].erase(step.cell);
  }
}

void Schedule::rewind(int mason, int length) {
  Path& path = paths_[mason];
  assert(length <= path.length);
  for (int turn = path.length; turn > length; --turn) {
    const CellAction step = path.steps[turn - 1];
    uses_[path.cells[turn]].stood &= ~(1 << turn);
    if (step.type == ActionType::kBuild) {
      uses_[step.cell].built = kNever;
      walls_[0].erase(step.cell);
    } else if (step.type == ActionType::kDemolish) {
      uses_[step.cell].demolished = kNever;
      walls_[context_->side_of_wall(step.cell)].insert(step.cell);
    }
  }
  path.length = length;
}

void Schedule::restore(int mason, const Path& path) {
  assert(paths_[mason].cells[paths_[mason].length] == path.cells[paths_[mason].length]);
  for (int turn = paths_[mason].length; turn < path.length; ++turn) append(mason, path.steps[turn]);
}

bool Schedule::can_do_without(const Path& former) const {
  for (int turn = 0; turn < former.length; ++turn) {
    const auto [type, cell] = former.steps[turn];
    if (type != ActionType::kDemolish) continue;
    const int entered = std::countr_zero(static_cast<std::uint16_t>(uses_[cell].stood & ~1));
    if (!is_clear(cell, std::min<int>(entered, uses_[cell].built))) return false;
  }
  return true;
}

int Schedule::timed_gain() const {
  const Gains& gains = context_->gains;
  if (!gains.timed()) return 0;
  int sum = 0;
  for (const Path& path : paths_) {
    for (int turn = 1; turn <= path.length; ++turn) {
      const auto [type, cell] = path.steps[turn - 1];
      sum += type == ActionType::kMove ? gains.stepping(turn, cell)
                                       : gains.standing(turn, path.cells[turn]);
      if (type == ActionType::kBuild) sum += gains.building(turn, cell);
    }
  }
  return sum;
}

}  // namespace plyground::territory::planner
