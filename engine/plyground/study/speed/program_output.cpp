#include "plyground/study/speed/program_output.h"

namespace plyground::study {

DealOutput output_in(const speed::Printout& printout, int index) {
  DealOutput output{printout.winners[index]};
  const auto traced = printout.events.find(index);
  if (traced != printout.events.end()) output.events = traced->second;
  return output;
}

void put(speed::Printout& printout, int index, DealOutput output) {
  printout.winners[index] = output.winner;
  printout.events.erase(index);
  if (!output.events.empty()) printout.events.emplace(index, std::move(output.events));
}

DealOutput ProgramOutput::of(int index) const {
  const auto changed = changes_->find(index);
  return changed != changes_->end() ? changed->second : output_in(*base_, index);
}

void ProgramOutput::set(int index, DealOutput output) {
  changes_ = changes_.with([&](std::map<int, DealOutput>& changes) {
    changes.erase(index);
    if (output != output_in(*base_, index)) changes.emplace(index, std::move(output));
  });
}

speed::Printout ProgramOutput::whole() const {
  speed::Printout printout = *base_;
  for (const auto& [index, output] : *changes_) put(printout, index, output);
  return printout;
}

bool ProgramOutput::operator==(const ProgramOutput& other) const {
  if (base_ == other.base_) return changes_ == other.changes_;
  if (size() != other.size() || (changes_->empty() && other.changes_->empty())) return false;
  for (int index = 0; index < size(); ++index) {
    if (of(index) != other.of(index)) return false;
  }
  return true;
}

}  // namespace plyground::study
