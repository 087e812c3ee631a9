#pragma once

#include <memory>

#include "web/page/shader_painter.h"
#include "web/ui/frame.h"

struct GLFWwindow;

namespace plyground::web {

/// Puts ImGui's frames on the canvas, through GLFW and WebGL2. Input does not pass through GLFW,
/// whose listeners would take keys from the rest of the page: web/shell feeds it to the Screen.
class Renderer {
 public:
  /// Null if the browser has no WebGL2.
  static std::unique_ptr<Renderer> create();

  explicit Renderer(GLFWwindow* window) : window_(window) {}

  void render(const FrameOutput& frame);

  /// Makes everything again, after a lost context is back.
  void restore();

 private:
  void bind_shadings(ImDrawData& data);

  GLFWwindow* window_;
  ShaderPainter painter_;
  const FrameOutput* frame_ = nullptr;
};

}  // namespace plyground::web
