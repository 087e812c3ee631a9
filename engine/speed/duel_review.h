#pragma once

#include "plyground/speed/trace.h"

namespace plyground::speed {

/// How the person in A's seat did. To hesitate is to stay idle while a card in the hand fits.
struct DuelReview {
  int moves = 0;
  int races_won = 0;
  int races_lost = 0;
  int hesitation_ms = 0;
  int longest_hesitation_ms = 0;
  int longest_hesitation_at_ms = 0;  // when it began

  bool operator==(const DuelReview&) const = default;
};

/// For the trace of a duel that has gone on until `end_ms`. O(events).
DuelReview review_duel(const Trace& trace, int end_ms);

}  // namespace plyground::speed
