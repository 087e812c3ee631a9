#include "plyground/api/arena.h"

#include <gtest/gtest.h>

#include "plyground/api/arena_games.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/formats/read.h"
#include "plyground/text/json.h"

namespace plyground::api {
namespace {

std::string kind_as_sentence(const Message& message) { return std::string(message.kind); }

Json small_plan() {
  return Json::parse(R"({"bots": [{"name": "still"}, {"name": "greedy"}, {"name": "random"}],
    "fields": [], "seeds": 2, "firstSeed": 1, "timeMs": 3000, "size": 7, "masons": 2, "turns": 8})");
}

arena::Results play_plan(const Json& json) {
  const ArenaPlan plan = read_arena_plan(write_json(json)).value();
  arena::Tournament tournament(plan.results, plan.fields);
  while (const std::optional<int> number = tournament.next_game()) {
    arena::ScheduledGame game = tournament.set_up(*number);
    while (!game.match.is_over()) {
      const std::string& name = plan.results.conditions.bots[game.bot_to_move()];
      game.match.submit({ask_built_in(*territory::find_bot(name), game.match.request()).orders});
    }
    tournament.add_game(linked_result(game, "", kind_as_sentence));
  }
  return tournament.results();
}

TEST(ArenaPlan, RefusesWhatCannotBePlayed) {
  for (const char* change :
       {R"({"bots": [{"name": "still"}]})", R"({"bots": [{"name": "a"}, {"name": "b"}]})",
        R"({"seeds": 0})", R"({"seeds": 999999})", R"({"size": 99})",
        R"({"test": {"elo0": 5, "elo1": 5}})", R"({"fields": [{"name": "f", "text": "?"}]})"}) {
    Json plan = small_plan();
    plan.update(Json::parse(change));
    EXPECT_FALSE(read_arena_plan(write_json(plan))) << change;
  }
}

TEST(ArenaGames, ListTheSameFromResultsAsFromTheirRecords) {
  const arena::Results results = play_plan(small_plan());
  study::TerritoryStudy records;
  for (const auto& [number, game] : results.games)
    records.matches.push_back(open_game(game.link).value().analysis());
  const Json played = list_games(results);
  const Json recorded = list_games(records, kind_as_sentence);
  ASSERT_EQ(played["games"].size(), 12U);
  for (int game = 0; game < 12; ++game) {
    for (const char* key : {"number", "field", "bots", "points", "winner"})
      EXPECT_EQ(recorded["games"][game][key], played["games"][game][key]) << key;
  }
  EXPECT_EQ(recorded["fields"], played["fields"]);
  EXPECT_EQ(recorded["bots"][0]["losses"], 8);
}

TEST(ArenaGames, DoNotCountARecordThatIsUnfinishedOrListAField) {
  territory::Match match = territory::read_field("a,0,0\n0,0,0\n0,0,b").value();
  study::TerritoryStudy records = study::study_of({match});
  match.turns.resize(1);
  ASSERT_TRUE(add_match(records, {.match = match, .names = {"x", "x"}}));
  const Json list = list_games(records, kind_as_sentence);
  ASSERT_EQ(list["games"].size(), 1U);
  EXPECT_EQ(list["games"][0]["number"], 1);
  EXPECT_EQ(list["games"][0]["finished"], false);
  EXPECT_EQ(list["bots"][1]["name"], "x (2)");
  EXPECT_EQ(list["first_mover"]["games"], 0);
}

TEST(ArenaGames, JoinPartsAndSayWhichFileIsAtFault) {
  const arena::Results results = play_plan(small_plan());
  const std::string whole = write_results(results);
  std::vector<study::NamedText> files{{"torn", whole.substr(0, whole.size() - 20)}};
  EXPECT_EQ(join_results(files)->notes, std::vector<Message>{"arena:torn_results"});
  files.push_back({"last", heading_line(results) + game_line(results.games.at(11))});
  EXPECT_EQ(join_results(files)->results, results);

  Json other = small_plan();
  other["bots"].erase(2);
  files.push_back({"other", write_results(play_plan(other))});
  EXPECT_EQ(join_results(files).error().cause.arguments[0], Argument("other"));
}

TEST(ArenaGames, OpenAnExampleAfterItsTurnWithTheBetterOneBeside) {
  const std::string link = play_plan(small_plan()).games.at(0).link;
  EXPECT_EQ(diagnosis_request(link, 1, "still")->team, 1);
  study::TerritoryStudy game = open_game(link).value();
  const std::string rest = R"(, "text": "Why", "line": [[{"type":2,"dir":2},{"type":0,"dir":0}]]})";
  EXPECT_FALSE(show_example(game, R"({"turn": 8)" + rest));
  ASSERT_TRUE(show_example(game, R"({"turn": 2)" + rest));
  const study::Analysis& analysis = game.analysis();
  EXPECT_EQ(cursor_node(analysis), 3);
  EXPECT_EQ(last_turn(analysis), 8);
  EXPECT_EQ((*analysis.tree)[3].note, "Why");
  EXPECT_EQ(analysis.tree->children(2).size(), 2U);
}

}  // namespace
}  // namespace plyground::api
