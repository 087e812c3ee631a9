#pragma once

#include <optional>
#include <vector>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// One drag of a brush over the board. It adds paint, unless it began on a cell that had some.
class Stroke {
 public:
  /// The cells crossed since the last frame, without gaps however fast the pointer went.
  /// `on_paint` says whether the cell under the pointer is painted already.
  std::vector<territory::Cell> advance(const BoardInput& input, bool on_paint);

  bool adds() const { return adds_; }

 private:
  bool adds_ = true;
  std::optional<territory::Cell> end_;
};

}  // namespace plyground::web
