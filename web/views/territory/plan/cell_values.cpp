#include "web/views/territory/plan/cell_values.h"

#include "web/ui/text.h"

namespace plyground::web {

using namespace territory;

void draw_veil(Ui& ui, const BoardGeometry& board) {
  ui.paint().AddRectFilled(board.rect.min, board.rect.max, faded(ui.theme.surface, 0.55F));
}

void draw_value(Ui& ui, const BoardGeometry& board, ImVec2 centre, int value, Color color) {
  constexpr float kSmallestLegible = 7;
  constexpr float kLargest = 12;
  constexpr float kDigitWidth = 0.68F;  // of the text's size
  if (!board.visible.contains(centre)) return;
  const std::string text = std::to_string(value);
  const auto digits = static_cast<float>(std::max<std::size_t>(text.size(), 3));
  const float size = std::min(std::floor(board.cell_size * 0.9F / digits / kDigitWidth), kLargest);
  if (size >= kSmallestLegible) {
    draw_text(ui, centre, text, {.size = size, .color = color, .anchor = {0.5F, 0.5F}});
  }
}

void draw_cell_values(Ui& ui, const BoardGeometry& board, const Field& field,
                      const std::function<int(Cell)>& value_of, float down) {
  int largest = 1;
  field.cells().for_each([&](Cell cell) { largest = std::max(largest, std::abs(value_of(cell))); });
  field.cells().for_each([&](Cell cell) {
    const int value = value_of(cell);
    if (value == 0) return;
    const float share = static_cast<float>(std::abs(value)) / static_cast<float>(largest);
    const Rect rect = board.cell_rect(cell).inset(0.5F);
    ui.paint().AddRectFilled(
        rect.min, rect.max, faded(value > 0 ? ui.theme.good : ui.theme.bad, 0.05F + 0.35F * share));
    draw_value(ui, board, rect.point(0.5F, down), value, ui.theme.text);
  });
}

}  // namespace plyground::web
