// What every built-in bot takes and gives. A bot is a pure function, so it can take over at any
// turn of any variation, and several threads can share it.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "plyground/territory/field.h"
#include "plyground/territory/position.h"
#include "plyground/text/message.h"

namespace plyground::territory {

/// The position in which `position.mover` is to give orders.
struct Situation {
  const Field& field;
  const Position& position;
  int turn_limit = 0;  // counts both teams' turns

  /// How many turns a team still has, the one being decided included.
  int turns_left(Team team) const {
    const int turns = turn_limit - position.turn + (team == position.mover ? 1 : 0);
    return turns > 0 ? turns / 2 : 0;
  }
};

inline constexpr int kStandardBudget = 100;
inline constexpr int kMaxBudget = 1'000'000;

/// A bot's note to itself, which means nothing to anyone else.
using BotMemory = std::vector<std::int32_t>;

struct BotSettings {
  std::uint64_t seed = 0;  // may stay the same all match: bots mix the turn into it
  /// Work for one turn, as a percentage of what the bot does as standard: 1 to kMaxBudget.
  int budget = kStandardBudget;
  /// If set, it is asked often, and once it says true the bot answers with its best so far.
  /// Without it, equal situations and settings give equal decisions in every build.
  std::function<bool()> out_of_time;
  /// From this team's last decision. A bot plays better with it, and ignores one that is empty,
  /// damaged or from some other turn.
  BotMemory memory;

  bool time_is_up() const { return out_of_time && out_of_time(); }
};

enum class Aim : std::uint8_t {
  kWait,
  kWalk,      // to `target`
  kBuild,     // a wall on `target`
  kRing,      // a wall on `target`, as part of a ring
  kDemolish,  // the wall on `target`
  kBlock,     // a wall on `target`, where the opponent needs one
};

/// What a mason is working toward, which may be several turns away.
struct Intention {
  Aim aim = Aim::kWait;
  Cell target;
  std::vector<Cell> later;  // the cells it means to work on after that, in order

  bool operator==(const Intention&) const = default;
};

struct Decision {
  Orders orders{};
  std::array<Intention, kMaxMasons> intentions{};
  BotMemory memory;

  bool operator==(const Decision&) const = default;
};

using Bot = Decision (*)(const Situation&, const BotSettings&);

/// A sentence on what a mason intends.
Message describe(const Intention& intention);

/// A decision whose intentions are just its orders, for bots that look no further.
Decision plain_decision(const Position& position, const Orders& orders);

/// A seed for this turn's draws, different from every other turn's.
std::uint64_t turn_seed(const Situation& situation, const BotSettings& settings);

}  // namespace plyground::territory
