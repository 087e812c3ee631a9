#include "plyground/territory/bots/champion/appraisal.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "plyground/territory/bots/champion/staffing.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/enclosure.h"

namespace plyground::territory::champion {
namespace {

constexpr std::array kSideSteps{-kMaxSide, 1, kMaxSide, -1};

class Appraiser {
 public:
  Appraiser(Plan& plan, const Outlook& outlook, std::vector<Ring>* rings)
      : plan_(plan), outlook_(outlook), weights_(outlook.weights), rings_(rings) {
    std::ranges::copy(outlook.threats, threats_.begin());
  }

  void run() {
    plan_.jobs = plan_.builds = plan_.ring_walls = {};
    schedule_changes(plan_, outlook_);
    for (int mason = 0; mason < outlook_.position.mason_count; ++mason) add_route(mason);

    // Taking the new walls away again, the latest first, shows which one closes each area.
    held_ = outlook_.walls | plan_.builds;
    inside_ = enclosed_by(outlook_.field, held_);
    held_ |= inside_;
    plan_.inside = inside_ - outlook_.position.enclosed[outlook_.team];
    if (!plan_.inside.empty()) {
      for (int turn = outlook_.horizon; turn > 0; --turn) {
        for (int index = 0; index < built_count_[turn]; ++index)
          take_away(built_[turn][index], turn);
      }
    }
    plan_.value = static_cast<int>(std::reduce(totals_.begin(), totals_.end()) / kWhole);
    for (int mason = 0; mason < kMaxMasons; ++mason)
      plan_.shares[mason] = static_cast<int>(totals_[mason] / kWhole);
  }

 private:
  /// An area being measured.
  struct Closure {
    int turn = 0;
    int prize = 0;
    std::int64_t theft = 0;  // already discounted, as it may come later
    int risk = 0;            // summed over its walls
    int weakest_link = 0;    // more, for the wall that is most in danger
    unsigned builders = 0;   // a bit for each mason
    int wall_count = 0;
  };

  void add_route(int mason) {
    const Route& route = plan_.routes[mason];
    for (const Job& job : route.jobs()) {
      add_job(job, mason);
      builder_[job.spot] = static_cast<std::uint8_t>(mason);
    }
    const Spot end =
        route.size > 0 ? route.jobs().back().spot : spot_of(outlook_.walks.mason(mason));
    totals_[mason] += outlook_.sites[end].prospect * outlook_.spare_turns[route.last_turn()];
  }

  void add_job(const Job& job, int mason) {
    const Outlook::Site& site = outlook_.sites[job.spot];
    const Cell cell = cell_of(job.spot);
    std::int64_t value = job.builds ? site.build : site.demolish;
    plan_.jobs.insert(cell);
    if (job.builds) {
      plan_.builds.insert(cell);
      built_[job.turn][built_count_[job.turn]++] = job.spot;
    }
    const int struck = job.turn + 1 - labour(job, outlook_.opposing_walls);
    for (const int keep : site.breaches) {
      if (keep == 0) break;
      if (opened_[keep] == 0) value += outlook_.loot[keep];
      if (opened_[keep] == 0 || struck < opened_[keep])
        opened_[keep] = static_cast<std::uint8_t>(struck);
    }
    for (unsigned bits = struck <= site.deadline ? site.threats : 0; bits != 0; bits &= bits - 1) {
      int& threat = threats_[std::countr_zero(bits)];
      const auto averted = static_cast<int>(std::int64_t{threat} * site.hindrance / kWhole);
      threat -= averted;
      value += averted;
    }
    totals_[mason] += value * outlook_.discount[job.turn];
  }

  bool touches_outside(Cell cell) const { return (~window(held_, cell) & kSideCells) != 0; }

  void take_away(Spot spot, int turn) {
    const Cell cell = cell_of(spot);
    if (!touches_outside(cell)) {
      inside_.insert(cell);
      return;
    }
    held_.erase(cell);
    if ((window(inside_, cell) & kSideCells) == 0) return;

    int size = 0;
    for (const Direction side : kSideDirections) {
      const Cell next = neighbour(cell, side);
      if (inside_.contains(next)) reach(spot_of(next), size);
    }

    Closure closure{.turn = turn};
    fence_[closure.wall_count++] = spot;
    for (int index = 0; index < size; ++index) add_cell(area_[index], closure, size);
    weigh_walls(closure);
    for (int index = 0; index < size; ++index) {
      inside_.erase(cell_of(area_[index]));
      held_.erase(cell_of(area_[index]));
      seen_.erase(cell_of(area_[index]));
    }
    add_closure(closure);
  }

  void reach(Spot spot, int& size) {
    seen_.insert(cell_of(spot));
    area_[size++] = spot;
  }

  void add_cell(Spot spot, Closure& closure, int& size) {
    const Outlook::Site& site = outlook_.sites[spot];
    if (!plan_.builds.contains(cell_of(spot))) {
      closure.prize += site.prize;
      if (const int opened = opened_[site.keep]; opened != 0) {
        closure.theft += site.theft * outlook_.discount[std::max(opened, closure.turn)];
      }
    }
    for (const int step : kSideSteps) {
      const auto next = static_cast<Spot>(spot + step);
      const Cell cell = cell_of(next);
      if (seen_.contains(cell) || !held_.contains(cell)) continue;
      seen_.insert(cell);
      const int inner = inside_.contains(cell) ? 1 : 0;
      area_[size] = fence_[closure.wall_count] = next;
      size += inner;
      closure.wall_count += 1 - inner;
    }
  }

  /// Keeps the walls whose loss would open the area, and sums the danger to them.
  void weigh_walls(Closure& closure) {
    const int candidates = std::exchange(closure.wall_count, 0);
    for (int index = 0; index < candidates; ++index) {
      const Spot spot = fence_[index];
      seen_.erase(cell_of(spot));
      if (!touches_outside(cell_of(spot))) continue;
      fence_[closure.wall_count++] = spot;
      plan_.ring_walls.insert(cell_of(spot));
      if (plan_.builds.contains(cell_of(spot))) closure.builders |= 1U << builder_[spot];
      add_danger(outlook_.sites[spot], closure);
    }
  }

  void add_danger(const Outlook::Site& wall, Closure& closure) const {
    const int exposure = std::min(closure.turn + 1 - wall.arrival, weights_.longest_exposure);
    if (exposure <= 0) return;
    const int each = weights_.risk_per_wall + exposure * weights_.risk_per_wall_turn;
    const int once = weights_.risk_in_reach + exposure * weights_.risk_per_turn;
    closure.risk += wall.risk + each * wall.menace / kWhole;
    closure.weakest_link = std::max(closure.weakest_link, once * wall.menace / kWhole);
  }

  void add_closure(const Closure& closure) {
    int risk = closure.risk + closure.weakest_link;
    if (!std::has_single_bit(closure.builders)) {
      for (unsigned bits = closure.builders; bits != 0; bits &= bits - 1)
        risk += outlook_.distraction[std::countr_zero(bits)];
    }
    // The chance of closing falls with the square of the risk, as an area grows with the square of
    // its walls: any slower, and the largest ring would always look best.
    const std::int64_t half = std::int64_t{risk} / 2 * outlook_.wariness / kWhole;
    const std::int64_t compounded = half * half * weights_.risk_growth / kWhole / kWhole;
    const std::int64_t root = kWhole * kWhole / (kWhole + half + compounded);
    const std::int64_t value =
        std::int64_t{closure.prize} * outlook_.discount[closure.turn] + closure.theft;
    totals_[builder_[fence_[0]]] += value * root * root / (kWhole * kWhole);

    if (rings_ == nullptr) return;
    Ring ring{.turn = closure.turn,
              .value = closure.prize + static_cast<int>(closure.theft / kWhole)};
    for (int index = 0; index < closure.wall_count; ++index)
      ring.walls.insert(cell_of(fence_[index]));
    rings_->push_back(ring);
  }

  Plan& plan_;
  const Outlook& outlook_;
  const Weights& weights_;
  std::vector<Ring>* rings_;

  std::array<std::int64_t, kMaxMasons> totals_{};
  std::array<int, Outlook::kMaxThreats> threats_{};
  std::array<std::uint8_t, Outlook::kMaxKeeps> opened_{};  // the turn, or 0 for never
  std::array<std::uint8_t, kMaxHorizon + 1> built_count_{};
  Bitboard held_;  // the walls and what is inside them
  Bitboard inside_;
  Bitboard seen_;
  // Scratch space, written before it is read: clearing it would be a good part of the work.
  std::array<std::array<Spot, kMaxMasons>, kMaxHorizon + 1> built_;
  PerSpot<std::uint8_t> builder_;
  PerSpot<Spot> area_;
  PerSpot<Spot> fence_;
};

}  // namespace

void appraise(Plan& plan, const Outlook& outlook) { Appraiser(plan, outlook, nullptr).run(); }

std::vector<Ring> rings_of(Plan plan, const Outlook& outlook) {
  std::vector<Ring> rings;
  Appraiser(plan, outlook, &rings).run();
  return rings;
}

}  // namespace plyground::territory::champion
