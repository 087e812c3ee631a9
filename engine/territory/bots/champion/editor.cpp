#include "plyground/territory/bots/champion/editor.h"

#include <algorithm>

#include "plyground/territory/bots/champion/staffing.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/enclosure.h"

namespace plyground::territory::champion {

Editor::Editor(const Outlook& outlook, Random& random) : outlook_(outlook), random_(random) {
  (outlook.buildable | outlook.demolishable).for_each([&](Cell cell) {
    const Outlook::Site& site = outlook.sites[spot_of(cell)];
    if (std::max(site.build, site.demolish) > 0) worthwhile_.insert(cell);
  });
  // Thickening the walls closes their gaps; what they then enclose grows back to the real ones.
  const Bitboard thick = with_surroundings(outlook.walls) & outlook.field.cells();
  const Bitboard thicker = with_surroundings(thick) & outlook.field.cells();
  pockets_ = grown(enclosed_by(outlook.field, thick), outlook.enclosable, 2) |
             grown(enclosed_by(outlook.field, thicker), outlook.enclosable, 3);
}

bool Editor::edit(Plan& plan) {
  struct Kind {
    bool (Editor::*apply)(Plan&);
    int percent;
  };
  const std::array<Kind, 11> kKinds{{{&Editor::add_area, 18},
                                     {&Editor::start_afresh, 10},
                                     {&Editor::widen, 11},
                                     {&Editor::narrow, 10},
                                     {&Editor::add_job, 12},
                                     {&Editor::hinder, 3},
                                     {&Editor::drop_jobs, 8},
                                     {&Editor::reassign, 12},
                                     {&Editor::move_job, 9},
                                     {&Editor::reverse, 5},
                                     {&Editor::swap_tails, 2}}};
  int total = 0;
  for (const Kind& kind : kKinds) total += kind.percent;
  int draw = random_.below(total);
  const Kind* kind = kKinds.data();
  for (; draw >= kind->percent; ++kind) draw -= kind->percent;
  return (this->*kind->apply)(plan);
}

bool Editor::add_area(Plan& plan) {
  const int mason = any_mason();
  Bitboard area = area_near(stop_before(plan, mason, random_.below(plan.routes[mason].size + 1)));
  if ((area - plan.inside).empty()) return false;
  // Keeping the planned walls lets the area close in stages.
  if (random_.chance(50)) area -= plan.builds & plan.ring_walls;
  if (random_.chance(50)) dismiss(plan, plan.builds - plan.ring_walls - outlook_.hindering);
  return reshape(plan, plan.inside | area, outlook_, random_);
}

bool Editor::start_afresh(Plan& plan) {
  const int leader = any_mason();
  const Bitboard area = area_near(outlook_.walks.mason(leader));
  if (area.empty()) return false;
  const Spot target = spot_of(any_of(area, random_));
  const int call = random_.below(2 + area.count() / 2);
  Bitboard given_up;
  for (int mason = 0; mason < outlook_.position.mason_count; ++mason) {
    if (mason != leader && outlook_.walks.to_first_job(mason)[target] >= call) continue;
    for (const Job& job : plan.routes[mason].jobs()) given_up.insert(cell_of(job.spot));
  }
  dismiss(plan, given_up);
  // Rings that the others were helping with are either given up too, or left for them to finish.
  const Bitboard broken = grown(with_sides(given_up), plan.inside);
  return reshape(plan, (random_.chance(75) ? plan.inside - broken : plan.inside) | area, outlook_,
                 random_);
}

bool Editor::widen(Plan& plan) {
  const Bitboard rim = plan.builds & plan.ring_walls & outlook_.enclosable;
  if (rim.empty()) return false;
  const Cell wall = any_of(rim, random_);
  const Bitboard added = random_.chance(50) ? only(wall) : rim & surroundings(wall, 3);
  return reshape(plan, plan.inside | added, outlook_, random_);
}

bool Editor::narrow(Plan& plan) {
  const Bitboard rim = with_sides(plan.builds) & plan.inside;
  if (rim.empty()) return false;
  const Cell cell = any_of(rim, random_);
  Bitboard removed = only(cell);
  if (random_.chance(25)) {
    removed = grown(removed, plan.inside);
  } else if (random_.chance(50)) {
    removed = (random_.chance(50) ? rim : plan.inside) & surroundings(cell, 3);
  }
  return reshape(plan, plan.inside - removed, outlook_, random_);
}

bool Editor::add_job(Plan& plan) {
  const int mason = any_mason();
  const Route& route = plan.routes[mason];
  if (route.size == Route::kCapacity) return false;
  const int index = random_.chance(30) ? route.size : random_.below(route.size + 1);
  const Cell from = stop_before(plan, mason, index);
  const Bitboard free = worthwhile_ - plan.jobs;
  Bitboard cells = free & surroundings(from, 2);
  if (cells.empty()) cells = free & surroundings(from, kMaxSide / 2);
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
    Walks& walks = outlook_.walks;
    if (walks.to_first_job(mason)[job.spot] < walks.to_first_job(nearest)[job.spot])
      nearest = mason;
  }
  Route& route = plan.change(nearest);
  if (route.size == Route::kCapacity || random_.chance(50)) route.size = 0;
  route.insert(0, job);
  return true;
}

bool Editor::drop_jobs(Plan& plan) {
  Route& route = plan.change(any_mason());
  if (route.size == 0) return false;
  const int index = random_.below(route.size);
  Job& job = route.slots[index];
  if (const Job other{job.spot, !job.builds}; outlook_.allows(other) && random_.chance(50)) {
    job = other;
  } else if (random_.chance(25)) {
    route.size = index;
  } else {
    route.erase(index);
  }
  return true;
}

bool Editor::reassign(Plan& plan) {
  if (plan.jobs.empty()) return false;
  const Bitboard cells = plan.jobs & surroundings(any_of(plan.jobs, random_), 2);
  std::array<Job, 25> jobs;
  int count = 0;
  cells.for_each([&](Cell cell) { jobs[count++] = {spot_of(cell), plan.builds.contains(cell)}; });
  dismiss(plan, cells);
  for (int mason = 0; mason < outlook_.position.mason_count; ++mason) {
    if ((plan.changed >> mason & 1) == 0) continue;
    schedule(plan.routes[mason], mason, outlook_.horizon, outlook_.walks, outlook_.opposing_walls);
  }
  plan.changed = 0;
  const std::span taken = std::span(jobs).first(count);
  random_.shuffle(taken);
  const int haste = any_haste();
  return std::ranges::all_of(taken, [&](Job job) { return place(plan, job, haste, outlook_); });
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
  const int cut_two = random_.chance(50) ? two.size : random_.below(two.size + 1);
  const Route old_one = one;
  if (cut_two + one.size - cut_one > Route::kCapacity) return false;
  if (cut_one + two.size - cut_two > Route::kCapacity) return false;
  one.size = cut_one;
  for (const Job& job : two.jobs().subspan(cut_two)) one.insert(one.size, job);
  two.size = cut_two;
  const bool backward = random_.chance(50);
  for (const Job& job : old_one.jobs().subspan(cut_one))
    two.insert(backward ? cut_two : two.size, job);
  return true;
}

int Editor::any_haste() { return 1 + random_.below(kFullHaste); }

Cell Editor::stop_before(const Plan& plan, int mason, int index) const {
  return index == 0 ? outlook_.walks.mason(mason)
                    : cell_of(plan.routes[mason].slots[index - 1].spot);
}

Bitboard Editor::surroundings(Cell centre, int radius) {
  const int left = random_.below(radius + 1);
  const int up = random_.below(radius + 1);
  const int right = random_.below(radius + 1);
  const int down = random_.below(radius + 1);
  return box({centre.x - left, centre.y - up}, {centre.x + right, centre.y + down});
}

Bitboard Editor::area_near(Cell centre) {
  const int reach = random_.chance(70) ? 3 : 8;
  const Bitboard near =
      box({centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}) &
      outlook_.enclosable;
  if (near.empty()) return {};
  if (const Bitboard pocket = near & pockets_; random_.chance(10) && !pocket.empty()) {
    return rounded(grown(only(any_of(pocket, random_)), pockets_));
  }
  const Bitboard prized = near & outlook_.prized;
  const Cell seed = any_of(!prized.empty() && random_.chance(60) ? prized : near, random_);
  Bitboard area = only(seed);
  if (random_.chance(60)) {
    const int radius = 1 + random_.below(1 + random_.below(8));
    const Bitboard bounds = outlook_.enclosable & surroundings(seed, radius + 1);
    area = grown(area, random_.chance(50) ? bounds : outlook_.enclosable, radius);
  }
  return random_.chance(70) ? rounded(area) : area;
}

/// Takes in the border cells that can be had without lengthening the border.
Bitboard Editor::rounded(Bitboard area) const {
  for (int pass = 0; pass < 2; ++pass) {
    const Bitboard reach = with_sides(area);
    const Bitboard beyond = outlook_.field.cells() - reach - outlook_.walls;
    area |= (reach & outlook_.enclosable) - twice_beside(beyond);
  }
  return area;
}

Job Editor::job_on(Cell cell) {
  const bool builds = outlook_.buildable.contains(cell) &&
                      (!outlook_.demolishable.contains(cell) || random_.chance(30));
  return {spot_of(cell), builds};
}

}  // namespace plyground::territory::champion
