#include "web/views/territory/review/retry_panel.h"

#include "plyground/territory/phrases.h"
#include "web/jobs/payload.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/marks.h"
#include "web/views/territory/review/grades.h"
#include "web/views/territory/review/review_run.h"

namespace plyground::web {

using namespace territory;
using study::Retry;

namespace {

/// The exercise, while the cursor is at it.
const TurnReview* open_exercise(const Scene& scene) {
  const MatchReview* const review = scene.review->shown();
  const std::optional<Retry>& retry = scene.study.review.retry;
  if (review == nullptr || !review->finished || !retry) return nullptr;
  const TurnReview* const turn = next_exercise(*review, retry->team, retry->turn);
  return turn == scene.review->mark_at_cursor(scene) ? turn : nullptr;
}

int count_exercises(const MatchReview& review, Team team, int before) {
  int count = 0;
  for (const TurnReview& turn : review.turns) {
    if (turn.turn < before && turn.team == team && turn.is_marked()) ++count;
  }
  return count;
}

void end_retry(Scene& scene) {
  if (open_exercise(scene) != nullptr) study::clear_orders(scene.study);
  scene.study.review.retry.reset();
  ImGui::SetScrollY(0);
  scene.study.selected.reset();
  scene.ui.navigated();
}

/// Returns whether its button closed the panel.
bool draw_retry_heading(Scene& scene, const Message& text) {
  Ui& ui = scene.ui;
  Rect row = ui.place({0, target_size(ui, 26)});
  const bool closed = tool_button(ui, {"end-retry", icon::kX, "Escape", "retry:end"},
                                  row.cut_right(control_height(ui)));
  ui.announce(text);
  draw_text(ui, row.point(0, 0.5F), ui.say(text),
            {.bold = true, .anchor = {0, 0.5F}, .max_width = row.width(), .shrinks = true});
  if (closed) end_retry(scene);
  return closed;
}

void draw_retry_result(Scene& scene, const MatchReview& review) {
  Ui& ui = scene.ui;
  const Retry retry = *scene.study.review.retry;
  callout(ui,
          {"retry:done", shown_name(scene.record(), retry.team), retry.solved,
           count_exercises(review, retry.team, kMaxTurns)},
          ui.theme.good);
  const Row row(ui);
  for (const Team team : {retry.team, other(retry.team)}) {
    if (next_exercise(review, team, 0) != nullptr &&
        button(ui, "learn/" + std::to_string(team + 1),
               {"retry:as", shown_name(scene.record(), team)}, {.icon = icon::kLightbulb})) {
      begin_retry(scene, review, {team});
    }
  }
}

void offer_help(Scene& scene, const TurnReview& turn) {
  Ui& ui = scene.ui;
  Retry& retry = *scene.study.review.retry;
  const bool hinted = retry.help == Retry::Help::kHint;
  const char* const label = hinted ? "retry:solution" : "retry:hint";
  const bool pressed = button(ui, "retry-help", label, {.icon = icon::kLightbulb});
  if (!ui.key("h", label) && !pressed) return;
  retry.help = hinted ? Retry::Help::kSolution : Retry::Help::kHint;
  scene.study.selected.reset();
  if (hinted) {
    study::clear_orders(scene.study);
  } else {
    scene.study.selected = scene.position().masons[turn.team][turn.mason];
  }
  ui.navigated();
}

}  // namespace

const TurnReview* next_exercise(const MatchReview& review, Team team, int turn) {
  for (const TurnReview& each : review.turns) {
    if (each.turn >= turn && each.team == team && each.is_marked()) return &each;
  }
  return nullptr;
}

void begin_retry(Scene& scene, const MatchReview& review, Retry retry) {
  study::TerritoryStudy& study = scene.study;
  study::clear_orders(study);
  study.selected.reset();
  if (const TurnReview* const turn = next_exercise(review, retry.team, retry.turn)) {
    go_before(scene, *turn);
    retry.turn = turn->turn;
    if (retry.help != Retry::Help::kSolution) study.pending = turn->played;
  }
  study.review.retry = retry;
  study.review.played = 0;
  ImGui::SetScrollY(0);
  scene.ui.navigated();
}

void RetryPanel::update() {
  for (const std::string& bytes : job_.poll()) reply_ = from_payload<RetryReview>(bytes);
}

void RetryPanel::draw(Scene& scene, const MatchReview& review, bool cramped) {
  Ui& ui = scene.ui;
  const Retry retry = *scene.study.review.retry;
  const TurnReview* const turn = next_exercise(review, retry.team, retry.turn);
  const Message heading =
      turn == nullptr
          ? Message("retry:title")
          : Message("retry:progress", count_exercises(review, retry.team, turn->turn) + 1,
                    count_exercises(review, retry.team, kMaxTurns));
  if (cramped && open_exercise(scene) != nullptr) {
    // There is room in view for the orders alone.
    draw_exercise(scene, review, *turn, true);
    draw_retry_heading(scene, heading);
    return;
  }
  if (draw_retry_heading(scene, heading)) return;
  if (turn == nullptr) return draw_retry_result(scene, review);
  if (open_exercise(scene) != nullptr) return draw_exercise(scene, review, *turn, false);
  paragraph(ui, {"retry:away", turn->turn + 1});
  if (button(ui, "resume-retry", "retry:resume",
             {.icon = icon::kUndo, .look = ButtonStyle::Look::kPrimary})) {
    begin_retry(scene, review, retry);
  }
}

void RetryPanel::draw_exercise(Scene& scene, const MatchReview& review, const TurnReview& turn,
                               bool cramped) {
  Ui& ui = scene.ui;
  Retry& retry = *scene.study.review.retry;
  const bool revealed = retry.help == Retry::Help::kSolution;
  const auto draw_task = [&] {
    callout(ui, {"ui:two_lines", headline(turn), revealed ? reasons(turn) : Message("retry:task")},
            color_of(ui, turn.grade));
  };
  if (!cramped || revealed) draw_task();
  if (cramped && !revealed) draw_verdict(scene, turn);
  if (!revealed && !solves(scene) && OrderPad::draw_controls(scene, "retry:check")) {
    retry.tried = scene.study.pending;
    ImGui::SetScrollY(0);
    if (job_.failed()) request_ = {};
  }
  if (!cramped && !revealed) draw_verdict(scene, turn);
  const bool solved = !revealed && solves(scene);
  if (retry.help == Retry::Help::kHint && !solved) {
    callout(ui, {"retry:look_at", turn.mason + 1}, ui.theme.accent);
  }
  bool goes_on = false;
  {
    const Row row(ui);
    const bool over = solved || revealed;
    if (!over) offer_help(scene, turn);
    const char* const label = over ? "retry:next" : "retry:skip";
    goes_on = button(ui, "retry-next", label,
                     {.icon = icon::kSkipForward,
                      .look = over ? ButtonStyle::Look::kPrimary : ButtonStyle::Look::kPlain});
    goes_on |= over && ui.key("Enter", label);
  }
  if (solved) paragraph(ui, {"retry:engine_had", reasons(turn)}, {.size = 12.5F});
  if (cramped && !revealed) draw_task();
  if (!goes_on) return;
  const int so_far = std::min(retry.solved, turn.turn) + (solved ? 1 : 0);
  begin_retry(scene, review, {.team = retry.team, .turn = turn.turn + 1, .solved = so_far});
}

void RetryPanel::draw_verdict(Scene& scene, const TurnReview& turn) {
  Ui& ui = scene.ui;
  const Orders& orders = scene.study.pending;
  if (scene.study.review.retry->tried != orders) return;
  if (orders == turn.played) return callout(ui, "retry:same", ui.theme.highlight);
  const api::RetryRequest request{scene.field(), scene.position(), scene.record().match.turn_limit,
                                  turn.played,   turn.better,      orders};
  if (request != request_) {
    request_ = request;
    reply_.reset();
    job_.start(ui.host, "retry", to_payload(request_));
  }
  if (job_.failed()) return callout(ui, "plan:failed", ui.theme.bad);
  if (!reply_) return callout(ui, "retry:checking", ui.theme.muted);
  const bool fails =
      reply_->verdict == RetryVerdict::kNoBetter || reply_->verdict == RetryVerdict::kWorse;
  callout(ui, explain(*reply_),
          solves(scene) ? ui.theme.good
          : fails       ? ui.theme.bad
                        : ui.theme.highlight);
}

bool RetryPanel::solves(const Scene& scene) const {
  const Orders& orders = scene.study.pending;
  return reply_ && reply_->verdict == RetryVerdict::kSolved &&
         scene.study.review.retry->tried == orders && request_.retry == orders &&
         request_.position == scene.position();
}

bool RetryPanel::handle(Scene& scene, const BoardInput& input) {
  return open_exercise(scene) != nullptr &&
         scene.study.review.retry->help != Retry::Help::kSolution && pad_.handle(scene, input);
}

void RetryPanel::draw_overlay(Scene& scene, const BoardGeometry& board) const {
  const TurnReview* const turn = open_exercise(scene);
  if (turn == nullptr) return;
  const Retry::Help help = scene.study.review.retry->help;
  if (help == Retry::Help::kSolution) return draw_better_turn(scene, board, *turn, 0);
  Marks marks(scene.ui, board);
  const std::span masons = scene.position().masons_of(turn->team);
  if (help == Retry::Help::kHint) {
    marks.outline(turn->area, scene.ui.theme.highlight);
    marks.frame(masons[turn->mason], scene.ui.theme.highlight);
  }
  for (int mason = 0; mason < std::ssize(masons); ++mason) {
    if (scene.study.pending[mason] == turn->played[mason]) continue;
    marks.action(masons[mason], turn->played[mason], faded(color_of(scene.ui, turn->grade), 0.5F));
  }
  pad_.draw_overlay(scene, board, scene.study.pending);
}

}  // namespace plyground::web
