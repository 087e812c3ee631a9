// Stage 11: from a list of jobs to a path on which no action fails and no two masons collide.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>

#include "plyground/base/random.h"
#include "plyground/territory/planner/internal/schedule.h"

namespace plyground::territory::planner {

/// What a mason is to do, in order, without the walking in between: walls to build or demolish,
/// and, where extra gains reward it, cells to visit and turns to wait.
class JobList {
 public:
  /// More than can ever be done; a full list drops its last job to take another.
  static constexpr int kCapacity = kMaxHorizon + 4;

  JobList() = default;
  /// The jobs that a path does.
  JobList(const Path& path, const Gains& gains);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  CellAction* begin() { return jobs_.data(); }
  CellAction* end() { return jobs_.data() + size_; }
  const CellAction* begin() const { return jobs_.data(); }
  const CellAction* end() const { return jobs_.data() + size_; }
  CellAction& operator[](int index) { return jobs_[index]; }
  const CellAction& operator[](int index) const { return jobs_[index]; }

  void insert(int index, CellAction job) {
    if (index >= kCapacity) return;
    size_ = std::min(size_ + 1, kCapacity);
    std::shift_right(begin() + index, end(), 1);
    jobs_[index] = job;
  }
  void add(CellAction job) { insert(size_, job); }
  void erase(int index, int count = 1) {
    assert(0 <= index && index + count <= size_);
    std::shift_left(begin() + index, end(), count);
    size_ -= count;
  }
  void truncate(int size) { size_ = std::min(size_, size); }

 private:
  std::array<CellAction, kCapacity> jobs_;
  int size_ = 0;
};

inline JobList::JobList(const Path& path, const Gains& gains) {
  const int turns = path.busy_turns();
  for (int turn = 1; turn <= turns; ++turn) {
    const CellAction step = path.steps[turn - 1];
    if (step.type == ActionType::kBuild) {
      // Building on an opposing wall implies demolishing it.
      if (!empty() && jobs_[size_ - 1] == CellAction{ActionType::kDemolish, step.cell}) --size_;
    } else if (step.type == ActionType::kMove) {
      if (!gains.timed() || (gains.stepping(turn, step.cell) <= 0 && turn < turns)) continue;
    } else if (step.type == ActionType::kStay && !gains.timed()) {
      continue;
    }
    add(step);
  }
}

using TeamJobs = std::array<JobList, kMaxMasons>;

inline TeamJobs jobs_of(const Schedule& schedule) {
  TeamJobs jobs;
  for (int mason = 0; mason < schedule.context().mason_count(); ++mason) {
    jobs[mason] = JobList(schedule.path(mason), schedule.context().gains);
  }
  return jobs;
}

/// Continues a mason's path up to the horizon, giving way to the paths that are there.
/// He leaves out the jobs that others do and those that he has no time for. `random` picks among
/// equally good ways. Returns false, the path unfinished, if he cannot get out of the way.
/// O(jobs + horizon).
bool route_jobs(Schedule& schedule, int mason, const JobList& jobs, Random& random);

}  // namespace plyground::territory::planner
