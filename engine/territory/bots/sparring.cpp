#include "plyground/territory/bots/sparring.h"

#include <algorithm>
#include <optional>

#include "plyground/territory/bots/route.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/bots/tasks.h"

namespace plyground::territory {
namespace {

/// Gives the mover's masons one piece of work each.
class Crew {
 public:
  Crew(const Situation& situation, const BotSettings& settings)
      : field_(situation.field),
        position_(situation.position),
        us_(position_.mover),
        them_(other(us_)),
        horizon_(std::min(situation.turns_left(us_), Walks::kNever - 1)),
        walks_(field_, position_, us_),
        unclaimed_(walks_.workable() - mason_cells(position_, them_)) {
    // Ties are broken in an order that lasts all match, or masons would waver between equals.
    Random random(settings.seed);
    for (std::uint8_t& rank : tie_rank_) rank = static_cast<std::uint8_t>(random.below(kTieRanks));
  }

  /// Sends idle masons against the walls of chains that enclose nothing yet.
  void raid() {
    constexpr int kLongestChain = 12;  // a turn's walk is worth a wall of the chain, up to this
    constexpr int kWorthATrip = 2;     // and so are this many turns more
    const Bitboard loose = position_.walls[them_] - with_sides(position_.enclosed[them_]);
    PerSpot<int> lure{};
    for (Bitboard left = loose; !left.empty();) {
      Bitboard chain = only(first_of(left));
      for (Bitboard last; last != chain; chain = with_surroundings(chain) & loose) last = chain;
      const int length = std::min(chain.count(), kLongestChain);
      chain.for_each([&](Cell cell) { lure[spot_of(cell)] = length + kWorthATrip; });
      left -= chain;
    }
    for_each_idle([&](int mason) {
      const auto cost = [&](Cell cell) { return distance(mason, cell) - lure[spot_of(cell)]; };
      const auto wall = cheapest(loose & unclaimed_, cost);
      if (wall && cost(*wall) < 0) assign(mason, only(*wall), false);
    });
  }

  void ring_castles() {
    std::vector<Bitboard> rings;
    for (Bitboard left = field_.castles - position_.territory[us_]; !left.empty();) {
      const Bitboard group = grown(only(first_of(left)), left);
      rings.push_back(walls_to_ring(field_, position_, us_, group));
      left -= group;
    }
    for_each_idle([&](int mason) {
      const Bitboard* best = nullptr;
      int least = horizon_ + 1;
      for (const Bitboard& ring : rings) {
        if (ring.empty() || !(ring - unclaimed_).empty()) continue;
        const int turns = distance(mason, *nearest(mason, ring)) + ring.count() +
                          (ring & position_.walls[them_]).count();
        if (turns < least) std::tie(best, least) = std::pair(&ring, turns);
      }
      if (best != nullptr) assign(mason, *best, true);
    });
  }

  void build_lattice() {
    constexpr Bitboard::Row kEvenColumns = 0x55555555;
    Bitboard even;
    for (int y = 0; y < kMaxSide; ++y) even.rows[y] = kEvenColumns << y % 2;
    // Castles cannot be walled, so the walls go on the colour that has fewer.
    const bool use_even = 2 * (field_.castles & even).count() < field_.castles.count();
    const Bitboard sites = (use_even ? field_.cells() & even : field_.cells() - even) -
                           field_.castles - position_.walls[us_] - position_.territory[us_];
    const Bitboard joined = with_surroundings(position_.walls[us_]);
    for_each_idle([&](int mason) {
      const auto site = cheapest(sites & unclaimed_, [&](Cell cell) {
        return 2 * distance(mason, cell) + (joined.contains(cell) ? 0 : 1) +
               (position_.has_wall(cell) ? 1 : 0);
      });
      if (site) assign(mason, only(*site), true);
    });
  }

  Decision decision() { return follow(routes_, position_, walks_); }

 private:
  static constexpr int kTieRanks = 256;

  template <typename Employ>
  void for_each_idle(Employ employ) {
    for (int mason = 0; mason < position_.mason_count; ++mason) {
      if (routes_[mason].size == 0) employ(mason);
    }
  }

  int distance(int mason, Cell cell) { return walks_.to_first_job(mason)[spot_of(cell)]; }

  template <typename Cost>
  std::optional<Cell> cheapest(const Bitboard& cells, Cost cost) const {
    std::optional<Cell> best;
    int least = 0;
    cells.for_each([&](Cell cell) {
      const int rank = cost(cell) * kTieRanks + tie_rank_[spot_of(cell)];
      if (!best || rank < least) std::tie(best, least) = std::pair(cell, rank);
    });
    return best;
  }

  std::optional<Cell> nearest(int mason, const Bitboard& cells) {
    return cheapest(cells, [&](Cell cell) { return distance(mason, cell); });
  }

  void assign(int mason, Bitboard cells, bool builds) {
    Route& route = routes_[mason];
    unclaimed_ -= cells;
    while (!cells.empty() && route.size < Route::kCapacity) {
      const Cell next = *nearest(mason, cells);
      route.insert(route.size, {.spot = spot_of(next), .builds = builds});
      cells.erase(next);
    }
    schedule(route, mason, horizon_, walks_, position_.walls[them_]);
  }

  const Field& field_;
  const Position& position_;
  Team us_;
  Team them_;
  int horizon_;
  Walks walks_;
  Bitboard unclaimed_;
  PerSpot<std::uint8_t> tie_rank_{};
  Routes routes_;
};

}  // namespace

Decision greedy_bot(const Situation& situation, const BotSettings& settings) {
  Crew crew(situation, settings);
  crew.ring_castles();
  crew.build_lattice();
  return crew.decision();
}

Decision lattice_bot(const Situation& situation, const BotSettings& settings) {
  Crew crew(situation, settings);
  crew.build_lattice();
  return crew.decision();
}

Decision raider_bot(const Situation& situation, const BotSettings& settings) {
  Crew crew(situation, settings);
  crew.raid();
  crew.ring_castles();
  crew.build_lattice();
  return crew.decision();
}

}  // namespace plyground::territory
