#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "plyground/territory/planner/internal/context.h"

namespace plyground::territory::planner {

/// An action, named by the cell that it is aimed at. To stay is aimed at the mason's own cell.
struct CellAction {
  ActionType type = ActionType::kStay;
  Cell cell;

  /// In one branch rather than three, which a search would mispredict.
  bool operator==(const CellAction& other) const {
    const auto bits = [](Cell each) { return std::bit_cast<std::uint32_t>(each); };
    return ((bits(cell) ^ bits(other.cell)) | (type != other.type ? 1 : 0)) == 0;
  }
};

/// One mason's turns.
struct Path {
  int length = 0;
  std::array<CellAction, kMaxHorizon> steps{};
  std::array<Cell, kMaxHorizon + 1> cells{};  // where he stands after each number of turns

  /// The turns up to and including his last action.
  int busy_turns() const {
    int turns = length;
    while (turns > 0 && steps[turns - 1].type == ActionType::kStay) --turns;
    return turns;
  }
};

using Paths = std::array<Path, kMaxMasons>;

/// The team's paths, with a reservation table of what they do to each cell, so that a new step is
/// checked in O(1). Turns count from 1.
class Schedule {
 public:
  static constexpr int kNever = kMaxHorizon + 1;

  struct Use {
    std::uint16_t stood = 0;  // bit t: a mason is here after t turns
    std::uint8_t built = kNever;
    std::uint8_t demolished = kNever;
  };

  /// Everybody stays.
  explicit Schedule(const PlanContext& context);

  const PlanContext& context() const { return *context_; }
  const Paths& paths() const { return paths_; }
  const Path& path(int mason) const { return paths_[mason]; }
  const Use& use(Cell cell) const { return uses_[cell]; }
  /// The mover's walls and then the opponent's, once the paths are done.
  const std::array<Bitboard, 2>& walls() const { return walls_; }

  /// Whether no opposing wall is left on the cell when that turn's builds and moves are made.
  bool is_clear(Cell cell, int turn) const {
    return !context_->costs.opposing_walls.contains(cell) || uses_[cell].demolished <= turn;
  }
  /// Whether a mason who is on the cell can remain for that turn without being in anybody's way.
  bool can_remain(Cell cell, int turn) const { return (uses_[cell].stood >> turn & 0b11) == 0; }
  /// The same for stepping onto it, which also fails if anybody stood there as the turn began.
  bool can_enter(Cell cell, int turn) const {
    return (uses_[cell].stood >> (turn - 1) & 0b111) == 0;
  }

  void append(int mason, CellAction step);
  /// Shortens a path to `length` turns.
  void rewind(int mason, int length);
  /// Appends the rest of a path that the mason's own is the start of.
  void restore(int mason, const Path& path);

  /// Whether the walls that a former path demolished are still gone in time for those who need it.
  bool can_do_without(const Path& former) const;

  /// The sum of f1, f2 and f3.
  int timed_gain() const;

 private:
  const PlanContext* context_;
  Paths paths_;
  CellTable<Use> uses_;
  std::array<Bitboard, 2> walls_;
};

}  // namespace plyground::territory::planner
