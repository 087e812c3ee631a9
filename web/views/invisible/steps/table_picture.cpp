#include "web/views/invisible/steps/table_picture.h"

#include <cmath>

#include "plyground/invisible/routes.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/steps/narration.h"
#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using Used = PerPlayer<int>;

constexpr float kEntryRow = 22;
constexpr float kRowLabel = 66;
constexpr float kAxisLabel = 15;
constexpr float kCellWithEntries = 26;

/// A cell's entries stand in a row for each state of the stack.
int row_of(const Position& position) { return 1 + position.stack_height - position.empty_passes; }

class TableArt {
 public:
  TableArt(const Scene& scene, const Moment& moment) : scene_(scene), moment_(moment) {
    if (step_.kind == TableStep::Kind::kPlay && step_.play) read_ = step_.play->move.to;
    if (step_.kind == TableStep::Kind::kPass && !step_.pass.move.to.is_over())
      read_ = step_.pass.move.to;
    for (Used used; used.first <= cards_.first; ++used.first) {
      for (used.second = 0; used.second <= cards_.second; ++used.second) {
        if (is_full(used)) strongest_ = std::max(strongest_, std::abs(cell_value(used)));
      }
    }
  }

  void draw_grid(Rect room) {
    room = Rect{room.min + ImVec2(kAxisLabel, 2 * kAxisLabel), room.max};
    const ImVec2 cells(static_cast<float>(cards_.second + 1), static_cast<float>(cards_.first + 1));
    constexpr float kLargestCell = 84;
    pitch_ = std::min({room.width() / cells.x, room.height() / cells.y, kLargestCell});
    grid_ = Rect::at(room.min + ImVec2((room.width() - cells.x * pitch_) / 2, 0), cells * pitch_);
    draw_axes(room);
    const Gesture gesture = surface(ui_, "cells", grid_, {.drags = false});
    for (Used used; used.first <= cards_.first; ++used.first) {
      for (used.second = 0; used.second <= cards_.second; ++used.second) {
        draw_cell(used);
        if (!(gesture.hovered || gesture.clicked) || !cell(used).contains(gesture.pointer))
          continue;
        ui_.explain(cell(used), {"steps:tip_cell", used.first, used.second});
        show_hand(gesture);
        if (gesture.clicked && table_.done()) seek_step(scene_, table_.first_step(used));
      }
    }
    if (read_) outline(cell(read_->used), theme_.accent);
    outline(cell(step_.position.used), theme_.highlight);
  }

  /// The entries of one cell, as many rows as fit round the row of `focus`.
  void draw_entries(Rect rect, const Position& focus) {
    const Used used = focus.used;
    draw_text(ui_, rect.cut_top(kEntryRow - 4).point(0, 0.5F),
              ui_.say({"steps:cell", used.first, used.second}),
              {kSmallText, true, 0, kLeftMiddle, rect.width(), true});
    const float width = (rect.width() - kRowLabel) / 2;
    const auto place = [&](int row, Player mover) {
      return Rect::at(rect.min + ImVec2(kRowLabel + width * static_cast<float>(mover),
                                        kEntryRow * static_cast<float>(row)),
                      {width, kEntryRow})
          .inset(1.5F);
    };
    const Rect head = rect.cut_top(kEntryRow - 6);
    for (const Player mover : kPlayers) {
      draw_player_mark(scene_, {place(0, mover).centre().x, head.centre().y}, 9, mover);
    }
    const std::vector<Position> entries = positions_with(moment_.decks(), used);
    int rows = 0;
    for (const Position& entry : entries) rows = std::max(rows, row_of(entry) + 1);
    const int shown = std::clamp(static_cast<int>(rect.height() / kEntryRow), 1, rows);
    const int first = std::clamp(row_of(focus) - shown / 2, 0, rows - shown);
    for (int row = 0; row < shown; ++row) {
      const int height = first + row - 1;
      const Message label = height > 0
                                ? Message("steps:row_stack", height)
                                : Message(height == 0 ? "steps:row_empty" : "steps:row_passed");
      draw_text(ui_, {rect.min.x, place(row, Player::kFirst).centre().y}, ui_.say(label),
                {11, false, theme_.muted, kLeftMiddle, kRowLabel - 2, true});
    }
    for (int index = 0; const Position& entry : entries) {
      const bool filled = index++ < filled_in(used);
      const int row = row_of(entry) - first;
      if (row < 0 || row >= shown) continue;
      const Rect tile = place(row, entry.mover);
      draw_entry(tile, entry, filled);
      if (filled || entry == step_.position) {
        draw_text(ui_, tile.centre(), filled ? signed_text(table_.value(entry)) : "?",
                  {11.5F, true, 0, kCentred, tile.width(), true});
      }
      if (ui_.pointing_at(tile)) ui_.explain(tile, tell_position(entry));
    }
  }

 private:
  bool is_full(Used used) const {
    return step_.kind == TableStep::Kind::kAnswer || used > step_.position.used;
  }

  /// How many of a cell's entries are in, or more than it has.
  int filled_in(Used used) const {
    return used < step_.position.used ? 0 : step_.filled - table_.entries_before(used);
  }

  Points cell_value(Used used) const { return table_.value(empty_stack_at(used, Player::kFirst)); }

  Color shade(Points value) const {
    const float share =
        std::min(1.0F, static_cast<float>(std::abs(value)) / static_cast<float>(strongest_));
    return mix(theme_.surface, scene_.color_of(value), 0.3F + 0.3F * share);
  }

  Rect cell(Used used) const {
    return Rect::at(
        grid_.min +
            ImVec2(static_cast<float>(used.second), static_cast<float>(used.first)) * pitch_,
        {pitch_, pitch_});
  }

  void outline(const Rect& rect, Color color) {
    paint_.AddRect(rect.min, rect.max, color, 3, 0, 2);
  }

  void draw_entry(const Rect& tile, const Position& entry, bool filled) {
    paint_.AddRectFilled(tile.min, tile.max, filled ? shade(table_.value(entry)) : theme_.surface,
                         2);
    if (!filled) paint_.AddRect(tile.min, tile.max, theme_.line, 2);
    if (entry == read_) outline(tile, theme_.accent);
    if (entry == step_.position) outline(tile, theme_.highlight);
  }

  void draw_cell(Used used) {
    if (pitch_ < kCellWithEntries) {
      const Rect tile = cell(used).inset(pitch_ > kGap ? 0.5F : 0);
      paint_.AddRectFilled(tile.min, tile.max,
                           is_full(used) ? shade(cell_value(used)) : theme_.sunken);
      return;
    }
    const Rect ground = cell(used).inset(1.5F);
    paint_.AddRectFilled(ground.min, ground.max, theme_.sunken, 4);
    int side = 1;
    while (side * side < 4 * std::min(cards_.first, cards_.second) + 5) ++side;
    const Rect inside = ground.inset(pitch_ / 24);
    const ImVec2 size = inside.size() / static_cast<float>(side);
    for (int index = 0; const Position& entry : positions_with(moment_.decks(), used)) {
      const int row = index / side;
      const ImVec2 corner =
          inside.min + size * ImVec2(static_cast<float>(index % side), static_cast<float>(row));
      draw_entry(Rect::at(corner, size).inset(pitch_ / 80), entry, index < filled_in(used));
      ++index;
    }
  }

  void draw_axes(const Rect& room) {
    draw_text(ui_, room.point(0.5F, 0) - ImVec2(0, 1.6F * kAxisLabel), ui_.say("steps:axes"),
              {11, false, theme_.muted, kCentred, room.width() + kAxisLabel, true});
    const int stride = pitch_ >= kAxisLabel ? 1 : 10;
    for (const Player player : kPlayers) {
      for (Used used; used[player] <= cards_[player]; used[player] += stride) {
        const ImVec2 at = player == Player::kFirst ? cell(used).point(0, 0.5F) - ImVec2(kGap + 1, 0)
                                                   : cell(used).point(0.5F, 0) - ImVec2(0, kGap);
        draw_text(ui_, at, grouped(used[player]), {10, true, scene_.color_of(player), kCentred});
      }
    }
  }

  const Scene& scene_;
  const Moment& moment_;
  Ui& ui_ = scene_.ui;
  const Theme& theme_ = ui_.theme;
  ImDrawList& paint_ = ui_.paint();
  const TableRun& table_ = moment_.runs.table();
  const TableStep& step_ = *moment_.table;
  Used cards_ = sizes(moment_.decks());
  std::optional<Position> read_;  // the entry that the step looks up
  Points strongest_ = 1;
  Rect grid_;
  float pitch_ = 0;
};

}  // namespace

void draw_table_picture(const Scene& scene, const Moment& moment, Rect rect) {
  constexpr float kHeightForTwoCells = 260;
  const TableStep& step = *moment.table;
  TableArt art(scene, moment);
  rect = rect.inset(kGap + 2, kGap / 2);
  Rect entries =
      rect.cut_right(std::min(kRowLabel + 2 * node_width_for(scene), rect.width() * 0.58F));
  rect.cut_right(kPadding);
  art.draw_grid(rect);
  if (entries.height() >= kHeightForTwoCells) {
    const Rect lower = entries.cut_bottom(std::floor(entries.height() * 0.4F));
    if (step.play) art.draw_entries(lower, step.play->move.to);
  }
  art.draw_entries(entries, step.position);
}

}  // namespace plyground::web::explorer
