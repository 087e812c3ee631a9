#include "plyground/api/arena_games.h"

#include <algorithm>

#include "plyground/api/arena.h"
#include "plyground/api/open.h"
#include "plyground/study/territory/field_library.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/decode.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/territory/phrases.h"
#include "plyground/text/json.h"

namespace plyground::api {
namespace {

using arena::ListedGame;

Json game_row(const ListedGame& game) {
  const std::optional<int> winner = game.is_finished ? game.leader() : std::nullopt;
  return {{"number", game.number},
          {"field", game.field},
          {"seed", game.seed ? Json(*game.seed) : Json()},
          {"bots", game.bots},
          {"points", {game.scores[0].total(), game.scores[1].total()}},
          {"winner", winner ? Json(*winner) : Json()},
          {"finished", game.is_finished},
          {"faults", game.faults}};
}

territory::Match main_line(const study::Analysis& analysis) {
  return match_to(analysis, analysis.tree->line_end(study::kRootNode));
}

territory::Team team_on(int side, const territory::Match& match) {
  return side == 0 ? match.start.mover : 1 - match.start.mover;
}

/// Adds the teams' names to `names` if they are new.
ListedGame list_record(const study::Analysis& analysis, const arena::Translate& translate,
                       std::vector<std::string>& names) {
  using namespace territory;
  const Record& record = *analysis.record;
  const Match match = main_line(analysis);
  const int turns = static_cast<int>(match.turns.size());
  const Scores scores = record.has_field ? scores_of(match.field, position_after(match, turns))
                                         : record.frames.back().scores;
  ListedGame game{.field = field_title(analysis.field_name.value_or("")),
                  .is_finished = is_over(record, turns)};
  if (game.field.empty())
    game.field = std::to_string(match.field.width) + 'x' + std::to_string(match.field.height);
  for (const int side : {0, 1}) {
    const Team team = team_on(side, match);
    std::string name = record.names[team];
    if (name.empty()) {
      name = translate(team_name(team));
    } else if (team == 1 && name == record.names[0]) {
      name += " (2)";
    }
    game.bots[side] = static_cast<int>(std::ranges::find(names, name) - names.begin());
    if (game.bots[side] == std::ssize(names)) names.push_back(std::move(name));
    game.scores[side] = scores[team];
  }
  return game;
}

}  // namespace

Result<JoinedResults> join_results(std::span<const study::NamedText> files) {
  JoinedResults joined;
  arena::Results& results = joined.results;
  for (const auto& [name, text] : files) {
    const std::string_view whole = arena::without_torn_line(text);
    if (const Result<void> read = read_results(whole, results); !read)
      return std::unexpected(in_file(name, read.error()));
    if (whole != text) joined.notes.emplace_back("arena:torn_results");
  }
  if (results.conditions.tuning) return fail("tune:is_tuning");
  const auto is_paired = [&](const auto& game) { return results.has_pair(game.first / 2); };
  if (std::ranges::none_of(results.games, is_paired)) return fail("arena:no_pairs");
  if (results.tests_differ) joined.notes.emplace_back("arena:no_one_test");
  if (files.size() > 1 &&
      std::ranges::any_of(results.conditions.fingerprints, arena::is_command_only)) {
    joined.notes.emplace_back("arena:assumed_same_program");
  }
  return joined;
}

Json list_games(const arena::Results& results) {
  const arena::League league(results, results.test);
  Json list = league_json(results, league);
  list["planned_pairs"] = results.planned_pairs;
  list["is_complete"] =
      league.pairs() == results.planned_pairs || league.pairings().front().is_finished();
  Json rows = Json::array();
  for (const ListedGame& game : league.games()) {
    rows.push_back(game_row(game));
    for (const int side : {0, 1}) {
      if (game.faults[side] == 0) continue;
      const arena::GameResult& played = results.games.at(game.number);
      rows.back()["fault"] = {{"bot", game.bots[side]},
                              {"text", played.performance_of(game.bots[side]).first_fault}};
    }
  }
  list["games"] = std::move(rows);
  return list;
}

Json list_games(const study::TerritoryStudy& study, const arena::Translate& translate) {
  std::vector<std::string> names;
  std::vector<ListedGame> games;
  Json rows = Json::array();
  for (int index = 0; index < std::ssize(study.matches); ++index) {
    const study::Analysis& analysis = study.matches[index];
    if (analysis.tree->is_leaf(study::kRootNode)) continue;
    games.push_back(list_record(analysis, translate, names));
    games.back().number = index;
    rows.push_back(game_row(games.back()));
    rows.back().update({{"file", analysis.file_name}, {"has_field", analysis.record->has_field}});
  }
  Json list = standings_json(names, arena::Standings(static_cast<int>(names.size()), games));
  list["games"] = std::move(rows);
  return list;
}

void supply_fields(study::TerritoryStudy& study, std::string_view field_library) {
  const study::FieldLibrary library(field_library);
  for (int index = 0; index < std::ssize(study.matches); ++index) {
    const territory::Record& record = *study.matches[index].record;
    if (record.has_field) continue;
    if (std::optional<study::Pairing> found = pair_with_field(record, library.fields()))
      complete_match(study, index, std::move(found->record), std::move(found->field_name));
  }
}

Result<territory::DiagnosisRequest> diagnosis_request(std::string_view link, int side,
                                                      std::string opponent) {
  PLY_TRY(const study::TerritoryStudy game, open_game(link));
  if (needs_field(game)) return fail("study:needs_field");
  territory::Match match = main_line(game.analysis());
  const territory::Team team = team_on(side, match);
  return territory::DiagnosisRequest{std::move(match), team, std::move(opponent)};
}

Result<void> show_example(study::TerritoryStudy& game, std::string_view example_json) {
  const territory::Match match = main_line(game.analysis());
  PLY_TRY(const JsonDocument document, JsonDocument::parse(example_json));
  const JsonView example = document.root();
  PLY_TRY(const int turn, example["turn"].integer(0, static_cast<int>(match.turns.size()) - 1));
  PLY_TRY(std::string text, example["text"].string());
  PLY_TRY(const std::vector<JsonView> line, example["line"].items(1));
  for (const JsonView& actions : line) {
    PLY_TRY(const territory::Orders better,
            territory::decode_orders(actions, match.start.mason_count));
    PLY_CHECK(add_line(game, turn, {&better, 1}));
  }
  go_to(game, turn + 1);
  return annotate(game, std::move(text));
}

Result<study::TerritoryStudy> open_game(std::string_view link) {
  PLY_TRY(study::Study saved, open_link({link}, study::Game::kTerritory));
  return std::get<study::TerritoryStudy>(std::move(saved));
}

}  // namespace plyground::api
