// The expected final margin after each turn, from few playouts. Neighbouring positions have nearly
// the same value, so a Kalman smoother lets each borrow the playouts of the others.
#pragma once

#include <cstdint>
#include <vector>

namespace plyground::territory::review {

class ValueGraph {
 public:
  /// For the positions after 0 to `turns` turns, in a match that ends `turns_left` after its start.
  ValueGraph(int turns, int turns_left);

  /// A playout from the position after `turn` turns, which counts as `weight` quick ones. With no
  /// turn left its margin is exact.
  void add(int turn, int margin, int weight = 1);

  /// Says that the value changes by about so much over the turn played after `turn` turns.
  void set_step(int turn, int change);

  /// The most likely values. At least one playout must have been added. O(turns).
  std::vector<int> values() const;

 private:
  struct Point {
    std::int64_t sum = 0;
    std::int64_t weight = 0;
    int step = 0;
  };

  std::vector<Point> points_;
  int turns_left_;
};

}  // namespace plyground::territory::review
