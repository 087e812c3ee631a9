#include "plyground/arena/tournament.h"

#include <gtest/gtest.h>

#include "plyground/territory/bots/roster.h"

namespace plyground::arena {
namespace {

const TurnResult kCrash{.fault = "process:killed"};
const TurnResult kTimeout{.fault = Message("player:silent", 1), .timed_out = true};

Results plan_of(int pairs, std::optional<SequentialTest> test = {}) {
  return {{.bots = {"greedy", "random"}, .size = 11, .masons = 2, .turns = 10, .time_ms = 1},
          pairs,
          test};
}

void play_game(Tournament& tournament, int number) {
  ScheduledGame game = tournament.set_up(number);
  while (!game.match.is_over()) {
    const std::string& name = tournament.results().conditions.bots[game.bot_to_move()];
    const TurnResult result{
        ask_built_in(territory::find_bot(name).value(), game.match.request()).orders};
    tournament.add_turn(number, game.bot_to_move(), result);
    game.match.submit(result);
  }
  EXPECT_EQ(game.match.record().names[number % 2], "greedy");
  tournament.add_game(game.result('#' + std::to_string(number), {}));
}

/// Has up to `jobs` games under way, and ends them in reverse order. Gives the results file.
std::string play_all(Tournament& tournament, int jobs) {
  std::string file = heading_line(tournament.results());
  while (const std::optional<int> first = tournament.next_game()) {
    std::vector<int> numbers{*first};
    while (std::ssize(numbers) < jobs) {
      const std::optional<int> number = tournament.next_game();
      if (!number) break;
      numbers.insert(numbers.begin(), *number);
    }
    for (const int number : numbers) play_game(tournament, number);
    for (const GameResult& game : tournament.take_new_games()) file += game_line(game);
  }
  return file;
}

std::string report_of(const Results& results) {
  return report_json(results, Tally::of(results, results.test));
}

TEST(Tournament, EndsASequentialTestAtTheSamePairInWhateverOrderGamesEnd) {
  Tournament serial(plan_of(1000, SequentialTest{0, 100}));
  play_all(serial, 1);
  const Tally tally = Tally::of(serial.results(), serial.results().test);
  EXPECT_TRUE(serial.has_stopped());
  EXPECT_EQ(tally.accepted_hypothesis(), SequentialTest::Hypothesis::kElo1);
  EXPECT_EQ(std::ssize(serial.results().games), tally.games());
  EXPECT_LT(tally.pairs(), 100);

  Tournament parallel(plan_of(1000, SequentialTest{0, 100}));
  play_all(parallel, 7);
  EXPECT_EQ(report_of(parallel.results()), report_of(serial.results()));
  EXPECT_FALSE(Tournament(serial.results()).next_game());
}

TEST(Tournament, ResumesFromAShardsFileToTheResultsOfOneRun) {
  Tournament whole(plan_of(4));
  play_all(whole, 1);
  Tournament shard(plan_of(4), {}, {2, 3});
  Results stored;
  ASSERT_TRUE(read_results(play_all(shard, 2), stored));

  Tournament resumed(stored);
  EXPECT_EQ(resumed.scheduled_games(), 6);
  play_all(resumed, 2);
  EXPECT_EQ(resumed.results(), whole.results());
}

TEST(Tournament, GivesEveryTwoBotsEachFieldAndSeedOnce) {
  const Conditions conditions{.bots = std::vector<std::string>(5), .fields = {"x", "y"}};
  int pair = 0;
  for (const int seed : {1, 2}) {
    for (const int field : {0, 1}) {
      for (int a = 0; a < 5; ++a) {
        for (int b = a + 1; b < 5; ++b, ++pair) {
          EXPECT_EQ(conditions.pairing(pair), (Pairing{a, b}));
          EXPECT_EQ(conditions.field_of(pair), field);
          EXPECT_EQ(conditions.seed_of(pair), seed);
        }
      }
    }
  }
  EXPECT_EQ(bot_letter(25) + bot_letter(26) + bot_letter(kMaxBots - 1), "ZAABL");
}

TEST(Tournament, CountsNoGameBeyondAnUnfinishedOneWhenStopped) {
  Tournament tournament(plan_of(2));
  while (const std::optional<int> number = tournament.next_game()) {
    if (number != 1) tournament.add_game({*number});
  }
  tournament.stop();
  tournament.add_game({1});
  EXPECT_EQ(tournament.take_new_games().size(), 3U);
  EXPECT_EQ(tournament.results().games, (std::map<int, GameResult>{{0, {0}}}));
}

TEST(Tournament, GivesADeadBotSixGamesOrThreeTimeoutsInOne) {
  Tournament crashing(plan_of(10));
  for (int game = 0; game < 6; ++game) {
    ASSERT_EQ(crashing.next_game(), game);
    for (int turn = 0; turn < 10; ++turn) crashing.add_turn(game, kBotB, kCrash);
    crashing.add_game({game});
  }
  EXPECT_FALSE(crashing.next_game());
  EXPECT_EQ(crashing.dead_bot()->bot, kBotB);
  EXPECT_TRUE(crashing.take_new_games().empty());

  Tournament hanging(plan_of(10));
  for (const int game : {0, 1, 2, 0, 0}) {
    EXPECT_FALSE(hanging.has_stopped());
    hanging.add_turn(game, kBotA, kTimeout);
  }
  EXPECT_TRUE(hanging.has_stopped());
}

TEST(Tournament, TriesADeadBotOnASecondSeedHoweverSoonLaterGamesEnd) {
  Results plan = plan_of(40);
  plan.conditions.fields.resize(4);
  Tournament tournament(plan, std::vector<NamedField>(4));
  while (tournament.next_game()) tournament.add_turn(0, kBotA, kCrash);
  for (const int game : {0, 1, 2, 3, 4, 5, 6, 7, 20, 21, 8, 9}) {
    EXPECT_FALSE(tournament.has_stopped()) << game;
    tournament.add_game({game});
  }
  EXPECT_TRUE(tournament.has_stopped());
}

TEST(Tournament, CountsEveryGameOfABotThatHasAnsweredOnce) {
  Tournament tournament(plan_of(10));
  tournament.add_turn(0, kBotA, kCrash);
  tournament.add_game({tournament.next_game().value()});
  tournament.add_turn(1, kBotA, {});
  for (int turn = 0; turn < 10; ++turn) tournament.add_turn(1, kBotA, kTimeout);
  EXPECT_FALSE(tournament.dead_bot() || tournament.has_stopped());
  EXPECT_EQ(tournament.take_new_games().size(), 1U);
}

}  // namespace
}  // namespace plyground::arena
