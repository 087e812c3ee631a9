#include "plyground/api/wrong_step.h"

#include <algorithm>
#include <utility>

namespace plyground::api {
namespace {

void show_wrong_event(study::SpeedStudy& study, const stress::WrongStep& wrong) {
  Result<speed::Printout> printed = speed::read_printout(wrong.printout, 1);
  if (!printed) return;
  speed::Printout printout = study.printout ? study.printout->whole() : speed::Printout{};
  printout.winners.resize(study.size());
  printout.events[wrong.case_index] = std::move(printed->events[0]);
  if (!printout.winners[wrong.case_index]) printout.winners[wrong.case_index] = printed->winners[0];
  study.printout = std::move(printout);
  study.tab = study::SpeedTab::kCheck;
  study.current = wrong.case_index;
  study.cursor_ms = std::min(wrong.time_ms, study.trace().events.back().time_ms);
}

}  // namespace

void show_wrong_step(study::Study& study, const stress::WrongStep& wrong) {
  if (auto* speed = std::get_if<study::SpeedStudy>(&study)) show_wrong_event(*speed, wrong);
  if (auto* invisible = std::get_if<study::InvisibleStudy>(&study))
    invisible->report_steps(invisible::Solution(*invisible->decks()), wrong.printout);
}

}  // namespace plyground::api
