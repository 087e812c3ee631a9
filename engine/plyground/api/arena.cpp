#include "plyground/api/arena.h"

#include <algorithm>

#include "plyground/api/match_link.h"
#include "plyground/arena/bot_revisions.h"
#include "plyground/arena/bot_spec.h"
#include "plyground/base/checksum.h"
#include "plyground/study/territory/territory_study.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/formats/read.h"
#include "plyground/text/json_reader.h"
#include "plyground/text/utf8.h"

namespace plyground::api {
namespace {

Result<void> read_planned_bots(const JsonView& array, ArenaPlan& plan) {
  arena::Conditions& conditions = plan.results.conditions;
  PLY_TRY(const std::vector<JsonView> bots, array.items(arena::kMaxBots));
  if (bots.size() < 2) return fail("arena:needs_bots");
  conditions.bots = conditions.fingerprints = {};
  for (const JsonView& bot : bots) {
    PLY_TRY(const std::string name, bot["name"].string());
    std::string identity = name;
    if (plan.is_program.emplace_back(bot["text"].present())) {
      PLY_TRY(identity, bot["text"].string());
    } else {
      PLY_CHECK(territory::find_bot(name));
      identity += arena::revision_of(name);
    }
    conditions.bots.push_back(arena::as_team_name(name));
    conditions.fingerprints.push_back(arena::fingerprint_of(identity));
  }
  return {};
}

Result<void> read_planned_fields(const JsonView& array, ArenaPlan& plan) {
  PLY_TRY(const std::vector<JsonView> fields, array.items(kMaxJsonItems));
  for (const JsonView& field : fields) {
    arena::NamedField& named = plan.fields.emplace_back();
    PLY_TRY(named.name, field["name"].string());
    PLY_TRY(const std::string text, field["text"].string());
    PLY_TRY(named.match, territory::read_field(text));
    plan.results.conditions.fields.push_back(identify_field(named));
  }
  return {};
}

Result<void> read_planned_length(const JsonView& root, arena::Results& results) {
  const int per_seed = results.conditions.pairs_per_seed();
  int seeds = std::max(1, arena::kDefaultTestPairs / per_seed);
  if (const JsonView test = root["test"]; test.present()) {
    PLY_TRY(const int elo0, test["elo0"].integer(-arena::kMaxElo, arena::kMaxElo));
    PLY_TRY(const int elo1, test["elo1"].integer(elo0 + 1, arena::kMaxElo));
    results.test = arena::SequentialTest{1.0 * elo0, 1.0 * elo1};
  } else {
    PLY_TRY(seeds, root["seeds"].integer(1, arena::kMaxPairs));
  }
  if (seeds > arena::kMaxPairs / per_seed) return fail({"arena:too_many_pairs", arena::kMaxPairs});
  results.planned_pairs = seeds * per_seed;
  return {};
}

}  // namespace

std::string identify_field(const arena::NamedField& field) {
  // As a file, which is the CSV unless that would lose walls, coefficients or the length.
  const std::uint32_t checksum = crc32(input_text(study::study_of({field.match})));
  return excerpt(field.name, territory::kMaxNameBytes) + '#' + std::to_string(checksum);
}

std::string field_title(std::string_view file_name) {
  const std::size_t dot = file_name.rfind('.');
  return std::string(dot == 0 ? file_name : file_name.substr(0, dot));
}

arena::GameResult linked_result(const arena::ScheduledGame& game, std::string_view address,
                                const arena::Translate& translate) {
  const territory::Record& record = game.match.record();
  arena::GameResult result = game.result(match_link(record, {}, address), translate);
  const std::vector<territory::BotOutput> outputs = game.match.outputs(translate);
  if (!outputs.empty()) result.link_with_output = match_link(record, outputs, address);
  return result;
}

Result<ArenaPlan> read_arena_plan(std::string_view json) {
  using namespace territory;
  PLY_TRY(const JsonDocument document, JsonDocument::parse(json));
  const JsonView root = document.root();
  ArenaPlan plan;
  arena::Conditions& conditions = plan.results.conditions;
  PLY_CHECK(read_planned_bots(root["bots"], plan));
  PLY_CHECK(read_planned_fields(root["fields"], plan));
  PLY_TRY(conditions.first_seed, root["firstSeed"].integer(0, study::kMaxFieldSeed));
  PLY_TRY(conditions.size, root["size"].integer_or(0, kMinSide, kMaxSide));
  PLY_TRY(conditions.masons, root["masons"].integer_or(0, 1, kMaxMasons));
  PLY_TRY(conditions.turns, root["turns"].integer_or(0, 1, kMaxTurns));
  PLY_TRY(conditions.time_ms, root["timeMs"].integer(1, kMaxTurnSeconds * 1000));
  PLY_CHECK(read_planned_length(root, plan.results));
  return plan;
}

}  // namespace plyground::api
