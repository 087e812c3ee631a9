#include "plyground/territory/bots/parameters.h"

#include <gtest/gtest.h>

#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/bots/internal/champion/named_weights.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/territory/bots/support/games.h"

namespace plyground::territory {
namespace {

TEST(Parameters, EachNameSetsItsOwnWeightWithinItsRange) {
  const std::vector<Parameter> defaults = parameters_of("champion");
  champion::Weights standard;
  for (const Parameter& weight : defaults)
    champion::set_weights(standard, {{weight.name, weight.value}});
  for (std::size_t index = 0; index < defaults.size(); ++index) {
    const Parameter& weight = defaults[index];
    EXPECT_TRUE(weight.least <= weight.value && weight.value < weight.most) << weight.name;
    champion::Weights weights = standard;
    champion::set_weights(weights, {{weight.name, INT32_MAX}, {"no_such_weight", 1}});
    std::vector<Parameter> expected = defaults;
    expected[index].value = weight.most;
    EXPECT_EQ(champion::named_weights(weights), expected) << weight.name;
  }
  EXPECT_TRUE(parameters_of("greedy").empty());
}

TEST(Parameters, TurnChampionIntoAnotherLevel) {
  const Match match = generate_field(1, {.width = 11});
  const Situation situation{match.field, match.start, 60};
  BotSettings settings;
  for (const Parameter& weight : parameters_of("casual"))
    settings.parameters[weight.name] = weight.value;
  EXPECT_EQ(champion_bot(situation, settings), casual_bot(situation, {}));
  EXPECT_NE(champion_bot(situation, settings), beginner_bot(situation, {}));
}

TEST(Parameters, AreSafeAtEitherEndOfTheirRanges) {
  Random random(2);
  for (int round = 0; round < 40; ++round) {
    Match match = test::cluttered_match(random, round % 8 == 0 ? kMaxSide : 9);
    BotSettings settings{.budget = 2};
    for (const Parameter& weight : parameters_of("champion"))
      settings.parameters[weight.name] =
          round == 0 || random.chance(50) ? weight.most : weight.least;
    const Orders orders = champion_bot({match.field, match.start, 200}, settings).orders;
    EXPECT_EQ(play(match.field, match.start, orders), Outcomes{}) << round;
  }
}

}  // namespace
}  // namespace plyground::territory
