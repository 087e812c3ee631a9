#include "plyground/territory/bots/champion/outlook.h"

#include <algorithm>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {
namespace {

/// The `arrival` of a cell beside which an opposing mason stands.
constexpr int kGuardedArrival = 2;

/// Fills in an outlook, one aspect at a time.
class Surveyor {
 public:
  explicit Surveyor(Outlook& outlook)
      : out_(outlook),
        field_(outlook.field),
        position_(outlook.position),
        weights_(outlook.weights),
        prices_(outlook.prices),
        us_(outlook.team),
        them_(other(us_)) {}

  void weigh_turns() {
    const int patience =
        out_.turns_left <= weights_.final_turns ? weights_.final_patience : weights_.patience;
    out_.discount[0] = kWhole;
    for (int turn = 1; turn <= kMaxHorizon; ++turn) {
      out_.discount[turn] = out_.discount[turn - 1] * patience / kWhole;
    }
    // The next few turns and the last few are of no use to work that has not been planned.
    const int last = std::min(out_.horizon, out_.turns_left - weights_.busy_turns);
    for (int turn = last; turn > 0; --turn) {
      out_.spare_turns[turn - 1] =
          out_.spare_turns[turn] + (turn > weights_.busy_turns ? out_.discount[turn] : 0);
    }
  }

  void watch_opponent(const Walks& opposing_walks, const Experience& experience) {
    std::array<int, Walks::kNever + 1> reach{kWhole};
    for (int walk = 1; walk < kMaxSide; ++walk)
      reach[walk] = reach[walk - 1] * weights_.menace_reach / kWhole;
    const Bitboard beside_castles = with_sides(field_.castles);
    const int our_head_start = position_.mover == us_ ? 1 : 0;
    field_.cells().for_each([&](Cell cell) {
      Outlook::Site& here = site(cell);
      int shortest = Walks::kNever;
      for (int mason = 0; mason < position_.mason_count; ++mason) {
        const int walk = opposing_walks.to_first_job(mason)[spot_of(cell)];
        const int relief =
            walk == 0 ? 0 : experience.settled[mason] * weights_.settled_relief / kWhole;
        here.menace += reach[walk] * (kWhole - relief) / kWhole;
        shortest = std::min(shortest, walk);
      }
      if (beside_castles.contains(cell))
        here.menace += here.menace * weights_.castle_menace / kWhole;
      here.arrival = static_cast<std::uint8_t>(shortest + 1 + our_head_start);
    });
  }

  void note_stand_offs(const Experience& experience) {
    constexpr int kFullHeat = 2 * kWhole;  // work undone twice makes a stand-off
    for (int mason = 0; mason < position_.mason_count; ++mason) {
      int heat = 0;
      for (const Direction side : kSideDirections) {
        const Cell cell = neighbour(position_.masons[us_][mason], side);
        if (field_.contains(cell)) heat = std::max<int>(heat, experience.contested[spot_of(cell)]);
      }
      out_.distraction[mason] = weights_.risk_distracted * std::min(heat, kFullHeat) / kFullHeat;
    }
  }

  void price_land() {
    out_.enclosable = interior_of(field_) - out_.walls - position_.enclosed[us_];
    out_.enclosable.for_each([&](Cell cell) {
      Outlook::Site& here = site(cell);
      const int price = out_.land_price(cell);
      const bool ours = position_.territory[us_].contains(cell);
      here.prize = ours ? out_.if_time_allows(price, weights_.reclosing) : price;
      if (position_.enclosed[them_].contains(cell)) {
        const int eventually = out_.if_time_allows(price, weights_.closed_theft);
        here.prize += eventually;
        here.theft = price - eventually;
      } else if (position_.territory[them_].contains(cell)) {
        here.prize += price;
      } else if (!ours) {
        const int share = by_nearness(weights_.denial, weights_.denial_range, cell);
        here.prize += out_.if_time_allows(price, share);
      }
      if (here.prize > prices_.territory) out_.prized.insert(cell);
    });
  }

  void find_keeps() {
    const Bitboard& enclosed = position_.enclosed[them_];
    const Bitboard outer_walls = out_.opposing_walls - sheltered(them_);
    int keep = 0;
    for (Bitboard left = enclosed; !left.empty();) {
      const Bitboard area = grown(only(first_of(left)), enclosed);
      left -= area;
      keep = std::min(keep + 1, Outlook::kMaxKeeps - 1);
      area.for_each([&](Cell cell) {
        site(cell).keep = static_cast<std::uint8_t>(keep);
        const int price = out_.land_price(cell);
        const bool shared = position_.enclosed[us_].contains(cell);
        out_.loot[keep] += shared ? price : out_.if_time_allows(price, weights_.breach);
      });
      // An outer wall has a side on the open, so it borders three keeps at most.
      (with_sides(area) & outer_walls).for_each([&](Cell cell) {
        *std::ranges::find(site(cell).breaches, 0) = static_cast<std::uint8_t>(keep);
      });
    }
  }

  void price_jobs(const Experience& experience) {
    const Bitboard workable = out_.walks.workable() - experience.defended;
    const Bitboard inner_opposing = sheltered(them_);
    const Bitboard open_opposing = position_.territory[them_] - position_.enclosed[them_];
    out_.buildable = workable - field_.castles - out_.walls - position_.enclosed[us_] -
                     mason_cells(position_, them_);
    out_.demolishable = workable & (out_.opposing_walls | sheltered(us_));
    field_.cells().for_each([&](Cell cell) {
      Outlook::Site& here = site(cell);
      const int stake = out_.castle_stake(cell, us_, weights_.castle_wall, weights_.castle_guard);
      const int undone = experience.contested[spot_of(cell)];
      const int doubt = prices_.wall * undone / kWhole;
      here.risk = undone * weights_.risk_contested / kWhole;
      here.demolish = -out_.if_time_allows(doubt, weights_.doubt);
      if (out_.walls.contains(cell)) {
        const int gain = prices_.territory - prices_.wall;
        here.demolish += gain - out_.if_time_allows(gain, kWhole - weights_.thinning) - stake;
      } else if (out_.opposing_walls.contains(cell)) {
        here.demolish += prices_.wall + stake;
        if (inner_opposing.contains(cell)) here.demolish -= prices_.territory;
        const bool guarded = here.arrival <= kGuardedArrival;
        if (guarded) here.demolish -= out_.if_time_allows(weights_.guarded_doubt);
        here.risk += guarded ? weights_.risk_guarded : weights_.risk_walled;
      }
      const int barrier = by_nearness(weights_.frontier_wall, weights_.frontier_range, cell);
      const int links = weights_.link * count_around(out_.walls, cell, kCornerCells);
      here.build = here.demolish + prices_.wall + stake + out_.if_time_allows(barrier + links);
      if (position_.territory[us_].contains(cell)) here.build -= prices_.territory;
      if (open_opposing.contains(cell)) here.build += prices_.territory;
    });
  }

  void favour_earlier_plan(const Experience& experience) {
    const int commitment = out_.if_time_allows(weights_.commitment);
    const int inertia = out_.if_time_allows(weights_.inertia);
    experience.planned.for_each([&](Cell cell) { site(cell).build += commitment; });
    experience.begun.for_each([&](Cell cell) {
      site(cell).build += inertia;
      if (out_.opposing_walls.contains(cell)) site(cell).demolish += inertia;
    });
  }

  void weigh_prospects() {
    constexpr int kRadius = 3;
    constexpr int kCells = (2 * kRadius + 1) * (2 * kRadius + 1);
    constexpr int kCellsPerCastle = 9;  // about what the official fields have
    const int usual = std::max(1, prices_.territory + prices_.castle / kCellsPerCastle);
    // Sums over the rectangles that start at the top left corner.
    std::array<std::array<int, kMaxSide + 1>, kMaxSide + 1> sums{};
    field_.cells().for_each([&](Cell cell) {
      const auto [x, y] = cell;
      sums[y + 1][x + 1] = site(cell).prize + sums[y][x + 1] + sums[y + 1][x] - sums[y][x];
    });
    field_.cells().for_each([&](Cell cell) {
      const int left = std::max(cell.x - kRadius, 0);
      const int top = std::max(cell.y - kRadius, 0);
      const int right = std::min(cell.x + kRadius + 1, field_.width);
      const int bottom = std::min(cell.y + kRadius + 1, field_.height);
      const int nearby =
          sums[bottom][right] - sums[top][right] - sums[bottom][left] + sums[top][left];
      site(cell).prospect =
          weights_.spare_turn + weights_.rich_spare_turn * nearby / (kCells * usual);
    });
  }

 private:
  Outlook::Site& site(Cell cell) { return out_.sites[spot_of(cell)]; }

  /// All of a value beside an opposing mason, falling to none at an arrival of `range`.
  int by_nearness(int value, int range, Cell cell) {
    return value * std::max(0, range - site(cell).arrival) / (range - kGuardedArrival);
  }

  /// The walls that would be enclosed if they were taken away.
  Bitboard sheltered(Team team) const {
    const Bitboard outside = field_.cells() - position_.walls[team] - position_.enclosed[team];
    return (position_.walls[team] & interior_of(field_)) - with_sides(outside);
  }

  Outlook& out_;
  const Field& field_;
  const Position& position_;
  const Weights& weights_;
  const Bonus& prices_;
  Team us_;
  Team them_;
};

}  // namespace

Bonus prices_of(const Bonus& bonus) {
  constexpr Bonus kUsual;
  constexpr std::int64_t kSum = 10 * (kUsual.wall + kUsual.territory + kUsual.castle);
  const std::int64_t sum =
      std::max<std::int64_t>(1, std::int64_t{bonus.wall} + bonus.territory + bonus.castle);
  const auto scaled = [sum](int points) { return static_cast<int>(points * kSum / sum); };
  return {scaled(bonus.wall), scaled(bonus.territory), scaled(bonus.castle)};
}

Outlook::Outlook(const Situation& situation, Team planner, const Weights& tuning,
                 const Experience& experience, const Walks& own_walks, const Walks& opposing_walks)
    : field(situation.field),
      position(situation.position),
      weights(tuning),
      walks(own_walks),
      team(planner),
      walls(position.walls[team]),
      opposing_walls(position.walls[other(team)]),
      prices(prices_of(field.bonus)),
      turns_left(situation.turns_left(team)),
      horizon(std::min({weights.horizon, turns_left, kMaxHorizon})),
      wariness(experience.wariness) {
  Surveyor surveyor(*this);
  surveyor.weigh_turns();
  surveyor.watch_opponent(opposing_walks, experience);
  surveyor.note_stand_offs(experience);
  surveyor.price_land();
  surveyor.find_keeps();
  surveyor.price_jobs(experience);
  surveyor.favour_earlier_plan(experience);
  surveyor.weigh_prospects();
}

int Outlook::if_time_allows(int value, int share) const {
  const int turns = std::clamp(turns_left - 1, 0, weights.fading_turns);
  return value * share / kWhole * turns / weights.fading_turns;
}

int Outlook::castle_stake(Cell wall, Team owner, int lacked_share, int held_share) const {
  const Window castles = window(field.castles, wall) & kSideCells;
  if (castles == 0) return 0;
  const Window held = window(position.territory[owner], wall) & castles;
  const int shares =
      kWindowCounts[held] * held_share + kWindowCounts[castles - held] * lacked_share;
  return if_time_allows(prices.castle, shares);
}

void Outlook::expect(const Plan& forecast, std::vector<Ring> rings) {
  std::ranges::stable_sort(rings, std::greater(), &Ring::value);
  if (std::ssize(rings) > kMaxThreats) rings.resize(kMaxThreats);

  for (const Ring& ring : rings) {
    const unsigned bit = 1U << threats.size();
    threats.push_back(static_cast<int>(std::int64_t{ring.value} * discount[ring.turn] / kWhole));
    (ring.walls & (buildable | demolishable)).for_each([&](Cell cell) {
      Site& site = sites[spot_of(cell)];
      hindering.insert(cell);
      site.threats |= bit;
      site.deadline = std::max(site.deadline, static_cast<std::uint8_t>(ring.turn));
      // The farther the opponent has to come back, the more a gap sets it back.
      const int repair = std::min(site.arrival - kGuardedArrival, weights.longest_repair);
      const int share = forecast.builds.contains(cell)
                            ? weights.block
                            : weights.raid + weights.raid_per_turn * repair;
      site.hindrance = std::min(kWhole, share * kWhole / (kWhole + site.risk));
    });
  }
  // A cell can be blocked only until the opponent builds on it.
  for (const Route& route : forecast.routes) {
    for (const Job& job : route.jobs()) {
      if (job.builds) sites[job.spot].deadline = std::min(sites[job.spot].deadline, job.turn);
    }
  }
}

}  // namespace plyground::territory::champion
