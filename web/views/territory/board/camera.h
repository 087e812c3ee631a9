#pragma once

#include "plyground/territory/field.h"
#include "web/views/territory/board/geometry.h"

namespace plyground::web {

/// Kept free above the board and to its left.
inline constexpr float kCoordinateRoom = 17;

/// Fits the board into its room, and lets small cells be magnified until a finger can hit them.
/// Like a panel's scrolling, it belongs to one screen and not to the study.
class Camera {
 public:
  /// Cells are whole device pixels, so that the grid is even.
  BoardGeometry frame(const territory::Field& field, const Rect& room, float pixel_ratio);

  void zoom(const BoardGeometry& board, ImVec2 about, float factor);
  void pan(const BoardGeometry& board, ImVec2 distance);
  void centre_on(const BoardGeometry& board, ImVec2 point) { pan(board, middle_ - point); }
  void reset() { zoom_ = 1; }

  bool can_zoom() const { return max_zoom_ > 1; }
  bool zoomed() const { return zoom_ > 1; }

 private:
  float zoom_ = 1;
  float max_zoom_ = 1;
  ImVec2 middle_;  // of the room
  ImVec2 focus_;   // the place at the middle of the room, in cells from the middle of the board
};

}  // namespace plyground::web
