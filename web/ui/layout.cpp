#include "web/ui/layout.h"

#include <cmath>

#include <imgui_internal.h>

#include "web/ui/buttons.h"

namespace plyground::web {
namespace {

/// The parts that do not show lie beyond the canvas, so that their keys, sentences and jobs remain.
Layout lay_out_picture(Ui& ui) {
  constexpr float kNarrowGap = 4;
  constexpr float kBarHeight = 48;
  constexpr float kPanelWidth = 290;
  constexpr float kLeastWidthForPanel = 2 * kPanelWidth;
  constexpr ImVec2 kHiddenSize{360, 400};
  const ImVec2 size{ui.display.width, ui.display.height};
  const Rect hidden{size + ImVec2(kGap, kGap), size + kHiddenSize};
  Layout layout{Rect{{0, 0}, size}.inset(kNarrowGap), hidden, hidden, ui.display.phone()};
  if (ui.display.parts == Display::Parts::kEmbed) {
    layout.transport = layout.stage.cut_bottom(kBarHeight);
    layout.transport.cut_right(kTouchTarget + kNarrowGap);  // for the link to the full page
    layout.stage.cut_bottom(kNarrowGap);
    // A question may need the panel's tools.
    if (ui.question && size.x >= kLeastWidthForPanel) {
      layout.side = layout.stage.cut_right(kPanelWidth);
      layout.stage.cut_right(kNarrowGap);
    }
  }
  ui.sheet.remove();
  ui.output.picture = layout.stage;
  return layout;
}

}  // namespace

Layout lay_out(Ui& ui, float stage_share, float least_panel) {
  if (ui.display.parts != Display::Parts::kAll) return lay_out_picture(ui);
  Layout layout{.narrow = ui.display.phone()};
  const float gap = layout.narrow ? 4 : kGap;
  const float bar_height = layout.narrow ? 48 : 52;
  Rect room = Rect{{0, 0}, {ui.display.width, ui.display.height}}.inset(gap);
  const auto cut_side = [&](float share, float least) {
    layout.side = room.cut_right(std::clamp(std::round(room.width() * share), least, 380.0F));
    room.cut_right(gap);
  };
  if (ui.display.sideways()) cut_side(0.42F, 284);
  layout.transport = room.cut_bottom(bar_height);
  room.cut_bottom(gap);
  if (!layout.narrow) cut_side(0.3F, 290);
  if (ui.display.upright()) {
    constexpr float kMostAtRest = 0.82F;
    constexpr float kLeastRoomToShare = 380;  // there is less under a lesson's bar
    const float rest = ui.question || room.height() < kLeastRoomToShare
                           ? Sheet::kHeadHeight
                           : std::round(std::min(std::max(room.height() * (1 - stage_share),
                                                          Sheet::kHeadHeight + least_panel + kGap),
                                                 room.height() * kMostAtRest));
    // A strip of the picture stays in sight, to show what the sheet lies on.
    ui.sheet.arrange(ui, {room.min + ImVec2(0, 3 * kGap), room.max}, rest);
    layout.side = ui.sheet.rect();
    room.cut_bottom(std::min(rest, layout.side.height()) + gap);
  } else {
    ui.sheet.remove();
  }
  ui.output.picture = layout.stage = room;
  return layout;
}

void draw_card(Ui& ui, const Rect& rect) {
  ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.surface, kCardRounding);
  ui.paint().AddRect(rect.min, rect.max, ui.theme.line, kCardRounding);
}

Panel::Panel(Ui& ui, const char* id, const Rect& rect, PanelStyle style)
    : ui_(ui),
      rect_(rect),
      style_(style),
      first_control_(ui.output.controls.size()),
      under_sheet_(ImGui::GetCurrentWindow()->ParentWindow == nullptr &&
                   rect.max.y + kGap < ui.sheet.rect().max.y && rect.overlaps(ui.sheet.rect())) {
  // The stage is clipped, so that a view may draw its parts in any order.
  if (under_sheet_) ImGui::PushClipRect({}, {ui.display.width, ui.sheet.rect().min.y - 2}, true);
  if (style.card) draw_card(ui, rect);
  if (rect == ui.sheet.rect()) {
    const Rect grip = Rect::around(rect.point(0.5F, 0) + ImVec2(0, 4.5F), {36, 3});
    ui.paint().AddRectFilled(grip.min, grip.max, faded(ui.theme.muted, 0.5F), 2);
  }
  if (ui.display.phone()) style_.padding = std::min(style.padding, kGap);
  ui.mark(id, rect);
  const float edge = style.card ? 1 : 0;
  const ImVec2 size = ImMax(rect.inset(edge).size(), ImVec2(1, 1));
  const float padding = std::max(0.0F, style_.padding - edge);
  ImGui::SetCursorScreenPos(rect.inset(edge).min);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
  ImGui::BeginChild(
      id, size, ImGuiChildFlags_AlwaysUseWindowPadding,
      ImGuiWindowFlags_NoScrollWithMouse | (style.scrolls ? 0 : ImGuiWindowFlags_NoScrollbar));
  ImGui::PopStyleVar();
}

Panel::~Panel() {
  if (style_.scrolls && ImGui::GetScrollMaxY() > 0) scroll();
  ImGui::EndChild();
  if (!under_sheet_) return;
  ImGui::PopClipRect();
  // What is covered must not take the keyboard's focus.
  std::vector<Control>& controls = ui_.output.controls;
  const auto covered = [this](const Control& control) {
    return control.rect.min.y >= ui_.sheet.rect().min.y;
  };
  controls.erase(std::remove_if(controls.begin() + first_control_, controls.end(), covered),
                 controls.end());
}

Rect Panel::remaining() const {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float bottom = rect_.max.y - style_.padding - ImGui::GetScrollY();
  return {corner, {corner.x + ImGui::GetContentRegionAvail().x, std::max(corner.y, bottom)}};
}

// An inner panel or surface ends first, and so has the first claim on a gesture.
void Panel::scroll() {
  const ImGuiIO& io = ImGui::GetIO();
  Rect shown = rect_;
  shown.max.y = std::min(shown.max.y, ImGui::GetCurrentWindow()->OuterRectClipped.Max.y + 1);
  float distance = 0;
  if (ui_.input.wheel.y != 0 && !ui_.output.wheel_claimed && shown.contains(io.MousePos)) {
    ui_.output.wheel_claimed = true;
    distance = ui_.input.wheel.y;
  } else if (ui_.touch() && !ui_.output.drag_claimed && ImGui::IsMouseDragging(0) &&
             shown.contains(io.MouseClickedPos[0])) {
    ui_.output.drag_claimed = true;
    ImGui::ClearActiveID();
    distance = -io.MouseDelta.y;
  }
  if (style_.pages) {
    const float page = rect_.height() * 0.8F;
    if (ui_.key("PageUp", "ui:scroll_panel")) distance = -page;
    if (ui_.key("PageDown", "ui:scroll_panel")) distance = page;
  }
  if (distance != 0) ImGui::SetScrollY(ImGui::GetScrollY() + distance);
}

}  // namespace plyground::web
