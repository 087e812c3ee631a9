// Stage 6: one mason's best gain at each node, turn by turn, from several start groups at once.
//
// Two rules keep a mason from earning one ring again and again: a segment ends when it returns to
// its start group, and a wall that closes a ring alone is a whole segment.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/internal/loop_problem.h"

namespace plyground::territory::planner {

inline constexpr int kRelaxedStarts = 16;

/// For each Heading, a lane for each start group. It fills one cache line.
struct alignas(64) HeadingValues : std::array<ValueVector<kRelaxedStarts>, 2> {};

/// One thread's working space for a problem. It is large, so keep it from run to run.
class Relaxation {
 public:
  struct Visit {
    NodeId node = 0;
    std::array<DpValue, 2> values{};  // by Heading
  };
  /// For each turn, the nodes reached, in order.
  using VisitLog = std::array<std::vector<Visit>, kMaxHorizon>;

  explicit Relaxation(const LoopProblem& problem);

  /// Finds the best segments from up to kRelaxedStarts groups, visiting only the nodes that they
  /// reach. O(horizon × edges reached).
  void run(int mason, int horizon, std::span<const Group> starts);

  /// Relaxes clockwise from `from` and anticlockwise from `to`, and logs the nodes from which there
  /// may be time to reach the other.
  void run_between(int mason, int horizon, Group from, Group to, VisitLog& history);

  /// The groups at which the last run's segments end, in order.
  std::span<const Group> end_groups() const { return end_groups_; }
  /// Its best segments that end at a group, not yet normalised. One that ends where it starts may
  /// have no wall, and then gains nothing.
  const HeadingValues& ends(Group group) const { return ends_[group]; }

  /// What an edge taken after `turn` turns adds to a value, f1, f2 and f3 included.
  DpValue gain(int turn, NodeId from, const StepEdge& edge) const;
  DpValue gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const;
  /// The same for a segment's last wall, after which the mason stays to the horizon.
  DpValue last_gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const;

 private:
  /// The nodes after one turn. No edge takes more than two, so three layers go round.
  struct TurnLayer {
    std::vector<HeadingValues> values;
    std::vector<std::uint8_t> reached;
  };

  /// The corners of a rectangle of cells.
  struct Box {
    Cell low{kMaxSide, kMaxSide};
    Cell high;
  };

  [[gnu::always_inline]] bool log_visit(int turn, NodeId id, const HeadingValues& values);
  TurnLayer& layer(int turn) { return layers_[turn % layers_.size()]; }
  [[gnu::always_inline]] void seed(int turn, const Approach& approach,
                                   std::span<const Group> starts);
  template <bool Timed>
  [[gnu::always_inline]] void advance(int turn);
  int standing(int after_turn, int until_turn, Cell cell) const;

  const LoopProblem& problem_;
  int horizon_ = 0;
  VisitLog* history_ = nullptr;  // only within `run_between`
  std::array<Box, 2> goals_;     // by Heading, where its last wall can be built from
  std::array<TurnLayer, 3> layers_;
  std::vector<HeadingValues> ends_;
  std::vector<std::uint8_t> ended_;  // for each group, whether it is among the end groups
  std::vector<Group> end_groups_;
};

}  // namespace plyground::territory::planner
