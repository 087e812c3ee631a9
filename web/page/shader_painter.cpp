#include "web/page/shader_painter.h"

#include <array>
#include <utility>

#include <emscripten/console.h>

#include "plyground/base/embedded_file.h"

namespace plyground {

std::span<const EmbeddedFile> shader_files();

namespace web {
namespace {

GLuint compile(GLenum stage, std::string_view name) {
  const std::string_view source = find_file(shader_files(), name);
  const char* text = source.data();
  const auto length = static_cast<GLint>(source.size());
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &text, &length);
  glCompileShader(shader);
  return shader;
}

void report_errors(GLuint program) {
  GLint linked = GL_FALSE;
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  if (linked != GL_FALSE) return;
  std::array<char, 2048> log{};
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  emscripten_console_error(log.data());
}

}  // namespace

void ShaderPainter::paint(const Shading& shading, ImVec4 clip, const ImDrawData& frame) {
  start_compiling();
  auto& [program, is_used] = programs_[shading.shader];
  if (!std::exchange(is_used, true)) report_errors(program);
  glUseProgram(program);
  upload(shading);

  const ImVec2 scale = frame.FramebufferScale;
  const auto to_clip_space = [&frame](ImVec2 point) {
    return point / frame.DisplaySize * ImVec2(2, -2) + ImVec2(-1, 1);
  };
  const ImVec2 first = to_clip_space(shading.rect.min);
  const ImVec2 last = to_clip_space(shading.rect.max);
  const ImVec2 pixels = shading.rect.size() * scale;
  glUniform4f(glGetUniformLocation(program, "u_rect"), first.x, first.y, last.x, last.y);
  glUniform2f(glGetUniformLocation(program, "u_size"), pixels.x, pixels.y);
  if (!shading.params.empty()) {
    glUniform4fv(glGetUniformLocation(program, "u_params"),
                 static_cast<GLsizei>(shading.params.size()), &shading.params.front().x);
  }
  glScissor(static_cast<GLint>(clip.x * scale.x),
            static_cast<GLint>((frame.DisplaySize.y - clip.w) * scale.y),
            static_cast<GLsizei>((clip.z - clip.x) * scale.x),
            static_cast<GLsizei>((clip.w - clip.y) * scale.y));
  glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

void ShaderPainter::start_compiling() {
  if (!programs_.empty()) return;
  for (const EmbeddedFile& file : shader_files()) {
    if (!file.name.ends_with(".frag")) continue;
    const GLuint program = glCreateProgram();
    glAttachShader(program, compile(GL_VERTEX_SHADER, "rectangle.vert"));
    glAttachShader(program, compile(GL_FRAGMENT_SHADER, file.name));
    glLinkProgram(program);
    programs_[std::string(file.name)].id = program;
  }
}

void ShaderPainter::upload(const Shading& shading) {
  if (texture_ == 0) glGenTextures(1, &texture_);
  glBindTexture(GL_TEXTURE_2D, texture_);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  if (shading.texels.empty()) return;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, shading.width, shading.height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, shading.texels.data());
}

}  // namespace web
}  // namespace plyground
