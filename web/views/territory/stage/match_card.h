#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

/// The match in a few lines, with the ways to its text, to the board's key and to a game against a
/// bot. Its controls are "show-text", "show-key" and "play-a-bot".
class MatchCard {
 public:
  void draw(Scene& scene);

 private:
  bool shows_key_ = false;
};

}  // namespace plyground::web
