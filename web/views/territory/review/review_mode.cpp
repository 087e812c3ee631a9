#include "web/views/territory/review/review_mode.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/engine/engine_marks.h"
#include "web/views/territory/field_request.h"
#include "web/views/territory/line/line_controls.h"
#include "web/views/territory/previews.h"
#include "web/views/territory/review/grades.h"
#include "web/views/territory/review/report.h"
#include "web/views/territory/review/retry_panel.h"
#include "web/views/territory/review/review_run.h"
#include "web/views/territory/stage/score_graph.h"

namespace plyground::web {
namespace {

using namespace territory;

int turns_played(const Scene& scene, const TurnReview& turn) {
  return std::min<int>(scene.study.review.played, turn.line.size());
}

void draw_review_progress(Scene& scene, const MatchReview* review) {
  Ui& ui = scene.ui;
  if (scene.review->failed()) callout(ui, "plan:failed", ui.theme.bad);
  Rect row = ui.place({0, target_size(ui, 26)});
  const bool cancelled = icon_button(ui, "cancel-review", icon::kX, "report:cancel",
                                     row.cut_right(control_height(ui)));
  const int percent = review != nullptr ? review->percent : 0;
  const std::string text =
      ui.say(review != nullptr ? Message("report:refining", percent) : Message("report:starting"));
  ui.output.prose.append(text) += '\n';
  draw_text(ui, row.point(0, 0.5F), text,
            {.size = 13, .anchor = {0, 0.5F}, .max_width = row.width(), .shrinks = true});
  progress_bar(ui, static_cast<float>(percent) / 100);
  if (!cancelled) return;
  scene.study.review.requested = false;
  scene.study.review.retry.reset();
  ui.navigated();
}

/// Which arrow is which.
void draw_arrow_key(Ui& ui, Grade grade) {
  Rect row = ui.place({0, 14});
  for (const auto& [label, color] :
       {std::pair{"report:played", color_of(ui, grade)}, {"report:better", ui.theme.good}}) {
    row.min.x = draw_text(ui, row.point(0, 0.5F), icon::kArrowRight + (' ' + ui.say(label)),
                          {.size = kSmallText, .bold = true, .color = color, .anchor = {0, 0.5F}})
                    .max.x +
                kPadding;
  }
}

/// The turn that follows the cursor. `in_full` is false where its card already tells the story.
void draw_next_turn(Scene& scene, const MatchReview& review, const TurnReview& turn, bool in_full) {
  Ui& ui = scene.ui;
  if (!turn.is_marked()) {
    // One who has just stepped over a marked turn wants to hear of that one.
    const TurnReview* const last = scene.review->turn_before(scene, scene.node());
    if (last == nullptr || !last->is_marked()) return caption(ui, loss_sentence(turn));
    paragraph(ui, headline(*last), {.size = 13, .bold = true, .color = color_of(ui, last->grade)});
    if (button(ui, "show-better", "report:show_better", {.icon = icon::kUndo}))
      go_before(scene, *last);
    return;
  }
  ui.announce(headline(turn));
  ui.announce(reasons(turn));
  if (in_full) {
    paragraph(ui, headline(turn), {.size = 13, .bold = true, .color = color_of(ui, turn.grade)});
    paragraph(ui, reasons(turn), {.size = 12.5F});
  }
  draw_arrow_key(ui, turn.grade);
  int played = turns_played(scene, turn);
  if (step_through(ui, static_cast<int>(turn.line.size()), played)) {
    scene.study.review.played = played;
  }
  const Row row(ui);
  if (button(ui, "retry", "retry:this_turn",
             {.icon = icon::kRotateCcw, .enabled = review.finished})) {
    begin_retry(scene, review, {turn.team, turn.turn});
  }
  offer_as_variation(scene, turn.line);
}

class ReviewMode final : public Mode {
 public:
  void update(Scene& scene) override {
    retry_.update();
    if (asked_at_ != scene.node() || scene.study.tab != study::TerritoryTab::kReview) {
      asked_at_.reset();
    }
  }

  void draw_panel(Scene& scene, const Panel& panel) override {
    Ui& ui = scene.ui;
    if (ask_for_missing_field(scene)) return;
    if (!can_review(scene)) return callout(ui, "review:no_turns", ui.theme.accent);
    if (!scene.study.review.requested) draw_invitation(scene);
    if (!scene.study.review.requested) return;
    const bool cramped = is_cramped(ui, panel);
    const MatchReview* const review = scene.review->shown();
    const bool finished = review != nullptr && review->finished;
    if (finished && scene.study.review.retry) return retry_.draw(scene, *review, cramped);
    if (!finished) draw_review_progress(scene, review);
    // The report would give away the exercise that a link is waiting for.
    if (review == nullptr || scene.study.review.retry) return;
    if (finished) {
      ui.announce("report:finished");
      if (std::exchange(asked_at_, std::nullopt) && !review->deciding.empty()) {
        go_before(scene, review->turns[review->deciding.front()]);
      }
    }
    if (!scene.has_graph) {
      constexpr float kGraphHeight = 52;
      const Rect rect = ui.place({0, kGraphHeight});
      if (const auto turn = draw_score_graph(scene, rect, situation_of(scene))) scene.seek(*turn);
    }
    const bool moved = std::exchange(shown_node_, scene.node()) != scene.node();
    if (!cramped) return draw_two_panels(scene, *review, panel.remaining(), moved);
    if (const TurnReview* const turn = scene.review->mark_at_cursor(scene)) {
      if (moved) ImGui::SetScrollY(0);
      draw_next_turn(scene, *review, *turn, true);
    }
    draw_report(scene, *review, false);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    return retry_.handle(scene, input);
  }

  std::optional<Preview> preview(const Scene& scene) override {
    const TurnReview* const turn = scene.review->mark_at_cursor(scene);
    if (turn == nullptr || scene.study.review.retry) return std::nullopt;
    return line_preview(scene, std::span(turn->line).first(turns_played(scene, *turn)));
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    if (scene.study.review.retry) return retry_.draw_overlay(scene, board);
    const TurnReview* const turn = scene.review->mark_at_cursor(scene);
    if (turn != nullptr) return draw_better_turn(scene, board, *turn, turns_played(scene, *turn));
    draw_engine_turn(scene, board);
    draw_last_grade(scene, board);
  }

  std::optional<TurnRemark> remark_on(const Scene& scene, study::NodeId node) override {
    const TurnReview* const turn = scene.review->turn_before(scene, node);
    if (turn == nullptr || turn->loss == 0) return std::nullopt;
    const std::string loss = scene.ui.say({"report:loss", turn->loss});
    const Color color = color_of(scene.ui, turn->grade);
    if (!turn->is_marked()) return TurnRemark{loss, color, loss_sentence(*turn)};
    return TurnRemark{symbol_of(turn->grade) + (' ' + loss),
                      color,
                      {"ui:value", title(turn->grade), explain(*turn).front()}};
  }

  void interrupt() override { asked_at_.reset(); }

 private:
  void draw_invitation(Scene& scene) {
    Ui& ui = scene.ui;
    const bool pressed = button(ui, "start-review", "report:start",
                                {.icon = icon::kSearch, .look = ButtonStyle::Look::kPrimary});
    paragraph(ui, "report:invitation");
    if (!ui.key("r", "report:start") && !pressed) return;
    scene.study.review.requested = true;
    scene.review->update(scene);
    asked_at_ = scene.node();
    ui.navigated();
  }

  /// The report scrolls above the cursor's turn, which is as high as it was in the last frame.
  void draw_two_panels(Scene& scene, const MatchReview& review, Rect room, bool moved) {
    Ui& ui = scene.ui;
    const Rect below = room.cut_bottom(std::min(below_height_, room.height() * 0.6F));
    room.cut_bottom(below.height() > 0 ? kGap : 0);
    {
      const Panel report(ui, "report", room, {.card = false, .padding = 0});
      draw_report(scene, review, moved || resized_);
    }
    float height = 0;
    if (const TurnReview* const turn = scene.review->turn_after(scene, scene.node())) {
      const Panel detail(ui, "next-turn",
                         Rect::at(below.min, {below.width(), std::max(below.height(), 1.0F)}),
                         {.card = false, .padding = 0, .pages = false});
      divider(ui);
      bool has_card = false;
      for (const int deciding : review.deciding) has_card |= deciding == turn->turn;
      draw_next_turn(scene, review, *turn, !has_card);
      height = ImGui::GetCursorPosY() - kGap + 1;
    }
    resized_ = std::exchange(below_height_, height) != height;
  }

  RetryPanel retry_;
  study::NodeId shown_node_ = study::kRootNode;
  float below_height_ = 0;
  bool resized_ = false;
  /// Where the cursor was when the review was asked for. If it is still there at the end, the
  /// board goes to the turn that decided most.
  std::optional<study::NodeId> asked_at_;
};

}  // namespace

std::unique_ptr<Mode> make_review_mode() { return std::make_unique<ReviewMode>(); }

}  // namespace plyground::web
