#pragma once

namespace plyground::territory::champion {

/// Shares and chances are counted in these parts of one.
inline constexpr int kWhole = 1024;

/// Every number that was tuned. Amounts are in tenths of a point at the usual coefficients, and
/// scale with any others.
struct Weights {
  int edits_per_mason = 2000;
  int forecast_share = 200;
  int temperature = 120;
  int horizon = 24;
  int patience = 980;
  int spare_turn = 60;
  int spare_turn_prospect = 60;
  int busy_turns = 3;
  int risk_in_reach = 200;
  int risk_per_turn = 40;
  int risk_per_wall_turn = 8;
  int longest_exposure = 8;
  int risk_contested = 400;
  int doubt_contested = 500;
  int calm_wariness = 700;
  int raided_wariness = 1500;
  int closed_theft = 300;
  int reclosing = 150;
  int thinning = 700;
  int raid = 150;
  int raid_per_turn = 80;
  int block = 300;
  int breach = 50;
  int exposed_gain = 0;
};

}  // namespace plyground::territory::champion
