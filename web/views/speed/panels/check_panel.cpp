#include "web/views/speed/panels/check_panel.h"

#include "plyground/speed/hunt/plain_rules.h"
#include "plyground/study/speed/operations.h"
#include "web/jobs/examine_speed_job.h"
#include "web/jobs/parcel.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"

namespace plyground::web::speed_view {
namespace {

constexpr const char* kPasteId = "paste-output";

ExamineSpeedRequest request_for(const SpeedStudy& study) {
  const speed::Printout& printout = **study.printout;
  ExamineSpeedRequest request;
  for (int index = 0; index < study.size(); ++index) {
    speed::Claim claim{index, study.deal(index), printout.winners[index]};
    if (printout.events.contains(index)) claim.events = printout.events.at(index);
    if (claim.winner || !claim.events.empty()) request.claims.push_back({std::move(claim)});
  }
  return request;
}

}  // namespace

bool CheckPanel::update(Ui& ui, SpeedStudy& study) {
  const bool stale = examined_ != study.printout || examined_edits_ != study.edits;
  examined_ = study.printout;
  examined_edits_ = study.edits;
  if (stale) {
    findings_.reset();
    job_.cancel();
    if (study.printout) {
      ExamineSpeedRequest request = request_for(study);
      claims_ = static_cast<int>(request.claims.size());
      job_.start(ui.host, "examine_speed", to_parcel(std::move(request)));
    }
    return true;
  }
  const std::vector<std::string> replies = job_.poll();
  if (!replies.empty()) findings_ = from_parcel<ExamineSpeedReply>(replies.back());
  if (findings_ && std::exchange(just_pasted_, false) && !findings_->wrong.empty()) {
    go_to_fault(ui, study, findings_->wrong.front());
  }
  return !replies.empty();
}

std::optional<speed::Reading> CheckPanel::reading(const SpeedStudy& study) const {
  if (!findings_ || findings_->readings.empty()) return std::nullopt;
  // A link from `stress` names its reading, which may be less simple than one deal calls for.
  const std::optional<speed::Reading> chosen = speed::find_reading(study.misreading);
  if (!chosen || chosen == speed::Reading()) return findings_->readings.front();
  const Robot winner = winner_under(study.deal(study.current), *chosen);
  const bool fits = (*study.printout)->winners[study.current].value_or(winner) == winner;
  return fits ? chosen : findings_->readings.front();
}

std::optional<Ghost> CheckPanel::ghost(const SpeedStudy& study, const speed::Trace& game) const {
  if (!study.printout) return std::nullopt;
  const auto& traces = (*study.printout)->events;
  if (const auto printed = traces.find(study.current); printed != traces.end()) {
    Ghost ghost = ghost_of("speed:yours", {game.deal, printed->second}, game);
    ghost.departure = compare(game.events, printed->second);
    return ghost;
  }
  const std::optional<speed::Reading> misread = reading(study);
  if (!misread) return std::nullopt;
  return ghost_of("speed:yours", trace_under(game.deal, *misread), game);
}

void CheckPanel::go_to_fault(Ui& ui, SpeedStudy& study, int index) const {
  constexpr int kCloseUpMs = 6000;
  go_to_deal(study, index);
  const speed::Trace game = study.trace();
  const std::optional<Ghost> theirs = ghost(study, game);
  study.cursor_ms =
      theirs && theirs->departure ? theirs->departure->time_ms() : game.events.back().time_ms;
  if (game.events.back().time_ms > 2 * kCloseUpMs) {
    study.window = {std::max(0, study.cursor_ms - kCloseUpMs / 3), kCloseUpMs};
  }
  ui.navigated();
}

void CheckPanel::draw(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene) {
  draw_input(ui, study);
  if (!study.printout || examined_ != study.printout) return;
  if (!findings_) return caption(ui, job_.failed() ? "speed:check_failed" : "speed:checking");

  if (claims_ < study.size())
    callout(ui, {"speed:unanswered", study.size() - claims_}, ui.theme.highlight);
  if (findings_->wrong.empty()) {
    if (claims_ > 0) callout(ui, {"speed:all_agree", claims_}, ui.theme.good);
    return;
  }
  ui.announce({"speed:wrong_deals", findings_->wrong.size(), claims_});
  draw_diagnosis(ui, study);
  if (scene.ghost) paragraph(ui, scene.difference(), {.size = 13});
  draw_wrong_deals(ui, panel, study);
}

void CheckPanel::draw_input(Ui& ui, SpeedStudy& study) {
  if (typed(ui, kPasteId, draft_)) {
    const Result<void> taken = take_printout(study, draft_);
    error_ = taken ? std::nullopt : std::optional(taken.error());
    just_pasted_ = taken.has_value();
    if (taken) draft_.clear();
  }
  if (!study.printout) paragraph(ui, "speed:check_intro", {.size = 13});
  {
    const Row row(ui);
    const auto look = study.printout ? ButtonStyle::Look::kPlain : ButtonStyle::Look::kPrimary;
    if (button(ui, kPasteId, "speed:paste_output", {.icon = icon::kClipboardPaste, .look = look})) {
      ask_text(ui, kPasteId, "speed:paste_prompt", draft_, true);
    }
    if (study.printout && button(ui, "drop-output", "speed:drop_output", {.icon = icon::kX})) {
      drop_printout(study);
    }
  }
  if (error_) error_callout(ui, *error_);
}

void CheckPanel::draw_diagnosis(Ui& ui, SpeedStudy& study) const {
  const std::optional<speed::Reading> shown = reading(study);
  if (!shown) return callout(ui, "speed:no_reading", ui.theme.muted);
  const std::vector<speed::Reading>& readings = findings_->readings;
  for (const speed::Misreading misreading : shown->misreadings()) {
    callout(ui, {"speed:misread", mistake(misreading)}, ui.theme.bad);
    callout(ui, {"speed:true_rule", true_rule(misreading)}, ui.theme.good);
  }
  const auto found = std::ranges::find(readings, *shown);
  const auto rivals = std::ssize(readings) - (found == readings.end() ? 0 : 1);
  if (rivals == 0) return caption(ui, {"speed:only_reading", claims_});
  caption(ui, {"speed:other_readings", rivals});
  if (button(ui, "next-reading", "speed:next_reading", {.icon = icon::kChevronRight})) {
    study.misreading = id(readings.end() - found <= 1 ? readings.front() : found[1]);
    go_to_fault(ui, study, study.current);
  }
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
             const bool wrong_verdict = (*study.printout)->winners[index] == other(winner);
             draw_text(ui, place.point(0, 0.5F), ui.say({"speed:deal_number", index + 1}),
                       {.size = 13, .bold = true, .anchor = {0, 0.5F}});
             draw_text(ui, place.point(1, 0.5F),
                       ui.say({wrong_verdict ? "speed:says_other" : "speed:trace_differs",
                               name(winner), name(other(winner))}),
                       {.size = 13, .color = ui.theme.muted, .anchor = {1, 0.5F}});
           });
  if (chosen) go_to_fault(ui, study, wrong[*chosen]);
}

}  // namespace plyground::web::speed_view
