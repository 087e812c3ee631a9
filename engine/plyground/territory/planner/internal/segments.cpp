#include "plyground/territory/planner/internal/segments.h"

#include <bit>
#include <cstdint>

#include "plyground/territory/search/parallel.h"

namespace plyground::territory::planner {
namespace {

/// The groups next to which a mason can stand with a turn to spare, in order.
std::vector<Group> groups_in_reach(const LoopProblem& problem, int mason, int horizon) {
  const auto in_reach = [&](NodeId id) {
    const Cell cell = problem.graph.node(id).cell;
    const Approach& approach = problem.approaches[mason];
    if (!approach.reach().contains(cell)) return false;
    for (int turn = horizon - 1; turn >= 0; --turn) {
      if (approach.gain(turn, cell) != kNoValue) return true;
    }
    return false;
  };
  std::vector<Group> groups;
  for (int group = 0; group < problem.terminals.group_count(); ++group) {
    if (std::ranges::any_of(problem.graph.nodes_of(group), in_reach)) groups.push_back(group);
  }
  return groups;
}

/// One thread's working space: a mason's G1 as a matrix over the groups that he shares with others.
class Tabulator {
 public:
  explicit Tabulator(Relaxation& relaxation) : relaxation_(relaxation) {}

  SegmentTable tabulate(int mason, int horizon, std::span<const Group> groups,
                        std::span<const int> masons_near) {
    shared_.clear();
    place_.assign(masons_near.size(), kUnshared);
    for (const Group group : groups) {
      if (masons_near[group] == 1) continue;
      place_[group] = size();
      shared_.push_back(group);
    }
    alone_.assign(masons_near.size(), kNoValue);
    matrix_.assign(size() * size(), kNoValue);
    linked_.assign(size() * words(), 0);
    for (int first = 0; first < std::ssize(groups); first += kRelaxedStarts) {
      const auto starts =
          groups.subspan(first, std::min<int>(kRelaxedStarts, groups.size() - first));
      relaxation_.run(mason, horizon, starts);
      record(starts);
    }
    return compress();
  }

 private:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;
  static constexpr int kUnshared = -1;

  int size() const { return static_cast<int>(shared_.size()); }
  int words() const { return (size() + kWordBits - 1) / kWordBits; }
  DpValue& at(int from, int to) { return matrix_[from * size() + to]; }
  void link(int from, int to) {
    linked_[from * words() + to / kWordBits] |= Word{1} << to % kWordBits;
  }

  void record(std::span<const Group> starts) {
    for (int lane = 0; lane < std::ssize(starts); ++lane) {
      const HeadingValues& values = relaxation_.ends(starts[lane]);
      alone_[starts[lane]] =
          to_value(std::max(values[kClockwise][lane], values[kAnticlockwise][lane]));
    }
    for (const Group group : relaxation_.end_groups()) {
      const int end = place_[group];
      if (end == kUnshared) continue;
      HeadingValues values = relaxation_.ends(group);
      for (auto& vector : values) vector.normalise();
      for (int lane = 0; lane < std::ssize(starts); ++lane) {
        // A ring that he closes alone is a loop of its own, not a part of another.
        const int start = place_[starts[lane]];
        if (start == kUnshared || start == end) continue;
        // A segment laid backwards runs, in the loop's direction, from its end to its start.
        const DpValue there = values[kClockwise][lane];
        const DpValue back = values[kAnticlockwise][lane];
        if (std::max(there, back) == kNoValue) continue;
        at(start, end) = std::max(at(start, end), there);
        at(end, start) = std::max(at(end, start), back);
        link(start, end);
        link(end, start);
      }
    }
  }

  SegmentTable compress() {
    SegmentTable table;
    std::vector<SegmentTable::Entry> row;
    for (int group = 0; group < std::ssize(place_); ++group) {
      row.clear();
      const int from = place_[group];
      for (int word = 0; from != kUnshared && word < words(); ++word) {
        for (Word rest = linked_[from * words() + word]; rest != 0; rest &= rest - 1) {
          const int to = word * kWordBits + std::countr_zero(rest);
          row.push_back({shared_[to], at(from, to), at(to, from)});
        }
      }
      table.add_row(alone_[group], row);
    }
    return table;
  }

  Relaxation& relaxation_;
  std::vector<Group> shared_;
  std::vector<int> place_;  // of each group among the shared ones
  std::vector<DpValue> alone_;
  std::vector<DpValue> matrix_;
  std::vector<Word> linked_;  // a bit for each pair with a segment either way; few have one
};

}  // namespace

void SegmentTable::add_row(DpValue alone, std::span<const Entry> entries) {
  alone_.push_back(alone);
  entries_.insert(entries_.end(), entries.begin(), entries.end());
  first_.push_back(static_cast<int>(entries_.size()));
}

std::vector<SegmentTable> tabulate_segments(const LoopProblem& problem, int horizon,
                                            std::span<Relaxation> relaxations) {
  std::vector<std::vector<Group>> groups;
  std::vector<int> masons_near(problem.terminals.group_count());
  for (int mason = 0; mason < problem.mason_count(); ++mason) {
    groups.push_back(groups_in_reach(problem, mason, horizon));
    for (const Group group : groups.back()) ++masons_near[group];
  }

  std::vector<SegmentTable> tables(problem.mason_count());
  std::vector<Tabulator> workers(relaxations.begin(), relaxations.end());
  run_tasks(problem.mason_count(), static_cast<int>(workers.size()), [&](int mason, int worker) {
    tables[mason] = workers[worker].tabulate(mason, horizon, groups[mason], masons_near);
  });
  return tables;
}

}  // namespace plyground::territory::planner
