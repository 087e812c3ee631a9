#include "plyground/territory/bots/champion/duel.h"

#include <algorithm>

#include "plyground/territory/rules.h"

namespace plyground::territory::champion {
namespace {

constexpr int kMaxPlies = 12;
constexpr int kBeyondAnyValue = 1 << 28;
constexpr int kNodesPerLookAtClock = 256;

int steps_between(Cell a, Cell b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

class Duel {
 public:
  Duel(const Outlook& outlook, const Stakes& stakes, const Challenge& challenge,
       const std::function<bool()>& out_of_time)
      : outlook_(outlook),
        field_(outlook.field),
        weights_(outlook.weights),
        stakes_(stakes),
        challenge_(challenge),
        out_of_time_(out_of_time),
        ground_(field_.cells() - field_.ponds),
        sites_(field_.cells() - field_.castles) {
    const Position& position = outlook.position;
    const Team them = other(outlook.team);
    const Cell here = position.masons[outlook.team][challenge.mason];
    const auto distance = [&](int mason) {
      return steps_between(here, position.masons[them][mason]);
    };
    fighters_[outlook.team] = {challenge.mason};
    std::vector<int>& foes = fighters_[them];
    for (int mason = 0; mason < position.mason_count; ++mason) {
      if (distance(mason) <= weights_.duel_range) foes.push_back(mason);
    }
    std::ranges::stable_sort(foes, {}, distance);
    if (foes.size() > 1) foes.resize(distance(foes[1]) <= weights_.second_foe_range ? 2 : 1);
  }

  Action choose(const Orders& orders) {
    const Action given = orders[challenge_.mason];
    if (fighters_[other(outlook_.team)].empty()) return given;
    std::vector<Opening> openings = openings_from(orders);
    // Depths are odd, so that values from different depths end on the same side's action.
    for (int depth = weights_.first_depth; depth < kMaxPlies && !stopped_; depth += 2) {
      int best = -kBeyondAnyValue;
      for (auto opening = openings.begin(); opening != openings.end(); ++opening) {
        const int value =
            opening->gain - search(opening->position, 1, std::min(depth, challenge_.plies) - 1,
                                   -kBeyondAnyValue, opening->gain - best);
        if (stopped_) break;
        if (value <= best) continue;
        best = value;
        std::rotate(openings.begin(), opening, opening + 1);
      }
      if (depth >= challenge_.plies || nodes_ * 6 > challenge_.nodes) break;
    }
    return openings.front().action;
  }

 private:
  struct Opening {
    Action action;
    Position position;
    int gain = 0;
  };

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
      const auto walk = [&](const Position& position) {
        return outlook_.walks.from(
            spot_of(position.masons[outlook_.team][challenge_.mason]))[challenge_.goal];
      };
      if (action == given) {
        opening.gain += challenge_.loyalty;
      } else if (walk(opening.position) < walk(outlook_.position)) {
        opening.gain += challenge_.loyalty * weights_.detour / kWhole;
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

  int wall_worth(const Position& position, Team team, Cell cell) const {
    int links = 0;
    for (const Direction side : kSideDirections) {
      links += position.walls[team].contains(neighbour(cell, Direction(static_cast<int>(side) - 1)))
                   ? 1
                   : 0;
    }
    return outlook_.prices.wall + stakes_[team][spot_of(cell)] +
           (challenge_.plies > 6 ? links * weights_.duel_link : 0);
  }

  /// How much the mover gains by a turn.
  int gain(const Position& before, const Position& after) const {
    int total = 0;
    for (const Team team : kTeams) {
      int change = 0;
      for (int y = 0; y < field_.height; ++y) {
        const Bitboard::Row walls = before.walls[team].rows[y] ^ after.walls[team].rows[y];
        const Bitboard::Row land = before.territory[team].rows[y] ^ after.territory[team].rows[y];
        for (Bitboard::Row row = walls | land; row != 0; row &= row - 1) {
          const int x = std::countr_zero(row);
          const Cell cell{x, y};
          if ((walls >> x & 1) != 0) {
            change += (after.walls[team].contains(cell) ? 1 : -1) * wall_worth(after, team, cell);
          }
          if ((land >> x & 1) != 0) {
            const int price = outlook_.prices.territory +
                              (field_.castles.contains(cell) ? outlook_.prices.castle : 0);
            change += after.territory[team].contains(cell) ? price : -price;
          }
        }
      }
      total += team == before.mover ? change : -change;
    }
    return total;
  }

  struct Option {
    int mason = 0;
    Action action;

    bool operator==(const Option&) const = default;
  };
  using Options = std::array<Option, 2 * 12 + 1>;

  int list_options(const Position& position, int depth, Options& options) const {
    const Team us = position.mover;
    const Team them = other(us);
    int count = 0;
    for (const int mason : fighters_[us]) {
      for (const Direction side : kSideDirections) {
        const Cell cell = neighbour(position.masons[us][mason], side);
        if (position.walls[them].contains(cell)) {
          options[count++] = {mason, {ActionType::kDemolish, side}};
        } else if (sites_.contains(cell) && !position.walls[us].contains(cell) &&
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
        const auto blocks = [&](int foe) {
          return is_side(direction_to(position.masons[them][foe], cell));
        };
        if (depth == 2 && std::ranges::none_of(fighters_[them], blocks)) continue;
        if (position.has_mason(us, cell) || position.has_mason(them, cell)) continue;
        options[count++] = {mason, {ActionType::kMove, way}};
      }
    }
    return count;
  }

  /// What the mover gains from here on, if that lies between `alpha` and `beta`.
  int search(Position& position, int ply, int depth, int alpha, int beta) {
    if (depth <= 0) return 0;
    Options options;
    const int count = list_options(position, depth, options);
    const auto killer = std::find(options.begin(), options.begin() + count, killers_[ply]);
    if (killer != options.begin() + count) std::rotate(options.begin(), killer, killer + 1);

    int best = -kBeyondAnyValue;
    for (const Option& option : std::span(options).first(count)) {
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
    const Team us = position.mover;
    if (option.action.type == ActionType::kStay || option.action.type == ActionType::kMove) {
      Cell& mason = position.masons[us][option.mason];
      const Cell from = std::exchange(mason, neighbour(mason, option.action.direction));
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
    orders[option.mason] = option.action;
    play(field_, next, orders);
    const int gained = gain(position, next) * (kWhole - ply * weights_.duel_haste) / kWhole;
    return gained - search(next, ply + 1, depth - 1, gained - beta, gained - alpha);
  }

  const Outlook& outlook_;
  const Field& field_;
  const Weights& weights_;
  const Stakes& stakes_;
  const Challenge& challenge_;
  const std::function<bool()>& out_of_time_;
  Bitboard ground_;
  Bitboard sites_;
  std::array<std::vector<int>, 2> fighters_;
  std::array<Option, kMaxPlies> killers_{};
  int nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Action duel(const Outlook& outlook, const Stakes& stakes, const Orders& orders,
            const Challenge& challenge, const std::function<bool()>& out_of_time) {
  return Duel(outlook, stakes, challenge, out_of_time).choose(orders);
}

}  // namespace plyground::territory::champion
