#pragma once

namespace plyground::territory::champion {

/// Shares and chances are counted in these parts of one.
inline constexpr int kWhole = 1024;

/// The numbers that decide how champion plays; docs/bots.md says how they were tuned. An amount is
/// in tenths of a point at the usual coefficients, and scales with any others.
struct Weights {
  // The search, at the standard budget.
  int edits_per_mason = 100;
  int unopposed_effort = 12;  // times as many with no opponent, and so no tree search
  int small_field = 200;  // cells: a field with more has more plans, and gets edits in proportion
  int large_field = 600;  // up to this many, which keeps the page's answers quick
  int forecast_share = 400;  // of the edits, for the opponent's plan, which may be rougher
  int temperature = 85;      // amount: a wall may be given up on the way to a better plan
  int horizon = 18;          // own turns: enough for a team to ring a small field

  // Time. The board changes, so a later gain is less sure.
  int discount_rate = 920;        // share that a gain keeps for each turn that it waits
  int final_discount_rate = 945;  // the same near the end, when less else can come up
  int final_turns = 12;           // how near
  int spare_turn = 36;            // amount for a turn left free, which keeps poor jobs out
  int rich_spare_turn = 110;      // more for one where there is still land to win
  int busy_turns = 3;             // the next turns, which are too soon to be left free
  int fading_turns = 10;          // the last turns, over which all but points lose their worth

  // Steadiness: a plan that changes every turn finishes nothing.
  int commitment = 26;  // amount for a wall that last turn's plan had
  int inertia = 58;     // more for the job that a mason was heading for

  // Influence: each opposing mason counts kWhole for the cells beside it, and scales their risks.
  int influence_decay = 938;   // share that is left after each step of its walk
  int settled_relief = 770;    // share less if it keeps its place, as it is busy there
  int castle_influence = 280;  // share more beside a castle, where masons are drawn

  // Risk to a ring. At a risk of kWhole, it is expected to close four times in ten.
  int risk_in_reach = 215;       // if the opponent can strike it before it closes
  int risk_per_turn = 50;        // for each turn that the opponent has to spare
  int risk_per_wall = 31;        // for each wall within the opponent's reach
  int risk_per_wall_turn = 11;   // and for each turn that it stays so
  int longest_exposure = 13;     // turns beyond which more make no difference
  int risk_walled = 85;          // for each opposing wall to be replaced
  int risk_guarded = 550;        // instead, if a mason stands by to rebuild it
  int risk_distracted = 385;     // for each of several builders who is in a stand-off
  int risk_growth = 60;          // share: how much great risks compound
  int calm_aversion = 1080;      // scales risks against an opponent who never demolishes
  int raided_aversion = 1500;    // more against one who does nothing else
  int opposing_aversion = 1250;  // what the opponent is expected to show

  // Land, as shares of its points.
  int denial = 1480;         // more for land beside the opponent, who would otherwise take it
  int denial_range = 10;     // turns away at which that runs out
  int closed_capture = 660;  // more inside an opposing ring, as one breach makes it ours alone
  int breach = 70;           // for opening an opposing ring, whose land can then be taken
  int reclosing = 135;       // for our own open land, which a ring makes harder to take
  int thinning = 400;        // for trading an inner wall for land, which weakens the rest

  // Walls, beyond their points.
  int castle_wall = 195;   // share of a castle beside one: it starts our ring and bars theirs
  int castle_guard = 70;   // the same once the castle is ours
  int link = 33;           // amount for each wall that it touches at a corner, as lattices do
  int frontier_wall = 48;  // amount for a wall beside the opponent, whose way it bars
  int frontier_range = 8;  // turns away at which that runs out

  // Stand-offs. Each time that work on a cell is undone counts kWhole, and fades.
  int doubt = 250;           // share of a wall that work there loses for each time
  int guarded_doubt = 35;    // amount lost from the first time, if a mason stands by to rebuild
  int give_up = 5000;        // beyond this, a guarded wall is left alone
  int risk_contested = 400;  // for each time, to a ring through the cell

  // Shares of an expected opposing ring that one job averts.
  int block = 330;         // by taking a cell that it needs
  int raid = 195;          // by demolishing one of its walls
  int raid_per_turn = 88;  // more for each turn that the opponent must walk to mend it
  int longest_repair = 4;  // beyond which the ring is as good as stopped

  // Great loops: shares of one's value that are spread over the walls that it lacks. Champion plays
  // without them, and the playouts of an analysis with them.
  int loop_build = 0;              // of our own
  int loop_stop = 0;               // of the opponent's
  int loop_exposure = 20;          // tenths of a turn that a wall costs beside an opposing mason
  int loop_range = 6;              // turns away at which that runs out, and a loop of ours is safe
  int loop_discount = 950;         // share that our loop keeps for each turn that it takes
  int loop_threat_discount = 920;  // the same for theirs
  int loop_spread = 4;             // more walls to spread it over, for those that will be mended
  int loop_threshold = 100;        // amount that a wall loses, so that a faint hope changes nothing
  int loop_cap = 2000;             // amount beyond which a wall counts no more

  // Local alpha-beta.
  int local_plies = 3;       // enough to see a wall demolished and rebuilt
  int local_nodes = 20'000;  // at the standard budget, which bounds the time
  int local_range = 5;       // steps to an opposing mason within which to search
  int helper_range = 2;      // steps to either of them within which a mason helps against it
  int local_discount = 235;  // share that a gain loses for each ply, as the other masons interfere
  int local_link = 12;       // amount for two walls that touch at a corner, as lattices do
  int local_doubling = 12;   // amount lost for two that share a side, as one is then wasted
  int local_wedge = 10;  // amount for one at the corner of an opposing wall, which spoils a lattice
  int local_siege = 420;   // share of a castle for a wall beside it
  int local_guard = 160;   // the same for the castle's owner
  int local_stake = 580;   // share of a planned ring that is spread over its walls
  int local_threat = 370;  // the same for an expected opposing one
  int switch_margin = 35;  // amount by which an action must beat the planned one
  int behind_margin = 30;  // more when not ahead, as a stand-off then loses
  int delay_margin = 340;  // more: this share of what a turn's delay costs the plan
  int detour = 540;        // share of that margin for another step toward the same job

  // Tree search.
  int simulations = 270;      // at the standard budget and `small_field` cells: it bounds the time
  int tree_turns = 14;        // of both teams: a few long simulations beat many short ones
  int exploration = 1300;     // amount: about the spread of the outcomes
  int first_visit = 60;       // amount by which an untried action is taken to be worse
  int prior_sharpness = 320;  // share of the network's logits in a prior, as it is too sure
  int rollout_sharpness = 950;  // the same beyond the tree, where a slip is only noise
  int plan_prior = 160;         // for taking up the plan, as a share of the network's priors
  int following_prior = 1200;   // for keeping to it, as half a ring is worth nothing
  int suggestion_prior = 650;   // for the orders that the local alpha-beta leaves
  int persistence = 800;        // the chance that a mason keeps to its plan beyond the tree
  int tree_discount = 925;      // share that a simulated gain keeps for each turn that it waits
  int caution = 2000;  // amount, over the root of its visits, off a mean in the last choice
};

}  // namespace plyground::territory::champion
