#include "cli/arena/results_format.h"

#include <limits>

#include "plyground/text/json.h"
#include "plyground/text/json_reader.h"
#include "plyground/text/scanner.h"

namespace plyground::cli::arena {
namespace {

constexpr int kVersion = 1;
constexpr std::string_view kLineBreaks = "\r\n";
constexpr int kMaxInt = std::numeric_limits<int>::max();
/// Far above any real score or count, and low enough that a few can be added.
constexpr int kMaxCount = 100'000'000;
constexpr std::int64_t kMaxCpuUs = std::int64_t{1} << 42;

Json conditions_json(const Conditions& conditions) {
  return {{"bots", conditions.bots},
          {"fields", conditions.fields},
          {"first_seed", conditions.first_seed},
          {"size", conditions.size},
          {"masons", conditions.masons},
          {"turns", conditions.turns},
          {"time_ms", conditions.time_ms}};
}

Json performance_json(const Performance& performance) {
  Json json{{"points", performance.score.total()},
            {"wall_score", performance.score.wall},
            {"territory_score", performance.score.territory},
            {"castle_score", performance.score.castle},
            {"turns", performance.turns},
            {"failed_actions", performance.failed_actions},
            {"faults", performance.faults},
            {"cpu_us", performance.cpu_us}};
  if (performance.faults > 0) json["first_fault"] = performance.first_fault;
  return json;
}

Result<std::vector<std::string>> decode_strings(const JsonView& array, int limit) {
  PLY_TRY(const std::vector<JsonView> items, array.items(limit));
  std::vector<std::string> strings;
  for (const JsonView& item : items) {
    PLY_TRY(strings.emplace_back(), item.string());
  }
  return strings;
}

Result<Conditions> decode_conditions(const JsonView& line) {
  Conditions conditions;
  PLY_TRY(const std::vector<std::string> bots, decode_strings(line["bots"], 2));
  std::ranges::copy(bots, conditions.bots.begin());
  PLY_TRY(conditions.fields, decode_strings(line["fields"], kMaxJsonItems));
  PLY_TRY(conditions.first_seed, line["first_seed"].integer(0, kMaxInt));
  PLY_TRY(conditions.size, line["size"].integer(0, kMaxInt));
  PLY_TRY(conditions.masons, line["masons"].integer(0, kMaxInt));
  PLY_TRY(conditions.turns, line["turns"].integer(0, kMaxInt));
  PLY_TRY(conditions.time_ms, line["time_ms"].integer(0, kMaxInt));
  return conditions;
}

Result<Performance> decode_performance(const JsonView& bot) {
  Performance performance;
  PLY_TRY(performance.score.wall, bot["wall_score"].integer(0, kMaxCount));
  PLY_TRY(performance.score.territory, bot["territory_score"].integer(0, kMaxCount));
  PLY_TRY(performance.score.castle, bot["castle_score"].integer(0, kMaxCount));
  PLY_TRY(performance.turns, bot["turns"].integer(0, kMaxCount));
  PLY_TRY(performance.failed_actions, bot["failed_actions"].integer(0, kMaxCount));
  PLY_TRY(performance.faults, bot["faults"].integer(0, kMaxCount));
  PLY_TRY(performance.cpu_us, bot["cpu_us"].long_integer(0, kMaxCpuUs));
  if (performance.faults > 0) {
    PLY_TRY(performance.first_fault, bot["first_fault"].string());
  }
  return performance;
}

Result<void> read_heading(const JsonView& line, Results& results) {
  PLY_CHECK(line["version"].integer(kVersion, kVersion));
  PLY_TRY(const Conditions conditions, decode_conditions(line));
  PLY_TRY(const int pairs, line["pairs"].integer(1, kMaxPairs));
  if (results.planned_pairs == 0) results.conditions = conditions;
  const Json found = conditions_json(conditions);
  const Json expected = conditions_json(results.conditions);
  for (const auto& [key, value] : found.items()) {
    if (value == expected[key]) continue;
    return line[key].refuse(
        {"arena:other_conditions", key, write_json(value), write_json(expected[key])});
  }
  results.planned_pairs = std::max(results.planned_pairs, pairs);
  return {};
}

Result<void> read_game(const JsonView& line, Results& results) {
  Game game;
  PLY_TRY(game.number, line["game"].integer(0, 2 * results.planned_pairs - 1));
  PLY_TRY(game.field, line["field"].string());
  PLY_TRY(game.seed, line["seed"].integer(0, kMaxInt));
  for (const int bot : kBots) {
    PLY_TRY(game.bots[bot], decode_performance(line[kBotKeys[bot]]));
  }
  PLY_TRY(game.link, line["link"].string());
  results.games.emplace(game.number, game);
  return {};
}

Result<void> read_line(std::string_view text, bool is_first, Results& results) {
  PLY_TRY(const JsonDocument document, JsonDocument::parse(text));
  const JsonView line = document.root();
  const Result<std::string> type = line["type"].string();
  if (type == "arena") return read_heading(line, results);
  if (type == "game" && !is_first) return read_game(line, results);
  return line.refuse("arena:not_results");
}

}  // namespace

Json game_json(const Game& game) {
  return {{"type", "game"},
          {"game", game.number},
          {"field", game.field},
          {"seed", game.seed},
          {"first", kBotKeys[game.first_bot()]},
          {"winner", game.winner() ? Json(kBotKeys[*game.winner()]) : Json()},
          {"margin", game.margin()},
          {kBotKeys[kBotA], performance_json(game.bots[kBotA])},
          {kBotKeys[kBotB], performance_json(game.bots[kBotB])},
          {"link", game.link}};
}

std::string heading_line(const Results& results) {
  Json line{{"type", "arena"}, {"version", kVersion}, {"pairs", results.planned_pairs}};
  line.update(conditions_json(results.conditions));
  return write_json(line) + '\n';
}

std::string game_line(const Game& game) { return write_json(game_json(game)) + '\n'; }

std::string write_results(const Results& results) {
  std::string text = heading_line(results);
  for (const auto& [number, game] : results.games) text += game_line(game);
  return text;
}

std::string_view without_torn_line(std::string_view text) {
  constexpr std::string_view kOpening = R"({"type":")";
  const std::size_t last_start = text.find_last_of(kLineBreaks) + 1;
  const std::string_view last = text.substr(last_start);
  const bool is_ours = last.starts_with(kOpening) || kOpening.starts_with(last);
  return is_ours && !JsonDocument::parse(last) ? text.substr(0, last_start) : text;
}

Result<void> read_results(std::string_view text, Results& results) {
  bool is_first = true;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of(kLineBreaks));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (Scanner(line).next().empty()) continue;
    const Result<void> read = read_line(line, std::exchange(is_first, false), results);
    if (!read) return fail(read.error().cause, {number, read.error().where.column});
  }
  return {};
}

}  // namespace plyground::cli::arena
