#pragma once

#include <map>
#include <string>

#include <GLES3/gl3.h>

#include "web/ui/frame.h"

namespace plyground::web {

/// Fills rectangles with the fragment shaders of shaders/. Its objects live as long as the GL
/// context does, so a new context takes a new painter.
class ShaderPainter {
 public:
  /// Asks for no result, so the GPU's process can do it before a frame has to wait.
  void start_compiling();

  /// Call from an ImGui draw callback, where blending and the viewport are set up.
  void paint(const Shading& shading, ImVec4 clip, const ImDrawData& frame);

 private:
  struct Program {
    GLuint id = 0;
    bool is_used = false;
  };

  void upload(const Shading& shading);

  std::map<std::string, Program> programs_;
  GLuint texture_ = 0;
};

}  // namespace plyground::web
