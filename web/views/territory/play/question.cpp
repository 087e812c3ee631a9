#include "web/views/territory/play/question.h"

#include "plyground/study/territory/workshop.h"
#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/marks.h"
#include "web/views/territory/play/bot_output.h"

namespace plyground::web {

using namespace territory;

namespace {

/// Null at the end of the line.
const Orders* played_next(const Scene& scene) {
  const Timeline& timeline = scene.line().timeline;
  return scene.turn() + 1 < std::ssize(timeline) ? &timeline[scene.turn() + 1].orders : nullptr;
}

}  // namespace

void Question::ask(const Scene& scene) {
  answer_.reset();
  match_ = scene.study.current;
  position_ = scene.position();
  seat_.ask(scene, true);
}

void Question::update(Scene& scene) {
  if (!is_waiting() && !answer_) return;
  if (match_ != scene.study.current || position_ != scene.position()) return drop();
  if (answer_) return;
  Result<std::optional<ProgramAnswer>> reply = seat_.poll();
  if (reply) answer_ = *std::move(reply);
}

void Question::drop() {
  seat_.stop();
  answer_.reset();
}

void Question::adopt(Scene& scene) {
  if (!answer_) return;
  scene.attempt(study::play_program_turn(scene.study, answer_->orders, answer_->output));
  drop();
}

Message Question::verdict(const Scene& scene) const {
  const Orders* played = played_next(scene);
  const char* kind = answer_->is_fault            ? "program:would_fail"
                     : played == nullptr          ? "program:would_play"
                     : *played == answer_->orders ? "program:would_repeat"
                                                  : "program:would_differ";
  return {kind, scene.turn() + 1, shown_name(scene.record(), position_.mover)};
}

std::vector<Message> Question::actions(const Scene& scene) const {
  std::vector<Message> lines;
  const Orders* played = played_next(scene);
  const Moment after = next_moment(scene.field(), position_, answer_->orders);
  for (int mason = 0; mason < position_.mason_count && !answer_->is_fault; ++mason) {
    const Action action = answer_->orders[mason];
    Message line("program:action", mason + 1, action_name(action));
    if (played != nullptr && (*played)[mason] != action) {
      line = {"program:instead", line, action_name((*played)[mason])};
    }
    if (after.outcomes[mason] != Outcome::kSucceeded) {
      line = {"program:refused", line, explain(action, after.outcomes[mason])};
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

void Question::draw_panel(Scene& scene) {
  Ui& ui = scene.ui;
  callout(ui, verdict(scene), ui.theme.highlight);
  for (const Message& line : actions(scene)) caption(ui, line);
  draw_bot_text(ui, answer_->output);
  const Row row(ui);
  if (!answer_->is_fault &&
      button(ui, "adopt-answer", "program:adopt", {.icon = icon::kGitBranch})) {
    adopt(scene);
  }
  if (button(ui, "drop-answer", "program:drop", {.icon = icon::kX})) drop();
}

void Question::draw_overlay(const Scene& scene, const BoardGeometry& board) const {
  // The transport may have moved the cursor since `update`.
  if (position_ != scene.position()) return;
  draw_bot_marks(scene, board, answer_->output);
  Marks marks(scene.ui, board);
  for (int mason = 0; mason < position_.mason_count; ++mason) {
    marks.action(position_.masons[position_.mover][mason], answer_->orders[mason],
                 scene.ui.theme.highlight);
  }
}

}  // namespace plyground::web
