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
  /// Call from an ImGui draw callback, where blending and the viewport are set up.
  void paint(const Shading& shading, ImVec4 clip, const ImDrawData& frame);

 private:
  GLuint program_for(const std::string& shader);
  void upload(const Shading& shading);

  std::map<std::string, GLuint> programs_;
  GLuint texture_ = 0;
};

}  // namespace plyground::web
