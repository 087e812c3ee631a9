#include "web/views/territory/review/report.h"

#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/territory/review/grades.h"
#include "web/views/territory/review/retry_panel.h"
#include "web/views/territory/review/review_run.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kMarkRowHeight = 26;
constexpr int kMarkRowsInView = 8;

/// "?? Turn 13  ⬢ Team 1      −350"
void draw_mark_row(const Scene& scene, Rect row, const TurnReview& turn) {
  Ui& ui = scene.ui;
  draw_grade(ui, row.cut_left(25).point(0.36F, 0.5F), 9, turn.grade);
  TextStyle style{.size = 13, .bold = true, .color = color_of(ui, turn.grade), .anchor = {1, 0.5F}};
  row.max.x = draw_text(ui, row.point(1, 0.5F), ui.say({"report:loss", turn.loss}), style).min.x;
  style = {.size = 13, .bold = true, .anchor = {0, 0.5F}};
  row.min.x =
      draw_text(ui, row.point(0, 0.5F), ui.say({"report:turn", turn.turn + 1}), style).max.x;
  draw_team_symbol(ui, row.cut_left(24).point(0.62F, 0.5F), 5, turn.team);
  draw_text(ui, row.point(0, 0.5F), ui.say(shown_name(scene.record(), turn.team)),
            {.size = 12.5F,
             .color = ui.theme.muted,
             .anchor = {0, 0.5F},
             .max_width = std::max(1.0F, row.width() - kGap)});
}

void draw_deciding_turn(Scene& scene, const TurnReview& turn, int rank, bool reveals) {
  Ui& ui = scene.ui;
  const TextStyle style{.size = 12.5F};
  const std::string text = ui.say(reasons(turn));
  const float width = ImGui::GetContentRegionAvail().x - 2 * kGap;
  const Rect card = ui.place({0, kMarkRowHeight + wrapped_height(ui, text, width, style) + kGap});
  const bool chosen = scene.review->mark_at_cursor(scene) == &turn;
  const Pressable press =
      pressable(ui, {"deciding/" + std::to_string(rank), ui.say(headline(turn)) + '\n' + text, card,
                     Control::Role::kToggle, true, chosen ? 1 : 0});
  if (chosen && reveals &&
      !(ImGui::IsRectVisible(card.min, card.min + ImVec2(1, 1)) &&
        ImGui::IsRectVisible(card.max - ImVec2(1, 1), card.max))) {
    ImGui::SetScrollHereY();
  }
  const Color color = color_of(ui, turn.grade);
  ui.paint().AddRectFilled(
      card.min, card.max,
      chosen ? faded(color, 0.1F) : faded(ui.theme.sunken, press.hovered ? 1 : 0.6F),
      kControlRounding);
  if (chosen) ui.paint().AddRect(card.min, card.max, faded(color, 0.7F), kControlRounding);
  Rect inside = card.inset(kGap, 2);
  draw_mark_row(scene, inside.cut_top(kMarkRowHeight), turn);
  draw_wrapped(ui, inside, text, style);
  if (press.clicked) go_before(scene, turn);
}

/// The team's next turn of that grade after the cursor, or else its first.
void go_to_next_mark(Scene& scene, const MatchReview& review, Team team, Grade grade) {
  const auto count = static_cast<int>(review.turns.size());
  for (int step = 1; step <= count; ++step) {
    const TurnReview& turn = review.turns[(std::min(scene.turn(), count - 1) + step) % count];
    if (turn.team == team && turn.grade == grade) return go_before(scene, turn);
  }
}

void draw_mark_count(Scene& scene, const MatchReview& review, Rect rect, Team team, Grade grade) {
  Ui& ui = scene.ui;
  const int count = count_marks(review, team, grade);
  const Message label{"report:count", shown_name(scene.record(), team), title(grade), count};
  const std::string id = kGradeNames[static_cast<int>(grade)] + ('/' + std::to_string(team + 1));
  const Pressable press =
      pressable(ui, {id, ui.say(label), rect, Control::Role::kButton, count > 0});
  if (press.hovered) {
    ui.paint().AddRectFilled(rect.min, rect.max, faded(ui.theme.muted, 0.14F), kControlRounding);
  }
  if (press.hovered || ui.pointing_at(rect)) ui.explain(rect, label);
  draw_grade(ui, rect.centre() - ImVec2(8, 0), 8, grade);
  draw_text(ui, rect.centre() + ImVec2(4, 0), std::to_string(count),
            {.size = 13,
             .bold = count > 0,
             .color = count > 0 ? ui.theme.text : ui.theme.muted,
             .anchor = {0, 0.5F}});
  if (press.clicked) go_to_next_mark(scene, review, team, grade);
}

void draw_accuracy(Scene& scene, const MatchReview& review, Rect card, Team team) {
  Ui& ui = scene.ui;
  const Color color = ui.theme.player[team];
  const Message name = shown_name(scene.record(), team);
  const int accuracy = review.accuracy[team];
  ui.paint().AddRectFilled(card.min, card.max, faded(color, 0.08F), kControlRounding);
  Rect top = card.cut_top(32).inset(kGap, 0);
  if (accuracy >= 0) {
    const Message sentence{"report:accuracy_of", name, accuracy};
    ui.output.prose.append(ui.say(sentence)) += '\n';
    if (ui.pointing_at(top)) ui.explain(top, sentence);
    top.max.x = draw_text(ui, top.point(1, 0.5F), std::to_string(accuracy) + '%',
                          {.size = 17, .bold = true, .color = color, .anchor = {1, 0.5F}})
                    .min.x;
  }
  draw_team_symbol(ui, top.cut_left(16).point(0.35F, 0.5F), 6, team);
  draw_text(ui, top.point(0, 0.5F), ui.say(name),
            {.size = 13, .bold = true, .anchor = {0, 0.5F}, .max_width = top.width() - 4});
  const float width = card.width() / kMarkedGrades.size();
  for (const Grade grade : kMarkedGrades) {
    draw_mark_count(scene, review, card.cut_left(width), team, grade);
  }
}

void draw_teams(Scene& scene, const MatchReview& review) {
  Ui& ui = scene.ui;
  const float room = ImGui::GetContentRegionAvail().x;
  const float half = std::floor((room - kGap) / 2);
  const float width = half < kMarkedGrades.size() * target_size(ui, 36) ? room : half;
  heading(ui, "report:accuracy");
  {
    const Row row(ui);
    for (const Team team : kTeams) {
      draw_accuracy(scene, review, ui.place({width, 32 + target_size(ui, 28)}), team);
    }
  }
  if (review.deciding.empty() || !review.finished) return;
  heading(ui, "retry:title");
  const Row row(ui);
  for (const Team team : kTeams) {
    if (button(ui, "learn/" + std::to_string(team + 1),
               {"retry:as", shown_name(scene.record(), team)},
               {.icon = icon::kLightbulb,
                .enabled = next_exercise(review, team, 0) != nullptr,
                .width = width})) {
      begin_retry(scene, review, {team});
    }
  }
}

void draw_marked_turns(Scene& scene, const MatchReview& review) {
  Ui& ui = scene.ui;
  std::vector<int> marked;
  int selected = -1;
  for (const TurnReview& turn : review.turns) {
    if (!turn.is_marked()) continue;
    if (&turn == scene.review->mark_at_cursor(scene)) selected = static_cast<int>(marked.size());
    marked.push_back(turn.turn);
  }
  if (marked.empty()) return;
  heading(ui, "report:marked");
  const std::optional<int> row =
      short_list(ui, "findings", kMarkRowsInView,
                 {"report:marked", static_cast<int>(marked.size()), selected, kMarkRowHeight},
                 [&](int index, const Rect& rect) {
                   draw_mark_row(scene, rect, review.turns[marked[index]]);
                 });

  // From wherever the cursor is, which the list's own keys would not know.
  const bool up = ui.key("ArrowUp", "report:key_previous");
  const bool down = ui.key("ArrowDown", "report:key_next");
  std::optional<int> wanted = row ? std::optional(marked[*row]) : std::nullopt;
  for (const int turn : marked) {
    if (up ? turn < scene.turn() : down && turn > scene.turn() && !wanted) wanted = turn;
  }
  if (wanted) go_before(scene, review.turns[*wanted]);
}

}  // namespace

void draw_report(Scene& scene, const MatchReview& review, bool reveals) {
  Ui& ui = scene.ui;
  if (!review.deciding.empty()) {
    heading(ui, review.finished ? "report:deciding" : "report:deciding_so_far");
  } else if (review.finished) {
    callout(ui, "report:no_marks", ui.theme.good);
  }
  for (int rank = 0; const int turn : review.deciding) {
    draw_deciding_turn(scene, review.turns[turn], rank++, reveals);
  }
  draw_teams(scene, review);
  draw_marked_turns(scene, review);
}

}  // namespace plyground::web
