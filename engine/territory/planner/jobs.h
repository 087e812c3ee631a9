#pragma once

#include <algorithm>
#include <array>

#include "plyground/territory/planner/schedule.h"

namespace plyground::territory::planner {

/// What a mason is to do, in order, without the walking in between: walls to build or demolish,
/// and, where extra gains reward it, cells to visit and turns to wait.
class Jobs {
 public:
  /// More than can ever be done; a full list drops its last job to take another.
  static constexpr int kCapacity = kMaxHorizon + 4;

  Jobs() = default;
  /// The jobs that a route does.
  Jobs(const Route& route, const Gains& gains);

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Step* begin() { return jobs_.data(); }
  Step* end() { return jobs_.data() + size_; }
  Step& operator[](int index) { return jobs_[index]; }
  const Step& operator[](int index) const { return jobs_[index]; }

  void insert(int index, Step job) {
    if (index >= kCapacity) return;
    size_ = std::min(size_ + 1, kCapacity);
    std::shift_right(begin() + index, end(), 1);
    jobs_[index] = job;
  }
  void add(Step job) { insert(size_, job); }
  void erase(int index) {
    std::shift_left(begin() + index, end(), 1);
    --size_;
  }
  void truncate(int size) { size_ = std::min(size_, size); }

 private:
  std::array<Step, kCapacity> jobs_;
  int size_ = 0;
};

inline Jobs::Jobs(const Route& route, const Gains& gains) {
  const int turns = route.busy_turns();
  for (int turn = 1; turn <= turns; ++turn) {
    const Step step = route.steps[turn - 1];
    if (step.type == ActionType::kBuild) {
      // Building on an opposing wall implies demolishing it.
      if (!empty() && jobs_[size_ - 1] == Step{ActionType::kDemolish, step.cell}) --size_;
    } else if (step.type == ActionType::kMove) {
      if (!gains.timed() || (gains.stepping(turn, step.cell) <= 0 && turn < turns)) continue;
    } else if (step.type == ActionType::kStay && !gains.timed()) {
      continue;
    }
    add(step);
  }
}

}  // namespace plyground::territory::planner
