#include "plyground/territory/bots/champion/outlook.h"

#include <algorithm>

#include "plyground/territory/bots/shapes.h"

namespace plyground::territory::champion {
namespace {

/// The coefficients in tenths of a point, scaled to the sum of the usual ones so that the weights
/// suit any match and no value overflows.
Bonus prices_of(const Bonus& bonus) {
  constexpr Bonus kUsual;
  constexpr std::int64_t kSum = 10 * (kUsual.wall + kUsual.territory + kUsual.castle);
  const std::int64_t sum =
      std::max<std::int64_t>(1, std::int64_t{bonus.wall} + bonus.territory + bonus.castle);
  const auto scaled = [sum](int points) { return static_cast<int>(points * kSum / sum); };
  return {scaled(bonus.wall), scaled(bonus.territory), scaled(bonus.castle)};
}

/// Fills in an outlook, one aspect at a time.
class Surveyor {
 public:
  Surveyor(Outlook& outlook, int turns_left)
      : out_(outlook),
        field_(outlook.field),
        position_(outlook.position),
        weights_(outlook.weights),
        us_(outlook.team),
        them_(other(us_)),
        turns_left_(turns_left),
        prices_(prices_of(field_.bonus)) {}

  void weigh_turns() {
    out_.discount[0] = kWhole;
    for (int turn = 1; turn <= kMaxHorizon; ++turn) {
      out_.discount[turn] = out_.discount[turn - 1] *
                            (turns_left_ <= 12 ? weights_.end_patience : weights_.patience) /
                            kWhole;
    }
    // The next few turns and the last few are of no use to work that has not been planned.
    const int last = std::min(out_.horizon, turns_left_ - weights_.busy_turns);
    for (int turn = last; turn > 0; --turn) {
      out_.spare_turns[turn - 1] =
          out_.spare_turns[turn] + (turn > weights_.busy_turns ? out_.discount[turn] : 0);
    }
  }

  void time_arrivals(Walks& opposing_walks) {
    const int our_head_start = position_.mover == us_ ? 1 : 0;
    field_.cells().for_each([&](Cell cell) {
      int walk = Walks::kNever;
      for (int mason = 0; mason < position_.mason_count; ++mason) {
        walk = std::min<int>(walk, opposing_walks.to_first_job(mason)[spot_of(cell)]);
      }
      site(cell).arrival = static_cast<std::uint8_t>(walk + 1 + our_head_start);
    });
  }

  void price_areas() {
    out_.enclosable = interior_of(field_) - out_.walls - position_.enclosed[us_];
    out_.enclosable.for_each([&](Cell cell) {
      Outlook::Site& here = site(cell);
      const int price = area_price(cell);
      const bool ours = position_.territory[us_].contains(cell);
      here.prize = ours ? if_time_allows(price, weights_.reclosing) : price;
      if (position_.enclosed[them_].contains(cell)) {
        const int eventually = if_time_allows(price, weights_.closed_theft);
        here.prize += eventually;
        here.theft = price - eventually;
      } else if (position_.territory[them_].contains(cell)) {
        here.prize += price;
      }
      if (!ours && !position_.territory[them_].contains(cell)) {
        here.prize += if_time_allows(price, weights_.denial * std::max(0, 10 - here.arrival) / 8);
      }
      constexpr int kNear = 6;
      here.prize -= if_time_allows(
          here.prize, weights_.exposed_gain * std::max(0, kNear - here.arrival) / kNear);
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
        out_.loot[keep] += position_.enclosed[us_].contains(cell)
                               ? area_price(cell)
                               : if_time_allows(area_price(cell), weights_.breach);
      });
      // An outer wall has a side on the open, so it borders three keeps at most.
      (with_sides(area) & outer_walls).for_each([&](Cell cell) {
        *std::ranges::find(site(cell).breaches, 0) = static_cast<std::uint8_t>(keep);
      });
    }
  }

  void price_jobs(const Experience& experience) {
    const Bitboard& workable = out_.walks.workable();
    const Bitboard inner_opposing = sheltered(them_);
    out_.buildable = workable - field_.castles - out_.walls - position_.enclosed[us_] -
                     mason_cells(position_, them_);
    out_.demolishable = workable & (out_.opposing_walls | sheltered(us_));
    field_.cells().for_each([&](Cell cell) {
      Outlook::Site& here = site(cell);
      if (out_.walls.contains(cell)) {
        const int gain = prices_.territory - prices_.wall;
        here.demolish = gain - if_time_allows(gain, kWhole - weights_.thinning);
      } else if (out_.opposing_walls.contains(cell)) {
        here.demolish = prices_.wall - (inner_opposing.contains(cell) ? prices_.territory : 0);
      }
      int siege = 0;
      for (const Direction side : kSideDirections) {
        const Cell next = neighbour(cell, side);
        if (!field_.castles.contains(next)) continue;
        siege += if_time_allows(prices_.castle, position_.territory[us_].contains(next)
                                                    ? weights_.castle_guard
                                                    : weights_.castle_wall);
      }
      if (out_.walls.contains(cell)) here.demolish -= siege;
      if (out_.opposing_walls.contains(cell)) here.demolish += siege;
      here.build =
          here.demolish + prices_.wall + siege +
          if_time_allows(weights_.frontier_wall * std::max(0, 8 - here.arrival) / 6, kWhole);
      if (position_.territory[us_].contains(cell)) here.build -= prices_.territory;
      if (position_.territory[them_].contains(cell) && !position_.enclosed[them_].contains(cell)) {
        here.build += prices_.territory;
      }
      const int contested = experience.contested[spot_of(cell)];
      here.risk = contested * weights_.risk_contested / kWhole;
      const int doubt = if_time_allows(prices_.wall * contested / kWhole, weights_.doubt_contested);
      here.build -= doubt;
      here.demolish -= doubt;
      if (out_.opposing_walls.contains(cell)) {
        const bool guarded = here.arrival <= 2;
        here.risk += guarded ? weights_.risk_guarded : weights_.risk_walled;
        if (guarded && turns_left_ > 1) {
          here.build = here.build * weights_.guarded_loot / kWhole;
          here.demolish = here.demolish * weights_.guarded_loot / kWhole;
          here.sureness = weights_.guarded_loot;
        }
      }
    });
    if (turns_left_ > 1) {
      out_.buildable -= experience.defended;
      out_.demolishable -= experience.defended;
    }
  }

  void weigh_prospects() {
    constexpr int kRadius = 3;
    constexpr int kCells = (2 * kRadius + 1) * (2 * kRadius + 1);
    const int plain = std::max(1, prices_.territory + prices_.castle / kRadius / kRadius);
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
      site(cell).prospect = static_cast<std::int16_t>(
          weights_.spare_turn + weights_.spare_turn_prospect * nearby / (kCells * plain));
    });
  }

 private:
  Outlook::Site& site(Cell cell) { return out_.sites[spot_of(cell)]; }

  int area_price(Cell cell) const {
    return prices_.territory +
           (field_.castles.contains(cell)
                ? prices_.castle + if_time_allows(prices_.castle, weights_.castle_bias - kWhole)
                : 0);
  }

  /// The walls that would be enclosed if they were taken away.
  Bitboard sheltered(Team team) const {
    const Bitboard outside = field_.cells() - position_.walls[team] - position_.enclosed[team];
    return (position_.walls[team] & interior_of(field_)) - with_sides(outside);
  }

  /// A share of a value that only later play can realise, and so fades as the match ends.
  int if_time_allows(int value, int share) const {
    constexpr int kFadingTurns = 8;
    return value * share / kWhole * std::clamp(turns_left_ - 1, 0, kFadingTurns) / kFadingTurns;
  }

  Outlook& out_;
  const Field& field_;
  const Position& position_;
  const Weights& weights_;
  Team us_;
  Team them_;
  int turns_left_;
  Bonus prices_;
};

}  // namespace

Outlook::Outlook(const Situation& situation, Team planner, const Weights& tuning,
                 const Experience& experience, Walks& own_walks, Walks& opposing_walks)
    : field(situation.field),
      position(situation.position),
      weights(tuning),
      walks(own_walks),
      team(planner),
      walls(position.walls[team]),
      opposing_walls(position.walls[other(team)]),
      prices(prices_of(field.bonus)),
      horizon(std::min({weights.horizon, situation.turns_left(team), kMaxHorizon})),
      wariness(experience.wariness) {
  Surveyor surveyor(*this, situation.turns_left(team));
  surveyor.weigh_turns();
  surveyor.time_arrivals(opposing_walks);
  surveyor.price_areas();
  surveyor.find_keeps();
  surveyor.price_jobs(experience);
  surveyor.weigh_prospects();
}

void Outlook::expect(const Plan& forecast, std::vector<Ring> rings) {
  constexpr int kLongestRepair = 4;
  std::ranges::stable_sort(rings, std::greater(), &Ring::value);
  if (std::ssize(rings) > kMaxThreats) rings.resize(kMaxThreats);

  for (const Ring& ring : rings) {
    const unsigned bit = 1U << threats.size();
    threats.push_back(ring.value * discount[ring.turn] / kWhole);
    (ring.walls & (buildable | demolishable)).for_each([&](Cell cell) {
      Site& site = sites[spot_of(cell)];
      hindering.insert(cell);
      site.threats |= bit;
      site.deadline = std::max(site.deadline, static_cast<std::uint8_t>(ring.turn));
      // The farther the opponent has to come back, the more a gap sets it back.
      const int repair = std::min(site.arrival - 2, kLongestRepair);
      const int share = forecast.builds.contains(cell)
                            ? weights.block
                            : weights.raid + weights.raid_per_turn * repair;
      site.hindrance =
          static_cast<std::int16_t>(std::min(kWhole, share * kWhole / (kWhole + site.risk)));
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
