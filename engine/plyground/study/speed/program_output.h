#pragma once

#include <map>
#include <optional>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/speed/printout.h"

namespace plyground::study {

/// What a program printed for one deal.
struct DealOutput {
  std::optional<speed::Robot> winner;
  std::vector<speed::Event> events;

  bool empty() const { return !winner && events.empty(); }

  bool operator==(const DealOutput&) const = default;
};

DealOutput output_in(const speed::Printout& printout, int index);

/// Replaces what a printout has for a deal.
void put(speed::Printout& printout, int index, DealOutput output);

/// What a program printed for each deal of a study. Changes lie over the printout and share it,
/// since it may take many megabytes, and undo keeps every version.
class ProgramOutput {
 public:
  ProgramOutput(speed::Printout printout) : base_(std::move(printout)) {}
  ProgramOutput(Shared<speed::Printout> printout) : base_(std::move(printout)) {}

  int size() const { return static_cast<int>(base_->winners.size()); }

  DealOutput of(int index) const;
  void set(int index, DealOutput output);

  /// With the changes made. O(printout).
  speed::Printout whole() const;

  const Shared<speed::Printout>& base() const { return base_; }
  const std::map<int, DealOutput>& changes() const { return *changes_; }

  /// Whether they say the same of each deal. O(changes) if they share their base.
  bool operator==(const ProgramOutput& other) const;

 private:
  Shared<speed::Printout> base_;
  Shared<std::map<int, DealOutput>> changes_;  // each differs from the base
};

}  // namespace plyground::study
