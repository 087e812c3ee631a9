#include "plyground/territory/bots/internal/champion/alpha_beta.h"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "plyground/base/random.h"
#include "plyground/territory/bots/internal/champion/evaluation.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory::champion {
namespace {

constexpr int kBeyondAnyValue = 1 << 28;
constexpr int kNodesPerLookAtClock = 256;
constexpr int kMaxTableSize = 1 << 16;

class AlphaBeta {
 public:
  AlphaBeta(const EvaluationContext& context, const Stakes& stakes, const AlphaBetaQuery& query,
            LocalPosition::Participants participants, const BotSettings& effort)
      : context_(context),
        query_(query),
        effort_(effort),
        local_(context, stakes, std::move(participants)),
        table_(std::bit_ceil<std::size_t>(std::clamp(query.nodes / 2, 1, kMaxTableSize))) {
    assert(query.plies <= kMaxLocalPlies);
    shares_[0] = kWhole;
    for (int ply = 1; ply < kMaxLocalPlies; ++ply)
      shares_[ply] = shares_[ply - 1] * (kWhole - context.weights.local_discount) / kWhole;
  }

  Action choose(const Orders& orders) {
    std::vector<RootMove> roots = root_moves(orders);
    // Each pass puts its best root move first, which speeds the next and stands if that is cut
    // short.
    for (int plies = 1; plies <= query_.plies + 1 && !stopped_; plies += 2) {
      const int replies = std::min(plies, query_.plies) - 1;
      int best = -kBeyondAnyValue;
      for (auto root = roots.begin(); root != roots.end(); ++root) {
        const int gain = root->bonus + local_.open(root->position);
        const int value =
            value_after(gain, 1, replies, best, kBeyondAnyValue, root != roots.begin());
        if (stopped_) break;
        if (value <= best) continue;
        best = value;
        std::rotate(roots.begin(), root, root + 1);
      }
    }
    return roots.front().action;
  }

 private:
  struct RootMove {
    Action action;
    Position position;
    int bonus = 0;  // for keeping to the plan
  };

  /// The transposition table's entry for a position at one ply: bounds on its value at a depth, and
  /// its best move.
  struct TableEntry {
    std::uint64_t key = 0;
    int least = -kBeyondAnyValue;
    int most = kBeyondAnyValue;
    std::uint8_t depth = 0;
    LocalMove best;
  };

  int turns_to_goal(const Position& position) const {
    return context_.distances.from(
        to_index(position.masons[context_.team][query_.mason]))[query_.goal];
  }

  /// The given action first, then every other that succeeds and spoils none.
  std::vector<RootMove> root_moves(Orders orders) const {
    std::vector<RootMove> roots;
    const Action given = orders[query_.mason];
    const auto consider = [&](Action action) {
      if (action == given && !roots.empty()) return;
      RootMove root{action, context_.position};
      orders[query_.mason] = action;
      if (play(context_.field, root.position, orders) != Outcomes{} && action != given) return;
      if (action == given) {
        root.bonus = query_.switch_margin;
      } else if (turns_to_goal(root.position) < turns_to_goal(context_.position)) {
        root.bonus = query_.switch_margin * context_.weights.detour / kWhole;
      }
      roots.push_back(root);
    };
    consider(given);
    for (const Direction side : kSideDirections) {
      consider({ActionType::kBuild, side});
      consider({ActionType::kDemolish, side});
    }
    for (const Direction way : kAllDirections) consider({ActionType::kMove, way});
    consider({});
    return roots;
  }

  /// The value of the turn just made. With `null_window`, it must first show that it beats `alpha`.
  int value_after(int gain, int ply, int depth, int alpha, int beta, bool null_window) {
    if (depth <= 0) return gain;
    if (null_window && alpha + 1 < beta) {
      const int bound = gain - search(ply, depth, gain - alpha - 1, gain - alpha);
      if (bound <= alpha || bound >= beta) return bound;
    }
    return gain - search(ply, depth, gain - beta, gain - alpha);
  }

  /// What the mover gains from here on, if that lies between `alpha` and `beta`.
  int search(int ply, int depth, int alpha, int beta) {
    LocalMove& killer = killers_[ply][local_.mid_turn() ? 1 : 0];
    const std::uint64_t key = local_.key() ^ Random(~std::uint64_t{0} - ply).next();
    TableEntry& slot = table_[key & (table_.size() - 1)];
    TableEntry entry = slot.key == key ? slot : TableEntry{.key = key, .best = killer};
    if (entry.depth != depth)
      entry = {.key = key, .depth = static_cast<std::uint8_t>(depth), .best = entry.best};
    if (entry.least >= beta || entry.least == entry.most) return entry.least;
    if (entry.most <= alpha) return entry.most;

    ++nodes_;
    stopped_ = stopped_ || nodes_ > query_.nodes ||
               (nodes_ % kNodesPerLookAtClock == 0 && effort_.time_is_up());
    LocalPosition::MoveBuffer storage;
    const std::span moves = local_.list(depth, storage);
    for (const LocalMove favourite : {killer, entry.best}) {
      const auto found = std::ranges::find(moves, favourite);
      if (found != moves.end()) std::rotate(moves.begin(), found, found + 1);
    }

    int best = -kBeyondAnyValue;
    for (const LocalMove move : moves) {
      const int value = local_.with(move, [&](int gain) {
        const auto kept = static_cast<int>(std::int64_t{gain} * shares_[ply] / kWhole);
        const int least = std::max(alpha, best);
        if (local_.mid_turn()) return kept + search(ply, depth, least - kept, beta - kept);
        return value_after(kept, ply + 1, depth - 1, least, beta, best > -kBeyondAnyValue);
      });
      if (value <= best) continue;
      best = value;
      if (best > alpha) entry.best = killer = move;
      if (best >= beta || stopped_) break;
    }
    if (best > alpha) entry.least = best;
    if (best < beta) entry.most = best;
    slot = entry;
    return best;
  }

  const EvaluationContext& context_;
  const AlphaBetaQuery& query_;
  const BotSettings& effort_;
  LocalPosition local_;
  std::vector<TableEntry> table_;
  std::array<int, kMaxLocalPlies> shares_{};  // of a gain at each ply
  /// The last move to prove best at each action of each ply.
  std::array<std::array<LocalMove, LocalPosition::kMaxParticipants>, kMaxLocalPlies> killers_{};
  int nodes_ = 0;
  bool stopped_ = false;
};

/// The nearest of a team's masons within `range` steps of a cell, other than the one that is
/// `busy`.
std::optional<int> nearest(const Position& position, Team team, Cell cell, int range,
                           std::optional<int> busy = {}) {
  std::optional<int> found;
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Cell place = position.masons[team][mason];
    const int steps = steps_between(place, cell);
    if (mason == busy || steps > range) continue;
    found = mason;
    range = steps - 1;
  }
  return found;
}

/// A local search is too short to see most rings close, so each of their walls stands for a part.
PerCell<int> stakes_of(Team team, const JobPlan& plan, const std::vector<Ring>& rings, int share,
                       const EvaluationContext& context) {
  PerCell<int> stakes{};
  context.field.cells().for_each([&](Cell cell) {
    stakes[to_index(cell)] =
        context.castle_stake(cell, team, context.weights.local_siege, context.weights.local_guard);
  });
  const LoopStake& loop = context.loops[team];
  loop.walls.for_each([&](Cell cell) { stakes[to_index(cell)] += loop.amount; });
  for (const Ring& ring : rings) {
    const std::int64_t value = std::int64_t{ring.value} * context.discount[ring.turn] / kWhole;
    const int parts = 1 + (ring.walls & plan.builds).count();
    const auto stake = static_cast<int>(value * share / kWhole / parts);
    ring.walls.for_each([&](Cell cell) { stakes[to_index(cell)] += stake; });
  }
  return stakes;
}

/// What a plan loses if one mason falls a turn behind.
int cost_of_delay(JobPlan plan, int mason, const EvaluationContext& context) {
  const int on_time = plan.value;
  JobRoute& route = plan.routes[mason];
  for (WallJob& job : route.jobs()) ++job.turn;
  if (route.last_turn() > context.horizon) --route.size;
  evaluate(plan, context);
  return std::max(0, on_time - plan.value);
}

}  // namespace

Action local_alpha_beta(const EvaluationContext& context, const Stakes& stakes,
                        const Orders& orders, const AlphaBetaQuery& query,
                        const BotSettings& effort) {
  const Position& position = context.position;
  const Team us = context.team;
  const Team them = other(us);
  const std::optional rival =
      nearest(position, them, position.masons[us][query.mason], context.weights.local_range);
  if (!rival) return orders[query.mason];
  LocalPosition::Participants participants;
  participants[us] = {query.mason};
  participants[them] = {*rival};
  for (const Team team : kTeams) {
    const Cell opponent = position.masons[other(team)][participants[other(team)].front()];
    const std::optional helper =
        nearest(position, team, opponent, context.weights.helper_range, participants[team].front());
    if (helper) participants[team].push_back(*helper);
  }
  return AlphaBeta(context, stakes, query, std::move(participants), effort).choose(orders);
}

void revise_by_alpha_beta(Decision& decision, const JobPlan& plan, const JobPlan& forecast,
                          const std::vector<Ring>& expected_rings, const EvaluationContext& context,
                          const Situation& situation, const BotSettings& settings) {
  const Weights& weights = context.weights;
  const Position& position = context.position;
  const Team us = context.team;
  Stakes stakes;
  stakes[us] = stakes_of(us, plan, rings_of(plan, context), weights.local_stake, context);
  stakes[other(us)] = stakes_of(other(us), forecast, expected_rings, weights.local_threat, context);
  const bool ahead = lead(context.field, position, us) > 0;
  const int switch_margin =
      context.if_time_allows(weights.switch_margin + (ahead ? 0 : weights.behind_margin));

  for (int mason = 0; mason < position.mason_count; ++mason) {
    const JobRoute& route = plan.routes[mason];
    const std::int64_t delay = cost_of_delay(plan, mason, context);
    const AlphaBetaQuery query{
        .mason = mason,
        .goal = route.size > 0 ? route.first_stand : to_index(position.masons[us][mason]),
        .switch_margin = switch_margin + static_cast<int>(delay * weights.delay_margin / kWhole),
        .plies = std::min(weights.local_plies, situation.turn_limit - position.turn),
        .nodes = weights.local_nodes / kStandardBudget * settings.budget};
    const Action action = local_alpha_beta(context, stakes, decision.orders, query, settings);
    if (action == decision.orders[mason]) continue;
    decision.orders[mason] = action;
    decision.intentions[mason] = plain_decision(position, decision.orders).intentions[mason];
  }
}

}  // namespace plyground::territory::champion
