#include "web/views/territory/moves/move_list.h"

#include <cmath>

#include "plyground/territory/phrases.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;
using study::MoveRow;

namespace {

constexpr float kRowHeight = 26;
constexpr float kIndent = 14;
constexpr int kDeepestIndent = 3;
constexpr float kSymbolWidth = 20;

/// The board's arrows in small: a point for a move, a square for a build, a cross for a demolition.
void draw_action_symbol(Ui& ui, ImVec2 centre, Action action, Color color) {
  ImDrawList& paint = ui.paint();
  const Cell offset = neighbour({}, action.direction);
  if (action.type == ActionType::kStay || offset == Cell()) {
    return paint.AddCircleFilled(centre, 1.5F, color);
  }
  const ImVec2 way = ImVec2(offset.x, offset.y) / (is_side(action.direction) ? 1 : 1.3F);
  const auto line = [&](ImVec2 from, ImVec2 to) {
    const std::array ends{centre + from, centre + to};
    paint.AddPolyline(ends.data(), 2, color, 0, 1.4F);
  };
  const ImVec2 head = way * 3;
  line(way * -6, action.type == ActionType::kDemolish ? ImVec2() : head);
  if (action.type == ActionType::kMove) {
    const ImVec2 across = ImVec2(-way.y, way.x) * 3.5F;
    paint.AddTriangleFilled(centre + way * 6.5F, centre + way + across, centre + way - across,
                            color);
  } else if (action.type == ActionType::kBuild) {
    paint.AddRectFilled(centre + head - ImVec2(3, 3), centre + head + ImVec2(3, 3), color, 1);
  } else {
    line(head - ImVec2(3, 3), head + ImVec2(3, 3));
    line(head - ImVec2(3, -3), head + ImVec2(3, -3));
  }
}

void draw_branch(Ui& ui, Rect& rect, const MoveRow& row) {
  const int levels = std::min(row.depth, kDeepestIndent);
  for (int level = 1; level <= levels; ++level) {
    const Rect rail = rect.cut_left(kIndent);
    const bool opens = level == levels && row.opens_variation;
    const ImVec2 top = rail.point(0.3F, opens ? 0.5F : 0);
    ui.paint().AddRectFilled(top, {top.x + 2, rail.max.y}, faded(ui.theme.accent, 0.45F));
    if (opens) ui.paint().AddCircleFilled(top + ImVec2(1, 0), 3, ui.theme.accent);
  }
}

void draw_lead(Ui& ui, const Rect& rect, const MoveRow& row) {
  const std::int64_t lead = std::int64_t{row.totals[0]} - row.totals[1];
  const Color color = lead == 0 ? ui.theme.muted : ui.theme.player[lead > 0 ? 0 : 1];
  draw_text(ui, rect.point(1, 0.5F), (lead == 0 ? "" : "+") + grouped(std::abs(lead)),
            {.size = kSmallText, .color = color, .anchor = {1, 0.5F}});
}

void draw_row(const Scene& scene, Rect rect, const MoveRow& row) {
  Ui& ui = scene.ui;
  const study::MoveTree::Node& node = (*scene.analysis().tree)[row.node];
  const auto explain = [&ui](const Rect& part, const Message& sentence) {
    if (!ui.touch() && ui.pointing_at(part)) ui.explain(part, sentence);
  };
  const TextStyle small{.size = kSmallText, .color = ui.theme.muted, .anchor = {0, 0.5F}};
  if (row.depth > 0) {
    const Rect ground = rect.inset(-kGap, 0);
    ui.paint().AddRectFilled(ground.min, ground.max, faded(ui.theme.accent, 0.05F));
  }
  draw_branch(ui, rect, row);
  const Rect lead = rect.cut_right(48);
  draw_lead(ui, lead, row);
  explain(lead, {"board:graph_turn", node.turn, row.totals[0], row.totals[1]});
  if (row.node == study::kRootNode) {
    draw_text(ui, rect.cut_left(60).point(0, 0.5F), ui.say("board:start"), small);
  } else {
    draw_text(ui, rect.cut_left(28).point(0, 0.5F), std::to_string(node.turn), small);
    draw_team_symbol(ui, rect.cut_left(14).point(0.3F, 0.5F), 5, row.mover);
    for (int mason = 0; mason < scene.position().mason_count; ++mason) {
      const Rect place = rect.cut_left(kSymbolWidth);
      const bool failed = row.failed[mason];
      if (failed) ui.paint().AddCircleFilled(place.centre(), 9.5F, faded(ui.theme.bad, 0.15F));
      draw_action_symbol(ui, place.centre(), node.orders[mason],
                         failed ? ui.theme.bad : ui.theme.text);
      explain(place, {failed ? "board:action_failed" : "board:acted", mason_name(row.mover, mason),
                      action_name(node.orders[mason])});
    }
  }
  if (row.cells_won > 0 && rect.width() > 40) {
    const Rect chip =
        draw_chip(ui, rect.point(0, 0.5F) + ImVec2(4, 0), '+' + std::to_string(row.cells_won),
                  ui.theme.player[row.mover], {0, 0.5F});
    explain(chip, {"board:cells_won", team_name(row.mover), row.cells_won});
    rect.min.x = chip.max.x;
  }
  if (node.note.empty()) return;
  draw_text(ui, rect.point(0, 0.5F) + ImVec2(4, 0),
            icon::kMessageSquare + (' ' + node.note.substr(0, node.note.find('\n'))),
            {.size = kSmallText,
             .color = ui.theme.muted,
             .anchor = {0, 0.5F},
             .max_width = std::max(rect.width() - 4, kSymbolWidth)});
  explain(rect, verbatim(node.note));
}

}  // namespace

// So the turns on both sides show, and a link opens with the list as its author saw it.
void MoveList::keep_centred(int row, float height) {
  const ImVec2 wanted{static_cast<float>(row) * kRowHeight, height};
  if (std::exchange(centred_, wanted) == wanted) return;
  const float above = std::floor((height / kRowHeight - 1) / 2) * kRowHeight;
  ImGui::SetNextWindowContentSize({0, static_cast<float>(rows_.size()) * kRowHeight});
  ImGui::SetNextWindowScroll({0, std::max(0.0F, wanted.x - above)});
}

void MoveList::draw(Scene& scene, const Rect& rect) {
  const study::Analysis& analysis = scene.analysis();
  if (!source_ || source_->tree != analysis.tree || source_->record != analysis.record) {
    rows_ = study::move_rows(analysis);
    centred_ = {};
  }
  source_ = analysis;

  const auto count = static_cast<int>(rows_.size());
  const auto current =
      static_cast<int>(std::ranges::find(rows_, scene.node(), &MoveRow::node) - rows_.begin());
  keep_centred(current, rect.height());
  const std::optional<int> chosen = list(
      scene.ui, "moves", rect,
      {"board:move_list", count, current, kRowHeight, "board:key_row_up", "board:key_row_down"},
      [&](int index, const Rect& row) { draw_row(scene, row, rows_[index]); });
  if (!chosen) return;
  study::go_to(scene.study, rows_[*chosen].node);
  scene.ui.navigated();
}

}  // namespace plyground::web
