#pragma once

#include <optional>

#include "web/ui/geometry.h"

namespace plyground::web {

class Ui;

/// On an upright phone, the side panel: it lies below the picture, and pulls up over it.
class Sheet {
 public:
  enum class Stop { kLow, kRest, kFull };

  /// The part that holds the tabs, and that a finger drags.
  static constexpr float kHeadHeight = 60;

  /// Follows a drag, and takes its place at the bottom of `room`.
  void arrange(Ui& ui, const Rect& room, float rest_height);
  void remove() { rect_ = {}; }

  /// Empty where there is no sheet.
  const Rect& rect() const { return rect_; }
  Stop stop() const { return stop_; }
  void move_to(Stop stop) { stop_ = stop; }

  /// For a button in the panel whose effect is in the picture.
  void uncover_picture() { stop_ = std::min(stop_, Stop::kRest); }
  void show_panel() { stop_ = std::max(stop_, Stop::kRest); }
  void finish_moving() { level_ = static_cast<float>(stop_); }

 private:
  Stop stop_ = Stop::kRest;
  float level_ = 1;  // between the stops' numbers while it moves
  std::optional<float> height_at_press_;
  Rect rect_;
};

}  // namespace plyground::web
