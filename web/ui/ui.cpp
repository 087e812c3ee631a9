#include "web/ui/ui.h"

#include <cmath>

#include <imgui_internal.h>

namespace plyground::web {

Ui::Ui(const Display& shown_on, const Fonts& faces, Host& browser, Sheet& side,
       const FrameInput& events, FrameOutput& results, bool probing)
    : display(shown_on),
      theme(Theme::of(shown_on.dark)),
      fonts(faces),
      input(events),
      output(results),
      host(browser),
      sheet(side),
      catalogue_(Catalogue::of(shown_on.japanese ? Language::kJapanese : Language::kEnglish)),
      probing_(probing) {}

bool Ui::key(const char* name, const char* meaning) {
  output.shortcuts.push_back({name, meaning});
  return input.control.empty() && input.key == name;
}

bool Ui::pointing_at(const Rect& rect) const {
  return rect.contains(ImGui::GetMousePos()) && ImGui::IsMouseHoveringRect(rect.min, rect.max) &&
         ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
}

void Ui::explain(const Rect& rect, const Message& message) {
  output.explanation = say(message);
  output.explained = rect;
}

void Ui::approach(float& value, float target) {
  constexpr float kRatePerSecond = 22;
  constexpr float kCloseEnough = 0.002F;
  value += (target - value) * (1 - std::exp(-kRatePerSecond * elapsed()));
  const float tolerance = kCloseEnough * std::max(1.0F, std::abs(target) / 100);
  if (display.reduced_motion || std::abs(target - value) < tolerance) {
    value = target;
  } else {
    keep_drawing();
  }
}

void shading_placeholder(const ImDrawList* /*list*/, const ImDrawCmd* /*command*/) {}

void Ui::shade(const Rect& rect, Shading shading) {
  std::size_t index = output.shadings.size();
  shading.rect = rect;
  output.shadings.push_back(std::move(shading));
  paint().AddCallback(shading_placeholder, &index, sizeof index);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui's own marker
  paint().AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Ui::export_png(const Rect& rect, std::string file_name) {
  std::string bounds;
  for (const float number : {rect.min.x, rect.min.y, rect.width(), rect.height()}) {
    bounds += std::to_string(std::lround(number * display.pixel_ratio)) + ' ';
  }
  host.send({.topic = "picture", .name = std::move(file_name), .body = bounds});
  output.picture_taken = true;
  sheet.uncover_picture();
  sheet.finish_moving();
}

void Ui::mark(std::string_view id, const Rect& rect) {
  if (probing_) output.marks.push_back({std::string(id), rect});
}

Rect Ui::place(ImVec2 size) {
  if (placed_in_row_ >= 0) ++placed_in_row_;
  if (placed_in_row_ > 1) {
    constexpr float kLeastUsefulWidth = 80;
    ImGui::SameLine();
    const float wanted = size.x > 0 ? size.x : kLeastUsefulWidth;
    if (ImGui::GetContentRegionAvail().x + 0.5F < wanted) ImGui::NewLine();
  }
  const float available = std::max(1.0F, ImGui::GetContentRegionAvail().x);
  size.x = size.x > 0 ? std::min(size.x, available) : available;
  const Rect rect = Rect::at(ImGui::GetCursorScreenPos(), size);
  ImGui::Dummy(size);
  return rect;
}

std::string_view Ui::expose(Control control) {
  const bool addressed = control.enabled && input.control == control.id;
  if (addressed) {
    ImGui::ScrollToRect(ImGui::GetCurrentWindow(), {control.rect.min, control.rect.max});
    const bool folded_away = control.rect.min.y >= sheet.rect().min.y + Sheet::kHeadHeight - kGap;
    if (folded_away && ImGui::GetCurrentWindow()->ParentWindow != nullptr) sheet.show_panel();
  }
  if (probing_) {
    ImRect shown(control.rect.min, control.rect.max);
    shown.ClipWithFull(ImGui::GetCurrentWindow()->ClipRect);
    output.in_view.push_back({control.id, {shown.Min, shown.Max}});
  }
  output.controls.push_back(std::move(control));
  return addressed ? input.key : std::string_view();
}

}  // namespace plyground::web
