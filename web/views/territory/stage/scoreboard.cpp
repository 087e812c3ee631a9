#include "web/views/territory/stage/scoreboard.h"

#include <numbers>

#include "web/ui/icons.h"
#include "web/ui/labels.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kRoomForAssumption = 220;

struct Part {
  const char* icon;
  const char* label;
  const char* meaning;
  int Score::* points;
  int Bonus::* each;
};

constexpr std::array<Part, 3> kParts{{
    {icon::kBrickWall, "board:walls", "board:wall_points", &Score::wall, &Bonus::wall},
    {icon::kGrid, "board:territory", "board:territory_points", &Score::territory,
     &Bonus::territory},
    {icon::kStar, "board:castles", "board:castle_points", &Score::castle, &Bonus::castle},
}};

void explain_part(Ui& ui, const Rect& rect, const Situation& shown, Team team, const Part& part) {
  if (!ui.pointing_at(rect)) return;
  ui.explain(rect, {part.meaning, shown.scores[team].*part.points, shown.bonus.*part.each});
}

void draw_part_rows(Ui& ui, Rect rect, const Situation& shown, Team team) {
  const Scores& scores = shown.scores;
  int largest = 1;
  for (const Part& part : kParts) {
    largest = std::max({largest, scores[0].*part.points, scores[1].*part.points});
  }
  const float height = rect.height() / kParts.size();
  for (const Part& part : kParts) {
    Rect row = rect.cut_top(height);
    explain_part(ui, row, shown, team, part);
    const int points = scores[team].*part.points;
    draw_text(ui, row.cut_left(62).point(0, 0.5F), ui.say(part.label),
              {.size = kSmallText, .color = ui.theme.muted, .anchor = {0, 0.5F}});
    draw_text(ui, row.cut_right(46).point(1, 0.5F), grouped(points),
              {.size = kSmallText, .anchor = {1, 0.5F}});
    const Rect bar = row.inset(0, (row.height() - 5) / 2);
    ui.paint().AddRectFilled(bar.min, bar.max, faded(ui.theme.muted, 0.14F), 3);
    if (points <= 0) continue;
    const float share = static_cast<float>(points) / static_cast<float>(largest);
    ui.paint().AddRectFilled(bar.min, bar.point(share, 1), ui.theme.player[team], 3);
  }
}

/// Names the parts if there is room, and else shows their icons.
void draw_part_line(Ui& ui, Rect rect, const Situation& shown, Team team) {
  constexpr float kRoomForName = 88;
  const Score& score = shown.scores[team];
  const float width = rect.width() / kParts.size();
  for (const Part& part : kParts) {
    const Rect cell = rect.cut_left(width);
    explain_part(ui, cell, shown, team, part);
    const Rect name =
        draw_text(ui, cell.point(0, 0.5F), width < kRoomForName ? part.icon : ui.say(part.label),
                  {.size = 11.5F, .color = ui.theme.muted, .anchor = {0, 0.5F}});
    draw_text(ui, {name.max.x + 4, cell.centre().y}, grouped(score.*part.points),
              {.size = 11.5F, .anchor = {0, 0.5F}});
  }
}

}  // namespace

void draw_team_symbol(Ui& ui, ImVec2 centre, float radius, Team team) {
  constexpr float kSixth = std::numbers::pi_v<float> / 3;
  const float start = team == 0 ? kSixth / 2 : 0;
  ui.paint().PathArcTo(centre, radius, start, start + 5 * kSixth, 5);
  ui.paint().PathFillConvex(ui.theme.player[team]);
}

void draw_score(Ui& ui, const Rect& rect, const Situation& shown, Team team) {
  const Scores& scores = shown.scores;
  const bool to_move = shown.mover == team;
  const Color color = ui.theme.player[team];
  ui.paint().AddRectFilled(rect.min, rect.max, faded(color, 0.08F), kCardRounding);
  if (to_move) ui.paint().AddRect(rect.min, rect.max, faded(color, 0.7F), kCardRounding, 0, 1.5F);

  const bool tall = rect.height() >= kScoreCardHeight;
  Rect inside = tall ? rect.inset(12, 8) : rect.inset(kGap, 3);
  Rect top = inside.cut_top(tall ? 36 : 22);
  const Message& name = shown.names[team];
  if (ui.pointing_at(top)) {
    ui.explain(top, {to_move ? "board:total_to_move" : "board:total", name, scores[team].total()});
  }
  draw_team_symbol(ui, top.cut_left(tall ? 22 : 17).point(0.35F, 0.5F), tall ? 8 : 6.5F, team);
  const Rect total =
      draw_text(ui, top.point(1, 0.5F), grouped(scores[team].total()),
                {.size = tall ? 26.0F : 16.0F, .bold = true, .color = color, .anchor = {1, 0.5F}});
  top.max.x = total.min.x - 4;
  if (shown.assumes_bonus && (tall || rect.width() >= kRoomForAssumption)) {
    const Bonus& bonus = shown.bonus;
    const std::string text = ui.say({"board:if_bonus", bonus.wall, bonus.territory, bonus.castle});
    const TextStyle style{.size = 11, .color = ui.theme.muted, .anchor = {0, 0.5F}};
    const Rect place = tall ? top.cut_bottom(16) : top.cut_right(text_size(ui, text, style).x);
    draw_text(ui, place.point(0, 0.5F), text, style);
  }
  draw_text(ui, top.point(0, 0.5F), ui.say(name),
            {.bold = true,
             .anchor = {0, 0.5F},
             .max_width = std::max(1.0F, top.width()),
             .shrinks = true});
  if (rect.height() < kScoreStripHeight) return;
  (tall ? draw_part_rows : draw_part_line)(ui, inside, shown, team);
}

}  // namespace plyground::web
