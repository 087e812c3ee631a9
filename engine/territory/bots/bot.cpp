#include "plyground/territory/bots/bot.h"

#include <utility>

#include "plyground/base/random.h"
#include "plyground/territory/phrases.h"

namespace plyground::territory {
namespace {

Aim aim_of(ActionType type) {
  switch (type) {
    case ActionType::kStay:
      return Aim::kWait;
    case ActionType::kMove:
      return Aim::kWalk;
    case ActionType::kBuild:
      return Aim::kBuild;
    case ActionType::kDemolish:
      return Aim::kDemolish;
  }
  std::unreachable();
}

}  // namespace

Message describe(const Intention& intention) {
  const Message cell = cell_name(intention.target);
  switch (intention.aim) {
    case Aim::kWait:
      return {"bots:aim_wait"};
    case Aim::kWalk:
      return {"bots:aim_walk", cell};
    case Aim::kBuild:
      return {"bots:aim_build", cell};
    case Aim::kRing:
      return {"bots:aim_ring", cell};
    case Aim::kDemolish:
      return {"bots:aim_demolish", cell};
    case Aim::kBlock:
      return {"bots:aim_block", cell};
  }
  std::unreachable();
}

Decision plain_decision(const Position& position, const Orders& orders) {
  Decision decision{.orders = orders};
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Action action = orders[mason];
    decision.intentions[mason] = {
        .aim = aim_of(action.type),
        .target = neighbour(position.masons[position.mover][mason], action.direction)};
  }
  return decision;
}

std::uint64_t turn_seed(const Situation& situation, const BotSettings& settings) {
  return Random(Random(settings.seed).next() + situation.position.turn).next();
}

}  // namespace plyground::territory
