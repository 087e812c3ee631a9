#include "plyground/territory/planner/internal/screening.h"

#include <algorithm>
#include <bit>

#include "plyground/territory/window.h"

namespace plyground::territory::planner {

EditScreen::EditScreen(const TeamSolution& solution)
    : solution_(solution), context_(solution.schedule.context()) {
  for (int mason = 0; mason < context_.mason_count(); ++mason) read_path(mason);
  find_ring_walls();
}

void EditScreen::update(const Edit& edit) {
  for (const Edit::Part& part : edit.used()) read_path(part.mason);
  find_ring_walls();
}

/// Rows are eight bits apart, so a rotation moves every cell alike.
EditScreen::CellBits EditScreen::bit_at(Cell cell) {
  return std::rotl(CellBits{1}, cell.x + 8 * cell.y);
}

void EditScreen::read_path(int mason) {
  const Path& path = solution_.schedule.path(mason);
  Work& work = work_[mason];
  work.jobs = JobList(path, context_.gains);
  for (int turn = 0, job = 0; job < work.jobs.size(); ++turn) {
    if (path.steps[turn] == work.jobs[job]) work.done_after[job++] = turn + 1;
  }
  JobList jobs = work.jobs;
  Walls walls = solution_.schedule.walls();
  undo(mason, 0, walls);
  const int predicted = fit(path.cells[0], GoalDistances::kFar - 1, jobs, 0, walls);
  work.shortcut = std::max(0, predicted - path.busy_turns());
}

void EditScreen::find_ring_walls() {
  ring_walls_ = {};
  for (Work& work : std::span(work_).first(context_.mason_count())) {
    work.ring_walls = 0;
    for (const auto [type, cell] : work.jobs) {
      const int inside = count_around(solution_.evaluation.enclosed(), cell, kSideCells);
      if (inside == 0 || type != ActionType::kBuild) continue;
      const int sealed = inside + count_around(solution_.schedule.walls()[0], cell, kSideCells);
      if (sealed == std::ssize(kSideDirections)) continue;
      ring_walls_.insert(cell);
      work.ring_walls |= bit_at(cell);
    }
  }
}

bool EditScreen::passes(Edit& edit, std::int64_t least_points) const {
  if (opens_ring(edit)) return false;

  Walls walls = solution_.schedule.walls();
  std::array<int, 2> kept_jobs{};
  for (int index = 0; index < edit.count; ++index) {
    Edit::Part& part = edit.parts[index];
    const Work& work = work_[part.mason];
    // The last job that stays is done again, since the best place for it depends on the next.
    const auto same = std::ranges::mismatch(work.jobs, part.jobs).in1 - work.jobs.begin();
    kept_jobs[index] = std::max<int>(same - 1, 0);
    part.kept_turns = same > 1 ? work.done_after[same - 2] : 0;
    undo(part.mason, part.kept_turns, walls);
  }
  bool changes = false;
  for (int index = 0; index < edit.count; ++index) {
    Edit::Part& part = edit.parts[index];
    const Work& work = work_[part.mason];
    fit(solution_.schedule.path(part.mason).cells[part.kept_turns],
        context_.horizon - part.kept_turns + work.shortcut, part.jobs, kept_jobs[index], walls);
    changes = changes || !std::ranges::equal(part.jobs, work.jobs);
  }
  if (!changes || opens_ring(edit) ||
      solution_.evaluation.with_walls(context_, walls).points() < least_points) {
    return false;
  }
  for (int index = 0; index < edit.count; ++index)
    edit.parts[index].jobs.erase(0, kept_jobs[index]);
  return true;
}

/// Whether a ring's wall is left out, with no job on a free cell beside it instead.
bool EditScreen::opens_ring(const Edit& edit) const {
  CellBits needed = 0;
  for (const Edit::Part& part : edit.used()) needed |= work_[part.mason].ring_walls;
  if (needed == 0) return false;

  CellBits jobs = 0;
  CellBits near = 0;
  for (const Edit::Part& part : edit.used()) {
    for (const CellAction& job : part.jobs) {
      jobs |= bit_at(job.cell);
      near |= solution_.schedule.walls()[0].contains(job.cell) ? 0 : bit_at(job.cell);
    }
  }
  for (const int step : {1, 8}) near |= std::rotl(near, step) | std::rotr(near, step);
  return (needed & ~jobs & ~near) != 0;
}

void EditScreen::undo(int mason, int kept_turns, Walls& walls) const {
  const Path& path = solution_.schedule.path(mason);
  for (int turn = kept_turns; turn < path.length; ++turn) {
    const auto [type, cell] = path.steps[turn];
    if (type == ActionType::kBuild) walls[0].erase(cell);
    if (type == ActionType::kDemolish) walls[context_.side_of_wall(cell)].insert(cell);
  }
}

/// Of the jobs from `first` on, does to `walls` those that fit into the turns and drops the others.
/// Returns the turns taken.
int EditScreen::fit(Cell from, int turns, JobList& jobs, int first, Walls& walls) const {
  // He does a job from one of its four sides; these are the soonest that he is done on each.
  constexpr int kSideCount = kSideDirections.size();
  std::array<Cell, kSideCount> stands{from, from, from, from};
  std::array<int, kSideCount> done{};
  int kept = first;
  for (int job = first; job < jobs.size(); ++job) {
    const auto [type, cell] = jobs[job];
    const bool builds = type == ActionType::kBuild;
    const int side = builds ? 0 : context_.side_of_wall(cell);
    if (walls[side].contains(cell) == builds) continue;  // another mason does it

    const int work = builds && walls[1].contains(cell) ? 2 : 1;
    std::array<Cell, kSideCount> next_stands;
    std::array<int, kSideCount> next_done{};
#pragma GCC unroll 4
    for (int to = 0; to < kSideCount; ++to) {
      next_stands[to] = neighbour(cell, kSideDirections[to]);
      const GoalDistances::ToGoal& walk = context_.distances.to(next_stands[to]);
      next_done[to] = work + std::min({done[0] + walk[stands[0]], done[1] + walk[stands[1]],
                                       done[2] + walk[stands[2]], done[3] + walk[stands[3]]});
    }
    if (std::ranges::min(next_done) > turns) continue;
    stands = next_stands;
    done = next_done;
    jobs[kept++] = jobs[job];
    walls[builds ? 1 : side].erase(cell);
    if (builds) walls[0].insert(cell);
  }
  jobs.truncate(kept);
  return std::ranges::min(done);
}

}  // namespace plyground::territory::planner
