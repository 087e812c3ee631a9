#include "tests/territory/planner/twin/exhaustive.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::test {
namespace {

using namespace territory;

std::vector<Orders> all_orders(int mason_count) {
  std::vector<Action> actions{{}};
  for (const Direction direction : kAllDirections)
    actions.push_back({ActionType::kMove, direction});
  for (const Direction side : kSideDirections) {
    actions.push_back({ActionType::kBuild, side});
    actions.push_back({ActionType::kDemolish, side});
  }
  std::vector<Orders> all{{}};
  for (int mason = 0; mason < mason_count; ++mason) {
    std::vector<Orders> longer;
    for (Orders orders : all) {
      for (const Action action : actions) {
        orders[mason] = action;
        longer.push_back(orders);
      }
    }
    all = std::move(longer);
  }
  return all;
}

int best_lead(const Field& field, const Position& position, const std::vector<Orders>& all,
              int turns) {
  if (turns == 0) return lead(field, position, position.mover);
  int best = std::numeric_limits<int>::min();
  for (const Orders& orders : all) {
    Position next = position;
    // An action that fails does no more than one that stays.
    if (play(field, next, orders) != Outcomes{}) continue;
    next.mover = position.mover;
    best = std::max(best, best_lead(field, next, all, turns - 1));
  }
  return best;
}

}  // namespace

int exhaustive_gain(const Field& field, const Position& position, int horizon) {
  return best_lead(field, position, all_orders(position.mason_count), horizon) -
         lead(field, position, position.mover);
}

}  // namespace plyground::test
