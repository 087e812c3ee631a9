#pragma once

#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {

/// The calls in progress as a path down the game tree. Beside it stand the calls that have
/// returned, with their values, and the moves that are still to be tried or were skipped.
class SearchPicture {
 public:
  void draw(const Scene& scene, const Moment& moment, const Rect& rect);

 private:
  std::optional<ImVec2> camera_;  // where the root is, from the middle of the top edge
  int step_ = 0;
  float arrival_ = 1;  // how far the step's motion has come
};

}  // namespace plyground::web::explorer
