#include "web/ui/list.h"

#include "web/ui/buttons.h"
#include "web/ui/inputs.h"
#include "web/ui/layout.h"
#include "web/ui/surface.h"

namespace plyground::web {
namespace {

void reveal_new_selection(const ListStyle& style, float row_height, float height) {
  int& known = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("selected"), -1);
  if (std::exchange(known, style.selected) == style.selected || style.selected < 0) return;
  const float top = static_cast<float>(style.selected) * row_height;
  ImGui::SetScrollY(std::min(top, std::max(ImGui::GetScrollY(), top + row_height - height)));
}

/// Down the list is up the numbers, unlike on a slider.
std::optional<int> row_by_key(const ListStyle& style, std::string_view key) {
  const bool vertical = key.ends_with("Up") || key.ends_with("Down");
  const int row = adjusted(style.selected, {0, style.count - 1, vertical ? -1 : 1}, key);
  return row == style.selected ? std::nullopt : std::optional(row);
}

std::optional<int> row_by_shortcut(Ui& ui, const ListStyle& style) {
  if (style.key_up == nullptr) return std::nullopt;
  const bool up = ui.key("ArrowUp", style.key_up);
  const bool down = ui.key("ArrowDown", style.key_down);
  if (up && style.selected > 0) return style.selected - 1;
  if (down && style.selected + 1 < style.count) return style.selected + 1;
  return std::nullopt;
}

}  // namespace

std::optional<int> list(Ui& ui, const char* id, const Rect& rect, const ListStyle& style,
                        const DrawRow& draw_row) {
  std::optional<int> chosen = row_by_key(
      style, ui.expose({id, ui.say(style.label), rect, Control::Role::kSlider, style.count > 0,
                        std::max(style.selected, 0) + 1, 1, std::max(style.count, 1)}));
  if (const std::optional<int> row = row_by_shortcut(ui, style)) chosen = row;
  const Panel panel(ui, id, rect, {.card = false, .padding = 0, .pages = false});
  const float row_height = target_size(ui, style.row_height);
  reveal_new_selection(style, row_height, rect.height());

  const float scrolled = ImGui::GetScrollY();
  const float width = ui.place({0, static_cast<float>(style.count) * row_height}).width();
  for (auto index = static_cast<int>(scrolled / row_height); index < style.count; ++index) {
    const float top = rect.min.y + (static_cast<float>(index) * row_height - scrolled);
    if (top >= rect.max.y) break;
    const Rect row = Rect::at({rect.min.x, top}, {width, row_height});
    const Gesture gesture =
        surface(ui, std::string(id) + '/' + std::to_string(index), row, {.drags = false});
    show_hand(gesture);
    if (gesture.clicked) chosen = index;
    if (index == style.selected || (gesture.hovered && !ui.touch())) {
      const Color fill = index == style.selected ? faded(ui.theme.accent, 0.15F) : ui.theme.sunken;
      ui.paint().AddRectFilled(row.min, row.max, fill, kControlRounding);
    }
    draw_row(index, row.inset(kGap, 0));
  }
  return chosen;
}

std::optional<int> short_list(Ui& ui, const char* id, int most_rows, const ListStyle& style,
                              const DrawRow& draw_row) {
  const auto rows = static_cast<float>(std::min(style.count, most_rows));
  return list(ui, id, ui.place({0, rows * target_size(ui, style.row_height)}), style, draw_row);
}

}  // namespace plyground::web
