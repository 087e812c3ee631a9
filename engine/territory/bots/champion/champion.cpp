#include "plyground/territory/bots/champion/champion.h"

#include <algorithm>
#include <memory>

#include "plyground/territory/bots/champion/deliberation.h"
#include "plyground/territory/bots/champion/leanings.h"
#include "plyground/territory/bots/champion/rehearsal.h"

namespace plyground::territory {
namespace champion {
namespace {

/// Against a clock, an answer of this budget is made first, whatever the time.
constexpr int kFallbackBudget = 8;
/// Beyond the standard budget, each attempt is this many times the last, so that little is wasted.
constexpr int kGrowth = 4;

int rehearsals_for(const Field& field, int budget, const Weights& weights) {
  const int cells = std::max(field.cells().count(), weights.rehearsed_field);
  return static_cast<int>(std::int64_t{weights.rehearsals} * budget * weights.rehearsed_field /
                          cells / kStandardBudget);
}

/// Makes a first thought and some alternatives, and rehearses them. It gives nothing if the time
/// runs out before the first is whole.
std::optional<Verdict> think(const Situation& situation, const Recollection& recalled,
                             const BotSettings& effort, const Weights& weights) {
  Random random(turn_seed(situation, effort));
  Atlas atlas(situation.field);
  // On the heap, as WebAssembly's stack is small.
  const auto first =
      std::make_unique<Deliberation>(situation, recalled, random.next(), weights, atlas);
  std::vector<Candidate> candidates{{first->decide(effort), first->known()}};
  if (effort.time_is_up()) return {};

  const int rehearsals = rehearsals_for(situation.field, effort.budget, weights);
  BotSettings lesser = effort;
  lesser.budget = effort.budget * weights.alternative_share / kWhole;
  // A small budget is shared about evenly between more candidates and more rehearsals of each.
  for (const Leaning leaning : kLeanings) {
    const auto tried = std::ssize(candidates);
    if (!first->opposed() || tried * tried > rehearsals) break;
    const Weights leant = with_leaning(weights, leaning);
    const auto next =
        std::make_unique<Deliberation>(situation, recalled, random.next(), leant, atlas);
    candidates.push_back({next->decide(lesser), next->known()});
    if (effort.time_is_up()) return Verdict{candidates.front().decision};
  }
  return Rehearser(situation, first->known(), weights, atlas, effort)
      .choose(candidates, rehearsals, random);
}

}  // namespace

Decision decide(const Situation& situation, const BotSettings& settings, const Weights& weights) {
  const Recollection recalled = recall(settings.memory, situation);
  const int budget = std::clamp(settings.budget, 1, kMaxBudget);
  BotSettings effort{.seed = settings.seed,
                     .budget = settings.out_of_time ? std::min(budget, kFallbackBudget) : budget};
  Verdict best = think(situation, recalled, effort, weights).value_or(Verdict{});

  // Each attempt starts afresh, so a clock that never runs out makes no difference.
  effort.out_of_time = settings.out_of_time;
  while (effort.budget < budget && !effort.time_is_up()) {
    effort.budget = std::min(budget, std::max(kStandardBudget, effort.budget * kGrowth));
    std::optional verdict = think(situation, recalled, effort, weights);
    if (verdict && verdict->rehearsals >= best.rehearsals) best = std::move(*verdict);
  }
  return best.decision;
}

}  // namespace champion

Decision champion_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(situation, settings, {});
}

Decision beginner_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(
      situation, settings,
      {.edits_per_mason = 8, .forecast_share = 0, .horizon = 4, .duel_plies = 0, .rehearsals = 0});
}

Decision casual_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(
      situation, settings,
      {.edits_per_mason = 40, .forecast_share = 0, .horizon = 8, .duel_plies = 0, .rehearsals = 0});
}

Decision strong_bot(const Situation& situation, const BotSettings& settings) {
  return champion::decide(
      situation, settings,
      {.edits_per_mason = 120, .horizon = 12, .duel_plies = 3, .rehearsals = 0});
}

}  // namespace plyground::territory
