#pragma once

namespace plyground::territory::champion {

/// Shares and chances are counted in these parts of one.
inline constexpr int kWhole = 1024;

/// Every number that was tuned. Amounts are in tenths of a point at the usual coefficients, and
/// scale with any others.
struct Weights {
  int edits_per_mason = 2000;
  int forecast_share = 200;
  int temperature = 100;
  int horizon = 19;
  int patience = 905;
  int spare_turn = 39;
  int spare_turn_prospect = 53;
  int busy_turns = 5;
  int risk_in_reach = 182;
  int risk_per_turn = 44;
  int risk_per_wall_turn = 12;
  int longest_exposure = 14;
  int risk_contested = 1000;
  int doubt_contested = 432;
  int calm_wariness = 1200;
  int raided_wariness = 1500;
  int closed_theft = 500;
  int reclosing = 113;
  int thinning = 350;
  int raid = 376;
  int raid_per_turn = 76;
  int block = 173;
  int breach = 27;
  int exposed_gain = 0;
  int risk_growth = 167;
  int castle_wall = 150;
  int castle_guard = 100;
  int frontier_wall = 26;
  int denial = 1200;
  int risk_per_wall = 58;
  int castle_bias = 850;
  int give_up = 2000;
  int risk_guarded = 337;
  int guarded_loot = 574;
  int risk_walled = 71;
  int forecast_wariness = 1024;
  int risk_near = 0;
  int duel_nodes = 40000;
  int duel_range = 4;
  int second_foe_range = 2;
  int first_depth = 1;
  int duel_link = 20;
  int duel_haste = 30;
  int duel_siege = 300;
  int duel_guard = 200;
  int duel_stake = 300;
  int duel_threat = 300;
  int loyalty = 70;
  int loyalty_share = 500;
  int end_patience = 940;
  int behind_loyalty = 30;
  int detour = 700;
};

}  // namespace plyground::territory::champion
