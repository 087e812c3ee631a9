#pragma once

#include "web/views/speed/bars/time_axis.h"

namespace plyground::web::speed_view {

/// The card of lanes under the table, with its ruler, its tools and its camera.
class TimingBars {
 public:
  struct Frame {
    Rect rect;
    Rect stage;     // the table and this card, which "Save as PNG" takes without the tools
    float time_ms;  // where the playhead is drawn, which trails the cursor after a jump
    bool compact;
    bool live;  // a duel is running: the bars only watch
  };

  static float height(const Ui& ui, const Scene& scene, bool compact);

  /// Returns whether the visitor moved the cursor.
  bool draw(Ui& ui, const Frame& frame, SpeedStudy& study, const Scene& scene);

  /// A phone has the tools in its panel, not on the card. Returns whether they moved the cursor.
  bool place_tools(Ui& ui, SpeedStudy& study, const Scene& scene);

  /// The next cursor comes with a window of its own, which must stay as it is.
  void interrupt() { last_cursor_ms_.reset(); }

 private:
  void draw_picture_tools(Ui& ui, Rect& row, const Rect& picture, SpeedStudy& study,
                          const Scene& scene);
  void draw_zoom_tools(Ui& ui, Rect& row, SpeedStudy& study);
  void move_camera(Ui& ui, const Frame& frame, SpeedStudy& study);
  void set_window(Ui& ui, SpeedStudy& study, float start_ms, float span_ms) const;

  TimeAxis axis_;  // as drawn, which trails the study's window after a jump
  float whole_ms_ = 0;
  std::optional<int> last_cursor_ms_;
};

}  // namespace plyground::web::speed_view
