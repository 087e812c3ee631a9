#include "plyground/territory/review/value_graph.h"

namespace plyground::territory::review {
namespace {

/// A playout's variance grows by this with each turn that it plays. Only ratios to it matter.
constexpr std::int64_t kPlayoutTurnVariance = 1024;
/// A real turn moves the value further, since teams err more than the policy does.
constexpr std::int64_t kRealTurnVariance = 2 * kPlayoutTurnVariance;
/// Of a value about which nothing is known.
constexpr std::int64_t kUnknownVariance = std::int64_t{1} << 32;

}  // namespace

ValueGraph::ValueGraph(int turns, int turns_left) : points_(turns + 1), turns_left_(turns_left) {}

void ValueGraph::add(int turn, int margin, int weight) {
  points_[turn].sum += std::int64_t{margin} * weight;
  points_[turn].weight += weight;
}

void ValueGraph::set_step(int turn, int change) { points_[turn].step = change; }

std::vector<int> ValueGraph::values() const {
  const int count = static_cast<int>(points_.size());
  std::vector<int> values(count);
  std::vector<std::int64_t> variances(count);

  // 1. Forward, each value from the playouts up to its turn.
  std::int64_t value = 0;
  std::int64_t variance = kUnknownVariance;
  for (int turn = 0; turn < count; ++turn) {
    const Point& point = points_[turn];
    if (point.weight > 0) {
      const std::int64_t luck = kPlayoutTurnVariance * (turns_left_ - turn) / point.weight;
      const std::int64_t mean = point.sum / point.weight;
      value = mean + (value - mean) * luck / (variance + luck);
      variance = variance * luck / (variance + luck);
    }
    values[turn] = static_cast<int>(value);
    variances[turn] = variance;
    value += point.step;
    variance += kRealTurnVariance;
  }
  // 2. Backward, each corrected by what the later ones show (Rauch, Tung and Striebel).
  for (int turn = count - 2; turn >= 0; --turn) {
    const std::int64_t later = values[turn + 1] - points_[turn].step;
    values[turn] = static_cast<int>(later + (values[turn] - later) * kRealTurnVariance /
                                                (variances[turn] + kRealTurnVariance));
  }
  return values;
}

}  // namespace plyground::territory::review
