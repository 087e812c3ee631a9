#include "web/views/speed/panels/why_panel.h"

#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"

namespace plyground::web::speed_view {
namespace {

constexpr float kRowHeight = 27;

/// One thing that is going on, and why.
struct Note {
  std::optional<Robot> robot;  // none for a race, which is both robots'

  Message headline;
  Message why;
};

std::vector<Note> notes_at(const SpeedStudy& study, const Scene& scene) {
  std::vector<Note> notes;
  const auto add = [&](const speed::Bar& bar, Message why) {
    notes.push_back({bar.start.robot, scene.headline(bar), std::move(why)});
  };
  if (const speed::Bar* bar = scene.timeline.find(study.selected_bar.value_or(-1))) {
    add(*bar, scene.why(*bar, study.cursor_ms));
  } else if (scene.job_at(Robot::kA, study.cursor_ms) == nullptr) {
    notes.push_back({scene.outcome->winner, "speed:the_end", scene.why_won()});
  } else {
    const speed::Race* race = nullptr;
    for (const Robot robot : {Robot::kB, Robot::kA}) {
      const speed::Bar& job = *scene.job_at(robot, study.cursor_ms);
      add(job, scene.reason(job, study.cursor_ms));
      if (const speed::Race* own = scene.timeline.race_of(job)) race = own;
    }
    if (race != nullptr)
      notes.push_back({std::nullopt,
                       {"speed:headline_race", name(race->pile), race->time_ms},
                       scene.why(*race)});
  }
  return notes;
}

void draw_note(Ui& ui, const Note& note) {
  constexpr float kIndent = 11;
  const Color color = note.robot ? player_color(ui.theme, *note.robot) : ui.theme.highlight;
  const TextStyle head{.size = 13, .bold = true, .color = note.robot ? color : 0};
  const TextStyle body{.size = 13};
  const std::string headline = ui.say(note.headline);
  const std::string why = ui.say(note.why);
  const float width = ImGui::GetContentRegionAvail().x - kIndent;
  Rect rect = ui.place(
      {0, wrapped_height(ui, headline, width, head) + wrapped_height(ui, why, width, body)});
  const Rect rule = rect.cut_left(kIndent).cut_left(3);
  ui.paint().AddRectFilled(rule.min, rule.max, color, 2);
  rect.cut_top(draw_wrapped(ui, rect, headline, head));
  draw_wrapped(ui, rect, why, body);
}

/// The events worth a row: what starts, what is cancelled, and the win.
std::vector<int> listed_events(const Scene& scene) {
  std::vector<int> indices;
  for (int index = 0; const speed::Event& event : scene.trace.events) {
    if (is_start(event.action) || event.action >= Action::kCancel) indices.push_back(index);
    ++index;
  }
  return indices;
}

void draw_event(Ui& ui, Rect row, const speed::Event& event, bool past) {
  const float opacity = past ? 1 : 0.62F;
  const Color player = player_color(ui.theme, event.robot);
  const bool race = event.action == Action::kCancel;
  draw_text(ui, row.cut_left(40).point(1, 0.5F), grouped(event.time_ms),
            {.size = kSmallText, .color = ui.theme.muted, .anchor = {1, 0.5F}});
  draw_chip(ui, row.cut_left(34).centre(), name(event.robot), player, {0.5F, 0.5F});
  draw_text(ui, row.cut_left(19).point(0, 0.5F), action_icon(event.action),
            {.size = 13, .color = race ? ui.theme.highlight : ui.theme.muted, .anchor = {0, 0.5F}});
  draw_text(ui, row.point(0, 0.5F), ui.say(deed(event)),
            {.size = 13,
             .bold = event.action >= Action::kCancel,
             .color = faded(ui.theme.text, opacity),
             .anchor = {0, 0.5F},
             .max_width = row.width(),
             .shrinks = true});
}

/// The selected event's row, or else the last that has happened.
int current_row(const SpeedStudy& study, const Scene& scene, const std::vector<int>& rows) {
  int current = 0;
  for (int row = 0; const int index : rows) {
    if (index == study.selected_bar) return row;
    if (scene.trace.events[index].time_ms <= study.cursor_ms) current = row;
    ++row;
  }
  return current;
}

/// Returns whether the visitor chose one.
bool draw_events(Ui& ui, float height, SpeedStudy& study, const Scene& scene) {
  const std::vector<int> rows = listed_events(scene);
  const std::optional<int> chosen = list(
      ui, "events", ui.place({0, height}),
      {"speed:events", static_cast<int>(rows.size()), current_row(study, scene, rows), kRowHeight},
      [&](int row, const Rect& place) {
        const speed::Event& event = scene.trace.events[rows[row]];
        draw_event(ui, place, event, event.time_ms <= study.cursor_ms);
      });
  if (!chosen) return false;
  study.selected_bar = rows[*chosen];
  study.cursor_ms = scene.trace.events[rows[*chosen]].time_ms;
  ui.navigated();
  return true;
}

}  // namespace

bool draw_why_panel(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene) {
  constexpr float kRoomForNotes = 250;
  const float row_height = target_size(ui, kRowHeight);
  const float least_height = 5 * row_height;
  const auto draw_notes = [&] {
    for (const Note& note : notes_at(study, scene)) draw_note(ui, note);
  };
  // Where there is room for both, the list comes first, so that it stays put under the pointer.
  const float spare = panel.remaining().height() - kRoomForNotes;
  if (spare < least_height || ui.display.phone()) {
    draw_notes();
    heading(ui, "speed:events");
    return draw_events(ui, least_height, study, scene);
  }
  const bool chosen = draw_events(ui, std::floor(spare / row_height) * row_height, study, scene);
  divider(ui);
  draw_notes();
  return chosen;
}

std::vector<Message> tell_moment(const SpeedStudy& study, const Scene& scene) {
  std::vector<Message> sentences;
  for (const Note& note : notes_at(study, scene)) {
    sentences.emplace_back("ui:value", note.headline, note.why);
  }
  return sentences;
}

}  // namespace plyground::web::speed_view
