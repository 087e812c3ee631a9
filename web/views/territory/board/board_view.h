#pragma once

#include <optional>

#include "web/ui/surface.h"
#include "web/views/territory/board/camera.h"
#include "web/views/territory/board/shading.h"
#include "web/views/territory/mode.h"

namespace plyground::web {

/// The board: it takes the pointer and the keys for a mode, and draws what the mode shows.
/// Tests find it as "board", and a cell as "cell/<x>/<y>".
class BoardView {
 public:
  void draw(Scene& scene, Mode& mode, const Rect& room);

  /// What the last `draw` showed.
  const Preview& shown() const { return motion_.now; }
  bool previewing() const { return previewing_; }

  /// Where the keys have taken the cell cursor, until the pointer is used again.
  std::optional<territory::Cell> key_cursor() const { return key_cursor_; }

 private:
  BoardInput read_input(Scene& scene, const BoardGeometry& board, const Gesture& gesture);
  bool move_key_cursor(Scene& scene);
  void zoom_by_keys(Ui& ui, const BoardGeometry& board, const Rect& room);
  void follow(Scene& scene, const std::optional<Preview>& preview);
  bool has_rested(Ui& ui, std::optional<territory::Cell> cell);
  void draw_mason_numbers(Ui& ui, const BoardGeometry& board) const;
  void draw_zoom_button(Ui& ui, const Rect& room);

  Camera camera_;
  BoardMotion motion_;
  bool previewing_ = false;
  std::optional<territory::Cell> key_cursor_;
  std::optional<territory::Cell> resting_on_;
  float rested_seconds_ = 0;
};

}  // namespace plyground::web
