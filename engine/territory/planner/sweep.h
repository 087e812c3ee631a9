// Stage 6: one mason's best gain at each node, turn by turn, from several start groups at once.
//
// Two rules keep a mason from earning one ring again and again: a stretch ends when it returns to
// its start group, and a wall that closes a ring alone is a whole stretch.
#pragma once

#include <span>
#include <vector>

#include "plyground/territory/planner/survey.h"

namespace plyground::territory::planner {

inline constexpr int kSweepStarts = 16;

/// For each Heading, a lane for each start group.
using SweepValues = std::array<Lanes<kSweepStarts>, 2>;

class Sweep {
 public:
  struct Visit {
    NodeId node = 0;
    SweepValues values;
  };
  /// For each turn, the nodes reached, in order.
  using History = std::array<std::vector<Visit>, kMaxHorizon>;

  explicit Sweep(const Survey& survey);

  /// Finds the best stretches from up to kSweepStarts groups, visiting only the nodes that they
  /// reach. O(horizon × edges reached).
  void run(int mason, int horizon, std::span<const Group> starts, History* history = nullptr);

  /// The last run's best stretches of at least one wall that end at a group, not yet normalised.
  const SweepValues& ends(Group group) const { return ends_[group]; }

  /// What an edge taken after `turn` turns adds to a value, f1, f2 and f3 included.
  Value gain(int turn, NodeId from, const StepEdge& edge) const;
  Value gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const;
  /// The same for a stretch's last wall, after which the mason stays to the horizon.
  Value last_gain(int turn, NodeId from, const BuildEdge& edge, Heading heading) const;

 private:
  /// The nodes after one turn. No edge takes more than two, so three layers go round.
  struct Layer {
    std::vector<SweepValues> values;
    std::vector<std::uint8_t> reached;
  };

  Layer& layer(int turn) { return layers_[turn % layers_.size()]; }
  void seed(int turn, const Approach& approach, std::span<const Group> starts);
  template <bool Timed>
  void advance(int turn, History* history);
  int standing(int after_turn, int until_turn, Cell cell) const;

  const Survey& survey_;
  int horizon_ = 0;
  std::array<Layer, 3> layers_;
  std::vector<SweepValues> ends_;
};

}  // namespace plyground::territory::planner
