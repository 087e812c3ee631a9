// Compares turns in one position by paired playouts: each turn is played out with the same seeds.
#pragma once

#include <vector>

#include "plyground/territory/analysis/playout.h"
#include "plyground/territory/plans/match_review.h"
#include "plyground/territory/plans/ownership.h"

namespace plyground::territory::review {

/// A playout ends after so many turns, as if the match did. Short ones cost less and vary less.
inline constexpr int kShortPlayout = 16;
inline constexpr int kLongPlayout = 60;

/// Each use of playouts has seeds of its own, so that no estimate inherits the luck by which its
/// turn was picked.
enum class Purpose : std::uint8_t { kGraph, kScreen, kConfirm, kBlame, kRetry };

struct Playouts {
  Purpose purpose = Purpose::kScreen;
  int count = 0;
  int length = kShortPlayout;
  int skipped = 0;  // that an earlier sample has used

  std::uint64_t seed(int turn, int index) const;
};

using Sample = std::vector<Playout>;

/// `standard` at the standard budget, and never so few that their noise cannot be told.
int scaled_count(int standard, int budget);

/// The turn that the engine would play.
Orders engine_choice(const Situation& situation, int budget);

/// Whether two turns lead to the same position, whatever masons do to no effect.
bool have_same_effect(const Situation& situation, const Orders& one, const Orders& another);

Sample sample_turn(const Situation& situation, const Orders& orders, const Playouts& playouts);

/// For each seed, how much further ahead `team` ends in one sample than in the other.
std::vector<int> paired_gains(Team team, const Sample& sample, const Sample& baseline);

Ownership ownership_of(const Sample& sample);

/// Whether a gain is too large for luck to explain: over two and a half standard errors.
bool is_clear(Mean gain);

/// The least loss that earns a mark.
int least_loss(Grade grade, const Bonus& bonus);

/// The positions of a match after each number of turns.
std::vector<Position> positions_of(const Match& match);

}  // namespace plyground::territory::review
