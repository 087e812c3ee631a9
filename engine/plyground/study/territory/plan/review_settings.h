// What the Review tab keeps in a study. The marks follow from it and from the main line.
#pragma once

#include <cstdint>
#include <optional>

#include "plyground/study/link/sections.h"
#include "plyground/territory/position.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

/// "Learn from your mistakes". The orders being tried are the study's `pending`.
struct Retry {
  /// Links hold these numbers.
  enum class Help : std::uint8_t { kNone, kHint, kSolution };

  territory::Team team = 0;
  int turn = 0;  // the exercise is the team's first marked turn from this one on
  Help help = Help::kNone;
  int solved = 0;                          // earlier exercises, without the solution
  std::optional<territory::Orders> tried;  // the last that were handed in

  bool operator==(const Retry&) const = default;
};

/// What a released link says of the findings that marks have replaced. It is kept as it came.
struct RetiredFindings {
  int hidden = 0;  // kinds, as bits
  bool chosen = false;
  int turn = 0;
  int kind = 0;
  int played = 0;

  bool operator==(const RetiredFindings&) const = default;
};

struct ReviewSettings {
  bool requested = false;
  int horizon = 3;  // own turns in a better line
  int played = 0;   // turns on the board of the better line at the cursor
  std::optional<Retry> retry;
  RetiredFindings retired;

  bool operator==(const ReviewSettings&) const = default;
};

Json describe(const ReviewSettings& settings, int mason_count);
void pack_review_settings(const ReviewSettings& settings, int mason_count, Sections& sections);
ReviewSettings unpack_review_settings(SectionReader& link, int mason_count);

}  // namespace plyground::study
