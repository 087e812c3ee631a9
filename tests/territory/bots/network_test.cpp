#include "plyground/territory/bots/internal/network/network.h"

#include <gtest/gtest.h>

#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "tests/territory/bots/support/games.h"
#include "tests/territory/bots/training/actor_critic.h"

namespace plyground::territory::network {
namespace {

Choice any_allowed(const SerialPlay& play, Random& random) {
  for (;;) {
    if (const Choice choice = random.below(kChoices); play.allows(choice)) return choice;
  }
}

TEST(SerialPlay, GivesOrdersThatSucceedAndCountsTheirGains) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Match match = test::cluttered_match(random, round % 8 == 0 ? kMaxSide : 6);
    SerialPlay serial({match.field, match.start, match.start.turn + 20});
    while (serial.turns_left() > 0) {
      Position whole = serial.position();
      const Team team = whole.mover;
      int expected = lead(match.field, whole, team);
      Orders orders{};
      for (int mason = 0; mason < whole.mason_count; ++mason) {
        const Choice choice = any_allowed(serial, random);
        orders[mason] = serial.action_of(choice);
        ASSERT_EQ(choice_of(orders[mason]), choice);
        expected += serial.act(choice);
      }
      ASSERT_EQ(lead(match.field, serial.position(), team), expected);
      ASSERT_EQ(play(match.field, whole, orders), Outcomes{});
      ASSERT_EQ(whole, serial.position());
    }
  }
}

TEST(Network, AgreesWithItsTwinInFloatingPoint) {
  Random random(2);
  std::vector<std::int16_t> parameters(kParameterCount);
  for (std::int16_t& each : parameters) each = static_cast<std::int16_t>(random.between(-40, 40));
  const Network network(parameters);
  const Learner twin(parameters);
  for (int round = 0; round < 40; ++round) {
    const Match match = test::cluttered_match(random, round % 8 == 0 ? kMaxSide : 9);
    const Features features(SerialPlay({match.field, match.start, 3 * round + 1}));
    Activations expected;
    Features::Changes room;
    twin.forward(features.changes_from({}, room), expected);
    const Network::Outputs outputs = network.run(features);
    Network::Sums sums{};
    ASSERT_EQ(network.run_narrowly(sums, features.changes_from({}, room)), outputs);
    for (int output = 0; output < kOutputs; ++output)
      ASSERT_NEAR(outputs[output], expected.outputs[output] * kUnit, 4) << round;
  }
}

TEST(Network, AnswersAlikeFromItsCaches) {
  Random random(5);
  for (const int side : {5, 12, kMaxSide}) {
    const Match match = test::cluttered_match(random, side);
    CachedNetwork cached(trained_network(), match.field, 64);
    for (int game = 0; game < 8; ++game) {
      SerialPlay play({match.field, match.start, match.start.turn + 10});
      for (; play.turns_left() > 0; play.act(any_allowed(play, random)))
        ASSERT_EQ(cached.run(play), trained_network().run(Features(play)));
    }
  }
}

TEST(Network, HasAnotherKeyWheneverOneWallChangesItsFeatures) {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const Match match = test::cluttered_match(random, 12);
    const Features before(SerialPlay({match.field, match.start, 10}));
    (match.field.cells() - match.field.castles).for_each([&](Cell cell) {
      Position position = match.start;
      const bool is_walled = position.walls[0].contains(cell) || position.walls[1].contains(cell);
      for (Bitboard& walls : position.walls) walls.erase(cell);
      if (!is_walled) position.walls[round % 2].insert(cell);
      settle(match.field, position);
      const Features after(SerialPlay({match.field, position, 10}));
      Features::Changes room;
      EXPECT_EQ(after.hash() == before.hash(), after.changes_from(before, room).empty())
          << "round " << round << ", cell " << cell.x << ", " << cell.y;
    });
  }
}

TEST(Patch, HoldsTheCellsAroundItsCentre) {
  Random random(6);
  Bitboard cells;
  for (Bitboard::Row& row : cells.rows) row = static_cast<Bitboard::Row>(random.next());
  Bitboard::rectangle(kMaxSide, kMaxSide).for_each([&](Cell centre) {
    const auto holds = [&](Patch patch, int x, int y) {
      const int bit = patch_bit(centre.y % kPatchLanes, {x, y});
      return (patch[bit / 32] >> bit % 32 & 1) != 0;
    };
    const Patch patch = patch_of(cells, centre);
    bool agrees = true;
    for (int y = -kPatchReach; y <= kPatchReach; ++y) {
      for (int x = -kPatchReach; x <= kPatchReach; ++x) {
        const bool expected = cells.contains({centre.x + x, centre.y + y});
        agrees &= holds(patch, x, y) == expected;
        if (y < kPatchReach) agrees &= holds(under(patch), x, y + 1) == expected;
        if (y > -kPatchReach) agrees &= holds(over(patch), x, y - 1) == expected;
      }
    }
    EXPECT_TRUE(agrees) << centre.x << ", " << centre.y;
  });
}

TEST(Network, AnswersAlikeOnATransposedBoard) {
  const auto transposed = [](const Bitboard& cells) {
    Bitboard image;
    cells.for_each([&](Cell cell) { image.insert({cell.y, cell.x}); });
    return image;
  };
  Random random(3);
  for (int round = 0; round < 40; ++round) {
    // So small that no castle is out of sight, where reading order would break a tie.
    const Match match = test::cluttered_match(random, 5);
    Match image = match;
    std::swap(image.field.width, image.field.height);
    for (Bitboard* cells : {&image.field.ponds, &image.field.castles}) *cells = transposed(*cells);
    for (const Team team : kTeams) {
      for (auto* cells : {&image.start.walls, &image.start.territory, &image.start.enclosed})
        (*cells)[team] = transposed((*cells)[team]);
      for (Cell& mason : image.start.masons[team]) std::swap(mason.x, mason.y);
    }
    const auto outputs_of = [](const Match& each) {
      return trained_network().run(Features(SerialPlay({each.field, each.start, 60})));
    };
    const Network::Outputs outputs = outputs_of(match);
    const Network::Outputs turned = outputs_of(image);
    EXPECT_EQ(outputs[kValueOutput], turned[kValueOutput]);
    for (const ActionType type : {ActionType::kMove, ActionType::kBuild}) {
      EXPECT_EQ(outputs[choice_of({type, Direction::kUp})],
                turned[choice_of({type, Direction::kLeft})]);
    }
  }
}

TEST(Training, LearnsThatBuildingBeatsStaying) {
  Random random(4);
  Learner learner(random);
  const Match match = generate_field(1, {.width = 7, .masons = 2, .turns = 10});
  for (int update = 0; update < 10; ++update) {
    for (int game = 0; game < 10; ++game) learn_from_match(learner, match, 0, random);
    learner.update(0.003F);
  }
  const Network::Outputs outputs =
      Network(learner.rounded()).run(Features(SerialPlay({match.field, match.start, 10})));
  EXPECT_GT(outputs[kFirstWork], outputs[kStayOutput]);
  EXPECT_GT(outputs[kValueOutput], 0);
}

}  // namespace
}  // namespace plyground::territory::network
