#pragma once

#include "web/ui/layout.h"
#include "web/ui/transport.h"
#include "web/views/invisible/steps/search_picture.h"

namespace plyground::web::explorer {

/// Steps through an algorithm. While it is open, the stage and the transport bar are its own.
class StepsTab {
 public:
  /// Why there are no steps to show, if there are none.
  static std::optional<Message> obstacle(const Scene& scene);

  /// In each frame, call these in this order.
  void draw_transport(const Scene& scene, Transport& transport, const Rect& rect);
  void draw_stage(const Scene& scene, const Rect& rect, bool playing);
  void draw_code(const Scene& scene, const Panel& panel) const;
  void draw_details(const Scene& scene);

  /// The study has been replaced.
  void interrupt() { seeking_collision_.reset(); }

 private:
  void draw_key(const Scene& scene);
  void draw_verdict(const Scene& scene);

  std::optional<invisible::Runs> runs_;
  bool running_ = false;
  std::optional<Moment> moment_;
  bool waiting_ = false;  // for the run to reach the study's step
  bool stack_on_stage_ = false;

  /// A study's stepping whose key has just been changed: it goes to the collision once that is
  /// known.
  std::optional<invisible::Stepping> seeking_collision_;
  std::optional<invisible::KeyParts> judged_key_;  // that `collision_` is of
  std::optional<invisible::MemoHit> collision_;
  SearchPicture picture_;
};

}  // namespace plyground::web::explorer
