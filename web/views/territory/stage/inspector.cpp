#include "web/views/territory/stage/inspector.h"

#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/cell_notes.h"
#include "web/views/territory/board/shading.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr TextStyle kStoryText{.size = 12.5F};
constexpr std::size_t kMaxEventsShown = 40;

/// Takes room for a sentence that starts `indent` from the left, and draws it.
Rect indented(Ui& ui, const Message& sentence, float indent) {
  const std::string text = ui.say(sentence);
  const float width = ImGui::GetContentRegionAvail().x - indent;
  const Rect rect = ui.place({0, wrapped_height(ui, text, width, kStoryText)});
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
    const Rect rect = indented(ui, event.what, 40);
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

/// A board of two cells, the left one for team 1 and the right one for team 2.
Preview legend_sample(study::Paint paint) {
  Preview sample{.field = {.width = 2, .height = 1}};
  for (const Team team : kTeams) {
    const Cell cell{team, 0};
    if (paint == study::Paint::kPond) sample.field.ponds.insert(cell);
    if (paint == study::Paint::kCastle) sample.field.castles.insert(cell);
    if (paint == study::Paint::kMason) sample.unnumbered_masons[team].insert(cell);
    if (paint == study::Paint::kWall) sample.position.walls[team].insert(cell);
    if (paint == study::Paint::kTerritory) sample.position.territory[team].insert(cell);
  }
  sample.position.enclosed = sample.position.territory;
  return sample;
}

}  // namespace

void draw_cell_story(Scene& scene) {
  Ui& ui = scene.ui;
  const Cell cell = *scene.study.selected;
  Rect top = ui.place({0, 26});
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

void draw_legend(Ui& ui) {
  using enum study::Paint;
  constexpr float kSampleSide = 24;
  for (const auto& [paint, label] : {std::pair{kMason, "board:mason"},
                                     {kWall, "board:wall"},
                                     {kTerritory, "board:territory"},
                                     {kCastle, "board:castle"},
                                     {kPond, "board:pond"}}) {
    Rect row = ui.place({0, kSampleSide});
    const Preview sample = legend_sample(paint);
    ui.shade(row.cut_left(2 * kSampleSide), board_shading(ui.theme, {sample, sample.position}));
    draw_text(ui, row.point(0, 0.5F) + ImVec2(10, 0), ui.say(label),
              {.size = kStoryText.size, .anchor = {0, 0.5F}});
  }
  caption(ui, "board:legend_hint");
}

}  // namespace plyground::web
