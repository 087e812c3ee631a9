#include "web/views/invisible/panels/compare_panel.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "plyground/invisible/explain.h"
#include "plyground/invisible/format.h"
#include "plyground/invisible/stress/diagnosis.h"
#include "plyground/invisible/stress/plain_rules.h"
#include "plyground/study/game.h"
#include "plyground/study/link/envelope.h"
#include "web/ui/buttons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using StressSummary = InvisibleStudy::StressSummary;

constexpr const char* kOutputDialog = "output";

bool is_diagnosed(const InvisibleStudy& study) {
  return study.stress_summary() && study.stress_summary()->kind == StressSummary::Kind::kDiagnosed;
}

Message sentence_on(const StressSummary& summary) {
  switch (summary.kind) {
    case StressSummary::Kind::kUndiagnosed:
      return "invisible:stress_undiagnosed";
    case StressSummary::Kind::kWrongFormat:
      return "invisible:stress_wrong_format";
    case StressSummary::Kind::kCrash:
      return "invisible:stress_crash";
    case StressSummary::Kind::kHang:
      return "invisible:stress_hang";
    case StressSummary::Kind::kFlood:
      return "invisible:stress_flood";
    case StressSummary::Kind::kDiagnosed:
      break;
  }
  if (summary.suspects.empty()) return "invisible:stress_none";
  if (summary.suspects.size() == 1) return "invisible:stress_one";
  return {"invisible:stress_several", summary.suspects.size()};
}

/// Shows the study's claim under a reading. It was accepted before, so it is not refused now.
void suppose(const Scene& scene, std::optional<Reading> reading) {
  std::ignore = scene.study.compare(scene.analysis.solution(), *scene.study.claim(), reading);
}

void draw_reading(Ui& ui, Reading reading, Color tint) {
  for (const Misreading misreading : reading.misreadings()) {
    callout(ui, mistake(misreading), tint);
    paragraph(ui, {"invisible:by_the_rules_it_is", true_rule(misreading)});
  }
}

/// One of several readings. A click shows its game, and a second click puts that away.
void draw_choice(const Scene& scene, Reading reading) {
  Ui& ui = scene.ui;
  const bool chosen = scene.study.suspect() == reading;
  const ImVec2 top = ImGui::GetCursorScreenPos();
  std::string label;
  for (const Misreading misreading : reading.misreadings()) {
    callout(ui, mistake(misreading), chosen ? ui.theme.accent : ui.theme.muted);
    label += ui.say(mistake(misreading)) + ' ';
  }
  const Rect rect{top, ImGui::GetItemRectMax()};
  const Pressable state =
      pressable(ui, {.id = "suspect/" + id(reading), .label = label, .rect = rect});
  ui.paint().AddRect(rect.min, rect.max, state.hovered || chosen ? ui.theme.accent : ui.theme.line,
                     kControlRounding);
  if (chosen) {
    for (const Misreading misreading : reading.misreadings()) {
      paragraph(ui, {"invisible:by_the_rules_it_is", true_rule(misreading)});
    }
  }
  if (state.clicked) suppose(scene, chosen ? std::nullopt : std::optional(reading));
}

void draw_outdated(const Scene& scene) {
  Ui& ui = scene.ui;
  callout(ui, "invisible:output_outdated", ui.theme.highlight);
  if (!scene.study.claim()->empty() && button(ui, "compare-anyway", "invisible:compare_anyway")) {
    suppose(scene, std::nullopt);
  }
}

}  // namespace

bool is_meant_as_output(std::string_view text, bool debugging) {
  if (read_printout(text)) return true;
  if (!debugging || study::looks_like_link(text)) return false;
  const Result<study::Game> game = study::detect_game(text);
  if (!game) return game.error().cause.kind != "study:empty";
  return *game != study::Game::kTerritory && (text.contains(" play") || text.contains(" pass"));
}

void ComparePanel::draw(const Scene& scene) {
  Ui& ui = scene.ui;
  const InvisibleStudy& study = scene.study;
  draw_field(scene);
  // What was found in the last output must not seem to be said of the refused one.
  if (refused_) return;
  if (scene.concealed) return paragraph(ui, scene.why_concealed());
  if (study.claim_decks()) {
    draw_outdated(scene);
    return;
  }
  refresh(scene);
  if (study.claim()->empty()) {
    if (study.stress_summary()) callout(ui, sentence_on(*study.stress_summary()), ui.theme.bad);
    paragraph(ui, "invisible:compare_note");
    if (study.expected()) caption(ui, check_sample(*study.expected(), study.answer()));
  } else if (!printout_) {
    error_callout(ui, printout_.error());
  } else if (check_values(scene)) {
    draw_findings(scene);
  }
}

Result<void> ComparePanel::take(InvisibleStudy& study, const Solution& solution,
                                std::string_view output) {
  PLY_CHECK(study.compare(solution, std::string(output)));
  just_taken_ = true;
  return {};
}

void ComparePanel::draw_field(const Scene& scene) {
  refused_ = refused_ && scene.ui.display.covered;
  typed(scene.ui, kOutputDialog, [&](std::string_view output) -> Result<void> {
    refused_ = true;
    if (!output.empty()) PLY_CHECK(read_printout(output));
    PLY_CHECK(take(scene.study, scene.analysis.solution(), output));
    refused_ = false;
    return {};
  });
  text_field(scene.ui, kOutputDialog, "invisible:your_output", *scene.study.claim(), true);
}

void ComparePanel::refresh(const Scene& scene) {
  const InvisibleStudy& study = scene.study;
  const Solution& solution = scene.analysis.solution();
  const Evidence now{study.decks(), study.claim(), study.stress_summary(), study.suspect()};
  if (evidence_ == now) return;
  const bool same_output = evidence_ && evidence_->decks == now.decks &&
                           evidence_->claim == now.claim && evidence_->summary == now.summary;
  evidence_ = now;
  inferred_.reset();
  if (now.suspect) {
    inferred_ = contrast_with_truth(solution, steps_under(*now.decks, *now.suspect), true);
  }
  if (same_output) return;

  printout_ = read_printout(*now.claim);
  const Printout none;
  const Printout& printout = printout_ ? *printout_ : none;
  printed_ = contrast_with_truth(solution, printout.steps, false);
  wrong_value_.reset();
  values_checked_ = 0;
  slip_ = slip_reaching(solution, printout.answer.value_or(study.answer()));
  untried_.clear();
  fitting_.clear();
  if (!printout.answer || printout.answer == study.answer()) return;
  if (is_diagnosed(study)) {
    fitting_ = now.summary->suspects;
  } else if (has_judge_sizes(*now.decks)) {
    for (const Misreading misreading : all_misreadings()) untried_.emplace_back(misreading);
    if (now.suspect && now.suspect->misreadings().size() > 1) untried_.push_back(*now.suspect);
  }
}

/// Checks a slice of the memo a frame, and returns whether that has come to an end.
bool ComparePanel::check_values(const Scene& scene) {
  constexpr int kCardsInAFrame = 200'000;
  constexpr int kCardsForAnEntry = 20;
  const Solution& solution = scene.analysis.solution();
  const PerPlayer<int> cards = sizes(solution.decks());
  for (int work = 0; !wrong_value_ && values_checked_ < printout_->memo.size();) {
    if (work > kCardsInAFrame) {
      scene.ui.keep_drawing();
      return false;
    }
    const MemoEntry& entry = printout_->memo[values_checked_++];
    wrong_value_ = check_value(solution, entry);
    // The value of a stack takes a walk along the decks.
    work += kCardsForAnEntry + (entry.stack_height > 0 ? cards.first + cards.second : 0);
  }
  return true;
}

/// Tries one reading a frame, and returns whether all have been tried.
bool ComparePanel::search(const Scene& scene) {
  if (!untried_.empty()) {
    if (answer_under(scene.analysis.decks(), untried_.front()) == printout_->answer) {
      fitting_.push_back(untried_.front());
    }
    untried_.erase(untried_.begin());
    scene.ui.keep_drawing();
    return false;
  }
  // Printed steps are better evidence than any reading's, so they keep their place.
  if (std::exchange(just_taken_, false) && fitting_.size() == 1 && !printed_steps()) {
    suppose(scene, fitting_.front());
    scene.ui.followed_up();
  }
  return true;
}

void ComparePanel::draw_values(const Scene& scene) const {
  Ui& ui = scene.ui;
  if (!wrong_value_) {
    if (!printout_->memo.empty()) callout(ui, "invisible:memo_right", ui.theme.muted);
    return;
  }
  callout(ui, wrong_value_->cause, ui.theme.bad);
  const State selected = replay(scene.analysis.decks(), scene.study.path()).back();
  if (selected.position != wrong_value_->position) {
    if (button(ui, "wrong-value", "invisible:memo_go")) suppose(scene, std::nullopt);
  } else if (lead(selected.banked) != 0) {
    caption(ui, {"invisible:memo_banked", lead(selected.banked)});
  }
}

void ComparePanel::draw_findings(const Scene& scene) {
  Ui& ui = scene.ui;
  const Points answer = scene.study.answer();
  const std::optional<Points> claimed = printout_->answer;
  const bool wrong = claimed && claimed != answer;
  if (wrong) {
    title(ui, {"invisible:answer_wrong", *claimed, answer}, ui.theme.bad);
  } else if (claimed) {
    callout(ui, {"invisible:answer_right", answer},
            printed_ || wrong_value_ ? ui.theme.muted : ui.theme.good);
  }
  draw_values(scene);
  if (printed_) {
    draw_contrast(scene, *printed_);
  } else if (!printout_->steps.empty()) {
    callout(ui, "invisible:line_right", wrong ? ui.theme.muted : ui.theme.good);
  }
  if (!search(scene) || !wrong) return;

  if (scene.study.stress_summary()) paragraph(ui, sentence_on(*scene.study.stress_summary()));
  if (fitting_.empty()) {
    draw_no_suspect(scene);
    return;
  }
  draw_suspects(scene);
  if (inferred_ && std::ranges::find(fitting_, evidence_->suspect) != fitting_.end()) {
    draw_contrast(scene, *inferred_);
  }
  if (!scene.study.stress_summary()) caption(ui, "invisible:thin_evidence");
}

void ComparePanel::draw_suspects(const Scene& scene) const {
  Ui& ui = scene.ui;
  const bool one = fitting_.size() == 1;
  if (!is_diagnosed(scene.study)) {
    paragraph(ui, one ? Message("invisible:one_fits")
                      : Message("invisible:several_fit", fitting_.size()));
  }
  if (one && scene.study.suspect() == fitting_.front() && !printed_steps()) {
    draw_reading(ui, fitting_.front(), ui.theme.bad);
    return;
  }
  for (const Reading reading : fitting_) draw_choice(scene, reading);
}

void ComparePanel::draw_no_suspect(const Scene& scene) const {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  if (!is_diagnosed(scene.study)) {
    paragraph(ui, has_judge_sizes(analysis.decks())
                      ? Message("invisible:no_suspect")
                      : Message("invisible:too_long_to_diagnose", kJudgeMaxCards));
  }
  code_panel_button(ui);
  if (!slip_ || printed_steps()) return;
  const Line& best = analysis.best_line();
  const Position position = replay(analysis.decks(), best)[*slip_].position;
  caption(ui, {"invisible:slip", *slip_ + 1, number_of(position.mover),
               move_phrase(analysis.decks(), position, other(best[*slip_]))});
}

}  // namespace plyground::web::explorer
