#include "web/page/renderer.h"

#include <algorithm>
#include <cstring>

#include <GLES3/gl3.h>
#include <GLFW/glfw3.h>
#include <backends/imgui_impl_glfw.h>
#include <backends/imgui_impl_opengl3.h>
#include <emscripten/em_asm.h>

#include "web/ui/ui.h"

/// ImGui's backend asks through this for the state that it puts back after a frame. For some of
/// it, a browser would first wait until the last frame has been drawn. Nothing here needs it back.
extern "C" void get_integers_at_once(GLenum name, GLint* values) {
  switch (name) {
    case GL_VIEWPORT:
    case GL_SCISSOR_BOX:
      std::fill_n(values, 4, 0);
      break;
    case GL_BLEND_SRC_RGB:
    case GL_BLEND_DST_RGB:
    case GL_BLEND_SRC_ALPHA:
    case GL_BLEND_DST_ALPHA:
      *values = GL_ONE;
      break;
    case GL_BLEND_EQUATION_RGB:
    case GL_BLEND_EQUATION_ALPHA:
      *values = GL_FUNC_ADD;
      break;
    default:
      glGetIntegerv(name, values);
  }
}

namespace plyground::web {
namespace {

void remove_glfw_listeners() {
  // clang-format off
  EM_ASM({
    const remove = (target, types, listener) => {
      for (const type of types.split(" ")) target.removeEventListener(type, listener, true);
    };
    const canvas = Module["canvas"];
    remove(window, "keydown", GLFW.onKeydown);
    remove(window, "keypress", GLFW.onKeyPress);
    remove(window, "keyup", GLFW.onKeyup);
    remove(canvas, "touchmove mousemove", GLFW.onMousemove);
    remove(canvas, "touchstart mousedown", GLFW.onMouseButtonDown);
    remove(canvas, "touchcancel touchend mouseup", GLFW.onMouseButtonUp);
    remove(canvas, "wheel mousewheel", GLFW.onMouseWheel);
    remove(canvas, "drop", GLFW.onDrop);
    remove(canvas, "dragover", GLFW.onDragover);
  });
  // clang-format on
}

}  // namespace

std::unique_ptr<Renderer> Renderer::create() {
  if (glfwInit() == GLFW_FALSE) return nullptr;
  remove_glfw_listeners();
  // It gets the context that web/shell/stage.ts has made.
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 2);
  GLFWwindow* window = glfwCreateWindow(1, 1, "Plyground", nullptr, nullptr);
  if (window == nullptr) return nullptr;
  glfwMakeContextCurrent(window);
  ImGui_ImplGlfw_InitForOpenGL(window, /*install_callbacks=*/false);
  ImGui_ImplOpenGL3_Init("#version 300 es");
  ImGui_ImplOpenGL3_CreateDeviceObjects();  // now, and not in the busy first frame
  return std::make_unique<Renderer>(window);
}

void Renderer::render(const FrameOutput& frame) {
  ImDrawData& data = *ImGui::GetDrawData();
  const ImVec2 pixels = data.DisplaySize * data.FramebufferScale;
  int width = 0;
  int height = 0;
  glfwGetFramebufferSize(window_, &width, &height);
  // Truncated as ImGui's backend truncates its viewport, so that nothing is resampled.
  if (width != static_cast<int>(pixels.x) || height != static_cast<int>(pixels.y)) {
    glfwSetWindowSize(window_, static_cast<int>(pixels.x), static_cast<int>(pixels.y));
  }
  frame_ = &frame;
  bind_shadings(data);
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplOpenGL3_RenderDrawData(&data);
  painter_.start_compiling();
}

void Renderer::restore() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  painter_ = {};
}

void Renderer::bind_shadings(ImDrawData& data) {
  ImGui::GetIO().UserData = this;
  const ImDrawCallback paint = [](const ImDrawList*, const ImDrawCmd* command) {
    Renderer& self = *static_cast<Renderer*>(ImGui::GetIO().UserData);
    std::size_t index = 0;
    std::memcpy(&index, command->UserCallbackData, sizeof index);
    self.painter_.paint(self.frame_->shadings[index], command->ClipRect, *ImGui::GetDrawData());
  };
  for (ImDrawList* list : data.CmdLists) {
    for (ImDrawCmd& command : list->CmdBuffer) {
      if (command.UserCallback == shading_placeholder) command.UserCallback = paint;
    }
  }
}

}  // namespace plyground::web
