#include "web/views/territory/board/board_view.h"

#include <string>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"
#include "web/views/territory/board/cell_notes.h"
#include "web/views/territory/board/marks.h"
#include "web/views/territory/engine/engine_marks.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kTurnSeconds = 0.24F;
constexpr float kTipDelaySeconds = 0.35F;

void draw_coordinates(Ui& ui, const BoardGeometry& board, const Field& field) {
  const TextStyle style{.size = 10, .color = ui.theme.muted, .anchor = {0.5F, 0.5F}};
  const int step = board.cell_size < kCoordinateRoom ? 2 : 1;
  const ImVec2 edge = board.rect.min - ImVec2(kCoordinateRoom, kCoordinateRoom) / 2;
  for (int x = 0; x < field.width; x += step) {
    draw_text(ui, {board.centre({x, 0}).x, edge.y}, std::to_string(x), style);
  }
  for (int y = 0; y < field.height; y += step) {
    draw_text(ui, {edge.x, board.centre({0, y}).y}, std::to_string(y), style);
  }
}

void mark_cells(Ui& ui, const BoardGeometry& board, const Field& field) {
  if (!ui.probing()) return;
  ui.mark("board", board.rect);
  field.cells().for_each([&](Cell cell) {
    ui.mark("cell/" + std::to_string(cell.x) + '/' + std::to_string(cell.y), board.cell_rect(cell));
  });
}

}  // namespace

void BoardView::draw(Scene& scene, Mode& mode, const Rect& room) {
  Ui& ui = scene.ui;
  const Panel clip(ui, "board-room", room, {.card = false, .scrolls = false, .padding = 0});
  const auto frame = [&] { return camera_.frame(shown().field, room, ui.display.pixel_ratio); };
  follow(scene, mode.preview(scene));
  BoardGeometry board = frame();

  const Gesture gesture = surface(ui, "board-surface", room, {.zooms = camera_.can_zoom()});
  const BoardInput input = read_input(scene, board, gesture);
  const bool handled = mode.handle(scene, input);
  if (!handled && input.clicked && input.cell && scene.field().contains(*input.cell)) {
    scene.study.selected = scene.study.selected == input.cell ? std::nullopt : input.cell;
    ui.navigated();
  }
  if (!handled || !gesture.dragging) camera_.pan(board, gesture.pan);
  if (gesture.zoom != 1) camera_.zoom(board, gesture.pointer, gesture.zoom);
  zoom_by_keys(ui, board, room);

  // Again, since the input may have changed what there is to show.
  follow(scene, mode.preview(scene));
  board = frame();
  board.key_cursor = key_cursor_;
  if (motion_.progress < 1) {
    const float speed = std::max(1.0F, static_cast<float>(scene.study.speed_percent) / 200);
    motion_.progress = std::min(1.0F, motion_.progress + ui.elapsed() * speed / kTurnSeconds);
    ui.keep_drawing();
  }
  ui.shade(board.rect, board_shading(ui.theme, motion_));
  draw_coordinates(ui, board, shown().field);
  draw_mason_numbers(ui, board);
  mark_cells(ui, board, shown().field);

  draw_expected_land(scene, board, shown().position);
  Marks marks(ui, board);
  const bool pointing = input.cell && (key_cursor_ || !ui.touch());
  if (!previewing_) {
    draw_last_turn(scene, marks, ease(motion_.progress));
    draw_selection(scene, marks);
    // A tap explains too, except in the tabs where it opens the cell's story or gives an order.
    const bool tapped = input.cell && input.cell == scene.study.selected &&
                        scene.study.tab != study::TerritoryTab::kMoves && !scene.mason_selected();
    if (has_rested(ui, pointing || tapped ? input.cell : std::nullopt) && !input.held &&
        scene.field().contains(*input.cell)) {
      ui.explain(board.cell_rect(*input.cell),
                 with_expected_owner(scene, *input.cell, cell_tip(scene, *input.cell)));
    }
  }
  mode.draw_overlay(scene, board);
  if (pointing) marks.frame(*input.cell, faded(ui.theme.text, key_cursor_ ? 0.9F : 0.3F));
  draw_zoom_button(ui, room);
}

BoardInput BoardView::read_input(Scene& scene, const BoardGeometry& board, const Gesture& gesture) {
  const bool moved_by_key = move_key_cursor(scene);
  const bool pointer_used = gesture.pressed || ImGui::GetIO().MouseDelta != ImVec2();
  if (key_cursor_ && (pointer_used || !shown().field.contains(*key_cursor_))) key_cursor_.reset();
  if (moved_by_key && key_cursor_) {
    camera_.centre_on(board, board.centre(*key_cursor_));
  }
  const bool struck = scene.ui.key("Shift+Enter", "board:key_click");
  if (key_cursor_) return {key_cursor_, struck, struck, struck};

  BoardInput input{{}, gesture.pressed, gesture.held, gesture.clicked, gesture.dropped};
  if (gesture.hovered || gesture.held || gesture.clicked || gesture.dropped) {
    input.cell = board.cell_at(gesture.pointer);
  }
  return input;
}

bool BoardView::move_key_cursor(Scene& scene) {
  constexpr std::array kKeys{"Shift+ArrowUp", "Shift+ArrowRight", "Shift+ArrowDown",
                             "Shift+ArrowLeft"};
  const Field& field = shown().field;
  bool moved = false;
  for (std::size_t side = 0; side < kKeys.size(); ++side) {
    if (!scene.ui.key(kKeys[side], "board:key_cursor")) continue;
    const Cell middle{field.width / 2, field.height / 2};
    const Cell from = key_cursor_.value_or(scene.study.selected.value_or(middle));
    const Cell to = neighbour(from, kSideDirections[side]);
    key_cursor_ = field.contains(to) ? to : from;
    moved = true;
  }
  return moved;
}

void BoardView::zoom_by_keys(Ui& ui, const BoardGeometry& board, const Rect& room) {
  constexpr float kZoomStep = 1.5F;
  if (!camera_.can_zoom()) return;
  const ImVec2 about = key_cursor_ ? board.centre(*key_cursor_) : room.centre();
  if (ui.key("+", "ui:zoom_in")) camera_.zoom(board, about, kZoomStep);
  if (ui.key("-", "ui:zoom_out")) camera_.zoom(board, about, 1 / kZoomStep);
  if (ui.key("0", "board:fit")) camera_.reset();
}

void BoardView::follow(Scene& scene, const std::optional<Preview>& preview) {
  previewing_ = preview.has_value();
  const Preview wanted = preview.value_or(Preview{scene.field(), scene.position()});
  if (wanted == motion_.now) return;
  const Position& left = motion_.now.position;
  const bool glides = !scene.ui.display.reduced_motion && wanted.field == motion_.now.field &&
                      wanted.position.mason_count == left.mason_count &&
                      std::abs(wanted.position.turn - left.turn) == 1;
  motion_ = {wanted, glides ? left : wanted.position, glides ? 0.0F : 1.0F};
}

// A tip that followed every move of the pointer would hide the board.
bool BoardView::has_rested(Ui& ui, std::optional<Cell> cell) {
  rested_seconds_ = std::exchange(resting_on_, cell) == cell ? rested_seconds_ + ui.elapsed() : 0;
  if (!cell) return false;
  if (ui.display.reduced_motion || rested_seconds_ >= kTipDelaySeconds) return true;
  ui.keep_drawing();
  return false;
}

void BoardView::draw_mason_numbers(Ui& ui, const BoardGeometry& board) const {
  constexpr float kSmallestLegible = 7;
  const TextStyle style{.size = std::max(kSmallestLegible, std::round(board.cell_size * 0.4F)),
                        .bold = true,
                        .color = ui.theme.on_accent,
                        .anchor = {0.5F, 0.5F}};
  if (board.cell_size < 1.5F * kSmallestLegible) return;
  for (const Team team : kTeams) {
    for (int mason = 0; mason < shown().position.mason_count; ++mason) {
      draw_text(ui, board.rect.min + motion_.mason_place(team, mason) * board.cell_size,
                std::to_string(mason + 1), style);
    }
  }
}

void BoardView::draw_zoom_button(Ui& ui, const Rect& room) {
  if (!camera_.zoomed()) return;
  const ImVec2 size{control_height(ui), control_height(ui)};
  const Rect corner = Rect::at(room.max - size - ImVec2(kGap, kGap), size);
  if (button(ui, "fit-board", "board:fit",
             {.icon = icon::kMaximize, .icon_only = true, .at = corner})) {
    camera_.reset();
  }
}

}  // namespace plyground::web
