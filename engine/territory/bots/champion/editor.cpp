#include "plyground/territory/bots/champion/editor.h"

#include <algorithm>

#include "plyground/territory/bots/champion/staffing.h"
#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {

namespace {

/// How far from a cell an edit reaches: for single jobs, and along the rim of an area.
constexpr int kJobRadius = 2;
constexpr int kRimRadius = 3;

}  // namespace

Editor::Editor(const Outlook& outlook, Random& random)
    : outlook_(outlook), random_(random), areas_(outlook) {
  (outlook.buildable | outlook.demolishable).for_each([&](Cell cell) {
    const Outlook::Site& site = outlook.sites[spot_of(cell)];
    if (std::max(site.build, site.demolish) > 0) worthwhile_.insert(cell);
  });
}

bool Editor::edit(Plan& plan) {
  struct Kind {
    bool (Editor::*apply)(Plan&);
    int percent;  // roughly in line with how much each was measured to gain
  };
  static constexpr std::array kKinds = std::to_array<Kind>({
      {&Editor::add_area, 18},
      {&Editor::start_afresh, 10},
      {&Editor::widen, 11},
      {&Editor::narrow, 10},
      {&Editor::add_job, 12},
      {&Editor::hinder, 3},
      {&Editor::drop_jobs, 8},
      {&Editor::reassign, 12},
      {&Editor::move_job, 9},
      {&Editor::reverse, 5},
      {&Editor::swap_tails, 2},
  });
  int draw = random_.below(100);
  for (const Kind& kind : kKinds) {
    if (draw < kind.percent) return (this->*kind.apply)(plan);
    draw -= kind.percent;
  }
  return false;
}

bool Editor::add_area(Plan& plan) {
  const int mason = any_mason();
  const Cell stop = stop_before(plan, mason, random_.below(plan.routes[mason].size + 1));
  Bitboard area = areas_.near(stop, random_);
  if ((area - plan.inside).empty()) return false;
  // Keeping the planned walls lets the area close in stages.
  if (sometimes()) area -= plan.builds & plan.ring_walls;
  if (sometimes()) dismiss(plan, plan.builds - plan.ring_walls - outlook_.hindering);
  return reshape(plan, plan.inside | area, outlook_, random_);
}

bool Editor::start_afresh(Plan& plan) {
  const int leader = any_mason();
  const Bitboard area = areas_.near(outlook_.walks.mason(leader), random_);
  if (area.empty()) return false;
  const Spot target = spot_of(any_of(area, random_));
  // The larger the area, the farther off its helpers may be.
  const int call = random_.below(2 + area.count() / 2);
  Bitboard given_up;
  for (int mason = 0; mason < outlook_.position.mason_count; ++mason) {
    if (mason != leader && outlook_.walks.to_first_job(mason)[target] >= call) continue;
    for (const Job& job : plan.routes[mason].jobs()) given_up.insert(cell_of(job.spot));
  }
  dismiss(plan, given_up);
  // Rings that the others were helping with are either given up too, or left for them to finish.
  const Bitboard broken = grown(with_sides(given_up), plan.inside);
  const Bitboard kept = seldom() ? plan.inside : plan.inside - broken;
  return reshape(plan, kept | area, outlook_, random_);
}

bool Editor::widen(Plan& plan) {
  const Bitboard rim = plan.builds & plan.ring_walls & outlook_.enclosable;
  if (rim.empty()) return false;
  const Cell wall = any_of(rim, random_);
  const Bitboard added = sometimes() ? only(wall) : rim & random_box(wall, kRimRadius, random_);
  return reshape(plan, plan.inside | added, outlook_, random_);
}

bool Editor::narrow(Plan& plan) {
  const Bitboard rim = with_sides(plan.builds) & plan.inside;
  if (rim.empty()) return false;
  const Cell cell = any_of(rim, random_);
  Bitboard removed = only(cell);
  if (seldom()) {
    removed = grown(removed, plan.inside);
  } else if (sometimes()) {
    removed = random_box(cell, kRimRadius, random_);
    removed &= sometimes() ? rim : plan.inside;
  }
  return reshape(plan, plan.inside - removed, outlook_, random_);
}

bool Editor::add_job(Plan& plan) {
  const int mason = any_mason();
  const Route& route = plan.routes[mason];
  if (route.size == Route::kCapacity) return false;
  const int index = seldom() ? route.size : random_.below(route.size + 1);
  const Cell from = stop_before(plan, mason, index);
  const Bitboard free = worthwhile_ - plan.jobs;
  Bitboard cells = free & random_box(from, kJobRadius, random_);
  if (cells.empty()) cells = free & random_box(from, kMaxSide / 2, random_);
  if (cells.empty()) return false;
  plan.change(mason).insert(index, job_on(any_of(cells, random_)));
  return true;
}

bool Editor::hinder(Plan& plan) {
  const Bitboard cells = outlook_.hindering - plan.jobs;
  if (cells.empty()) return false;
  const Job job = job_on(any_of(cells, random_));
  int nearest = 0;
  for (int mason = 1; mason < outlook_.position.mason_count; ++mason) {
    const Walks& walks = outlook_.walks;
    if (walks.to_first_job(mason)[job.spot] < walks.to_first_job(nearest)[job.spot])
      nearest = mason;
  }
  Route& route = plan.change(nearest);
  if (route.size == Route::kCapacity || sometimes()) route.size = 0;
  route.insert(0, job);
  return true;
}

bool Editor::drop_jobs(Plan& plan) {
  Route& route = plan.change(any_mason());
  if (route.size == 0) return false;
  const int index = random_.below(route.size);
  Job& job = route.slots[index];
  if (const Job other{job.spot, !job.builds}; outlook_.allows(other) && sometimes()) {
    job = other;
  } else if (seldom()) {
    route.size = index;
  } else {
    route.erase(index);
  }
  return true;
}

bool Editor::reassign(Plan& plan) {
  if (plan.jobs.empty()) return false;
  const Cell centre = any_of(plan.jobs, random_);
  const Bitboard cells = plan.jobs & random_box(centre, kJobRadius, random_);
  std::array<Job, (2 * kJobRadius + 1) * (2 * kJobRadius + 1)> jobs;
  int count = 0;
  cells.for_each([&](Cell cell) { jobs[count++] = {spot_of(cell), plan.builds.contains(cell)}; });
  dismiss(plan, cells);
  return place_all(plan, std::span(jobs).first(count), outlook_, random_);
}

bool Editor::move_job(Plan& plan) {
  Route& route = plan.change(any_mason());
  if (route.size < 2) return false;
  const int first = random_.below(route.size - 1);
  const int middle = random_.between(first + 1, route.size - 1);
  const int last = random_.between(middle + 1, route.size);
  std::rotate(route.slots.begin() + first, route.slots.begin() + middle,
              route.slots.begin() + last);
  return true;
}

bool Editor::reverse(Plan& plan) {
  Route& route = plan.change(any_mason());
  if (route.size < 2) return false;
  const int first = random_.below(route.size - 1);
  const int last = random_.between(first + 2, route.size);
  std::reverse(route.slots.begin() + first, route.slots.begin() + last);
  return true;
}

bool Editor::swap_tails(Plan& plan) {
  const int giver = any_mason();
  const int taker = any_mason();
  if (giver == taker || plan.routes[giver].size == 0) return false;
  Route& one = plan.change(giver);
  Route& two = plan.change(taker);
  const int cut_one = random_.below(one.size);
  const int cut_two = sometimes() ? two.size : random_.below(two.size + 1);
  const Route old_one = one;
  if (cut_two + one.size - cut_one > Route::kCapacity) return false;
  if (cut_one + two.size - cut_two > Route::kCapacity) return false;
  one.size = cut_one;
  for (const Job& job : two.jobs().subspan(cut_two)) one.insert(one.size, job);
  two.size = cut_two;
  const bool backward = sometimes();
  for (const Job& job : old_one.jobs().subspan(cut_one))
    two.insert(backward ? cut_two : two.size, job);
  return true;
}

Cell Editor::stop_before(const Plan& plan, int mason, int index) const {
  return index == 0 ? outlook_.walks.mason(mason)
                    : cell_of(plan.routes[mason].slots[index - 1].spot);
}

Job Editor::job_on(Cell cell) {
  const bool builds =
      outlook_.buildable.contains(cell) && (!outlook_.demolishable.contains(cell) || seldom());
  return {spot_of(cell), builds};
}

}  // namespace plyground::territory::champion
