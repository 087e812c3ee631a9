#pragma once

#include <memory>
#include <string_view>

#include "plyground/invisible/solver.h"

namespace plyground::web {

/// Solves long decks in short steps before their text is opened, which then finds the work done.
class SolvingAhead {
 public:
  /// For a case or a link of any game. Both return whether a step is left.
  bool begin(std::string_view text);
  bool advance();

 private:
  std::shared_ptr<const invisible::Solution> solution_;
};

}  // namespace plyground::web
