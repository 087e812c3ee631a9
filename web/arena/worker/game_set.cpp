// One set of games, and the tournament that adds to it. A worker holds one set at a time.
// web/arena/messages.ts has the types of what passes.
#include <optional>

#include <emscripten/bind.h>

#include "plyground/api/arena.h"
#include "plyground/api/arena_games.h"
#include "plyground/study/link/link.h"
#include "plyground/study/territory/operations.h"
#include "web/bindings/values.h"

namespace plyground::web {
namespace {

/// Holds either results or records.
struct GameSet {
  std::optional<study::TerritoryStudy> records;
  arena::Results kept;
  std::optional<arena::Tournament> tournament;  // has the results while it lasts

  const arena::Results& results() const { return tournament ? tournament->results() : kept; }

  Result<study::TerritoryStudy> game(int number) const {
    if (!records) {
      const arena::GameResult& game = results().games.at(number);
      return api::open_game(game.link_with_output.empty() ? game.link : game.link_with_output);
    }
    study::TerritoryStudy alone = *records;
    open_match(alone, number);
    alone.tab = study::TerritoryTab::kMoves;
    return current_match_alone(std::move(alone));
  }
};

GameSet game_set;

val open_results(const val& files) {
  std::vector<study::NamedText> texts;
  for (const val& file : emscripten::vecFromJSArray<val>(files))
    texts.push_back({text_of(file["name"]), text_of(file["text"])});
  Result<api::JoinedResults> joined = api::join_results(texts);
  if (!joined) return refusal(joined.error());
  game_set = {.kept = std::move(joined->results)};
  return in_both_languages("value", [&](const Catalogue& say) {
    Json notes = Json::array();
    for (const Message& note : joined->notes) notes.push_back(say(note));
    return value_of(notes);
  });
}

val open_records(const std::string& link, const std::string& field_library) {
  Result<study::TerritoryStudy> records = api::open_game(link);
  if (!records) return refusal(records.error());
  api::supply_fields(*records, field_library);
  game_set = {.records = *std::move(records)};
  return val::object();
}

val open_plan(const std::string& json, const std::string& results_text) {
  Result<api::ArenaPlan> plan = api::read_arena_plan(json);
  if (!plan) return refusal(plan.error());
  if (const Result<void> read = read_results(results_text, plan->results); !read)
    return refusal(read.error());
  game_set = {.kept = std::move(plan->results)};
  return val::object();
}

val list_set(bool japanese) {
  if (!game_set.records) return value_of(api::list_games(game_set.results()));
  return value_of(api::list_games(*game_set.records, std::cref(catalogue_for(japanese))));
}

std::string write_set() {
  return game_set.records ? write_link(*game_set.records, "") : write_results(game_set.results());
}

val link_to_game(int number, const std::string& example_json) {
  Result<study::TerritoryStudy> game = game_set.game(number);
  if (!game) return refusal(game.error());
  if (!example_json.empty()) {
    if (const Result<void> shown = api::show_example(*game, example_json); !shown)
      return refusal(shown.error());
  }
  return value_of({{"value", write_link(*game, "")}});
}

void start_tournament(const std::string& plan_json) {
  game_set.tournament.emplace(std::move(game_set.kept), api::read_arena_plan(plan_json)->fields);
}

int next_game() { return game_set.tournament->next_game().value_or(-1); }

bool add_turn(int game, int bot, bool failed, bool timed_out) {
  arena::TurnResult result{.timed_out = timed_out};
  if (failed) result.fault.emplace();
  game_set.tournament->add_turn(game, bot, result);
  return game_set.tournament->has_stopped();
}

bool add_game(const std::string& results_text) {
  arena::Results played;
  if (read_results(results_text, played)) {
    for (auto& [number, game] : played.games) game_set.tournament->add_game(std::move(game));
  }
  game_set.tournament->take_new_games();
  return game_set.tournament->has_stopped();
}

int end_tournament() {
  game_set.tournament->stop();
  const std::optional<arena::DeadBot> dead = game_set.tournament->dead_bot();
  game_set = {.kept = game_set.tournament->results()};
  return dead ? dead->bot : -1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(game_set) {
  emscripten::function("openResults", &open_results);
  emscripten::function("openRecords", &open_records);
  emscripten::function("openPlan", &open_plan);
  emscripten::function("listSet", &list_set);
  emscripten::function("writeSet", &write_set);
  emscripten::function("linkToGame", &link_to_game);
  emscripten::function("startTournament", &start_tournament);
  emscripten::function("nextGame", &next_game);
  emscripten::function("addTurn", &add_turn);
  emscripten::function("addGame", &add_game);
  emscripten::function("endTournament", &end_tournament);
}

}  // namespace plyground::web
