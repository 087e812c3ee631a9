#include "plyground/territory/planner/sweep.h"

#include <cstring>
#include <utility>

namespace plyground::territory::planner {
namespace {

Value edge_value(int gain) {
  return static_cast<Value>(std::clamp<int>(gain, -kValueLimit, kValueLimit));
}

}  // namespace

Sweep::Sweep(const Survey& survey) : survey_(survey), ends_(survey.terminals.group_count()) {
  for (Layer& each : layers_) {
    each.values.resize(survey.graph.size());
    each.reached.resize(survey.graph.size());
  }
}

void Sweep::run(int mason, int horizon, std::span<const Group> starts, History* history) {
  horizon_ = horizon;
  std::ranges::fill(ends_, SweepValues{});
  for (int turn = 0; turn < horizon; ++turn) {
    seed(turn, survey_.approaches[mason], starts);
    if (history != nullptr) (*history)[turn].clear();
    if (survey_.gains.timed()) {
      advance<true>(turn, history);
    } else {
      advance<false>(turn, history);
    }
  }
}

void Sweep::seed(int turn, const Approach& approach, std::span<const Group> starts) {
  Layer& now = layer(turn);
  for (int lane = 0; lane < std::ssize(starts); ++lane) {
    for (const NodeId id : survey_.graph.nodes_of(starts[lane])) {
      const Value walked = approach.gain(turn, survey_.graph.node(id).cell);
      // This also overwrites, and so ends, any stretch that has come back to its start.
      for (const Heading heading : kHeadings) now.values[id][heading].set(lane, walked);
      if (walked == kNoValue) continue;
      now.reached[id] = 1;
      for (const BuildEdge& edge : survey_.graph.builds(id)) {
        if (edge.to != id || turn + edge.turns > horizon_) continue;
        auto& closed = ends_[starts[lane]][kClockwise];
        const Value alone = to_value(walked + last_gain(turn, id, edge, kClockwise));
        closed.set(lane, std::max(closed[lane], alone));
      }
    }
  }
}

template <bool Timed>
void Sweep::advance(int turn, History* history) {
  const Graph& graph = survey_.graph;
  const int turns_left = horizon_ - turn;
  Layer& now = layer(turn);
  // Local copies, because the compiler must assume that a store of a byte changes any member.
  const std::array values{now.values.data(), layer(turn + 1).values.data(),
                          layer(turn + 2).values.data()};
  const std::array reached{now.reached.data(), layer(turn + 1).reached.data(),
                           layer(turn + 2).reached.data()};
  SweepValues* const ends = ends_.data();

  for (int index = 0, size = graph.size(); index < size; ++index) {
    if (reached[0][index] == 0) {
      const void* next = std::memchr(reached[0] + index, 1, size - index);
      if (next == nullptr) break;
      index = static_cast<int>(static_cast<const std::uint8_t*>(next) - reached[0]);
    }
    const auto id = static_cast<NodeId>(index);
    SweepValues here = std::exchange(values[0][id], {});
    reached[0][id] = 0;
    for (auto& lanes : here) lanes.normalise();
    if (history != nullptr) (*history)[turn].push_back({id, here});

    for (const BuildEdge edge : graph.builds(id)) {
      if (edge.to == id || edge.turns > turns_left) continue;
      SweepValues& end = ends[graph.node(edge.to).group];
      for (const Heading way : kHeadings) {
        end[way].raise(here[way], Timed ? last_gain(turn, id, edge, way) : edge.gains[way]);
      }
      if (edge.turns == turns_left) continue;
      SweepValues& next = values[edge.turns][edge.to];
      for (const Heading way : kHeadings) {
        next[way].raise(here[way], Timed ? gain(turn, id, edge, way) : edge.gains[way]);
      }
      reached[edge.turns][edge.to] = 1;
    }
    if (turns_left == 1) continue;  // a step is of no use without a turn to build after it
    for (const StepEdge edge : graph.steps(id)) {
      if (edge.turns >= turns_left) continue;
      SweepValues& next = values[edge.turns][edge.to];
      const Value stepped = Timed ? gain(turn, id, edge) : Value{0};
      for (const Heading way : kHeadings) next[way].raise(here[way], stepped);
      reached[edge.turns][edge.to] = 1;
    }
  }
}

int Sweep::standing(int after_turn, int until_turn, Cell cell) const {
  int sum = 0;
  for (int turn = after_turn + 1; turn <= until_turn; ++turn) {
    sum += survey_.gains.standing(turn, cell);
  }
  return sum;
}

Value Sweep::gain(int turn, NodeId from, const StepEdge& edge) const {
  const int done = turn + edge.turns;
  return edge_value(standing(turn, done - 1, survey_.graph.node(from).cell) +
                    survey_.gains.stepping(done, survey_.graph.node(edge.to).cell));
}

Value Sweep::gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const {
  const Cell cell = survey_.graph.node(from).cell;
  const int done = turn + edge.turns;
  return edge_value(edge.gains[heading] + standing(turn, done, cell) +
                    survey_.gains.building(done, neighbour(cell, edge.side)));
}

Value Sweep::last_gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const {
  return edge_value(gain(turn, from, edge, heading) +
                    standing(turn + edge.turns, horizon_, survey_.graph.node(from).cell));
}

}  // namespace plyground::territory::planner
