#include "plyground/study/speed/set_aside.h"

namespace plyground::study {

void set_output_aside(const SpeedStudy& study, int index, std::vector<SetAsideOutput>& outputs) {
  DealOutput printed = study.printout->of(index);
  if (!printed.empty()) outputs.push_back({study.deal(index), std::move(printed)});
}

DealOutput take_set_aside(SpeedStudy& study, const speed::Deal& deal) {
  DealOutput printed;
  study.set_aside = study.set_aside.with([&](std::vector<SetAsideOutput>& outputs) {
    const auto found = std::ranges::find(outputs, deal, &SetAsideOutput::deal);
    if (found == outputs.end()) return;
    printed = std::move(found->printed);
    outputs.erase(found);
  });
  return printed;
}

void restore_outputs(SpeedStudy& study) {
  if (study.set_aside->empty()) return;
  std::multimap<speed::Deal, const SetAsideOutput*, ByCards> waiting;
  for (const SetAsideOutput& output : *study.set_aside) waiting.emplace(output.deal, &output);

  speed::Printout printout = study.printout->whole();
  for (int index = 0; index < study.size(); ++index) {
    if (printout.winners[index] || printout.events.contains(index)) continue;
    const auto [first, last] = waiting.equal_range(study.deal(index));
    if (first == last) continue;
    put(printout, index, first->second->printed);
    waiting.erase(first);
  }
  if (waiting.size() == study.set_aside->size()) return;

  std::vector<SetAsideOutput> rest;
  rest.reserve(waiting.size());
  for (const auto& [deal, output] : waiting) rest.push_back(*output);
  study.printout = std::move(printout);
  study.set_aside = std::move(rest);
}

}  // namespace plyground::study
