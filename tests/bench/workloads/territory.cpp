#include "plyground/base/random.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/formats/write.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/bench/workload.h"

namespace plyground::bench {
namespace {

using namespace territory;

constexpr int kMatches = 20;
constexpr int kTurns = 200;
constexpr int kReplays = 25;

/// The contest's largest match. Every mason acts in every turn, and most build or demolish.
Match busy_match(int seed) {
  Random random(seed);
  Match match = generate_field(seed, {25, 25, kMaxMasons, kTurns});
  match.turns.resize(kTurns);
  for (Orders& orders : match.turns) {
    for (Action& action : orders) {
      if (random.chance(40)) {
        action = {ActionType::kMove, kAllDirections[random.below(kAllDirections.size())]};
      } else {
        action.type = random.chance(80) ? ActionType::kBuild : ActionType::kDemolish;
        action.direction = kSideDirections[random.below(kSideDirections.size())];
      }
    }
  }
  return match;
}

/// With `flood_always`, both teams' territory is worked out afresh after every turn.
Workload::Run replay_matches(bool flood_always) {
  std::vector<Match> matches(kMatches);
  for (int seed = 0; seed < kMatches; ++seed) matches[seed] = busy_match(seed);
  return [matches, flood_always] {
    std::uint64_t digest = 0;
    for (int replay = 0; replay < kReplays * kMatches; ++replay) {
      const Match& match = matches[replay % kMatches];
      Position position = match.start;
      for (const Orders& orders : match.turns) {
        play(match.field, position, orders);
        if (flood_always) settle(match.field, position);
      }
      for (const Score& points : scores_of(match.field, position))
        digest = fold(digest, points.total());
    }
    return digest;
  };
}

Workload::Run read_record() {
  return [text = write_record({.match = busy_match(1)})]() -> std::uint64_t {
    const Result<MatchFile> file = read_match_file(text);
    return file ? file->records.front().match.turns.size() : 0;
  };
}

}  // namespace

Workloads territory_workloads() {
  constexpr int kAllTurns = kReplays * kMatches * kTurns;
  return {
      {"territory/turns-flooding-always", "turn", kAllTurns, [] { return replay_matches(true); }},
      {"territory/turns", "turn", kAllTurns, [] { return replay_matches(false); },
       "territory/turns-flooding-always"},
      {"territory/read-record", "turn", kTurns, read_record},
  };
}

}  // namespace plyground::bench
