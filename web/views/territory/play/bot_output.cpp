#include "web/views/territory/play/bot_output.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"

namespace plyground::web {

using namespace territory;

namespace {

/// The turn and what was said on it. The turn is 0 if there is none.
std::pair<int, const BotOutput*> recent_output(const Scene& scene) {
  for (int turn = scene.turn(); turn > std::max(0, scene.turn() - 2); --turn) {
    const auto& output = (*scene.analysis().tree)[scene.line().path[turn]].output;
    if (output && !(*output)->says_nothing()) return {turn, &**output};
  }
  return {0, nullptr};
}

void draw_mark_arrow(Ui& ui, const BoardGeometry& board, const BotMark& mark) {
  const float size = board.cell_size;
  const ImVec2 way = board.centre(mark.to) - board.centre(mark.from);
  const ImVec2 heading = way / std::hypot(way.x, way.y);
  const ImVec2 tip = board.centre(mark.to) - heading * size * 0.08F;
  const float head = std::clamp(size * 0.42F, 6.0F, 20.0F);
  const ImVec2 base = tip - heading * head;
  const ImVec2 across = ImVec2(-heading.y, heading.x) * head * 0.52F;
  const std::array shaft{board.centre(mark.from) + heading * size * 0.36F, base};
  const Color color = faded(rgb(mark.rgb), 0.8F);
  ui.paint().AddPolyline(shaft.data(), 2, color, 0, head * 0.3F);
  ui.paint().AddTriangleFilled(tip, base + across, base - across, color);
}

/// On a ground of its own, so that it can be read over walls and masons.
void draw_mark_text(Ui& ui, const BoardGeometry& board, const BotMark& mark) {
  const ImVec2 centre = (board.centre(mark.from) + board.centre(mark.to)) / 2;
  const bool is_arrow = mark.from != mark.to;
  const TextStyle style{.size = std::clamp(std::round(board.cell_size * 0.36F), 8.0F, 13.0F),
                        .bold = true,
                        .anchor = {0.5F, 0.5F},
                        .max_width = board.cell_size * (is_arrow ? 3 : 1)};
  ImVec2 size = text_size(ui, mark.text, style);
  size.x = std::min(size.x + 4, style.max_width);
  const Rect ground = Rect::around(centre, size);
  ui.paint().AddRectFilled(ground.min, ground.max, faded(ui.theme.surface, 0.8F), 3);
  draw_text(ui, centre, mark.text, style);
  if (ui.pointing_at(ground)) ui.explain(ground, {"program:mark", mark.text});
}

}  // namespace

void draw_bot_marks(const Scene& scene, const BoardGeometry& board, const BotOutput& output) {
  if (!scene.study.show_intentions) return;
  Ui& ui = scene.ui;
  const auto each = [&](auto draw) {
    for (const BotMark& mark : output.marks) {
      // An edit of the text may have made the field smaller.
      if (scene.field().contains(mark.from) && scene.field().contains(mark.to)) draw(mark);
    }
  };
  each([&](const BotMark& mark) {
    if (mark.from != mark.to) return;
    const Rect rect = board.cell_rect(mark.from).inset(1);
    // A tint would muddy a mason's colour.
    if (!scene.position().has_mason(0, mark.from) && !scene.position().has_mason(1, mark.from)) {
      ui.paint().AddRectFilled(rect.min, rect.max, faded(rgb(mark.rgb), 0.3F), 3);
    }
    ui.paint().AddRect(rect.min, rect.max, rgb(mark.rgb), 3, 0, 1.5F);
  });
  each([&](const BotMark& mark) {
    if (mark.from != mark.to) draw_mark_arrow(ui, board, mark);
  });
  each([&](const BotMark& mark) {
    if (!mark.text.empty()) draw_mark_text(ui, board, mark);
  });
}

void draw_bot_text(Ui& ui, const BotOutput& output) {
  constexpr int kMostLines = 8;
  if (!output.problem.empty()) callout(ui, verbatim(output.problem), ui.theme.bad);
  if (output.errors.empty()) return;
  std::size_t start = output.errors.size();
  for (int line = 0; line < kMostLines && start != 0 && start != std::string::npos; ++line) {
    start = output.errors.rfind('\n', start - 1);
  }
  std::string text = start == std::string::npos ? output.errors : "…" + output.errors.substr(start);
  std::ranges::replace(text, '\t', ' ');
  paragraph(ui, verbatim(text), {.size = kSmallText});
}

void draw_recent_marks(const Scene& scene, const BoardGeometry& board) {
  if (const BotOutput* output = recent_output(scene).second) draw_bot_marks(scene, board, *output);
}

void draw_recent_output(Scene& scene) {
  const auto [turn, output] = recent_output(scene);
  if (output == nullptr) return;
  Ui& ui = scene.ui;
  const Team team = scene.past()[turn - 1].position.mover;
  heading(ui, {"program:output", shown_name(scene.record(), team), turn});
  draw_bot_text(ui, *output);
  const Row row(ui);
  if (button(ui, "open-log", "program:open_log", {.icon = icon::kList})) {
    ui.host.send({"workshop", 0, "open"});
  }
  bool& shown = scene.study.show_intentions;
  if (!output->marks.empty() && button(ui, "show-marks", "program:show_marks", {.on = shown})) {
    shown = !shown;
  }
}

std::optional<TurnRemark> output_remark(const Scene& scene, study::NodeId node) {
  const auto& output = (*scene.analysis().tree)[node].output;
  if (!output || (*output)->says_nothing()) return std::nullopt;
  const Theme& theme = scene.ui.theme;
  if ((*output)->problem.empty()) {
    return TurnRemark{icon::kBot, theme.muted, "program:said", (*output)->errors};
  }
  return TurnRemark{icon::kTriangleAlert, theme.bad, "program:failed", (*output)->problem};
}

}  // namespace plyground::web
