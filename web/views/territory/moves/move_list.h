#pragma once

#include <optional>
#include <vector>

#include "plyground/study/territory/move_rows.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// The tree as a list, a row for each turn. Tests find a row as "moves/<index>".
class MoveList {
 public:
  /// Also takes ↑ and ↓, which go through the rows in order and so into the variations.
  void draw(Scene& scene, const Rect& rect);

 private:
  void keep_centred(int row, float height);

  ImVec2 centred_;  // the top of the row that was last centred, and the list's height then
  std::optional<study::Analysis> source_;
  std::vector<study::MoveRow> rows_;
};

}  // namespace plyground::web
