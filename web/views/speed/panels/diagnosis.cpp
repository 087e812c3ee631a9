#include "web/views/speed/panels/diagnosis.h"

#include <algorithm>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"

namespace plyground::web::speed_view {
namespace {

Message conclusion(const SpeedStudy& study, const Diagnosis& diagnosis) {
  const std::size_t count = diagnosis.candidates.size();
  if (!study.stress_summary) {
    if (diagnosis.singled_out) return "speed:only_reading";
    return count == 0 ? "speed:no_reading" : Message("speed:not_singled_out", count);
  }
  if (!study.stress_summary->diagnosed) return "speed:stress_undiagnosed";
  if (diagnosis.singled_out) return "speed:stress_one";
  return count == 0 ? "speed:stress_none" : Message("speed:stress_several", count);
}

}  // namespace

std::optional<speed::Claim> claim_on(const SpeedStudy& study, int index) {
  study::DealOutput printed = study.printout->of(index);
  if (printed.empty()) return std::nullopt;
  return speed::Claim{index, study.deal(index), printed.winner, std::move(printed.events)};
}

Diagnosis::Diagnosis(const SpeedStudy& study, const speed::Findings& findings) {
  if (findings.wrong.empty()) return;
  const std::optional<speed::Reading> chosen = speed::find_reading(study.misreading);
  if (study.stress_summary) {
    candidates = study.stress_summary->suspects;
    singled_out = candidates.size() == 1;
  } else {
    candidates = findings.readings;
    singled_out = findings.singled_out;
    // A link to one deal may bring a reading that is less simple than that deal calls for.
    if (study.size() == 1 && chosen && std::ranges::count(candidates, *chosen) == 0 &&
        gives(*chosen, *claim_on(study, 0))) {
      candidates.push_back(*chosen);
      singled_out = false;
    }
  }
  if (singled_out) {
    shown = candidates.front();
  } else if (std::ranges::count(candidates, chosen) > 0) {
    shown = chosen;
  }
}

bool draw_diagnosis(Ui& ui, SpeedStudy& study, const Diagnosis& diagnosis) {
  const auto& [candidates, singled_out, shown] = diagnosis;
  const auto place = std::ranges::find(candidates, shown) - candidates.begin();
  const std::ptrdiff_t count = std::ssize(candidates);
  if (!singled_out) callout(ui, conclusion(study, diagnosis), ui.theme.muted);
  for (const speed::Misreading misreading : shown.value_or(speed::Reading()).misreadings()) {
    if (singled_out) {
      callout(ui, {"speed:misread", mistake(misreading)}, ui.theme.bad);
      callout(ui, {"speed:true_rule", true_rule(misreading)}, ui.theme.good);
    } else {
      callout(ui, {"speed:candidate", place + 1, count, mistake(misreading)}, ui.theme.highlight);
      caption(ui, {"speed:true_rule", true_rule(misreading)});
    }
  }
  if (singled_out) caption(ui, conclusion(study, diagnosis));
  if (count == 0) code_panel_button(ui);

  if (count == (shown ? 1 : 0) ||
      !button(ui, "next-reading", shown ? "speed:next_reading" : "speed:first_reading",
              {.icon = icon::kChevronRight})) {
    return false;
  }
  study.misreading = id(candidates[shown ? (place + 1) % count : 0]);
  return true;
}

}  // namespace plyground::web::speed_view
