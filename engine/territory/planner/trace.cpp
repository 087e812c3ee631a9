#include "plyground/territory/planner/trace.h"

#include <cstdlib>

#include "plyground/territory/planner/arcs.h"

namespace plyground::territory::planner {
namespace {

/// A leg is swept from its first group in lane 0, clockwise, and from its last in lane 1.
Value value_of(const Sweep::Visit& visit, Heading heading) {
  return visit.values[heading][heading];
}

}  // namespace

Loop Tracer::trace(const Circuit& circuit) {
  Loop loop{circuit.gain * survey_.gains.unit()};
  for (const Circuit::Leg& leg : circuit.legs) {
    const auto known = std::ranges::find(traced_, leg, &decltype(traced_)::value_type::first);
    loop.stretches.push_back(known != traced_.end() ? known->second
                                                    : traced_.emplace_back(leg, trace(leg)).second);
  }
  return loop;
}

Stretch Tracer::trace(const Circuit::Leg& leg) {
  sweep_.run(leg.mason, horizon_, std::array{leg.from, leg.to}, &history_);
  const Move forward = last_move(kClockwise, leg.from, leg.to);
  const Move backward = last_move(kAnticlockwise, leg.to, leg.from);
  const bool reversed =
      std::pair(backward.value, -backward.turn) > std::pair(forward.value, -forward.turn);
  const Heading heading = reversed ? kAnticlockwise : kClockwise;

  Stretch stretch{leg.mason};
  for (Move move = reversed ? backward : forward;; move = move_before(move, heading)) {
    if (move.wall != nullptr) stretch.walls.push_back(wall_of(move, heading));
    if (survey_.graph.node(move.from).group == (reversed ? leg.to : leg.from)) break;
  }
  if (!reversed) std::ranges::reverse(stretch.walls);
  return stretch;
}

Tracer::Move Tracer::last_move(Heading heading, Group start, Group end) const {
  const Graph& graph = survey_.graph;
  Move best;
  for (int turn = 0; turn < horizon_; ++turn) {
    for (const NodeId goal : graph.nodes_of(end)) {
      // A cell's nodes are consecutive, and a mason builds without leaving his cell.
      const Cell cell = graph.node(goal).cell;
      auto visit =
          std::ranges::lower_bound(history_[turn], graph.first_node(cell), {}, &Sweep::Visit::node);
      for (; visit != history_[turn].end() && graph.node(visit->node).cell == cell; ++visit) {
        if (visit->node == goal && start != end) continue;
        for (const BuildEdge& edge : graph.builds(visit->node)) {
          if (edge.to != goal || turn + edge.turns > horizon_) continue;
          const int value =
              value_of(*visit, heading) + sweep_.last_gain(turn, visit->node, edge, heading);
          if (value > best.value) best = {value, turn, visit->node, &edge};
        }
      }
    }
  }
  return best;
}

Tracer::Move Tracer::move_before(const Move& move, Heading heading) const {
  const Graph& graph = survey_.graph;
  const Cell cell = graph.node(move.from).cell;
  Move best;
  for (int turn = std::max(0, move.turn - 2); turn < move.turn; ++turn) {
    for (const Sweep::Visit& visit : history_[turn]) {
      const Cell from = graph.node(visit.node).cell;
      if (std::abs(from.y - cell.y) > 1 || std::abs(from.x - cell.x) > 1) continue;
      for (const StepEdge& edge : graph.steps(visit.node)) {
        if (edge.to != move.from || turn + edge.turns != move.turn) continue;
        const int value = value_of(visit, heading) + sweep_.gain(turn, visit.node, edge);
        if (value > best.value) best = {value, turn, visit.node};
      }
      if (visit.node == move.from) continue;
      for (const BuildEdge& edge : graph.builds(visit.node)) {
        if (edge.to != move.from || turn + edge.turns != move.turn) continue;
        const int value = value_of(visit, heading) + sweep_.gain(turn, visit.node, edge, heading);
        if (value > best.value) best = {value, turn, visit.node, &edge};
      }
    }
  }
  return best;
}

LoopWall Tracer::wall_of(const Move& move, Heading heading) const {
  const Node& node = survey_.graph.node(move.from);
  std::pair ends(node.group, survey_.graph.node(move.wall->to).group);
  if (heading == kAnticlockwise) std::swap(ends.first, ends.second);

  const Cell cell = neighbour(node.cell, move.wall->side);
  const Terminals& terminals = survey_.terminals;
  const Arc best = std::ranges::max(wall_arcs(survey_.gains, terminals, cell), {}, [&](Arc arc) {
    return std::pair(std::pair(terminals.group(arc.from), terminals.group(arc.to)) == ends,
                     arc.gain);
  });
  return {cell, best.from, best.to, move.turn + move.wall->turns};
}

}  // namespace plyground::territory::planner
