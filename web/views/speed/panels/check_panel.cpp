#include "web/views/speed/panels/check_panel.h"

#include "plyground/speed/departure.h"
#include "plyground/speed/stress/findings.h"
#include "plyground/speed/stress/plain_rules.h"
#include "plyground/study/speed/operations.h"
#include "web/jobs/payload.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"

namespace plyground::web::speed_view {
namespace {

constexpr const char* kPasteId = "paste-output";

/// The parts of a study that the findings depend on.
auto evidence_of(const SpeedStudy& study) {
  return std::tie(study.printout, study.edits, study.originals);
}

}  // namespace

bool CheckPanel::update(Ui& ui, SpeedStudy& study) {
  bool changed = std::exchange(ghost_hidden_, refusal_.has_value()) != refusal_.has_value();
  if (evidence_of(study) != evidence_of(examined_)) {
    changed = true;
    findings_.reset();
    job_.cancel();
    claims_ = 0;
    gathered_ = 0;
  }
  examined_ = study;
  if (study.printout && gathered_ < study.size()) gather_claims(ui, study);
  if (const std::vector<std::string> replies = job_.poll(); !replies.empty()) {
    changed = true;
    findings_ = from_payload<speed::Findings>(replies.back());
  }
  if (findings_ && std::exchange(just_pasted_, false) && !findings_->wrong.empty()) {
    // Kept in the study, so that a link to one deal draws the same lanes.
    if (findings_->singled_out) study.misreading = id(findings_->readings.front());
    go_to_fault(study, findings_->wrong.front());
    ui.followed_up();
  }
  return changed;
}

void CheckPanel::gather_claims(Ui& ui, const SpeedStudy& study) {
  constexpr int kDealsInAFrame = 10'000;
  constexpr std::size_t kBytesInAFrame = 1 << 19;
  std::string claims;
  for (const int end = std::min(study.size(), gathered_ + kDealsInAFrame);
       gathered_ < end && claims.size() < kBytesInAFrame;) {
    const std::optional<speed::Claim> claim = claim_on(study, gathered_++);
    if (!claim) continue;
    claims += to_payload(*claim);
    ++claims_;
  }
  if (gathered_ == study.size()) return job_.finish(ui.host, "examine_speed", std::move(claims));
  job_.send_part(ui.host, std::move(claims));
  ui.keep_drawing();
}

Result<void> CheckPanel::take(SpeedStudy& study, std::string_view text) {
  Result<void> taken = take_printout(study, text);
  just_pasted_ = taken.has_value();
  refusal_ = taken ? std::nullopt : std::optional(Refusal{std::string(text), taken.error()});
  return taken;
}

void CheckPanel::interrupt() {
  just_pasted_ = false;
  refusal_.reset();
}

const speed::Findings* CheckPanel::findings(const SpeedStudy& study) const {
  const bool hold = findings_ && !refusal_ && evidence_of(study) == evidence_of(examined_);
  return hold ? &*findings_ : nullptr;
}

std::optional<Ghost> CheckPanel::ghost(const SpeedStudy& study, const speed::Trace& game) const {
  if (!study.printout || refusal_) return std::nullopt;
  const std::optional<speed::Claim> claim = claim_on(study, study.current);
  if (!claim) return std::nullopt;
  if (!claim->events.empty()) {
    Ghost ghost = ghost_of("speed:yours", {game.deal, claim->events}, game);
    ghost.divergence = compare(game.events, claim->events);
    return ghost;
  }
  if (findings(study) == nullptr) return std::nullopt;
  const Diagnosis diagnosis(study, *findings_);
  if (!diagnosis.shown) return std::nullopt;
  return ghost_of(diagnosis.singled_out ? "speed:inferred" : "speed:guess",
                  trace_under(game.deal, *diagnosis.shown), game);
}

void CheckPanel::go_to_fault(SpeedStudy& study, int index) const {
  constexpr int kCloseUpMs = 6000;
  go_to_deal(study, index);
  show_robots_game(study);
  const speed::Trace game = study.trace();
  const std::optional<Ghost> theirs = ghost(study, game);
  study.cursor_ms =
      theirs && theirs->divergence ? theirs->divergence->time_ms() : game.events.back().time_ms;
  if (game.events.back().time_ms > 2 * kCloseUpMs) {
    study.window = {std::max(0, study.cursor_ms - kCloseUpMs / 3), kCloseUpMs};
  }
}

void CheckPanel::draw(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene) {
  draw_input(ui, study);
  if (refusal_) {
    error_callout(ui, refusal_->error);
    caption(ui, "speed:not_compared");
    if (button(ui, "drop-refused", study.printout ? "speed:earlier_output" : "speed:drop_output",
               {.icon = icon::kX})) {
      refusal_.reset();
    }
  } else if (study.durations != speed::Durations{}) {
    paragraph(ui, "speed:durations_in_the_way", {.size = 13});
    if (button(ui, "reset-durations", "speed:reset_durations", {.icon = icon::kRotateCcw})) {
      set_durations(study, {});
    }
  } else if (findings(study) != nullptr) {
    draw_findings(ui, panel, study, scene);
  } else if (study.printout) {
    caption(ui, job_.failed() ? "speed:check_failed" : "speed:checking");
  }
}

void CheckPanel::draw_input(Ui& ui, SpeedStudy& study) {
  typed(ui, kPasteId, [&](std::string_view text) { return take(study, text); });
  const bool introduces = !study.printout && !refusal_;
  if (introduces && !ui.display.phone()) paragraph(ui, "speed:check_intro", {.size = 13});
  std::optional<Row> row(std::in_place, ui);
  const auto look = study.printout ? ButtonStyle::Look::kPlain : ButtonStyle::Look::kPrimary;
  if (button(ui, kPasteId, refusal_ ? "speed:mend_output" : "speed:paste_output",
             {.icon = icon::kClipboardPaste, .look = look})) {
    ask_text(ui, kPasteId, "speed:paste_prompt", refusal_ ? refusal_->text : "", true);
  }
  if (study.printout && !refusal_ &&
      button(ui, "drop-output", "speed:drop_output", {.icon = icon::kX})) {
    drop_printout(study);
  }
  row.reset();
  if (introduces && ui.display.phone()) paragraph(ui, "speed:check_intro", {.size = 13});
}

void CheckPanel::draw_findings(Ui& ui, const Panel& panel, SpeedStudy& study,
                               const Scene& scene) const {
  if (claims_ < study.size()) {
    callout(ui, {"speed:unanswered", study.size() - claims_}, ui.theme.highlight);
  }
  if (!study.set_aside->empty()) caption(ui, {"speed:set_aside", study.set_aside->size()});
  if (findings_->wrong.empty()) {
    const Color tint = claims_ == study.size() ? ui.theme.good : ui.theme.muted;
    if (claims_ > 0) callout(ui, {"speed:all_agree", claims_}, tint);
    return;
  }
  ui.announce({"speed:wrong_deals", findings_->wrong.size(), claims_});
  if (draw_diagnosis(ui, study, Diagnosis(study, *findings_))) {
    go_to_fault(study, study.current);
    ui.navigated();
  }
  if (scene.ghost) {
    const std::vector<speed::Event> trace = study.printout->of(study.current).events;
    if (trace.empty()) {
      caption(ui, {"speed:moves_inferred", scene.ghost->label});
    } else if (std::ranges::count(trace, speed::Action::kLand, &speed::Event::action) == 0) {
      caption(ui, "speed:ends_inferred");
    }
    paragraph(ui, scene.difference(), {.size = 13});
  }
  draw_wrong_deals(ui, panel, study);
}

void CheckPanel::draw_wrong_deals(Ui& ui, const Panel& panel, SpeedStudy& study) const {
  constexpr float kLeastListHeight = 120;
  const std::vector<int>& wrong = findings_->wrong;
  const Message title("speed:wrong_deals", wrong.size(), claims_);
  heading(ui, title);
  const auto current = std::ranges::lower_bound(wrong, study.current);
  const int selected = current != wrong.end() && *current == study.current
                           ? static_cast<int>(current - wrong.begin())
                           : -1;
  const Rect rect = ui.place({0, std::max(panel.remaining().height() - 1, kLeastListHeight)});
  const std::optional<int> chosen =
      list(ui, "wrong", rect, {title, static_cast<int>(wrong.size()), selected},
           [&](int row, const Rect& place) {
             const int index = wrong[row];
             const Robot winner = play(study.deal(index)).winner;
             const bool wrong_answer = study.printout->of(index).winner == other(winner);
             draw_text(ui, place.point(0, 0.5F), ui.say({"speed:deal_number", index + 1}),
                       {.size = 13, .bold = true, .anchor = {0, 0.5F}});
             draw_text(ui, place.point(1, 0.5F),
                       ui.say({wrong_answer ? "speed:says_other" : "speed:trace_differs",
                               name(winner), name(other(winner))}),
                       {.size = 13, .color = ui.theme.muted, .anchor = {1, 0.5F}});
           });
  if (!chosen) return;
  go_to_fault(study, wrong[*chosen]);
  ui.navigated();
}

}  // namespace plyground::web::speed_view
