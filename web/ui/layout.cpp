#include "web/ui/layout.h"

#include <cmath>

#include <imgui_internal.h>

#include "web/ui/buttons.h"

namespace plyground::web {
namespace {

constexpr float kNarrowGap = 4;
constexpr float kNarrowBarHeight = 48;

/// The parts that do not show lie beyond the canvas, so that their keys, sentences and jobs remain.
Rect out_of_sight(const Ui& ui) {
  constexpr ImVec2 kSize{360, 400};
  const ImVec2 corner{ui.display.width, ui.display.height};
  return {corner + ImVec2(kGap, kGap), corner + kSize};
}

Layout lay_out_picture(Ui& ui, bool needs_side) {
  const Rect canvas{{0, 0}, {ui.display.width, ui.display.height}};
  Layout layout{canvas.inset(kNarrowGap), out_of_sight(ui), out_of_sight(ui), ui.display.phone()};
  if (ui.display.parts == Display::Parts::kEmbed) {
    layout.transport = layout.stage.cut_bottom(kNarrowBarHeight);
    layout.transport.cut_right(kTouchTarget + kNarrowGap);  // for the link to the full page
    layout.stage.cut_bottom(kNarrowGap);
    if (const std::optional<Rect> aside =
            ui.question ? cut_aside(ui, layout.stage) : std::nullopt) {
      layout.side = *aside;
    } else if (needs_side) {
      layout.side = layout.stage.cut_bottom(Sheet::kHeadHeight);
      layout.stage.cut_bottom(kNarrowGap);
    }
  }
  ui.sheet.remove();
  return layout;
}

/// Under a question on a small phone there is room for the picture and one bar.
Layout lay_out_cramped_question(Ui& ui, bool needs_side) {
  const Rect canvas{{0, 0}, {ui.display.width, ui.display.height}};
  Layout layout{canvas.inset(kNarrowGap), out_of_sight(ui), out_of_sight(ui), true};
  if (needs_side) {
    layout.side = layout.stage.cut_bottom(Sheet::kHeadHeight);
  } else {
    layout.transport = layout.stage.cut_bottom(kNarrowBarHeight);
  }
  layout.stage.cut_bottom(kNarrowGap);
  ui.sheet.remove();
  return layout;
}

Layout lay_out_page(Ui& ui, const LayoutWishes& wishes) {
  Layout layout{.narrow = ui.display.phone()};
  const float gap = layout.narrow ? kNarrowGap : kGap;
  Rect room = Rect{{0, 0}, {ui.display.width, ui.display.height}}.inset(gap);
  const auto cut_side = [&](float share, float least) {
    layout.side = room.cut_right(std::clamp(std::round(room.width() * share), least, 380.0F));
    room.cut_right(gap);
  };
  if (ui.display.sideways()) cut_side(0.42F, 284);
  layout.transport = room.cut_bottom(layout.narrow ? kNarrowBarHeight : 52);
  room.cut_bottom(gap);
  if (!layout.narrow) cut_side(0.3F, 290);
  if (ui.display.upright()) {
    constexpr float kMostAtRest = 0.82F;
    constexpr float kLeastRoomToShare = 380;  // there is less under a lesson's bar
    const float wished = std::max(room.height() * (1 - wishes.stage_share),
                                  Sheet::kHeadHeight + wishes.least_panel + kGap);
    const float rest = ui.question || room.height() < kLeastRoomToShare
                           ? Sheet::kHeadHeight
                           : std::round(std::min(wished, room.height() * kMostAtRest));
    // A strip of the picture stays in sight, to show what the sheet lies on.
    ui.sheet.arrange(ui, {room.min + ImVec2(0, 3 * kGap), room.max}, rest);
    layout.side = ui.sheet.rect();
    room.cut_bottom(std::min(rest, layout.side.height()) + gap);
  } else {
    ui.sheet.remove();
  }
  layout.stage = room;
  return layout;
}

}  // namespace

Layout lay_out(Ui& ui, const LayoutWishes& wishes) {
  constexpr float kLeastHeightForTwoBars = 345;
  const bool needs_side = ui.question && wishes.answers_in_side;
  const bool is_cramped =
      ui.question && ui.display.upright() && ui.display.height < kLeastHeightForTwoBars;
  const Layout layout = ui.display.parts != Display::Parts::kAll ? lay_out_picture(ui, needs_side)
                        : is_cramped ? lay_out_cramped_question(ui, needs_side)
                                     : lay_out_page(ui, wishes);
  ui.output.picture = layout.stage;
  return layout;
}

std::optional<Rect> cut_aside(const Ui& ui, Rect& stage) {
  constexpr float kWidth = 290;
  if (ui.display.parts == Display::Parts::kAll || stage.width() < 2 * kWidth) return std::nullopt;
  const Rect aside = stage.cut_right(kWidth);
  stage.cut_right(kNarrowGap);
  return aside;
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
