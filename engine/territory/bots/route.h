// A route is the list of walls that one mason is to build or demolish. Where it stands for each,
// and how it walks there, follows from the list.
#pragma once

#include <span>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/bots/walks.h"

namespace plyground::territory {

struct Job {
  Spot spot = 0;
  bool builds = true;     // after demolishing any opposing wall there; otherwise it only demolishes
  std::uint8_t turn = 0;  // the team's turn, from 1, in which it is finished; set by `schedule`
};

struct Route {
  static constexpr int kCapacity = 20;

  std::array<Job, kCapacity> slots{};
  int size = 0;
  Spot first_stand = 0;  // set by `schedule`

  std::span<Job> jobs() { return std::span(slots).first(size); }
  std::span<const Job> jobs() const { return std::span(slots).first(size); }
  int last_turn() const { return size > 0 ? slots[size - 1].turn : 0; }

  /// The route must not be full.
  void insert(int index, Job job);
  void erase(int index);
};

using Routes = std::array<Route, kMaxMasons>;

/// The turns that a job takes once the mason stands beside it.
inline int labour(const Job& job, const Bitboard& opposing_walls) {
  return job.builds && opposing_walls.contains(cell_of(job.spot)) ? 2 : 1;
}

/// Times a route of workable cells so that it ends soonest, and cuts off the jobs that do not fit
/// in `horizon` turns, which must be fewer than Walks::kNever. O(jobs).
void schedule(Route& route, int mason, int horizon, const Walks& walks,
              const Bitboard& opposing_walls);

/// This turn's step along each of the mover's scheduled routes. None of the actions fails.
Decision follow(const Routes& routes, const Position& position, const Walks& walks);

}  // namespace plyground::territory
