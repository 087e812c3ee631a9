#include "plyground/territory/planner/schedule.h"

#include <bit>

namespace plyground::territory::planner {

Schedule::Schedule(const Site& site)
    : site_(&site), walls_{site.position.walls[site.position.mover], site.ground.hostile} {
  for (int mason = 0; mason < site.mason_count(); ++mason) {
    const Cell cell = site.masons()[mason];
    routes_[mason].cells[0] = cell;
    uses_[cell].stood = 1;
    for (int turn = 0; turn < site.horizon; ++turn) append(mason, {ActionType::kStay, cell});
  }
}

void Schedule::append(int mason, Step step) {
  Route& route = routes_[mason];
  const Cell cell = step.type == ActionType::kMove ? step.cell : route.cells[route.length];
  route.steps[route.length] = step;
  const int turn = ++route.length;
  route.cells[turn] = cell;
  uses_[cell].stood |= 1 << turn;
  if (step.type == ActionType::kBuild) {
    uses_[step.cell].built = turn;
    walls_[0].insert(step.cell);
  } else if (step.type == ActionType::kDemolish) {
    uses_[step.cell].demolished = turn;
    walls_[site_->ground.hostile.contains(step.cell) ? 1 : 0].erase(step.cell);
  }
}

void Schedule::rewind(int mason, int length) {
  Route& route = routes_[mason];
  for (int turn = route.length; turn > length; --turn) {
    const Step step = route.steps[turn - 1];
    uses_[route.cells[turn]].stood &= ~(1 << turn);
    if (step.type == ActionType::kBuild) {
      uses_[step.cell].built = kNever;
      walls_[0].erase(step.cell);
    } else if (step.type == ActionType::kDemolish) {
      uses_[step.cell].demolished = kNever;
      walls_[site_->ground.hostile.contains(step.cell) ? 1 : 0].insert(step.cell);
    }
  }
  route.length = length;
}

void Schedule::restore(int mason, const Route& route) {
  for (int turn = 0; turn < route.length; ++turn) append(mason, route.steps[turn]);
}

bool Schedule::can_do_without(const Route& former) const {
  for (int turn = 0; turn < former.length; ++turn) {
    const auto [type, cell] = former.steps[turn];
    if (type != ActionType::kDemolish) continue;
    const int entered = std::countr_zero(static_cast<std::uint16_t>(uses_[cell].stood & ~1));
    if (!is_clear(cell, std::min<int>(entered, uses_[cell].built))) return false;
  }
  return true;
}

int Schedule::timed_gain() const {
  const Gains& gains = site_->gains;
  if (!gains.timed()) return 0;
  int sum = 0;
  for (const Route& route : routes_) {
    for (int turn = 1; turn <= route.length; ++turn) {
      const auto [type, cell] = route.steps[turn - 1];
      sum += type == ActionType::kMove ? gains.stepping(turn, cell)
                                       : gains.standing(turn, route.cells[turn]);
      if (type == ActionType::kBuild) sum += gains.building(turn, cell);
    }
  }
  return sum;
}

}  // namespace plyground::territory::planner
