#include "web/views/territory/stage/inspector.h"

#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/cell_notes.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr TextStyle kStoryText{.size = 12.5F};
constexpr std::size_t kMaxEventsShown = 40;

/// Takes room for a sentence that starts `indent` from the left, and draws it.
Rect indented(Ui& ui, const Message& sentence, float indent, float least_height = 0) {
  const std::string text = ui.say(sentence);
  const float width = ImGui::GetContentRegionAvail().x - indent;
  const Rect rect =
      ui.place({0, std::max(least_height, wrapped_height(ui, text, width, kStoryText))});
  draw_wrapped(ui, {rect.min + ImVec2(indent, 0), rect.max}, text, kStoryText);
  return rect;
}

ImVec2 first_line(const Rect& rect) { return rect.min + ImVec2(0, line_height(kStoryText) / 2); }

void draw_history(Scene& scene, Cell cell) {
  Ui& ui = scene.ui;
  const std::vector<CellEvent> events = cell_history(scene.field(), scene.past(), cell);
  heading(ui, "board:history");
  if (events.empty()) caption(ui, "board:no_history");
  for (std::size_t age = 0; age < std::min(events.size(), kMaxEventsShown); ++age) {
    const CellEvent& event = events[events.size() - 1 - age];
    const Rect rect = indented(ui, event.what, 40, target_size(ui, 0));
    const Pressable state =
        pressable(ui, {"history/" + std::to_string(age),
                       ui.say({"board:at_turn", event.turn, event.what}), rect});
    draw_chip(ui, first_line(rect), std::to_string(event.turn),
              state.hovered ? ui.theme.accent : ui.theme.player[event.team], {0, 0.5F});
    if (state.clicked) scene.seek(event.turn);
  }
  if (events.size() > kMaxEventsShown) {
    caption(ui, {"board:earlier_events", events.size() - kMaxEventsShown});
  }
}

}  // namespace

void draw_cell_story(Scene& scene) {
  Ui& ui = scene.ui;
  const Cell cell = *scene.study.selected;
  Rect top = ui.place({0, target_size(ui, 26)});
  if (icon_button(ui, "deselect", icon::kX, "board:deselect", top.cut_right(top.height()))) {
    scene.study.selected.reset();
    ui.navigated();
  }
  draw_text(ui, top.point(0, 0.5F), ui.say({"board:cell", cell_name(cell)}),
            {.bold = true, .anchor = {0, 0.5F}});
  for (const Message& fact : cell_facts(scene, cell)) paragraph(ui, fact, kStoryText);
  for (const Team team : kTeams) {
    const Rect rect = indented(ui, territory_reason(scene.field(), scene.past(), cell, team), 18);
    draw_team_symbol(ui, first_line(rect) + ImVec2(6, 0), 6, team);
  }
  draw_history(scene, cell);
}

}  // namespace plyground::web
