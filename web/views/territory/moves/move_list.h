#pragma once

#include <optional>
#include <vector>

#include "plyground/study/territory/move_rows.h"
#include "web/views/territory/mode.h"

namespace plyground::web {

/// A turn's note, and what each mode has to say of it.
std::vector<TurnRemark> remarks_on(const Scene& scene, study::NodeId node);

/// The tree as a list, a row for each turn. Tests find a row as "moves/<index>".
class MoveList {
 public:
  /// Also takes ↑ and ↓, which go through the rows in order and so into the variations.
  void draw(Scene& scene, Rect rect);

 private:
  void keep_centred(int row, float row_height, float height);

  ImVec2 centred_;  // the top of the row that was last centred, and the list's height then
  std::optional<study::Analysis> source_;
  std::vector<study::MoveRow> rows_;
};

}  // namespace plyground::web
