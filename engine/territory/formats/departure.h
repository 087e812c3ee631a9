// Where a file's own boards, flags and scores differ from what the rules give.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "plyground/territory/formats/record.h"

namespace plyground::territory {

/// In the order in which a turn settles them, so that a cause comes before its effects.
enum class Subject : std::uint8_t { kFlag, kWall, kMason, kTerritory, kScore };

/// One value of a frame that is not what the rules give.
struct Difference {
  int turn = 0;
  Subject subject = Subject::kFlag;
  /// kFlag: the mason. A grid: y * width + x. kScore: 3 * team + (0 wall, 1 territory, 2 castle).
  int index = 0;
  int recorded = 0;  // the file's value, in the contest's encoding

  bool operator==(const Difference&) const = default;
};

/// All of them, ordered by turn, subject and index. Empty unless the record `departs`.
std::vector<Difference> differences(const Record& record);

/// The inverse of `differences`, for a valid record that has its field. False, changing nothing, if
/// any is out of range. It needs about 3 KB a turn, however many they are.
bool restore_differences(Record& record, std::span<const Difference> list);

/// The first place where a record leaves the rules.
struct Departure {
  int turn = 0;
  std::optional<Cell> cell;  // none for a score
  Message what;              // a sentence that names the turn, the cell and both values
  Message rule;              // a sentence on the rule that decides it

  bool operator==(const Departure&) const = default;
};

std::optional<Departure> first_departure(const Record& record);

}  // namespace plyground::territory
