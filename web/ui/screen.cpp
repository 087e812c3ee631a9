#include "web/ui/screen.h"

#include <cfloat>

#include <imgui_internal.h>

#include "web/ui/explanation.h"

namespace plyground::web {
namespace {

constexpr float kInstant = 1e-5F;  // ImGui wants time to pass

}  // namespace

Screen::Screen() : context_(ImGui::CreateContext()) {
  ImGui::SetCurrentContext(context_);
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTrickleEventQueue = false;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}

Screen::~Screen() { ImGui::DestroyContext(context_); }

void Screen::move_pointer(ImVec2 position, bool touch) {
  focused_.clear();
  // While no button is down, only the last of several moves matters.
  const bool pressed = ImGui::GetIO().MouseDown[0];
  if (!pressed && events_.size() == 1 && events_.back().position) events_.pop_back();
  events_.push_back({.position = position, .touch = touch});
}

void Screen::leave() { move_pointer({-FLT_MAX, -FLT_MAX}); }

void Screen::press(bool down) { events_.push_back({.down = down}); }

void Screen::cancel_press() {
  events_.push_back({.down = false, .input = {.press_cancelled = true}});
}

void Screen::send(FrameInput input) { events_.push_back({.input = std::move(input)}); }

void Screen::show_focus(std::string control) { focused_ = std::move(control); }

void Screen::advance(float seconds, const std::function<void(Ui&)>& draw,
                     const std::function<void()>& after) {
  ImGui::SetCurrentContext(context_);
  // A change shows in the frame after its event, and a scroll bar in the one after that. A running
  // animation brings those frames anyway.
  const bool animating = output_.animating;
  int settling = !animating ? 2 : events_.empty() ? 0 : 1;
  taking_picture_ = false;
  if (!animating) {
    // The pause must count between two clicks, but must not move an animation that starts now.
    context_->Time += seconds;
    seconds = 0;
  }
  if (animating || events_.empty()) events_.push_front({.input = {.seconds = seconds}});
  if (host.has("typed")) events_.emplace_front();
  while (!events_.empty() || settling-- > 0) {
    Event event;
    if (!events_.empty()) {
      event = std::move(events_.front());
      events_.pop_front();
    }
    build(std::move(event), draw);
    if (after) after();
  }
}

void Screen::build(Event event, const std::function<void(Ui&)>& draw) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {display.width, display.height};
  io.DisplayFramebufferScale = {display.pixel_ratio, display.pixel_ratio};
  io.DeltaTime = std::max(event.input.seconds, kInstant);
  if (event.position) {
    io.AddMouseSourceEvent(event.touch ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    io.AddMousePosEvent(event.position->x, event.position->y);
  }
  if (event.down) io.AddMouseButtonEvent(ImGuiMouseButton_Left, *event.down);

  event.input.focused = focused_;
  output_ = {};
  Ui ui(display, fonts, host, sheet_, event.input, output_, probing);
  ui.theme.apply(ImGui::GetStyle());
  ImGui::NewFrame();
  // ImGui does this only for its current font, and text names its font as it is drawn.
  for (ImFont* font : io.Fonts->Fonts) font->CurrentRasterizerDensity = display.pixel_ratio;
  // Edges fade over one of the device's pixels, as the board's shader has them.
  context_->DrawListSharedData.InitialFringeScale = 1 / display.pixel_ratio;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(io.DisplaySize);
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoScrollWithMouse);
  draw(ui);
  ImGui::Dummy({0, 0});
  if (display.parts != Display::Parts::kAll || ui.question) {  // a part may be out of sight
    std::erase_if(output_.controls,
                  [this](const Control& control) { return control.rect.min.x > display.width; });
  }
  taking_picture_ |= output_.picture_taken;
  if (!taking_picture_ && display.parts != Display::Parts::kPicture) draw_explanation(ui);
  ImGui::End();
  ImGui::Render();
  output_.undo_held |= io.MouseDown[0];
}

}  // namespace plyground::web
