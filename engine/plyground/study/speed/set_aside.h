// A program's output belongs to the cards that it was printed for. While those are edited away it
// is set aside, and when they come back it is compared again.
#pragma once

#include <algorithm>

#include "plyground/study/speed/speed_study.h"

namespace plyground::study {

/// An order of deals, to look them up by their cards.
struct ByCards {
  bool operator()(const speed::Deal& a, const speed::Deal& b) const {
    if (a.counts != b.counts) return a.counts.values < b.counts.values;
    return std::ranges::lexicographical_compare(a.all(), b.all());
  }
};

/// Adds what was printed for a deal, if anything, to `outputs`. For a study with a printout.
void set_output_aside(const SpeedStudy& study, int index, std::vector<SetAsideOutput>& outputs);

/// Removes and returns what was set aside for some cards, which may be nothing.
DealOutput take_set_aside(SpeedStudy& study, const speed::Deal& deal);

/// Gives each deal without an output one that was set aside for the same cards.
/// O((deals + outputs) log outputs).
void restore_outputs(SpeedStudy& study);

}  // namespace plyground::study
