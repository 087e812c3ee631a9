#include "plyground/territory/planner/router.h"

#include <limits>

namespace plyground::territory::planner {
namespace {

constexpr int kSides = kSideDirections.size();

class Router {
 public:
  Router(Schedule& schedule, int mason, const Jobs& jobs, std::uint64_t dice)
      : schedule_(schedule),
        site_(schedule.site()),
        route_(schedule.route(mason)),
        mason_(mason),
        jobs_(jobs),
        dice_(dice) {}

  bool run() {
    look_ahead();
    for (int job = 0; job < jobs_.size() && has_time(); ++job) {
      const int length = route_.length;
      if (!perform(job)) schedule_.rewind(mason_, length);
    }
    while (has_time()) {
      if (!wait() && !step_toward(here())) return false;
    }
    return true;
  }

 private:
  bool has_time() const { return route_.length < site_.horizon; }
  int turn() const { return route_.length + 1; }
  Cell here() const { return route_.cells[route_.length]; }

  /// A number from 0 to 7 that differs from one choice to the next.
  int roll() { return static_cast<int>((dice_ = std::rotr(dice_, 3)) & 7); }

  /// Where to stand for a job, by the side of its cell.
  Cell stand(int job, int side) const {
    const auto [type, cell] = jobs_[job];
    return type == ActionType::kMove ? cell : neighbour(cell, kSideDirections[side]);
  }

  /// Finds how far it is from each stand through all the later jobs.
  void look_ahead() {
    int next = -1;
    for (int job = jobs_.size() - 1; job >= 0; --job) {
      if (jobs_[job].type == ActionType::kStay) continue;
      onward_[job].fill(next < 0 ? 0 : std::numeric_limits<int>::max());
      for (int next_side = 0; next >= 0 && next_side < kSides; ++next_side) {
        const Distances::Row& turns = site_.distances.to(stand(next, next_side));
        for (int side = 0; side < kSides; ++side) {
          onward_[job][side] =
              std::min(onward_[job][side], turns[stand(job, side)] + onward_[next][next_side]);
        }
      }
      next = job;
    }
  }

  int turns_to(Cell goal) const {
    const int turns = site_.distances.to(goal)[here()];
    // The table does not know which opposing walls are gone by now.
    const bool opened = turns > 1 && schedule_.use(goal).demolished <= turn() &&
                        site_.ground.walkable.contains(goal) &&
                        direction_to(here(), goal) != Direction::kNone;
    return opened ? 1 : turns;
  }

  /// The side to do a job from, or -1 if there is no time for it.
  int choose_side(int job) {
    const int spare = site_.horizon - turn() + (jobs_[job].type == ActionType::kMove ? 1 : 0);
    int best = -1;
    int least = std::numeric_limits<int>::max();
    for (int count = 0, side = roll() % kSides; count < kSides;
         ++count, side = (side + 1) % kSides) {
      const int turns = turns_to(stand(job, side));
      if (turns > spare || turns + onward_[job][side] >= least) continue;
      least = turns + onward_[job][side];
      best = side;
    }
    return best;
  }

  bool perform(int job) {
    const auto [type, cell] = jobs_[job];
    if (type == ActionType::kStay) return wait();
    const Schedule::Use& use = schedule_.use(cell);
    while (has_time()) {
      if (type == ActionType::kBuild && use.built != Schedule::kNever) return true;
      if (type == ActionType::kDemolish && use.demolished != Schedule::kNever) return true;
      if (type == ActionType::kMove && here() == cell) return true;
      const int side = choose_side(job);
      if (side < 0) return false;
      if (here() != stand(job, side) || !schedule_.can_remain(here(), turn())) {
        if (!step_toward(stand(job, side))) return false;
      } else if (type == ActionType::kBuild && !schedule_.is_clear(cell, turn())) {
        clear(cell);
      } else {
        schedule_.append(mason_, jobs_[job]);
        return true;
      }
    }
    return type == ActionType::kMove && here() == cell;
  }

  bool wait() {
    if (!schedule_.can_remain(here(), turn())) return false;
    schedule_.append(mason_, {ActionType::kStay, here()});
    return true;
  }

  /// Demolishes an opposing wall, or waits for the mason who is going to.
  void clear(Cell cell) {
    const bool is_ours = schedule_.use(cell).demolished == Schedule::kNever;
    schedule_.append(mason_,
                     is_ours ? Step{ActionType::kDemolish, cell} : Step{ActionType::kStay, here()});
  }

  /// Spends one turn on getting nearer. A turn is weighed against f1 and f2 at its usual worth.
  bool step_toward(Cell goal) {
    const Distances::Row& turns = site_.distances.to(goal);
    const int price = site_.turn_points();
    const bool can_remain = schedule_.can_remain(here(), turn());
    Cell best = here();
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int count = 0, index = roll(); count < 8; ++count, index = (index + 1) % 8) {
      const Direction direction = kAllDirections[index];
      const Cell next = neighbour(here(), direction);
      if (!site_.ground.walkable.contains(next)) continue;
      const int delay = schedule_.is_clear(next, turn()) ? 0 : 1;
      if (delay > 0 && !(can_remain && is_side(direction))) continue;
      const int arrival = std::min(turn() + delay, site_.horizon);
      const std::int64_t cost =
          std::int64_t{turns[next] + delay} * price - site_.gains.stepping(arrival, next);
      if (cost >= least || !schedule_.can_enter(next, arrival)) continue;
      least = cost;
      best = next;
    }
    const std::int64_t waiting =
        std::int64_t{turns[here()]} * price - site_.gains.standing(turn(), here());
    if (best == here() || (can_remain && waiting < least)) return wait();
    if (schedule_.is_clear(best, turn())) {
      schedule_.append(mason_, {ActionType::kMove, best});
    } else {
      clear(best);
    }
    return true;
  }

  Schedule& schedule_;
  const Site& site_;
  const Route& route_;
  int mason_;
  const Jobs& jobs_;
  std::uint64_t dice_;
  std::array<std::array<int, kSides>, Jobs::kCapacity> onward_;
};

}  // namespace

bool route_jobs(Schedule& schedule, int mason, const Jobs& jobs, Random& random) {
  return Router(schedule, mason, jobs, random.next()).run();
}

}  // namespace plyground::territory::planner
