#pragma once

namespace plyground::territory::champion {

/// Shares and chances are counted in these parts of one.
inline constexpr int kWhole = 1024;

/// The numbers that decide how champion plays; docs/bots.md says how they were tuned. An amount is
/// in tenths of a point at the usual coefficients, and scales with any others.
struct Weights {
  // The search, at the standard budget.
  int edits_per_mason = 1200;
  int forecast_share = 200;  // of the edits, for the opponent's plan, which may be rough
  int temperature = 100;     // amount: a wall may be given up on the way to a better plan
  int horizon = 19;          // own turns: enough for a team to ring a small field

  // Time. The board changes, so a later gain is less sure.
  int patience = 925;        // share that a gain keeps for each turn that it waits
  int final_patience = 955;  // the same near the end, when less else can come up
  int final_turns = 12;      // how near
  int spare_turn = 35;       // amount for a turn left free, which keeps poor jobs out
  int rich_spare_turn = 45;  // more for one where there is still land to win
  int busy_turns = 3;        // the next turns, which are too soon to be left free

  // Risk to a ring. At a risk of kWhole, it is expected to close four times in ten.
  int risk_in_reach = 240;      // if the opponent can strike it before it closes
  int risk_per_turn = 48;       // for each turn that the opponent has to spare
  int risk_per_wall = 52;       // for each wall within the opponent's reach
  int risk_per_wall_turn = 14;  // and for each turn that it stays so
  int longest_exposure = 14;    // turns beyond which more make no difference
  int risk_walled = 70;         // for each opposing wall to be replaced
  int risk_guarded = 310;       // instead, if a mason stands by to rebuild it
  int risk_growth = 170;        // share: how much great risks compound
  int calm_wariness = 1200;     // scales risks against an opponent who never demolishes
  int raided_wariness = 1500;   // more against one who does nothing else

  // Land, as shares of its points.
  int denial = 700;        // more for land beside the opponent, who would otherwise take it
  int denial_range = 10;   // turns away at which that runs out
  int closed_theft = 550;  // more inside an opposing ring, as one breach makes it ours alone
  int reclosing = 200;     // for our own open land, which a ring makes harder to take
  int thinning = 300;      // for trading an inner wall for land, which weakens the rest

  // Walls, beyond their points.
  int castle_wall = 110;   // share of a castle beside one: it starts our ring and bars theirs
  int castle_guard = 60;   // the same once the castle is ours
  int frontier_wall = 30;  // amount for a wall beside the opponent, whose way it bars
  int frontier_range = 8;  // turns away at which that runs out

  // Stand-offs. Each time that work on a cell is undone counts kWhole, and fades.
  int doubt = 430;            // share of a wall that work there loses for each time
  int give_up = 2400;         // beyond this, a guarded wall is left alone
  int risk_contested = 1200;  // for each time, to a ring through the cell

  // Shares of an expected opposing ring that one job averts.
  int block = 240;         // by taking a cell that it needs
  int raid = 300;          // by demolishing one of its walls
  int raid_per_turn = 76;  // more for each turn that the opponent must walk to mend it
  int longest_repair = 4;  // beyond which the ring is as good as stopped

  // Duels.
  int duel_plies = 5;        // more gain nothing, as the other masons do not really stand still
  int duel_nodes = 15'000;   // at the standard budget, which bounds the time
  int duel_range = 4;        // steps to an opposing mason within which there is one
  int second_foe_range = 2;  // and within which a second one joins it
  int duel_haste = 36;       // share lost for each ply, so that a gain is not put off
  int duel_link = 18;        // amount for two walls that touch at a corner, as lattices do
  int duel_siege = 320;      // share of a castle for a wall beside it
  int duel_guard = 170;      // the same for the castle's owner
  int duel_stake = 330;      // share of a planned ring that is spread over its walls
  int duel_threat = 320;     // the same for an expected opposing one
  int loyalty = 65;          // amount by which an action must beat the planned one
  int behind_loyalty = 20;   // more when not ahead, as a stand-off then loses
  int loyalty_share = 480;   // more: this share of what a turn's delay costs the plan
  int detour = 700;          // share of that loyalty for another step toward the same job
};

}  // namespace plyground::territory::champion
