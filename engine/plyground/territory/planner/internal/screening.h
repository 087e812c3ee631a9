// Part of stage 13. Only about one edit in forty changes the walls and is accepted, and routing is
// the dear part of trying one. So the walls that an edit would leave are predicted first.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "plyground/territory/planner/internal/router.h"
#include "plyground/territory/planner/internal/solution.h"

namespace plyground::territory::planner {

/// New jobs for one mason, or for two.
struct Edit {
  struct Part {
    int mason = 0;
    int kept_turns = 0;  // of his present path, which the jobs follow
    JobList jobs;
  };

  int count = 1;
  std::array<Part, 2> parts;

  std::span<Part> used() { return std::span(parts).first(count); }
  std::span<const Part> used() const { return std::span(parts).first(count); }
};

/// Follows one solution, which has no extra gains, through its changes.
class EditScreen {
 public:
  explicit EditScreen(const TeamSolution& solution);

  /// To be called once the solution has taken the edit.
  void update(const Edit& edit);

  /// Whether the plan builds on the cell, between the inside of a ring and the outside.
  bool is_ring_wall(Cell cell) const { return ring_walls_.contains(cell); }

  /// Whether the edit is worth routing: it changes something, leaves no gap in a ring, and would
  /// reach those points if no mason were in another's way. If so, it is cut down to what changes
  /// and what there is time for. O(jobs), and at worst a flood fill.
  bool passes(Edit& edit, std::int64_t least_points) const;

 private:
  using Walls = std::array<Bitboard, 2>;

  /// A set of cells that are near each other, in one word. Distant ones may share a bit.
  using CellBits = std::uint64_t;

  /// What is known of a mason's present path.
  struct Work {
    JobList jobs;
    std::array<int, JobList::kCapacity> done_after{};  // turns, for each job
    int shortcut = 0;  // the turns by which it beats its prediction, through walls gone by then
    CellBits ring_walls = 0;
  };

  static CellBits bit_at(Cell cell);
  void read_path(int mason);
  void find_ring_walls();
  bool opens_ring(const Edit& edit) const;
  void undo(int mason, int kept_turns, Walls& walls) const;
  int fit(Cell from, int turns, JobList& jobs, int first, Walls& walls) const;

  const TeamSolution& solution_;
  const PlanContext& context_;
  std::array<Work, kMaxMasons> work_;
  Bitboard ring_walls_;
};

}  // namespace plyground::territory::planner
