// An incremental evaluation of a schedule from the walls that it leaves. It differs from the rules
// only where a ring closes and opens again within the plan; the rules have the last word.
#pragma once

#include <array>
#include <cstdint>

#include "plyground/territory/planner/internal/schedule.h"

namespace plyground::territory::planner {

class Evaluation {
 public:
  /// Of the position as it stands.
  explicit Evaluation(const PlanContext& context);

  /// Of a schedule. The time depends on how much it differs from the one evaluated here.
  [[nodiscard]] Evaluation after(const Schedule& schedule) const;

  /// Of other walls, the mover's first, for the same work and the same f1, f2 and f3.
  [[nodiscard]] Evaluation with_walls(const PlanContext& context,
                                      const std::array<Bitboard, 2>& walls) const;

  /// The growth of the lead plus the extra gains.
  int points() const { return board_points_ + timed_points_; }

  /// What annealing maximises: it orders schedules by their points, then by how little work they
  /// take.
  std::int64_t objective() const { return points() * kObjectivePerPoint - busy_turns_; }
  static constexpr std::int64_t kObjectivePerPoint = 64;

  /// What the mover's walls enclose.
  const Bitboard& enclosed() const { return enclosed_[0]; }

 private:
  Bitboard::Row change_walls(const Field& field, int side, const Bitboard& walls);
  int points_in_row(const PlanContext& context, int y) const;

  std::array<Bitboard, 2> walls_;  // the mover's first
  std::array<Bitboard, 2> enclosed_;
  std::array<int, kMaxSide> row_points_{};
  int board_points_ = 0;
  int timed_points_ = 0;
  int busy_turns_ = 0;
};

}  // namespace plyground::territory::planner
