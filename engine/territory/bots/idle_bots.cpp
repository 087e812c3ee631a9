#include "plyground/territory/bots/idle_bots.h"

#include "plyground/base/random.h"
#include "plyground/territory/rules.h"

namespace plyground::territory {
namespace {

bool all_succeed(const Situation& situation, const Orders& orders) {
  Position position = situation.position;
  return play(situation.field, position, orders) == Outcomes{};
}

}  // namespace

Decision still_bot(const Situation& situation, const BotSettings& /*settings*/) {
  return plain_decision(situation.position, {});
}

Decision random_bot(const Situation& situation, const BotSettings& settings) {
  std::vector<Action> actions;
  actions.reserve(kAllDirections.size() + 2 * kSideDirections.size());
  for (const Direction way : kAllDirections) actions.push_back({ActionType::kMove, way});
  for (const Direction side : kSideDirections) {
    actions.push_back({ActionType::kBuild, side});
    actions.push_back({ActionType::kDemolish, side});
  }

  Random random(turn_seed(situation, settings));
  Orders orders{};
  for (int mason = 0; mason < situation.position.mason_count; ++mason) {
    random.shuffle(actions);
    for (const Action action : actions) {
      orders[mason] = action;
      if (all_succeed(situation, orders)) break;
      orders[mason] = {};
    }
  }
  return plain_decision(situation.position, orders);
}

}  // namespace plyground::territory
