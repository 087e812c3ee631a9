#include "plyground/territory/planner/internal/relaxation.h"

#include <algorithm>
#include <cassert>
#include <cstring>

namespace plyground::territory::planner {
namespace {

DpValue edge_value(int gain) {
  return static_cast<DpValue>(std::clamp<int>(gain, -kValueLimit, kValueLimit));
}

}  // namespace

Relaxation::Relaxation(const LoopProblem& problem)
    : problem_(problem),
      ends_(problem.terminals.group_count()),
      ended_(problem.terminals.group_count()) {}

void Relaxation::run(int mason, int horizon, std::span<const Group> starts) {
  assert(horizon <= kMaxHorizon && std::ssize(starts) <= kRelaxedStarts);
  // Not before now, so that each thread fills its own.
  for (TurnLayer& each : layers_) {
    each.values.resize(problem_.graph.size());
    each.reached.resize(problem_.graph.size());
  }
  horizon_ = horizon;
  for (const Group group : end_groups_) ends_[group] = {};
  std::ranges::fill(ended_, 0);
  with_widest_vectors([&] [[gnu::always_inline]] {
    for (int turn = 0; turn < horizon; ++turn) {
      seed(turn, problem_.approaches[mason], starts);
      if (problem_.gains.timed()) {
        advance<true>(turn);
      } else {
        advance<false>(turn);
      }
    }
  });
  end_groups_.clear();
  for (int group = 0; group < std::ssize(ended_); ++group) {
    if (ended_[group] != 0) end_groups_.push_back(static_cast<Group>(group));
  }
}

void Relaxation::run_between(int mason, int horizon, Group from, Group to, VisitLog& history) {
  goals_ = {};
  for (const Heading heading : kHeadings) {
    auto& [low, high] = goals_[heading];
    for (const NodeId id : problem_.graph.nodes_of(heading == kClockwise ? to : from)) {
      const Cell cell = problem_.graph.node(id).cell;
      low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
      high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
  }
  for (auto& visits : history) visits.clear();
  history_ = &history;
  run(mason, horizon, std::array{from, to});
  history_ = nullptr;
}

/// Returns false, and logs nothing, if the node is of no use to either heading.
inline bool Relaxation::log_visit(int turn, NodeId id, const HeadingValues& values) {
  const Visit visit{id, {values[kClockwise][0], values[kAnticlockwise][1]}};
  const Cell cell = problem_.graph.node(id).cell;
  const auto is_of_use = [&](Heading heading) {
    const auto [low, high] = goals_[heading];
    const int steps = std::max({low.x - cell.x, cell.x - high.x, low.y - cell.y, cell.y - high.y});
    return visit.values[heading] != kNoValue && turn + steps < horizon_;
  };
  if (!is_of_use(kClockwise) && !is_of_use(kAnticlockwise)) return false;
  (*history_)[turn].push_back(visit);
  return true;
}

inline void Relaxation::seed(int turn, const Approach& approach, std::span<const Group> starts) {
  TurnLayer& now = layer(turn);
  for (int lane = 0; lane < std::ssize(starts); ++lane) {
    DpValue closed = kNoValue;
    for (const NodeId id : problem_.graph.nodes_of(starts[lane])) {
      const DpValue walked = approach.gain(turn, problem_.graph.node(id).cell);
      if (walked == kNoValue && now.reached[id] == 0) continue;
      // This also overwrites, and so ends, any segment that has come back to its start.
      for (const Heading heading : kHeadings) {
        if (!problem_.gains.timed()) closed = std::max(closed, now.values[id][heading][lane]);
        now.values[id][heading].set(lane, walked);
      }
      now.reached[id] = 1;
      if (walked == kNoValue || !problem_.graph.closes_ring(id)) continue;
      for (const BuildEdge& edge : problem_.graph.builds(id)) {
        if (edge.to != id || turn + edge.turns > horizon_) continue;
        closed = std::max(closed, to_value(walked + last_gain(turn, id, edge, kClockwise)));
      }
    }
    if (closed <= ends_[starts[lane]][kClockwise][lane]) continue;
    ends_[starts[lane]][kClockwise].set(lane, closed);
    ended_[starts[lane]] = 1;
  }
}

template <bool Timed>
inline void Relaxation::advance(int turn) {
  const Graph& graph = problem_.graph;
  const int turns_left = horizon_ - turn;
  TurnLayer& now = layer(turn);
  // Local copies, because the compiler must assume that a store of a byte changes any member.
  const std::array values{now.values.data(), layer(turn + 1).values.data(),
                          layer(turn + 2).values.data()};
  const std::array reached{now.reached.data(), layer(turn + 1).reached.data(),
                           layer(turn + 2).reached.data()};
  HeadingValues* const ends = ends_.data();
  std::uint8_t* const ended = ended_.data();
  const bool is_logged = history_ != nullptr;

  for (int index = 0, size = graph.size(); index < size; ++index) {
    if (reached[0][index] == 0) {
      const void* next = std::memchr(reached[0] + index, 1, size - index);
      if (next == nullptr) break;
      index = static_cast<int>(static_cast<const std::uint8_t*>(next) - reached[0]);
    }
    const auto id = static_cast<NodeId>(index);
    HeadingValues here = values[0][id];
    values[0][id] = {};
    reached[0][id] = 0;
    for (auto& vector : here) vector.normalise();
    if (is_logged && !log_visit(turn, id, here)) continue;
    // Where steps gain nothing, a node's value is that of its last wall, and nodes are fewer.
    if (!Timed) {
      const Group group = graph.node(id).group;
      for (const Heading way : kHeadings) ends[group][way].raise(here[way], 0);
      ended[group] = 1;
    }

    for (const BuildEdge& edge : graph.builds(id)) {
      const int turns = edge.turns;
      const NodeId to = edge.to;
      if (to == id || turns > turns_left) continue;
      if (Timed || turns == turns_left) {
        const Group group = edge.group;
        for (const Heading way : kHeadings) {
          ends[group][way].raise(here[way],
                                 Timed ? last_gain(turn, id, edge, way) : edge.gains[way]);
        }
        ended[group] = 1;
        if (turns == turns_left) continue;
      }
      HeadingValues& next = values[turns][to];
      for (const Heading way : kHeadings) {
        next[way].raise(here[way], Timed ? gain(turn, id, edge, way) : edge.gains[way]);
      }
      reached[turns][to] = 1;
    }
    if (turns_left == 1) continue;  // a step is of no use without a turn to build after it
    for (const StepEdge edge : graph.steps(id)) {
      if (edge.turns >= turns_left) continue;
      HeadingValues& next = values[edge.turns][edge.to];
      const DpValue stepped = Timed ? gain(turn, id, edge) : DpValue{0};
      for (const Heading way : kHeadings) next[way].raise(here[way], stepped);
      reached[edge.turns][edge.to] = 1;
    }
  }
}

int Relaxation::standing(int after_turn, int until_turn, Cell cell) const {
  int sum = 0;
  for (int turn = after_turn + 1; turn <= until_turn; ++turn) {
    sum += problem_.gains.standing(turn, cell);
  }
  return sum;
}

DpValue Relaxation::gain(int turn, NodeId from, const StepEdge& edge) const {
  const int done = turn + edge.turns;
  return edge_value(standing(turn, done - 1, problem_.graph.node(from).cell) +
                    problem_.gains.stepping(done, problem_.graph.node(edge.to).cell));
}

DpValue Relaxation::gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const {
  const Cell cell = problem_.graph.node(from).cell;
  const int done = turn + edge.turns;
  return edge_value(edge.gains[heading] + standing(turn, done, cell) +
                    problem_.gains.building(done, neighbour(cell, edge.side)));
}

DpValue Relaxation::last_gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const {
  return edge_value(gain(turn, from, edge, heading) +
                    standing(turn + edge.turns, horizon_, problem_.graph.node(from).cell));
}

}  // namespace plyground::territory::planner
