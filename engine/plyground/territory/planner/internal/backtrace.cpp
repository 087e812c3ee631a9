#include "plyground/territory/planner/internal/backtrace.h"

#include <cassert>
#include <cstdlib>

#include "plyground/territory/plans/arcs.h"

namespace plyground::territory::planner {

Loop Backtracer::trace(const Cycle& cycle) {
  Loop loop{cycle.gain * problem_.gains.unit()};
  for (const Cycle::Leg& leg : cycle.legs) {
    const auto known = std::ranges::find(traced_, leg, &decltype(traced_)::value_type::first);
    loop.segments.push_back(known != traced_.end() ? known->second
                                                   : traced_.emplace_back(leg, trace(leg)).second);
  }
  return loop;
}

Segment Backtracer::trace(const Cycle::Leg& leg) {
  relaxation_.run_between(leg.mason, horizon_, leg.from, leg.to, history_);
  const TakenEdge forward = last_move(kClockwise, leg.from, leg.to);
  const TakenEdge backward = last_move(kAnticlockwise, leg.to, leg.from);
  const bool reversed =
      std::pair(backward.value, -backward.turn) > std::pair(forward.value, -forward.turn);
  const Heading heading = reversed ? kAnticlockwise : kClockwise;

  Segment segment{leg.mason};
  for (TakenEdge move = reversed ? backward : forward;; move = move_before(move, heading)) {
    assert(move.value > TakenEdge{}.value);
    if (move.wall != nullptr) segment.walls.push_back(wall_of(move, heading));
    if (problem_.graph.node(move.from).group == (reversed ? leg.to : leg.from)) break;
  }
  if (!reversed) std::ranges::reverse(segment.walls);
  return segment;
}

Backtracer::TakenEdge Backtracer::last_move(Heading heading, Group start, Group end) const {
  const Graph& graph = problem_.graph;
  TakenEdge best;
  for (int turn = 0; turn < horizon_; ++turn) {
    for (const NodeId goal : graph.nodes_of(end)) {
      // A cell's nodes are consecutive, and a mason builds without leaving his cell.
      const Cell cell = graph.node(goal).cell;
      auto visit = std::ranges::lower_bound(history_[turn], graph.first_node(cell), {},
                                            &Relaxation::Visit::node);
      for (; visit != history_[turn].end() && graph.node(visit->node).cell == cell; ++visit) {
        if (visit->node == goal && start != end) continue;
        for (const BuildEdge& edge : graph.builds(visit->node)) {
          if (edge.to != goal || turn + edge.turns > horizon_) continue;
          const int value =
              visit->values[heading] + relaxation_.last_gain(turn, visit->node, edge, heading);
          if (value > best.value) best = {value, turn, visit->node, &edge};
        }
      }
    }
  }
  return best;
}

Backtracer::TakenEdge Backtracer::move_before(const TakenEdge& move, Heading heading) const {
  const Graph& graph = problem_.graph;
  const Cell cell = graph.node(move.from).cell;
  TakenEdge best;
  for (int turn = std::max(0, move.turn - 2); turn < move.turn; ++turn) {
    for (const Relaxation::Visit& visit : history_[turn]) {
      const Cell from = graph.node(visit.node).cell;
      if (std::abs(from.y - cell.y) > 1 || std::abs(from.x - cell.x) > 1) continue;
      for (const StepEdge& edge : graph.steps(visit.node)) {
        if (edge.to != move.from || turn + edge.turns != move.turn) continue;
        const int value = visit.values[heading] + relaxation_.gain(turn, visit.node, edge);
        if (value > best.value) best = {value, turn, visit.node};
      }
      if (visit.node == move.from) continue;
      for (const BuildEdge& edge : graph.builds(visit.node)) {
        if (edge.to != move.from || turn + edge.turns != move.turn) continue;
        const int value = visit.values[heading] + relaxation_.gain(turn, visit.node, edge, heading);
        if (value > best.value) best = {value, turn, visit.node, &edge};
      }
    }
  }
  return best;
}

LoopWall Backtracer::wall_of(const TakenEdge& move, Heading heading) const {
  const Node& node = problem_.graph.node(move.from);
  std::pair ends(node.group, problem_.graph.node(move.wall->to).group);
  if (heading == kAnticlockwise) std::swap(ends.first, ends.second);

  const Cell cell = neighbour(node.cell, move.wall->side);
  const Terminals& terminals = problem_.terminals;
  const Arc best = std::ranges::max(wall_arcs(problem_.gains, terminals, cell), {}, [&](Arc arc) {
    return std::pair(std::pair(terminals.group(arc.from), terminals.group(arc.to)) == ends,
                     arc.gain);
  });
  return {cell, best.from, best.to, move.turn + move.wall->turns};
}

}  // namespace plyground::territory::planner
