#pragma once

#include "plyground/speed/steps/steps.h"
#include "web/ui/layout.h"
#include "web/ui/transport.h"
#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// Steps through the event simulation of the robots' game. While it is open, the stage and the
/// transport bar are its own.
class StepsTab {
 public:
  /// The stage follows the transport bar in each frame. The panel returns whether the visitor chose
  /// a step.
  void draw_transport(Ui& ui, const Rect& rect, SpeedStudy& study, const Scene& scene,
                      Transport& transport);
  void draw_stage(Ui& ui, Rect rect, const SpeedStudy& study, const Scene& scene, bool playing);
  bool draw_panel(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene);

 private:
  void follow(const SpeedStudy& study, const Scene& scene);
  void draw_code(Ui& ui, const Panel& panel) const;
  void seek(SpeedStudy& study, int index);
  std::optional<int> next_tie_break(int direction) const;

  speed::Trace trace_;  // that the steps are of
  std::vector<speed::Step> steps_;
  int index_ = 0;
  std::optional<float> clock_ms_;
  bool narrated_ = false;  // on the stage
};

}  // namespace plyground::web::speed_view
