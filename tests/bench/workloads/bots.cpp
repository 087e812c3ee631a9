#include "plyground/territory/bots/roster.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/bench/workload.h"

namespace plyground::bench {
namespace {

using namespace territory;

/// A bot plays itself from the start of a generated field. The digest holds every order and every
/// note to itself, so that builds which search differently cannot agree by luck.
Workload self_play(std::string name, std::string_view bot_name, FieldOptions options, int turns) {
  const auto prepare = [=]() -> Workload::Run {
    return [turns, bot = *find_bot(bot_name), match = generate_field(1, options)] {
      std::uint64_t digest = 0;
      Position position = match.start;
      std::array<BotSettings, 2> seats{{{.seed = 1}, {.seed = 2}}};
      while (position.turn < turns) {
        BotSettings& seat = seats[position.mover];
        const Decision decision = bot({match.field, position, match.turn_limit}, seat);
        seat.memory = decision.memory;
        for (const auto [type, direction] : decision.orders) {
          digest = fold(fold(digest, static_cast<int>(type)), static_cast<int>(direction));
        }
        for (const std::int32_t word : decision.memory) digest = fold(digest, word);
        play(match.field, position, decision.orders);
      }
      return digest;
    };
  };
  return {std::move(name), "turn", turns, prepare};
}

}  // namespace

Workloads bots_workloads() {
  constexpr FieldOptions kSmall{.width = 13, .masons = 4};
  constexpr FieldOptions kLarge{.width = 25, .masons = 6};
  return {
      self_play("bots/greedy-25", "greedy", kLarge, 200),
      self_play("bots/casual-13", "casual", kSmall, 60),
      self_play("bots/champion-13", "champion", kSmall, 10),
      self_play("bots/champion-25", "champion", kLarge, 6),
  };
}

}  // namespace plyground::bench
