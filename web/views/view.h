#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "web/ui/ui.h"

namespace plyground::web {

/// Draws one game's study and changes it. A view keeps only caches and motion; what a link or undo
/// should bring back belongs in the study. Loading a case makes a new view.
template <typename GameStudy>
class View {
 public:
  virtual ~View() = default;

  virtual void draw(Ui& ui, GameStudy& study) = 0;

  /// The verdict and the current step, for screen readers and for browsers without WebGL.
  virtual std::vector<Message> summary(const GameStudy& study) = 0;

  /// Offers pasted text that is not a case, such as a program's output. Returns whether the view
  /// took it.
  virtual bool take_paste(GameStudy& /*study*/, std::string_view /*text*/) { return false; }

  /// Takes a text whose start `take_paste` would take.
  virtual Result<void> take_output(GameStudy& /*study*/, std::string_view /*text*/) { return {}; }

  /// Another view took the study's output. This one goes on to its first fault, as that would have.
  virtual void follow_output() {}

  /// Undo or redo has replaced the study: stop playback, drags, games and whatever else runs on.
  virtual void interrupt() = 0;
};

}  // namespace plyground::web
