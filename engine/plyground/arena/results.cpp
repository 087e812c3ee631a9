#include "plyground/arena/results.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "plyground/arena/bot_spec.h"
#include "plyground/arena/parameter_json.h"
#include "plyground/base/checksum.h"
#include "plyground/territory/formats/decode.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/text/json.h"
#include "plyground/text/json_reader.h"
#include "plyground/text/scanner.h"

namespace plyground::arena {
namespace {

constexpr int kTwoBotVersion = 2;
constexpr int kManyBotVersion = 3;
/// The JSON reader takes only whole numbers.
constexpr int kMillieloPerElo = 1000;
constexpr std::string_view kLineBreaks = "\r\n";
constexpr int kMaxInt = std::numeric_limits<int>::max();
constexpr std::string_view kCommandOnly = "command-";
/// Far above any real score or count, and low enough that a few can be added.
constexpr int kMaxCount = 100'000'000;
constexpr std::int64_t kMaxCpuUs = std::int64_t{1} << 42;

Json conditions_json(const Conditions& conditions) {
  return {{"bots", conditions.bots},
          {"fingerprints", conditions.fingerprints},
          {"fields", conditions.fields},
          {"first_seed", conditions.first_seed},
          {"size", conditions.size},
          {"masons", conditions.masons},
          {"turns", conditions.turns},
          {"time_ms", conditions.time_ms},
          {"bonus", conditions.bonus ? territory::bonus_json(*conditions.bonus) : Json()}};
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

/// Version 1 has each bot as it was typed, in place of a name and a fingerprint.
void identify_typed_bot(Conditions& conditions, int bot) {
  const std::string typed = conditions.bots[bot];
  const Result<BotSpec> spec = read_unnamed_bot_spec(typed);
  const bool is_built_in = spec && spec->command.empty();
  conditions.fingerprints[bot] =
      std::string(is_built_in ? "" : kCommandOnly) + fingerprint_of(typed);
  if (spec && !is_built_in) conditions.bots[bot] = spec->name();
}

Result<Tuning> decode_tuning(const JsonView& object) {
  Tuning tuning;
  PLY_TRY(tuning.parameters, decode_parameters(object["parameters"]));
  PLY_TRY(tuning.round_pairs, object["round_pairs"].integer(1, kMaxPairs));
  PLY_TRY(tuning.rate, object["rate"].integer(1, Tuning::kMaxRate));
  return tuning;
}

Result<Conditions> decode_conditions(const JsonView& line) {
  Conditions conditions;
  PLY_TRY(const int version, line["version"].integer(1, kManyBotVersion));
  const int most_bots = version == kManyBotVersion && !line["tuning"].present() ? kMaxBots : 2;
  PLY_TRY(conditions.bots, decode_strings(line["bots"], most_bots));
  if (conditions.bots.size() < 2) return line["bots"].refuse("arena:not_results");
  if (version == 1) {
    for (const int bot : kBots) identify_typed_bot(conditions, bot);
  } else {
    PLY_TRY(conditions.fingerprints, decode_strings(line["fingerprints"], most_bots));
    if (conditions.fingerprints.size() != conditions.bots.size())
      return line["fingerprints"].refuse("arena:not_results");
  }
  PLY_TRY(conditions.fields, decode_strings(line["fields"], kMaxJsonItems));
  PLY_TRY(conditions.first_seed, line["first_seed"].integer(0, kMaxInt));
  PLY_TRY(conditions.size, line["size"].integer(0, kMaxInt));
  PLY_TRY(conditions.masons, line["masons"].integer(0, kMaxInt));
  PLY_TRY(conditions.turns, line["turns"].integer(0, kMaxInt));
  PLY_TRY(conditions.time_ms, line["time_ms"].integer(0, kMaxInt));
  if (line["bonus"].present()) {
    PLY_TRY(conditions.bonus, territory::decode_bonus(line["bonus"]));
  }
  if (line["tuning"].present()) {
    PLY_TRY(conditions.tuning, decode_tuning(line["tuning"]));
  }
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

Result<std::optional<SequentialTest>> decode_test(const JsonView& array) {
  constexpr int kLimit = kMaxElo * kMillieloPerElo;
  if (!array.present()) return std::nullopt;
  PLY_TRY(const std::vector<JsonView> elos, array.items(2));
  if (elos.size() != 2) return array.refuse("arena:not_results");
  PLY_TRY(const double low, elos[0].integer(-kLimit, kLimit));
  PLY_TRY(const double high, elos[1].integer(static_cast<int>(low), kLimit));
  return SequentialTest{low / kMillieloPerElo, high / kMillieloPerElo};
}

Result<void> check_same_bots(const JsonView& line, const Conditions& found,
                             const Conditions& expected) {
  for (int bot = 0; bot < std::min(std::ssize(found.bots), std::ssize(expected.bots)); ++bot) {
    const std::string& fingerprint = found.fingerprints[bot];
    if (found.bots[bot] != expected.bots[bot] || fingerprint == expected.fingerprints[bot])
      continue;
    const bool is_unknown =
        is_command_only(fingerprint) != is_command_only(expected.fingerprints[bot]);
    return line["bots"].refuse({is_unknown ? "arena:unknown_program" : "arena:other_program",
                                bot_letter(bot), found.bots[bot]});
  }
  return {};
}

Result<void> read_heading(const JsonView& line, Results& results) {
  PLY_TRY(const Conditions conditions, decode_conditions(line));
  PLY_TRY(const int pairs, line["pairs"].integer(1, kMaxPairs));
  PLY_TRY(const std::optional<SequentialTest> test, decode_test(line["sprt_millielo"]));
  if (results.conditions == Conditions{}) results.conditions = conditions;
  PLY_CHECK(check_same_bots(line, conditions, results.conditions));
  if (conditions.tuning != results.conditions.tuning)
    return line["tuning"].refuse("tune:other_tuning");
  const Json found = conditions_json(conditions);
  const Json expected = conditions_json(results.conditions);
  for (const auto& [key, value] : found.items()) {
    if (value == expected[key]) continue;
    return line[key].refuse(
        {"arena:other_conditions", key, write_json(value), write_json(expected[key])});
  }
  results.planned_pairs = std::max(results.planned_pairs, pairs);
  if (test) {
    if (results.test && results.test != test) results.tests_differ = true;
    results.test = results.tests_differ ? std::nullopt : test;
  }
  return {};
}

/// CPU times, the language of a fault and the address of a link may differ.
bool is_same_game(const GameResult& one, const GameResult& other) {
  return one.moves() == other.moves() &&
         std::ranges::equal(one.bots, other.bots, {}, &Performance::score, &Performance::score);
}

Result<void> read_game(const JsonView& line, Results& results) {
  GameResult game;
  PLY_TRY(game.number, line["game"].integer(0, 2 * results.planned_pairs - 1));
  PLY_TRY(game.field, line["field"].string());
  PLY_TRY(game.seed, line["seed"].integer(0, kMaxInt));
  for (const int bot : kBots) {
    PLY_TRY(game.bots[bot], decode_performance(line[kBotKeys[bot]]));
  }
  PLY_TRY(game.link, line["link"].string());
  if (const JsonView link = line["link_with_output"]; link.present()) {
    PLY_TRY(game.link_with_output, link.string());
  }
  if (results.conditions.pairings() > 1) game.pairing = results.conditions.pairing(game.number / 2);
  const GameResult& kept = results.games.emplace(game.number, game).first->second;
  if (!is_same_game(kept, game)) return line["game"].refuse({"arena:other_game", game.number});
  return {};
}

Result<void> read_results_line(std::string_view text, bool is_first, Results& results) {
  if (Scanner(text).next().starts_with('[')) return fail("arena:not_lines", {1, 1});
  PLY_TRY(const JsonDocument document, JsonDocument::parse(text));
  const JsonView line = document.root();
  const Result<std::string> type = line["type"].string();
  if (type == "arena") return read_heading(line, results);
  if (is_first) return line.refuse("arena:not_results");
  if (type != "game") return line["type"].refuse("arena:not_a_game");
  return read_game(line, results);
}

}  // namespace

std::string bot_letter(int bot) {
  constexpr int kLetters = 26;
  return (bot < kLetters ? "" : bot_letter(bot / kLetters - 1)) +
         static_cast<char>('A' + bot % kLetters);
}

Pairing Conditions::pairing(int pair) const {
  int first = 0;
  int index = pair % pairings();
  for (int later = static_cast<int>(bots.size()) - 1; index >= later; index -= later--) ++first;
  return {first, first + 1 + index};
}

std::string fingerprint_of(std::string_view bytes) {
  const std::uint32_t checksum = crc32(bytes);
  std::string digits;
  for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[checksum >> shift & 15];
  return digits;
}

bool is_command_only(std::string_view fingerprint) { return fingerprint.starts_with(kCommandOnly); }

Json game_json(const GameResult& game) {
  Json line{{"type", "game"},
            {"game", game.number},
            {"field", game.field},
            {"seed", game.seed},
            {"first", kBotKeys[game.first_bot()]},
            {"winner", game.winner() ? Json(kBotKeys[*game.winner()]) : Json()},
            {"margin", game.margin()},
            {kBotKeys[kBotA], performance_json(game.bots[kBotA])},
            {kBotKeys[kBotB], performance_json(game.bots[kBotB])},
            {"link", game.link}};
  if (game.pairing) line["bots"] = *game.pairing;
  if (!game.link_with_output.empty()) line["link_with_output"] = game.link_with_output;
  return line;
}

std::string heading_line(const Results& results) {
  const int version = results.conditions.pairings() > 1 ? kManyBotVersion : kTwoBotVersion;
  Json line{{"type", "arena"}, {"version", version}, {"pairs", results.planned_pairs}};
  line.update(conditions_json(results.conditions));
  if (const std::optional<Tuning>& tuning = results.conditions.tuning) {
    line["tuning"] = {{"round_pairs", tuning->round_pairs},
                      {"rate", tuning->rate},
                      {"parameters", parameters_json(tuning->parameters)}};
  }
  if (results.test) {
    line["sprt_millielo"] = {std::lround(results.test->elo0 * kMillieloPerElo),
                             std::lround(results.test->elo1 * kMillieloPerElo)};
  }
  return write_json(line) + '\n';
}

std::string game_line(const GameResult& game) { return write_json(game_json(game)) + '\n'; }

std::string write_results(const Results& results) {
  std::string text = heading_line(results);
  for (const auto& [number, game] : results.games) text += game_line(game);
  return text;
}

std::string_view without_torn_line(std::string_view text) {
  constexpr std::array<std::string_view, 2> kOpenings{R"({"type":"arena",)", R"({"type":"game",)"};
  const std::size_t last_start = text.find_last_of(kLineBreaks) + 1;
  const std::string_view last = text.substr(last_start);
  const bool is_ours = std::ranges::any_of(kOpenings, [&](std::string_view opening) {
    return last.starts_with(opening) || opening.starts_with(last);
  });
  return is_ours && !JsonDocument::parse(last) ? text.substr(0, last_start) : text;
}

Result<void> read_results(std::string_view text, Results& results) {
  bool is_first = true;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of(kLineBreaks));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    if (Scanner(line).next().empty()) continue;
    const Result<void> read = read_results_line(line, std::exchange(is_first, false), results);
    if (!read) return fail(read.error().cause, {number, read.error().where.column});
  }
  return {};
}

}  // namespace plyground::arena
