#include "tests/territory/bots/training/actor_critic.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace plyground::territory::network {
namespace {

/// What a gain keeps of its worth for each of the mason's turns that it waits.
constexpr float kDiscount = 0.97F;
constexpr float kTraceDecay = 0.75F;
constexpr float kValueWeight = 0.25F;

/// One mason's action.
struct Step {
  explicit Step(const SerialPlay& play)
      : features(play), place(play.place()), place_index(play.place_index()) {}

  Features features;
  Cell place;
  int place_index;
  const Step* earlier = nullptr;  // the team's last from that cell, whose sums this goes on from
  Activations activations;
  Outputs chances{};
  int chosen = 0;    // an output
  float gain = 0;    // in the value's units
  float excess = 0;  // by how much the mason went on to gain more than its value

  std::span<const FeatureChange> changes(Features::Changes& room) const {
    return features.changes_from(earlier != nullptr ? earlier->features : Features(), room);
  }
  float value() const { return activations.outputs[kValueOutput]; }
};

void take(Step& step, SerialPlay& play, const Learner& learner, Random& random) {
  if (step.earlier != nullptr) step.activations.sums = step.earlier->activations.sums;
  Features::Changes room;
  learner.forward(step.changes(room), step.activations);
  const Outputs& logits = step.activations.outputs;
  const float most = *std::max_element(logits.begin(), logits.begin() + kValueOutput);
  float total = 0;
  for (Choice choice = 0; choice < kChoices; ++choice) {
    const int output = output_of(play, choice);
    if (!play.allows(choice)) continue;
    total += step.chances[output] = std::exp(std::max(logits[output] - most, -60.0F));
  }
  for (float& chance : step.chances) chance /= total;
  constexpr int kDraws = 1 << 24;
  float left = static_cast<float>(random.below(kDraws)) / kDraws;
  Choice choice = 0;
  while (choice < kStay && (left -= step.chances[output_of(play, choice)]) >= 0) ++choice;
  step.chosen = output_of(play, choice);
  step.gain = static_cast<float>(play.act(choice)) / kValuePoints;
}

/// What an action did for its team: the excess of each mason nearby, from its last action on.
float advantage_of(std::span<const Step> steps, int index, int masons) {
  float advantage = 0;
  for (int earlier = std::max(0, index - 2 * masons + 1); earlier <= index; ++earlier) {
    const int sign = (earlier / masons - index / masons) % 2 == 0 ? 1 : -1;
    const int credit = sign * credit_between(steps[index].place, steps[earlier].place);
    advantage += steps[earlier].excess * static_cast<float>(credit) / 100;
  }
  return advantage;
}

Outputs slopes_of(const Step& step, float advantage, float exploration) {
  Outputs surprises{};
  float entropy = 0;
  for (int output = 0; output < kValueOutput; ++output) {
    if (step.chances[output] > 0) surprises[output] = -std::log(step.chances[output]);
    entropy += step.chances[output] * surprises[output];
  }
  Outputs slopes{};
  for (int output = 0; output < kValueOutput; ++output) {
    slopes[output] =
        step.chances[output] * (exploration * (surprises[output] - entropy) - advantage);
  }
  slopes[step.chosen] += advantage;
  slopes[kValueOutput] = kValueWeight * step.excess;
  return slopes;
}

}  // namespace

int learn_from_match(Learner& learner, const Match& match, float exploration, Random& random) {
  const int masons = match.start.mason_count;
  const int count = (match.turn_limit - match.start.turn) * masons;
  std::vector<Step> steps;
  steps.reserve(count);
  SerialPlay play({match.field, match.start, match.turn_limit});
  std::vector<const Step*> latest(place_count(match.field));
  while (play.turns_left() > 0) {
    Step& step = steps.emplace_back(play);
    step.earlier = std::exchange(latest[step.place_index], &step);
    take(step, play, learner, random);
  }

  for (int index = count - 1; index >= 0; --index) {
    Step& step = steps[index];
    step.excess = step.gain - step.value();
    if (const int next = index + 2 * masons; next < count)
      step.excess += kDiscount * (steps[next].value() + kTraceDecay * steps[next].excess);
  }
  // A rare great loop must not drown all else.
  constexpr float kLargestExcess = 6;
  for (Step& step : steps) step.excess = std::clamp(step.excess, -kLargestExcess, kLargestExcess);
  for (const Step* step : latest) {
    if (step == nullptr) continue;
    for (FirstLayer carried{}; step != nullptr; step = step->earlier) {
      const float advantage = advantage_of(steps, static_cast<int>(step - steps.data()), masons);
      Features::Changes room;
      learner.backward(step->changes(room), step->activations,
                       slopes_of(*step, advantage, exploration), carried);
    }
  }
  return count;
}

}  // namespace plyground::territory::network
