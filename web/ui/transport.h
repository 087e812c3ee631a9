#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "web/ui/ui.h"

namespace plyground::web {

inline constexpr int kSlowestPercent = 10;
inline constexpr int kFastestPercent = 800;

/// What the transport bar moves through: positions 0 to `length`, in any unit.
struct Track {
  struct Tick {
    int position;
    Color color;
  };

  int length = 0;
  float units_per_second = 2;  // at normal speed
  std::string label;           // the position in words, such as "Turn 3 / 60"
  /// Where a step from a position, by +1 or -1, leads. Unset, it is one unit.
  std::function<int(int position, int direction)> step;
  std::vector<Tick> ticks;
};

/// The bar below every view. Its controls are "to-start", "step-back", "play", "step-forward",
/// "to-end", "scrub", "slower" and "faster"; its keys are Space, ←, →, Home, End, [ and ].
/// A phone has one button, "speed", for the last two, and lacks the ends where it is narrow.
class Transport {
 public:
  /// Draws the bar and plays on. Returns whether `position` changed.
  bool draw(Ui& ui, const Rect& rect, const Track& track, int& position, int& speed_percent);

  bool playing() const { return playing_; }
  void play() { playing_ = true; }
  void pause() {
    playing_ = false;
    fraction_ = 0;
    stop_at_.reset();
  }

  /// How far playback has got toward the next unit, from 0 to 1.
  float fraction() const { return fraction_; }

 private:
  void draw_buttons(Ui& ui, Rect& row, const Track& track, int& position);
  void advance(Ui& ui, const Track& track, int& position, int speed_percent);

  bool playing_ = false;
  float fraction_ = 0;
  std::optional<int> stop_at_;
};

}  // namespace plyground::web
