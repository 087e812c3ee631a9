#include "plyground/territory/review/comparison.h"

#include <algorithm>

#include "plyground/base/random.h"
#include "plyground/territory/analysis/ownership_tally.h"
#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/rules.h"

namespace plyground::territory::review {

std::uint64_t Playouts::seed(int turn, int index) const {
  const std::uint64_t stream = static_cast<std::uint64_t>(purpose) * (kMaxTurns + 1) + turn;
  return Random((stream << 32) + skipped + index).next();
}

int scaled_count(int standard, int budget) {
  constexpr int kFewest = 2;
  return std::max(kFewest, standard * budget / kStandardBudget);
}

Orders engine_choice(const Situation& situation, int budget) {
  BotSettings settings = with_great_loops(0);
  settings.budget = std::min(budget, 4 * kStandardBudget);
  return champion_bot(situation, settings).orders;
}

bool have_same_effect(const Situation& situation, const Orders& one, const Orders& another) {
  Position after_one = situation.position;
  Position after_another = situation.position;
  play(situation.field, after_one, one);
  play(situation.field, after_another, another);
  return after_one == after_another;
}

Sample sample_turn(const Situation& situation, const Orders& orders, const Playouts& playouts) {
  const int turn = situation.position.turn;
  // The same team has the last word as in the match.
  const int longest = playouts.length + (situation.turn_limit - turn) % 2;
  const Situation cut{situation.field, situation.position,
                      std::min(situation.turn_limit, turn + longest)};
  Sample sample;
  sample.reserve(playouts.count);
  for (int index = 0; index < playouts.count; ++index)
    sample.push_back(play_out(cut, orders, RolloutPolicy::kCareful, playouts.seed(turn, index)));
  return sample;
}

std::vector<int> paired_gains(Team team, const Sample& sample, const Sample& baseline) {
  std::vector<int> gains(sample.size());
  for (std::size_t index = 0; index < sample.size(); ++index) {
    const int gain = sample[index].ending.margin - baseline[index].ending.margin;
    gains[index] = team == 0 ? gain : -gain;
  }
  return gains;
}

Ownership ownership_of(const Sample& sample) {
  OwnershipTally tally;
  for (const Playout& playout : sample) tally.add(playout.end);
  return tally.percents();
}

bool is_clear(Mean gain) { return 2 * gain.value > 5 * gain.noise; }

int least_loss(Grade grade, const Bonus& bonus) {
  constexpr std::array kAtUsualBonus{0, 50, 150, 400};
  const auto sum = [](const Bonus& each) { return each.wall + each.territory + each.castle; };
  return std::max(1, kAtUsualBonus[static_cast<int>(grade)] * sum(bonus) / sum(Bonus{}));
}

std::vector<Position> positions_of(const Match& match) {
  std::vector<Position> positions;
  positions.reserve(match.turns.size() + 1);
  positions.push_back(match.start);
  for (const Orders& orders : match.turns)
    play(match.field, positions.emplace_back(positions.back()), orders);
  return positions;
}

}  // namespace plyground::territory::review
