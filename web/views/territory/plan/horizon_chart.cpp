#include "web/views/territory/plan/horizon_chart.h"

#include "web/ui/inputs.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kChartHeight = 92;
constexpr float kLabelHeight = 16;

void draw_bar(Ui& ui, Rect column, const PlanSearch& search, int turns, int highest, bool chosen) {
  const bool known = turns <= search.deepest();
  const bool possible = turns <= search.question().longest_horizon;
  const Color ink = chosen ? ui.theme.text : faded(ui.theme.muted, possible ? 1 : 0.4F);
  draw_text(ui, column.cut_bottom(kLabelHeight).centre(), std::to_string(turns),
            {.size = 11, .bold = chosen, .color = ink, .anchor = {0.5F, 0.5F}});
  column.cut_top(kLabelHeight);

  const int gain = known ? search.plans(turns).front().gain : 0;
  const float share = static_cast<float>(std::max(gain, 0)) / static_cast<float>(highest);
  const Rect bar = column.inset(2, 0).cut_bottom(std::max(2.0F, column.height() * share));
  const Color team = ui.theme.player[search.question().position.mover];
  ui.paint().AddRectFilled(bar.min, bar.max,
                           known ? faded(team, chosen ? 1 : 0.32F) : ui.theme.line, 3,
                           ImDrawFlags_RoundCornersTop);
  if (!known) return;
  const std::string value = std::to_string(gain);
  const TextStyle style{.size = 9.5F, .bold = chosen, .color = ink, .anchor = {0.5F, 1}};
  if (chosen || text_size(ui, value, style).x < column.width()) {
    draw_text(ui, bar.point(0.5F, 0) - ImVec2(0, 2), value, style);
  }
}

}  // namespace

bool horizon_chart(Ui& ui, const PlanSearch& search, int& horizon) {
  const Rect rect = ui.place({0, kChartHeight});
  const float width = rect.width() / kMaxHorizon;
  const int longest = search.question().longest_horizon;
  const int shown = std::min(horizon, longest);

  const std::string_view key = ui.expose(
      {"horizon", ui.say("plan:horizon"), rect, Control::Role::kSlider, true, shown, 1, longest});
  int wanted = adjusted(shown, {1, longest}, key);
  const Gesture gesture = surface(ui, "horizon-bars", rect, {.drags = false});
  show_hand(gesture);
  if (gesture.clicked) {
    wanted = std::clamp(1 + static_cast<int>((gesture.pointer.x - rect.min.x) / width), 1, longest);
  }
  if (wanted != shown) horizon = wanted;

  int highest = 1;
  for (int turns = 1; turns <= search.deepest(); ++turns) {
    highest = std::max(highest, search.plans(turns).front().gain);
  }
  Rect rest = rect;
  for (int turns = 1; turns <= kMaxHorizon; ++turns) {
    const Rect column = rest.cut_left(width);
    draw_bar(ui, column, search, turns, highest, turns == wanted);
    if (ui.probing()) ui.mark("horizon/" + std::to_string(turns), column);
    if (!ui.pointing_at(column)) continue;
    if (turns <= search.deepest()) {
      ui.explain(column, {"plan:horizon_gain", turns, search.plans(turns).front().gain});
    } else {
      ui.explain(column, turns > longest ? "plan:horizon_past_end" : "plan:planning");
    }
  }
  return wanted != shown;
}

}  // namespace plyground::web
