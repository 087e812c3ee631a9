#pragma once

#include <memory>
#include <string>

#include "web/app/workspace.h"
#include "web/page/renderer.h"
#include "web/ui/screen.h"

namespace plyground::web {

/// What the script needs to know after a frame.
struct FrameReport {
  bool animating = false;
  bool glyph_missing = false;
  std::string cursor;       // as in CSS
  std::string controls;     // JSON, or empty if they are as before
  std::string shortcuts;    // likewise
  std::string explanation;  // the tooltip
  std::string prose;        // as in FrameOutput
  std::string news;
};

/// The drawing side of the page.
class Canvas {
 public:
  Screen screen;

  /// Returns false without WebGL2, when frames are still built but not shown.
  bool start();
  void restore();
  FrameReport frame(Workspace& workspace, float seconds);

  /// Where the last frame had its main picture, as JSON: left, top, width and height.
  std::string picture_rect() const;

  /// The last frame's marks and texts as JSON, for tests.
  std::string probe() const;

 private:
  std::unique_ptr<Renderer> renderer_;
  std::vector<Control> controls_;
  std::vector<Shortcut> shortcuts_;
  int views_ = 0;
};

}  // namespace plyground::web
