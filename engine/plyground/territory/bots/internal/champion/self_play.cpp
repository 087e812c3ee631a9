#include "plyground/territory/bots/self_play.h"

#include <array>
#include <memory>

#include "plyground/territory/bots/internal/champion/turn_search.h"
#include "plyground/territory/rules.h"

namespace plyground::territory {
namespace champion {
namespace {

constexpr Weights self_play_weights(int edits, int horizon, int plies, int nodes, int forecast) {
  return {.edits_per_mason = edits,
          .unopposed_effort = 1,
          .large_field = 19 * 19,
          .forecast_share = forecast,
          .horizon = horizon,
          .loop_build = kLoopBuildShare,
          .loop_stop = kLoopStopShare,
          .local_plies = plies,
          .local_nodes = nodes};
}

/// From a very rough search up to `strong`, each about four times the work of the last.
constexpr std::array kSelfPlayLevels{self_play_weights(6, 6, 2, 200, 0),
                                     self_play_weights(24, 8, 3, 1000, 0),
                                     self_play_weights(120, 12, 3, 20'000, 300)};

/// The first turns show what a choice was worth and the last ones leave no time to mend a slip, so
/// these are played one level higher.
constexpr int kThoroughFirstTurns = 4;
constexpr int kThoroughLastTurns = 2;
/// Finding the great loops costs more than a turn's search, and they change slowly.
constexpr int kTurnsPerLoopSearch = 16;

}  // namespace
}  // namespace champion

void self_play(const Field& field, Position& position, int turn_limit, RolloutPolicy policy,
               std::uint64_t seed, std::vector<Orders>& turns) {
  using namespace champion;
  const Situation situation{field, position, turn_limit};
  DistanceCache cache(field);
  std::array<BotMemory, 2> memories;
  std::array<LoopStakes, 2> loops;
  for (int played = 0; position.turn < turn_limit; ++played) {
    const Team team = position.mover;
    const bool is_thorough =
        played < kThoroughFirstTurns || turn_limit - position.turn <= kThoroughLastTurns;
    const Weights& weights = kSelfPlayLevels[static_cast<int>(policy) + (is_thorough ? 1 : 0)];
    if (played % kTurnsPerLoopSearch < 2) loops[team] = loop_stakes(situation, weights, cache);
    SearchState state = deserialise(memories[team], situation);
    state.loops = loops[team];
    Decision decision = std::make_unique<TurnSearch>(
                            situation, state, turn_seed(situation, {.seed = seed}), weights, cache)
                            ->decide({});
    memories[team] = std::move(decision.memory);
    play(field, position, turns.emplace_back(decision.orders));
  }
}

}  // namespace plyground::territory
