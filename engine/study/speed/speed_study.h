#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/base/shared.h"
#include "plyground/speed/deal_list.h"
#include "plyground/speed/duel.h"
#include "plyground/study/link/sections.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

/// Deals of Speed, what has been changed in them, and how they are being looked at.
struct SpeedStudy {
  Shared<speed::DealList> originals;  // as they were read; never empty
  Shared<std::map<int, speed::Deal>> edits;
  speed::Durations durations;
  int current = 0;
  int cursor_ms = 0;

  int size() const { return originals->size(); }

  /// A deal as it stands now, edited or not.
  speed::Deal deal(int index) const;

  bool operator==(const SpeedStudy&) const = default;
};

Result<SpeedStudy> read_speed(std::string_view text);

/// The deals as they stand now, in the judge's format.
std::string input_text(const SpeedStudy& study);

/// The judge's output, without its last newline, under the study's durations. O(deals).
std::string answer(const SpeedStudy& study);

std::vector<Message> notes(const SpeedStudy& study);
Json describe(const SpeedStudy& study);

/// The same view of the current deal, without the other deals: for a short link.
SpeedStudy current_deal_alone(const SpeedStudy& study);

Sections pack(const SpeedStudy& study);
Result<SpeedStudy> unpack_speed(Sections sections);

}  // namespace plyground::study
