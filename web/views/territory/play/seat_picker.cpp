#include "web/views/territory/play/seat_picker.h"

#include <cmath>

#include "plyground/territory/plans/bot_profiles.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr BotProfile kPerson{"", "board:person", "board:person_summary"};

constexpr BotProfile kProgram{study::kProgramSeat, "program:title", "program:summary"};

bool offer(Ui& ui, const BotProfile& profile, std::string& seated) {
  const std::string id = "player/" + std::string(profile.name.empty() ? "person" : profile.name);
  const bool chosen = button(ui, id, profile.title, {.on = seated == profile.name});
  if (const Rect rect = ui.output.controls.back().rect; ui.pointing_at(rect)) {
    ui.explain(rect, profile.summary);
  }
  if (chosen) seated = profile.name;
  return chosen;
}

bool draw_choices(Ui& ui, std::string& seated) {
  bool chosen = false;
  {
    const Row row(ui);
    for (const BotProfile& profile : {kPerson, kProgram}) chosen |= offer(ui, profile, seated);
  }
  for (const bool levels : {true, false}) {
    heading(ui, levels ? "board:levels" : "board:other_bots");
    const Row row(ui);
    for (const BotProfile& profile : bot_profiles()) {
      if ((profile.level > 0) == levels) chosen |= offer(ui, profile, seated);
    }
  }
  return chosen;
}

}  // namespace

const BotProfile& profile_of(std::string_view name) {
  if (name == kProgram.name) return kProgram;
  const std::span profiles = bot_profiles();
  const auto found = std::ranges::find(profiles, name, &BotProfile::name);
  return found == profiles.end() ? kPerson : *found;
}

std::optional<Team> SeatPicker::draw(Scene& scene, bool cramped) {
  Ui& ui = scene.ui;
  std::optional<Team> changed;
  for (const Team team : kTeams) {
    if (cramped && open_ == other(team)) continue;
    std::string& seated = scene.study.seating.bots[team];
    Rect row = ui.place({0, control_height(ui)});
    if (button(ui, "seat/" + std::to_string(team + 1), profile_of(seated).title,
               {.icon = seated.empty() ? icon::kUser : icon::kBot,
                .on = open_ == team,
                .at = row.cut_right(std::round(row.width() * 0.56F))})) {
      open_ = open_ == team ? std::nullopt : std::optional(team);
    }
    draw_team_symbol(ui, row.cut_left(24).point(0.35F, 0.5F), 8, team);
    draw_text(ui, row.point(0, 0.5F), ui.say(shown_name(scene.record(), team)),
              {.bold = true, .anchor = {0, 0.5F}, .max_width = row.width() - kGap});
    if (open_ == team && draw_choices(ui, seated)) {
      open_.reset();
      changed = team;
    }
  }
  return changed;
}

}  // namespace plyground::web
