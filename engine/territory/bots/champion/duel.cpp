#include "plyground/territory/bots/champion/duel.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "plyground/territory/rules.h"

namespace plyground::territory::champion {
namespace {

constexpr int kBeyondAnyValue = 1 << 28;
constexpr int kMaxFoes = 2;
constexpr int kNodesPerLookAtClock = 256;
constexpr std::array kCorners{Direction::kUpLeft, Direction::kUpRight, Direction::kDownRight,
                              Direction::kDownLeft};

class Duel {
 public:
  Duel(const Outlook& outlook, const Stakes& stakes, const Challenge& challenge,
       std::vector<int> foes, const std::function<bool()>& out_of_time)
      : outlook_(outlook),
        field_(outlook.field),
        stakes_(stakes),
        challenge_(challenge),
        out_of_time_(out_of_time),
        ground_(field_.cells() - field_.ponds),
        sites_(field_.cells() - field_.castles),
        link_(outlook.if_time_allows(outlook.weights.duel_link)) {
    fighters_[outlook.team] = {challenge.mason};
    fighters_[other(outlook.team)] = std::move(foes);
  }

  Action choose(const Orders& orders) {
    std::vector<Opening> openings = openings_from(orders);
    // Each pass puts its best opening first, which speeds the next and stands if that is cut short.
    for (int plies = 1; plies <= challenge_.plies + 1 && !stopped_; plies += 2) {
      const int replies = std::min(plies, challenge_.plies) - 1;
      int best = -kBeyondAnyValue;
      for (auto opening = openings.begin(); opening != openings.end(); ++opening) {
        const int value = opening->gain - search(opening->position, 1, replies, -kBeyondAnyValue,
                                                 opening->gain - best);
        if (stopped_) break;
        if (value <= best) continue;
        best = value;
        std::rotate(openings.begin(), opening, opening + 1);
      }
    }
    return openings.front().action;
  }

 private:
  struct Opening {
    Action action;
    Position position;
    int gain = 0;
  };

  /// One fighter's action, while any other stays.
  struct Option {
    int mason = 0;
    Action action;

    bool operator==(const Option&) const = default;
  };
  using Options = std::array<Option, 1 + kMaxFoes*(kSideDirections.size() + kAllDirections.size())>;

  int turns_to_goal(const Position& position) const {
    return outlook_.walks.from(
        spot_of(position.masons[outlook_.team][challenge_.mason]))[challenge_.goal];
  }

  /// The given action first, then every other that succeeds and spoils none.
  std::vector<Opening> openings_from(Orders orders) const {
    std::vector<Opening> openings;
    const Action given = orders[challenge_.mason];
    const auto consider = [&](Action action) {
      if (action == given && !openings.empty()) return;
      Opening opening{action, outlook_.position};
      orders[challenge_.mason] = action;
      if (play(field_, opening.position, orders) != Outcomes{} && action != given) return;
      opening.gain = gain(outlook_.position, opening.position);
      if (action == given) {
        opening.gain += challenge_.loyalty;
      } else if (turns_to_goal(opening.position) < turns_to_goal(outlook_.position)) {
        opening.gain += challenge_.loyalty * outlook_.weights.detour / kWhole;
      }
      openings.push_back(opening);
    };
    consider(given);
    for (const Direction side : kSideDirections) {
      consider({ActionType::kBuild, side});
      consider({ActionType::kDemolish, side});
    }
    for (const Direction way : kAllDirections) consider({ActionType::kMove, way});
    consider({});
    return openings;
  }

  int wall_worth(const Bitboard& walls, Team team, Cell cell) const {
    int worth = outlook_.prices.wall + stakes_[team][spot_of(cell)];
    for (const Direction corner : kCorners)
      worth += walls.contains(neighbour(cell, corner)) ? link_ : 0;
    return worth;
  }

  /// Sums `worth` over the cells that a set has gained, less those that it has lost.
  template <typename Worth>
  int change(const Bitboard& before, const Bitboard& after, Worth worth) const {
    int total = 0;
    for (int y = 0; y < field_.height; ++y) {
      for (Bitboard::Row row = before.rows[y] ^ after.rows[y]; row != 0; row &= row - 1) {
        const Cell cell{std::countr_zero(row), y};
        total += after.contains(cell) ? worth(cell) : -worth(cell);
      }
    }
    return total;
  }

  /// How much the mover gains by a turn.
  int gain(const Position& before, const Position& after) const {
    int total = 0;
    for (const Team team : kTeams) {
      const Bitboard& walls = after.walls[team];
      const int gained = change(before.walls[team], walls,
                                [&](Cell cell) { return wall_worth(walls, team, cell); }) +
                         change(before.territory[team], after.territory[team],
                                [&](Cell cell) { return outlook_.land_price(cell); });
      total += team == before.mover ? gained : -gained;
    }
    return total;
  }

  int list_options(const Position& position, int depth, Options& options) const {
    const Team us = position.mover;
    const Team them = other(us);
    int count = 0;
    for (const int mason : fighters_[us]) {
      for (const Direction side : kSideDirections) {
        const Cell cell = neighbour(position.masons[us][mason], side);
        if (position.walls[them].contains(cell)) {
          options[count++] = {mason, {ActionType::kDemolish, side}};
        } else if (sites_.contains(cell) && !position.has_wall(cell) &&
                   !position.has_mason(them, cell)) {
          options[count++] = {mason, {ActionType::kBuild, side}};
        }
      }
    }
    options[count++] = {};
    if (depth == 1) return count;
    for (const int mason : fighters_[us]) {
      for (const Direction way : kAllDirections) {
        const Cell cell = neighbour(position.masons[us][mason], way);
        if (!ground_.contains(cell) || position.walls[them].contains(cell)) continue;
        // A side's last step can only matter by standing where the other would build.
        const auto bars = [&](int foe) {
          return is_side(direction_to(position.masons[them][foe], cell));
        };
        if (depth == 2 && std::ranges::none_of(fighters_[them], bars)) continue;
        if (position.has_mason(us, cell) || position.has_mason(them, cell)) continue;
        options[count++] = {mason, {ActionType::kMove, way}};
      }
    }
    return count;
  }

  /// What the mover gains from here on, if that lies between `alpha` and `beta`.
  int search(Position& position, int ply, int depth, int alpha, int beta) {
    if (depth <= 0) return 0;
    Options storage;
    const std::span options = std::span(storage).first(list_options(position, depth, storage));
    if (const auto killer = std::ranges::find(options, killers_[ply]); killer != options.end()) {
      std::rotate(options.begin(), killer, killer + 1);
    }

    int best = -kBeyondAnyValue;
    for (const Option& option : options) {
      const int value = try_option(position, option, ply, depth, std::max(alpha, best), beta);
      if (value <= best) continue;
      best = value;
      if (best > alpha) killers_[ply] = option;
      if (best >= beta || stopped_) break;
    }
    return best;
  }

  int try_option(Position& position, const Option& option, int ply, int depth, int alpha,
                 int beta) {
    const Action action = option.action;
    const Team us = position.mover;
    if (action.type == ActionType::kStay || action.type == ActionType::kMove) {
      // A step changes no wall, so it is made and taken back in place.
      Cell& mason = position.masons[us][option.mason];
      const Cell from = std::exchange(mason, neighbour(mason, action.direction));
      position.mover = other(us);
      const int value = -search(position, ply + 1, depth - 1, -beta, -alpha);
      position.mover = us;
      mason = from;
      return value;
    }
    ++nodes_;
    stopped_ = stopped_ || nodes_ > challenge_.nodes ||
               (nodes_ % kNodesPerLookAtClock == 0 && out_of_time_ && out_of_time_());
    Position next = position;
    Orders orders{};
    orders[option.mason] = action;
    play(field_, next, orders);
    const std::int64_t share = kWhole - ply * outlook_.weights.duel_haste;
    const auto gained = static_cast<int>(gain(position, next) * share / kWhole);
    return gained - search(next, ply + 1, depth - 1, gained - beta, gained - alpha);
  }

  const Outlook& outlook_;
  const Field& field_;
  const Stakes& stakes_;
  const Challenge& challenge_;
  const std::function<bool()>& out_of_time_;
  Bitboard ground_;
  Bitboard sites_;
  int link_;
  std::array<std::vector<int>, 2> fighters_;
  std::array<Option, kMaxDuelPlies> killers_{};  // the last action to prove best at each ply
  int nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Action duel(const Outlook& outlook, const Stakes& stakes, const Orders& orders,
            const Challenge& challenge, const std::function<bool()>& out_of_time) {
  const Position& position = outlook.position;
  const Cell here = position.masons[outlook.team][challenge.mason];
  const auto steps = [&](int foe) {
    const Cell cell = position.masons[other(outlook.team)][foe];
    return std::max(std::abs(cell.x - here.x), std::abs(cell.y - here.y));
  };
  std::vector<int> foes;
  for (int foe = 0; foe < position.mason_count; ++foe) {
    if (steps(foe) <= outlook.weights.duel_range) foes.push_back(foe);
  }
  if (foes.empty()) return orders[challenge.mason];
  std::ranges::stable_sort(foes, {}, steps);
  foes.resize(foes.size() > 1 && steps(foes[1]) <= outlook.weights.second_foe_range ? kMaxFoes : 1);
  return Duel(outlook, stakes, challenge, std::move(foes), out_of_time).choose(orders);
}

}  // namespace plyground::territory::champion
