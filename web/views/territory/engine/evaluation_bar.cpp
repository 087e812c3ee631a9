#include "web/views/territory/engine/evaluation_bar.h"

#include <cmath>

#include "web/ui/text.h"
#include "web/views/territory/board/camera.h"
#include "web/views/territory/engine/engine_panel.h"
#include "web/views/territory/engine/engine_run.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kBarWidth = 26;
constexpr float kBarHeight = 14;

/// Beside the board as it lies when it is not zoomed.
Rect cut_bar(const Field& field, Rect& room, bool upright) {
  const Rect strip = upright ? room.cut_left(kBarWidth + 2) : room.cut_top(kBarHeight + 2);
  const Rect board = Camera().frame(field, room, 1).rect;
  if (!upright) return {{board.min.x, strip.min.y}, {board.max.x, strip.min.y + kBarHeight}};
  const float spare = std::max(0.0F, std::floor(board.min.x - kCoordinateRoom - room.min.x) - 2);
  room = room.inset(spare, 0);
  return Rect::at({strip.min.x + spare, board.min.y}, {kBarWidth, board.height()});
}

/// A margin worth a tenth of the field's land fills three quarters of the bar.
float share_of(const Field& field, int value) {
  const float scale = std::max(1.0F, static_cast<float>(field.width * field.height) *
                                         static_cast<float>(field.bonus.territory) / 10);
  const auto margin = static_cast<float>(value);
  return 0.5F + 0.5F * margin / (std::abs(margin) + scale);
}

std::string short_number(int value) {
  if (value < 1000) return std::to_string(value);
  const std::string thousands = std::to_string(value / 1000);
  return value < 10'000 ? thousands + '.' + std::to_string(value / 100 % 10) + 'k'
                        : thousands + 'k';
}

}  // namespace

void EvaluationBar::draw(const Scene& scene, Rect& room) {
  if (!scene.engine->active()) return;
  Ui& ui = scene.ui;
  const bool upright = !ui.display.upright() || room.width() - room.height() > kBarWidth;
  const Rect bar = cut_bar(scene.field(), room, upright);
  const Evaluation* const own = scene.engine->find(scene.position());
  if (own != nullptr) ui.approach(share_, share_of(scene.field(), own->value));

  ImDrawList& paint = ui.paint();
  const auto along = [&](float share, float across) {
    return upright ? bar.point(across, share) : bar.point(share, across);
  };
  for (const Team team : kTeams) {
    paint.PushClipRect(along(team == 0 ? 0 : share_, 0), along(team == 0 ? share_ : 1, 1), true);
    paint.AddRectFilled(bar.min, bar.max, ui.theme.player[team], 5);
    paint.PopClipRect();
  }
  paint.AddLine(along(share_, 0), along(share_, 1), ui.theme.surface, 2);
  paint.AddLine(along(0.5F, 0.3F), along(0.5F, 0.7F), faded(ui.theme.surface, 0.7F));
  ui.mark("evaluation-bar", bar);
  if (own == nullptr) return;

  const int value = own->lines.empty() ? own->value : rounded_estimate(own->value);
  const float end = own->value >= 0 ? 0 : 1;
  const ImVec2 anchor = upright ? ImVec2(0.5F, end) : ImVec2(end, 0.5F);
  draw_text(ui, bar.inset(5).point(anchor.x, anchor.y), short_number(std::abs(value)),
            {.size = 10.5F, .bold = true, .color = ui.theme.on_accent, .anchor = anchor});
  if (ui.pointing_at(bar)) {
    ui.explain(Rect::around(along(share_, 0.5F), {kBarWidth, kBarHeight}), verdict(scene, *own));
  }
}

}  // namespace plyground::web
