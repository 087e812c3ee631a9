// What a review says of a match, as plain values and as sentences. docs/review.md explains them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "plyground/territory/match.h"
#include "plyground/text/message.h"

namespace plyground::territory {

/// A turn has a mark only if its loss stands clear of the playouts' noise.
enum class Grade : std::uint8_t { kUnmarked, kInaccuracy, kMistake, kBlunder };
inline constexpr std::array kMarkedGrades{Grade::kInaccuracy, Grade::kMistake, Grade::kBlunder};

/// As in JSON, by grade.
inline constexpr std::array kGradeNames{"unmarked", "inaccuracy", "mistake", "blunder"};

/// What the better turn changes most, at the end of the match.
enum class Benefit : std::uint8_t {
  kSpread,      // small gains in many places; there is no area
  kGainsLand,   // the team comes to hold the area
  kKeepsLand,   // it keeps the area, which it holds now
  kDeniesLand,  // the opponent does not get the area
  kTakesLand,   // the opponent loses the area, which it holds now
};

/// One turn of a match. The members from `mason` on are set only if it is marked.
struct TurnReview {
  int turn = 0;  // turns played before it
  Team team = 0;
  bool compared = false;  // false until the review has come to it
  int loss = 0;           // expected points of final margin, against the better turn; at least 0
  int noise = 0;          // the standard error of that
  Grade grade = Grade::kUnmarked;
  Orders played{};
  Orders better{};  // the engine's choice; it may be `played`

  int mason = 0;                          // whose action matters most, from 0
  Outcome outcome = Outcome::kSucceeded;  // of its played action
  Benefit benefit = Benefit::kSpread;
  Bitboard area;
  int castles = 0;  // within `area`
  /// `better`, and then both teams' turns in one likely game, up to the review's horizon.
  std::vector<Orders> line;

  bool is_marked() const { return grade != Grade::kUnmarked; }
  bool operator==(const TurnReview&) const = default;
};

inline constexpr int kDecidingTurns = 3;

/// A review, finished or so far. Every report has all of `values` and `turns`. A mark, once given,
/// stays as it is.
struct MatchReview {
  int percent = 0;  // of the work
  bool finished = false;
  std::vector<int> values;        // team 0's expected final margin after each turn from 0
  std::vector<TurnReview> turns;  // by turns played before it
  /// From 0 to 100, or -1 while none of the team's turns is compared.
  std::array<int, 2> accuracy{-1, -1};
  /// Up to kDecidingTurns indices of marked turns, the most decisive first.
  std::vector<int> deciding;

  bool operator==(const MatchReview&) const = default;
};

int count_marks(const MatchReview& review, Team team, Grade grade);

/// "Mistake"
Message title(Grade grade);

/// "Turn 13, Team 1: Mistake, about 350 points"
Message headline(const TurnReview& turn);

/// Whole sentences on a marked turn: which mason and what was better, and then why.
std::vector<Message> explain(const TurnReview& turn);

/// How a person's second try at a turn compares with what was played and with the better turn.
enum class RetryVerdict : std::uint8_t {
  kSolved,    // clearly better than what was played, and not clearly worse than the better turn
  kImproved,  // clearly between the two
  kUnclear,   // the playouts cannot tell it from either
  kNoBetter,
  kWorse,  // clearly worse than what was played
};

struct RetryReview {
  RetryVerdict verdict = RetryVerdict::kUnclear;
  int gain = 0;  // over what was played; may be negative
  int loss = 0;  // against the better turn; likewise

  bool operator==(const RetryReview&) const = default;
};

/// A whole sentence.
Message explain(const RetryReview& retry);

}  // namespace plyground::territory
