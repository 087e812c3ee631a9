#include "plyground/territory/bots/internal/champion/named_weights.h"

#include <algorithm>
#include <array>

namespace plyground::territory::champion {
namespace {

struct WeightEntry {
  std::string_view name;
  int Weights::* member;
  int least;
  int most;
  int step;
};

/// Within these ranges nothing overflows or divides by zero. The amounts of search have no step,
/// since a tuner would only raise them, and nor have the great loops, which are off.
constexpr std::array kWeightTable = std::to_array<WeightEntry>({
    {"edits_per_mason", &Weights::edits_per_mason, 1, 2400, 0},
    {"unopposed_effort", &Weights::unopposed_effort, 1, 16, 0},
    {"small_field", &Weights::small_field, 100, 400, 0},
    {"large_field", &Weights::large_field, 400, 1024, 0},
    {"forecast_share", &Weights::forecast_share, 0, 1024, 0},
    {"temperature", &Weights::temperature, 0, 256, 20},
    {"horizon", &Weights::horizon, 1, 40, 0},
    {"discount_rate", &Weights::discount_rate, 512, 1024, 15},
    {"final_discount_rate", &Weights::final_discount_rate, 512, 1024, 15},
    {"final_turns", &Weights::final_turns, 0, 40, 3},
    {"spare_turn", &Weights::spare_turn, 0, 128, 9},
    {"rich_spare_turn", &Weights::rich_spare_turn, 0, 512, 30},
    {"busy_turns", &Weights::busy_turns, 0, 10, 1},
    {"fading_turns", &Weights::fading_turns, 1, 40, 2},
    {"commitment", &Weights::commitment, 0, 128, 6},
    {"inertia", &Weights::inertia, 0, 256, 10},
    {"influence_decay", &Weights::influence_decay, 512, 1024, 20},
    {"settled_relief", &Weights::settled_relief, 0, 1024, 120},
    {"castle_influence", &Weights::castle_influence, 0, 1024, 80},
    {"risk_in_reach", &Weights::risk_in_reach, 0, 1024, 50},
    {"risk_per_turn", &Weights::risk_per_turn, 0, 256, 10},
    {"risk_per_wall", &Weights::risk_per_wall, 0, 128, 8},
    {"risk_per_wall_turn", &Weights::risk_per_wall_turn, 0, 64, 3},
    {"longest_exposure", &Weights::longest_exposure, 0, 40, 3},
    {"risk_walled", &Weights::risk_walled, 0, 256, 20},
    {"risk_guarded", &Weights::risk_guarded, 0, 2048, 100},
    {"risk_distracted", &Weights::risk_distracted, 0, 2048, 100},
    {"risk_growth", &Weights::risk_growth, 0, 256, 20},
    {"calm_aversion", &Weights::calm_aversion, 0, 4096, 300},
    {"raided_aversion", &Weights::raided_aversion, 0, 8192, 400},
    {"opposing_aversion", &Weights::opposing_aversion, 0, 4096, 300},
    {"denial", &Weights::denial, 0, 8192, 400},
    {"denial_range", &Weights::denial_range, 3, 32, 2},
    {"closed_capture", &Weights::closed_capture, 0, 1024, 120},
    {"breach", &Weights::breach, 0, 256, 20},
    {"reclosing", &Weights::reclosing, 0, 512, 30},
    {"thinning", &Weights::thinning, 0, 1024, 120},
    {"castle_wall", &Weights::castle_wall, 0, 1024, 50},
    {"castle_guard", &Weights::castle_guard, 0, 256, 20},
    {"link", &Weights::link, 0, 128, 8},
    {"frontier_wall", &Weights::frontier_wall, 0, 256, 10},
    {"frontier_range", &Weights::frontier_range, 3, 32, 2},
    {"doubt", &Weights::doubt, 0, 1024, 60},
    {"guarded_doubt", &Weights::guarded_doubt, 0, 128, 9},
    {"give_up", &Weights::give_up, 0, 8192, 1000},
    {"risk_contested", &Weights::risk_contested, 0, 2048, 100},
    {"block", &Weights::block, 0, 1024, 80},
    {"raid", &Weights::raid, 0, 1024, 50},
    {"raid_per_turn", &Weights::raid_per_turn, 0, 512, 20},
    {"longest_repair", &Weights::longest_repair, 0, 16, 1},
    {"loop_build", &Weights::loop_build, 0, 8192, 0},
    {"loop_stop", &Weights::loop_stop, 0, 8192, 0},
    {"loop_exposure", &Weights::loop_exposure, 0, 64, 0},
    {"loop_range", &Weights::loop_range, 1, 32, 0},
    {"loop_discount", &Weights::loop_discount, 512, 1024, 0},
    {"loop_threat_discount", &Weights::loop_threat_discount, 512, 1024, 0},
    {"loop_spread", &Weights::loop_spread, 0, 32, 0},
    {"loop_threshold", &Weights::loop_threshold, 0, 512, 0},
    {"loop_cap", &Weights::loop_cap, 0, 8192, 0},
    {"local_plies", &Weights::local_plies, 0, 8, 0},
    {"local_nodes", &Weights::local_nodes, 0, 100000, 0},
    {"local_range", &Weights::local_range, 0, 8, 0},
    {"helper_range", &Weights::helper_range, 0, 4, 0},
    {"local_discount", &Weights::local_discount, 0, 1024, 50},
    {"local_link", &Weights::local_link, 0, 64, 3},
    {"local_doubling", &Weights::local_doubling, 0, 64, 3},
    {"local_wedge", &Weights::local_wedge, 0, 32, 3},
    {"local_siege", &Weights::local_siege, 0, 2048, 100},
    {"local_guard", &Weights::local_guard, 0, 512, 40},
    {"local_stake", &Weights::local_stake, 0, 2048, 100},
    {"local_threat", &Weights::local_threat, 0, 2048, 90},
    {"switch_margin", &Weights::switch_margin, 0, 128, 9},
    {"behind_margin", &Weights::behind_margin, 0, 128, 8},
    {"delay_margin", &Weights::delay_margin, 0, 1024, 80},
    {"detour", &Weights::detour, 0, 1024, 120},
    {"simulations", &Weights::simulations, 0, 2000, 0},
    {"tree_turns", &Weights::tree_turns, 1, 60, 0},
    {"exploration", &Weights::exploration, 0, 16384, 600},
    {"first_visit", &Weights::first_visit, 0, 1024, 60},
    {"prior_sharpness", &Weights::prior_sharpness, 0, 2048, 120},
    {"rollout_sharpness", &Weights::rollout_sharpness, 0, 4096, 500},
    {"plan_prior", &Weights::plan_prior, 0, 4096, 80},
    {"following_prior", &Weights::following_prior, 0, 4096, 300},
    {"suggestion_prior", &Weights::suggestion_prior, 0, 4096, 120},
    {"persistence", &Weights::persistence, 0, 1024, 100},
    {"tree_discount", &Weights::tree_discount, 512, 1024, 25},
    {"caution", &Weights::caution, 0, 16384, 900},
});
static_assert(kWeightTable.size() * sizeof(int) == sizeof(Weights), "list every weight");

}  // namespace

std::vector<Parameter> named_weights(const Weights& weights) {
  std::vector<Parameter> parameters;
  parameters.reserve(kWeightTable.size());
  for (const auto& [name, member, least, most, step] : kWeightTable)
    parameters.push_back({std::string(name), weights.*member, least, most, step});
  return parameters;
}

void set_weights(Weights& weights, const ParameterValues& values) {
  for (const WeightEntry& entry : kWeightTable) {
    const auto given = values.find(entry.name);
    if (given != values.end())
      weights.*entry.member = std::clamp(given->second, entry.least, entry.most);
  }
}

}  // namespace plyground::territory::champion
