#include "plyground/territory/analysis/playout.h"

#include <array>
#include <utility>

#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"

namespace plyground::territory {

Ending ending_of(const Field& field, const Position& position) {
  Ending ending{.margin = lead(field, position, 0)};
  if (const auto winner = leader(score(field, position, 0), score(field, position, 1)))
    ending.result = *winner == 0 ? 1 : -1;
  return ending;
}

Playout play_out(const Situation& situation, Bot bot, BotSettings settings, const Decision* first) {
  const Field& field = situation.field;
  const std::uint64_t seed = settings.seed;
  Position position = situation.position;
  std::array<BotMemory, 2> memories;
  Playout playout;
  while (position.turn < situation.turn_limit) {
    settings.seed = 2 * seed + (position.mover == situation.position.mover ? 0 : 1);
    settings.memory = std::move(memories[position.mover]);
    Decision decision = first != nullptr ? *std::exchange(first, nullptr)
                                         : bot({field, position, situation.turn_limit}, settings);
    memories[position.mover] = std::move(decision.memory);
    playout.turns.push_back(decision.orders);
    play(field, position, decision.orders);
  }
  playout.ending = ending_of(field, position);
  playout.end = position;
  return playout;
}

Playout play_out(const Situation& situation, const Orders& first, RolloutPolicy policy,
                 std::uint64_t seed) {
  Playout playout{.turns = {first}, .end = situation.position};
  play(situation.field, playout.end, first);
  self_play(situation.field, playout.end, situation.turn_limit, policy, seed, playout.turns);
  playout.ending = ending_of(situation.field, playout.end);
  return playout;
}

BotSettings with_great_loops(std::uint64_t seed) {
  return {.seed = seed,
          .parameters = {{"loop_build", kLoopBuildShare}, {"loop_stop", kLoopStopShare}}};
}

}  // namespace plyground::territory
