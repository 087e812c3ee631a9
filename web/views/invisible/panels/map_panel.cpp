#include "web/views/invisible/panels/map_panel.h"

#include <cmath>

#include "plyground/invisible/routes.h"
#include "web/ui/buttons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/surface.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using Used = PerPlayer<int>;

constexpr int kMostSamples = 72;  // along a side
constexpr float kAxisRoom = 18;
constexpr float kLeastPitch = 1.5F;
constexpr float kCellText = 11;

/// Player 1's cards count down the map, and player 2's across it.
struct Grid {
  Rect rect;
  Used cells;
  bool labelled = false;  // whether there is room for each cell's value

  ImVec2 cell_size() const {
    return rect.size() / ImVec2(static_cast<float>(cells.second), static_cast<float>(cells.first));
  }
  ImVec2 corner(Used used) const {
    return rect.min +
           cell_size() * ImVec2(static_cast<float>(used.second), static_cast<float>(used.first));
  }
  Rect cell(Used used) const { return Rect::at(corner(used), cell_size()); }
  Used cell_at(ImVec2 point) const {
    const ImVec2 at = (point - rect.min) / cell_size();
    return {std::clamp(static_cast<int>(at.y), 0, cells.first - 1),
            std::clamp(static_cast<int>(at.x), 0, cells.second - 1)};
  }
};

Points value_at(const Scene& scene, Used used) {
  return scene.analysis.solution().outcome({empty_stack_at(used, scene.study.map_mover())});
}

/// By the study's line or the best one, if either comes there.
void go_to(const Scene& scene, Used used) {
  const Analysis& analysis = scene.analysis;
  const Position target = empty_stack_at(used, scene.study.map_mover());
  for (const Line* line : {&analysis.line(), &analysis.best_line()}) {
    const std::vector<State> states = replay(analysis.decks(), *line);
    const auto found = std::ranges::find(states, target, &State::position);
    if (found == states.end()) continue;
    scene.select(std::span(*line).first(found - states.begin()));
    return;
  }
  scene.select(route_to(target));
}

Color shade_of(const Scene& scene, Points value, Points strongest) {
  const float share = static_cast<float>(std::abs(value)) / static_cast<float>(strongest);
  return mix(scene.ui.theme.sunken, scene.color_of(value), 0.7F * std::pow(share, 0.7F));
}

/// Where cells are smaller than a few pixels, one stands for its block. Returns the largest
/// magnitude among the values.
Points draw_cells(const Scene& scene, Grid& grid) {
  struct Block {
    Rect rect;
    Points value;
  };
  const Used count{std::min(grid.cells.first, kMostSamples),
                   std::min(grid.cells.second, kMostSamples)};
  const auto start = [&](int row, int column) {
    return Used{row * grid.cells.first / count.first, column * grid.cells.second / count.second};
  };
  std::vector<Block> blocks;
  Points strongest = 1;
  for (int row = 0; row < count.first; ++row) {
    for (int column = 0; column < count.second; ++column) {
      const Used used = start(row, column);
      blocks.push_back(
          {{grid.corner(used), grid.corner(start(row + 1, column + 1))}, value_at(scene, used)});
      strongest = std::max(strongest, std::abs(blocks.back().value));
    }
  }
  const TextStyle style{.size = kCellText, .anchor = {1, 1}};
  const ImVec2 needed = text_size(scene.ui, signed_text(-strongest), style) * ImVec2(1.5F, 2.2F);
  const bool roomy = grid.labelled =
      grid.cell_size().x >= needed.x && grid.cell_size().y >= needed.y;
  for (const auto& [rect, value] : blocks) {
    const Rect tile = rect.inset(roomy ? 1 : 0);
    scene.ui.paint().AddRectFilled(tile.min, tile.max, shade_of(scene, value, strongest),
                                   roomy ? 4 : 0);
    if (roomy) draw_text(scene.ui, tile.max - ImVec2(4, 3), signed_text(value), style);
  }
  return strongest;
}

/// Where a line crosses a cell: at its middle, or else clear of its value.
ImVec2 crossing(const Grid& grid, Used used) {
  return grid.labelled ? grid.cell(used).point(0.2F, 0.28F) : grid.cell(used).centre();
}

void draw_best_line(const Scene& scene, const Grid& grid) {
  const Theme& theme = scene.ui.theme;
  ImDrawList& paint = scene.ui.paint();
  const bool roomy = std::min(grid.cell_size().x, grid.cell_size().y) >= 2 * kGap;
  std::vector<ImVec2> points;
  std::vector<ImVec2> clearings;
  for (const State& state : replay(scene.analysis.decks(), scene.analysis.best_line())) {
    const ImVec2 point = crossing(grid, state.position.used);
    if (roomy && state.position.stack_height == 0) clearings.push_back(point);
    if (points.empty() || point.x + point.y >= points.back().x + points.back().y + kLeastPitch) {
      points.push_back(point);
    }
  }
  const int count = static_cast<int>(points.size());
  paint.AddPolyline(points.data(), count, theme.surface, 0, roomy ? 5.5F : 4);
  paint.AddPolyline(points.data(), count, theme.highlight, 0, roomy ? 3 : 2);
  for (const ImVec2 point : clearings) {
    paint.AddCircleFilled(point, 5, theme.surface);
    paint.AddCircleFilled(point, 3.8F, theme.highlight);
  }
  const ImVec2 here = crossing(grid, scene.analysis.state().position.used);
  paint.AddCircle(here, 6.5F, theme.surface, 0, 5);
  paint.AddCircle(here, 6.5F, theme.accent, 0, 2.5F);
}

void draw_axes(const Scene& scene, const Grid& grid) {
  Ui& ui = scene.ui;
  const TextStyle style{.size = kCellText, .color = ui.theme.muted, .anchor = kCentred};
  const ImVec2 above{0, -kAxisRoom / 2};
  const ImVec2 beside{-kAxisRoom / 2, 0};
  draw_text(ui, grid.rect.min + above + beside, "0", style);
  draw_player_mark(scene, grid.rect.point(0.5F, 0) + above, 9, Player::kSecond);
  draw_player_mark(scene, grid.rect.point(0, 0.5F) + beside, 9, Player::kFirst);
  draw_text(ui, grid.rect.point(1, 0) + above, grouped(grid.cells.second - 1),
            {.size = kCellText, .color = ui.theme.muted, .anchor = kRightMiddle});
  draw_text(ui, grid.rect.point(0, 1) + ImVec2(-kAxisRoom + 4, kAxisRoom / 2),
            grouped(grid.cells.first - 1),
            {.size = kCellText, .color = ui.theme.muted, .anchor = kLeftMiddle});
}

void draw_scale(const Scene& scene, const Grid& grid, Points strongest) {
  constexpr ImVec2 kSize{64, 6};
  Ui& ui = scene.ui;
  const Rect bar = Rect::around(grid.rect.point(0.55F, 1) + ImVec2(0, kAxisRoom / 2 + 1), kSize);
  for (const float end : {0.0F, 1.0F}) {
    const Points value = end == 0 ? -strongest : strongest;
    const Color full = shade_of(scene, value, strongest);
    const Color none = ui.theme.sunken;
    ui.paint().AddRectFilledMultiColor(bar.point(0.5F, 0), bar.point(end, 1), none, full, full,
                                       none);
    draw_text(ui, bar.point(end, 0.5F) + ImVec2(end == 0 ? -4.0F : 4.0F, 0), signed_text(value),
              {.size = kCellText - 1, .color = ui.theme.muted, .anchor = {1 - end, 0.5F}});
  }
}

}  // namespace

void draw_map(const Scene& scene, float height) {
  Ui& ui = scene.ui;
  const Used cards = sizes(scene.analysis.decks());
  Rect room = ui.place({0, height});
  room.cut_left(kAxisRoom);
  Grid grid{room.inset(0, kAxisRoom), {cards.first + 1, cards.second + 1}};
  const Gesture gesture = surface(ui, "map", grid.rect, {.drags = false});
  draw_scale(scene, grid, draw_cells(scene, grid));
  draw_axes(scene, grid);
  draw_best_line(scene, grid);
  if (!gesture.hovered && !gesture.clicked) return;

  const Used used = grid.cell_at(gesture.pointer);
  const Rect cell = grid.cell(used);
  ui.paint().AddRect(cell.min, cell.max, ui.theme.text, 3, 0, 1.5F);
  ui.explain(cell, {"invisible:map_cell", used.first, used.second,
                    number_of(scene.study.map_mover()), value_at(scene, used)});
  show_hand(gesture);
  if (gesture.clicked) go_to(scene, used);
}

void draw_map_panel(const Scene& scene, const Panel& panel) {
  constexpr float kLowest = 200;
  constexpr float kTallest = 306;
  Ui& ui = scene.ui;
  if (scene.concealed) {
    paragraph(ui, "invisible:concealed");
    return;
  }
  const Rect room = panel.remaining();
  draw_map(scene, std::clamp(std::min(room.width(), room.height()), kLowest, kTallest));
  const std::array<Choice, 2> movers{
      {{"1", {"invisible:map_mover", 1}}, {"2", {"invisible:map_mover", 2}}}};
  int mover = static_cast<int>(scene.study.map_mover());
  if (segmented(ui, "map-mover", movers, mover)) scene.study.show_map_for(kPlayers[mover]);
  caption(ui, "invisible:map_note");

  Used used = scene.analysis.state().position.used;
  for (const Player player : kPlayers) {
    if (stepper(ui, "used/" + std::to_string(number_of(player)),
                {"invisible:cards_used", number_of(player)}, used[player],
                {0, sizes(scene.analysis.decks())[player]})) {
      go_to(scene, used);
    }
  }
}

}  // namespace plyground::web::explorer
