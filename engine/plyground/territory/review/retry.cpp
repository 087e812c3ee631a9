#include "plyground/territory/review/comparison.h"
#include "plyground/territory/review/review.h"

namespace plyground::territory {

RetryReview review_retry(const Situation& situation, const Orders& played, const Orders& better,
                         const Orders& retry) {
  using namespace review;
  constexpr Playouts kPlayouts{Purpose::kRetry, 20, kLongPlayout};
  const bool is_better = have_same_effect(situation, retry, better);
  const bool is_played = have_same_effect(situation, retry, played);
  const Sample of_played = sample_turn(situation, played, kPlayouts);
  const Sample of_better = sample_turn(situation, better, kPlayouts);
  const Sample of_retry =
      is_better ? of_better : (is_played ? of_played : sample_turn(situation, retry, kPlayouts));
  const Team team = situation.position.mover;
  const Mean gain = mean_of(paired_gains(team, of_retry, of_played));
  const Mean loss = mean_of(paired_gains(team, of_better, of_retry));

  const int least = least_loss(Grade::kInaccuracy, situation.field.bonus);
  const bool falls_short = is_played || (is_clear(loss) && loss.value >= least);
  RetryReview review{.gain = gain.value, .loss = loss.value};
  if (is_better) {
    review.verdict = RetryVerdict::kSolved;
  } else if (is_clear(gain)) {
    // Where luck hides the shortfall, the retry must still make up most of the loss.
    const bool is_near = !falls_short && loss.value <= gain.value;
    review.verdict = is_near ? RetryVerdict::kSolved : RetryVerdict::kImproved;
  } else if (is_clear({-gain.value, gain.noise})) {
    review.verdict = RetryVerdict::kWorse;
  } else if (falls_short) {
    review.verdict = RetryVerdict::kNoBetter;
  }
  return review;
}

}  // namespace plyground::territory
