#include "web/views/invisible/panels/compare_panel.h"

#include "plyground/invisible/explain.h"
#include "plyground/invisible/hunt/diagnosis.h"
#include "plyground/invisible/hunt/plain_rules.h"
#include "web/ui/buttons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr int kStepsInView = 8;
constexpr float kNumberWidth = 26;

/// One side of a row: the move and, after a pass, the difference in points so far.
void draw_step(const Scene& scene, const Rect& cell, const Steps& steps, int index) {
  TextStyle note{.size = kSmallText, .color = scene.ui.theme.muted, .anchor = kLeftMiddle};
  if (index == std::ssize(steps)) {
    draw_text(scene.ui, cell.point(0, 0.5F), scene.ui.say("invisible:the_end"), note);
  }
  if (index >= std::ssize(steps)) return;
  const Step& step = steps[index];
  const MoveChip chip(scene, step.player, step.card);
  draw_player_mark(scene, cell.point(0, 0.5F) + ImVec2(4, 0), kGap, step.player);
  const Rect rect = Rect::at(cell.point(0, 0.5F) + ImVec2(12, -kChipHeight / 2), chip.size());
  chip.draw(rect);
  if (step.card || !step.scores) return;
  note.max_width = std::max(1.0F, cell.max.x - rect.max.x - kGap);
  draw_text(scene.ui, rect.point(1, 0.5F) + ImVec2(5, 0), signed_text(lead(*step.scores)), note);
}

bool suspect_button(const Scene& scene, Misreading misreading) {
  Ui& ui = scene.ui;
  const ImVec2 top = ImGui::GetCursorScreenPos();
  callout(ui, mistake(misreading), ui.theme.muted);
  const Rect rect{top, ImGui::GetItemRectMax()};
  const Pressable state = pressable(ui, {.id = "suspect/" + id(Reading(misreading)),
                                         .label = ui.say(mistake(misreading)),
                                         .rect = rect});
  if (state.hovered) ui.paint().AddRect(rect.min, rect.max, ui.theme.accent, kControlRounding);
  return state.clicked;
}

}  // namespace

void ComparePanel::draw(const Scene& scene) {
  Ui& ui = scene.ui;
  take_output(scene);
  refresh(scene);
  if (refusal_) callout(ui, *refusal_, ui.theme.bad);
  if (scene.study.claim()->empty()) {
    paragraph(ui, "invisible:compare_note");
    return;
  }
  if (!printout_) {
    error_callout(ui, printout_.error());
    return;
  }
  const Points answer = scene.study.answer();
  const std::optional<Points> claimed = printout_->answer;
  if (claimed == answer) {
    callout(ui, {"invisible:answer_right", answer}, ui.theme.good);
  } else if (claimed) {
    title(ui, {"invisible:answer_wrong", *claimed, answer}, ui.theme.bad);
    draw_diagnosis(scene, *claimed);
  }
  if (contrast_) {
    draw_contrast(scene);
  } else if (!printout_->steps.empty()) {
    callout(ui, "invisible:line_right", ui.theme.good);
  }
  if (suspect_) caption(ui, "invisible:thin_evidence");
  const auto is_another = [&](Misreading misreading) { return suspect_ != misreading; };
  if (std::ranges::none_of(fitting_, is_another) || claimed == answer) return;
  heading(ui, "invisible:other_suspects");
  for (const Misreading misreading : fitting_) {
    if (is_another(misreading) && suspect_button(scene, misreading)) {
      just_typed_ = false;
      compare(scene, **claim_, misreading);
    }
  }
}

void ComparePanel::take_output(const Scene& scene) {
  std::string text = *scene.study.claim();
  if (!text_field(scene.ui, "output", "invisible:your_output", text, true)) return;
  compare(scene, std::move(text), std::nullopt);
  just_typed_ = !refusal_;
}

void ComparePanel::compare(const Scene& scene, std::string output, std::optional<Reading> suspect) {
  const Result<void> taken =
      scene.study.compare(scene.analysis.solution(), std::move(output), suspect);
  refusal_ = taken ? std::nullopt : std::optional(taken.error().cause);
}

void ComparePanel::refresh(const Scene& scene) {
  const Solution& solution = scene.analysis.solution();
  const bool new_claim = claim_ != scene.study.claim();
  if (!new_claim && suspect_ == scene.study.suspect()) return;
  claim_ = scene.study.claim();
  suspect_ = scene.study.suspect();
  contrast_.reset();
  if (new_claim) {
    printout_ = read_printout(**claim_);
    untried_ = has_judge_sizes(solution.decks()) ? all_misreadings() : std::vector<Misreading>();
    fitting_.clear();
    slip_ =
        printout_ && printout_->answer ? slip_reaching(solution, *printout_->answer) : std::nullopt;
  }
  if (!printout_) return;

  Steps theirs = suspect_ ? steps_under(solution.decks(), *suspect_) : printout_->steps;
  const std::optional<Departure> departure = first_departure(solution, theirs);
  if (theirs.empty() || !departure) return;
  const Line truth = solution.completed(departure->agreed);
  contrast_ = {*departure, std::move(theirs), steps_of(solution.decks(), truth)};
}

/// Tries one misreading a frame, and returns whether all have been tried.
bool ComparePanel::search(const Scene& scene, Points claimed) {
  if (!untried_.empty()) {
    if (answer_under(scene.analysis.decks(), untried_.front()) == claimed) {
      fitting_.push_back(untried_.front());
    }
    untried_.erase(untried_.begin());
    scene.ui.keep_drawing();
    if (just_typed_) scene.ui.hold_undo();
    return false;
  }
  // A pasted line is better evidence than any reading's, so it keeps its place.
  if (std::exchange(just_typed_, false) && !fitting_.empty() && printout_->steps.empty()) {
    compare(scene, **claim_, fitting_.front());
  }
  return true;
}

void ComparePanel::draw_diagnosis(const Scene& scene, Points claimed) {
  Ui& ui = scene.ui;
  const bool searched = search(scene, claimed);
  if (suspect_) {
    caption(ui, "invisible:suspect_fits");
    for (const Misreading misreading : suspect_->misreadings()) {
      callout(ui, mistake(misreading), ui.theme.bad);
      paragraph(ui, {"invisible:by_the_rules_it_is", true_rule(misreading)});
    }
  }
  if (suspect_ || !searched || !fitting_.empty()) return;
  const Analysis& analysis = scene.analysis;
  paragraph(ui, has_judge_sizes(analysis.decks())
                    ? Message("invisible:no_suspect")
                    : Message("invisible:too_long_to_diagnose", kJudgeMaxCards));
  if (!slip_) return;
  const Line& best = analysis.best_line();
  const Position position = replay(analysis.decks(), best)[*slip_].position;
  caption(ui, {"invisible:slip", *slip_ + 1, number_of(position.mover),
               move_phrase(analysis.decks(), position, other(best[*slip_]))});
}

void ComparePanel::draw_contrast(const Scene& scene) const {
  Ui& ui = scene.ui;
  const Contrast& contrast = *contrast_;
  const int first = std::ssize(contrast.departure.agreed);
  heading(ui, {"invisible:first_difference", first + 1});
  paragraph(ui, contrast.departure.cause);

  const auto columns = [](Rect row) {
    row.cut_left(kNumberWidth + kGap);
    const Rect left = row.cut_left(row.width() / 2);
    return std::pair(left, row);
  };
  const auto [left, right] = columns(ui.place({0, kPadding}));
  TextStyle head{.size = kSmallText, .bold = true, .color = ui.theme.bad, .anchor = kLeftMiddle};
  draw_text(ui, left.point(0, 0.5F), ui.say("invisible:your_game"), head);
  head.color = ui.theme.good;
  draw_text(ui, right.point(0, 0.5F), ui.say("invisible:true_game"), head);

  const int longest = static_cast<int>(std::max(contrast.theirs.size(), contrast.truth.size()));
  const ListStyle style{.label = "invisible:both_games",
                        .count = longest + 1 - first,
                        .selected = std::max(scene.analysis.cursor() - first - 1, -1),
                        .row_height = kChipHeight + 6};
  const auto draw_row = [&](int index, const Rect& row) {
    draw_text(ui, row.point(0, 0.5F) + ImVec2(kNumberWidth, 0), std::to_string(first + index + 1),
              {.size = kSmallText, .color = ui.theme.muted, .anchor = kRightMiddle});
    draw_step(scene, columns(row).first, contrast.theirs, first + index);
    draw_step(scene, columns(row).second, contrast.truth, first + index);
  };
  if (const std::optional<int> row = short_list(ui, "contrast", kStepsInView, style, draw_row)) {
    Line path = scene.analysis.solution().completed(contrast.departure.agreed);
    path.resize(std::min<std::size_t>(path.size(), first + *row + 1));
    scene.select(path);
  }
}

}  // namespace plyground::web::explorer
