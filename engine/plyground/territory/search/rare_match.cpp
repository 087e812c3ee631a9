#include "plyground/territory/search/rare_match.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "plyground/base/random.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/rulings.h"
#include "plyground/territory/search/shapes.h"

namespace plyground::territory {
namespace {

// A ruling is worth kNewRuling at first, and less with the square of the turns that have had it.
constexpr int kNewRuling = 4000;
constexpr int kRingWall = 150;
constexpr int kStep = 30;
constexpr int kInTheWay = 100;
constexpr int kTurnsForRings = 70;
constexpr int kTurnsAtTheEdge = 20;

int sides_between(Cell a, Cell b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

std::vector<Action> every_action() {
  std::vector<Action> actions;
  for (const ActionType type :
       {ActionType::kStay, ActionType::kMove, ActionType::kBuild, ActionType::kDemolish}) {
    actions.push_back({type, Direction::kNone});
    for (const Direction direction : kAllDirections) actions.push_back({type, direction});
  }
  return actions;
}

class RareCasePlayer {
 public:
  RareCasePlayer(const Field& field, const Position& start, std::uint64_t seed)
      : field_(field), position_(start), random_(seed) {}

  Orders play_turn() {
    if (turns_left_-- == 0) rings_[0].empty() ? plan_rings() : plan_meeting();
    measure_walks();
    random_.shuffle(actions_);
    best_ = {};
    best_worth_ = worth(best_);
    for (int mason = 0; mason < position_.mason_count; ++mason) improve(mason);
    for (int mason = 0; mason < position_.mason_count; ++mason) {
      for (int mate = 0; mate < mason; ++mate) improve_together(mason, mate);
    }

    const Position before = position_;
    const Outcomes outcomes = play(field_, position_, best_);
    const Rulings rulings = rulings_of_turn(field_, before, best_, outcomes, position_);
    for (int ruling = 0; ruling < kRulingCount; ++ruling) seen_[ruling] += rulings[ruling] ? 1 : 0;
    if (rulings[static_cast<int>(Ruling::kRingsBrokenTogether)]) turns_left_ = 0;
    return best_;
  }

  int count_unseen() const { return static_cast<int>(std::ranges::count(seen_, 0)); }

 private:
  Cell any_cell() {
    const int index = random_.below(field_.width * field_.height);
    return {index % field_.width, index / field_.width};
  }

  /// `area` with the castles on its border, where no wall could stand.
  Bitboard with_castles(Bitboard area) const {
    while (!(border_of(area) & field_.castles).empty()) area |= border_of(area) & field_.castles;
    return area;
  }

  /// One team's ring inside the other's, where they take the least work.
  void plan_rings() {
    constexpr int kTries = 100;
    constexpr int kCostOfALeak = 100;
    turns_left_ = kTurnsForRings;
    const Team inner = random_.below(2);
    const Bitboard interior = box({1, 1}, {field_.width - 2, field_.height - 2});
    int least_cost = std::numeric_limits<int>::max();
    for (int tries = 0; tries < kTries; ++tries) {
      const Bitboard core = with_castles(only(any_cell()));
      const Bitboard area = with_castles(with_sides(core));
      const int cost = area.count() + (with_sides(area) & field_.ponds).count() +
                       kCostOfALeak * (area - interior).count();
      if (cost >= least_cost) continue;
      least_cost = cost;
      rings_[inner] = border_of(core) & field_.cells();
      rings_[other(inner)] = border_of(area) & field_.cells();
      meeting_ = core;
    }
  }

  /// Between rings the teams jostle at the edge of the board.
  void plan_meeting() {
    turns_left_ = kTurnsAtTheEdge;
    rings_ = {};
    meeting_ = with_surroundings(only({any_cell().x, 0})) & Bitboard::rectangle(field_.width, 1);
  }

  /// How far each cell is from work on the mover's ring or, with none to do, from the meeting.
  void measure_walks() {
    const Team team = position_.mover;
    const Bitboard land = field_.cells() - field_.ponds - position_.walls[other(team)];
    const Bitboard work = rings_[team] - position_.walls[team];
    walks_ = {};
    Bitboard reached = (work.empty() ? with_surroundings(meeting_) : border_of(work)) & land;
    for (Bitboard before; reached != before; reached = with_surroundings(reached) & land) {
      (land - reached).for_each([&](Cell cell) { ++walks_[cell.y][cell.x]; });
      before = reached;
    }
  }

  int worth(const Orders& orders) const {
    const Team team = position_.mover;
    Position after = position_;
    const Outcomes outcomes = play(field_, after, orders);
    const Rulings rulings = rulings_of_turn(field_, position_, orders, outcomes, after);
    int total = 0;
    for (int ruling = 0; ruling < kRulingCount; ++ruling) {
      if (rulings[ruling]) total += kNewRuling / ((1 + seen_[ruling]) * (1 + seen_[ruling]));
    }
    for (const Team builder : kTeams) {
      total += kRingWall * (rings_[builder] & after.walls[builder]).count();
      total -= kRingWall * (rings_[builder] & after.walls[other(builder)]).count();
    }
    const bool rival_is_done = (rings_[other(team)] - after.walls[other(team)]).empty();
    for (const Cell cell : after.masons_of(team)) {
      total -= kStep * walks_[cell.y][cell.x];
      if (!rival_is_done && rings_[other(team)].contains(cell)) total -= kInTheWay;
    }
    return total;
  }

  void consider(const Orders& orders) {
    const int value = worth(orders);
    if (value <= best_worth_) return;
    best_ = orders;
    best_worth_ = value;
  }

  void improve(int mason) {
    Orders orders = best_;
    for (const Action action : actions_) {
      orders[mason] = action;
      consider(orders);
    }
  }

  /// Many rulings take two masons, of whom neither gains anything alone.
  void improve_together(int mason, int mate) {
    constexpr int kReach = 4;
    const auto& masons = position_.masons[position_.mover];
    if (sides_between(masons[mason], masons[mate]) > kReach) return;
    const auto can_meet = [](Action action) {
      return action.type == ActionType::kMove ||
             (action.type != ActionType::kStay && is_side(action.direction));
    };
    Orders orders = best_;
    for (const Action first : actions_) {
      for (const Action second : actions_) {
        orders[mason] = first;
        orders[mate] = second;
        if (can_meet(first) && can_meet(second)) consider(orders);
      }
    }
  }

  const Field& field_;
  Position position_;
  Random random_;
  std::vector<Action> actions_ = every_action();
  std::array<int, kRulingCount> seen_{};
  std::array<Bitboard, 2> rings_;
  Bitboard meeting_;
  int turns_left_ = 0;
  std::array<std::array<int, kMaxSide>, kMaxSide> walks_{};
  Orders best_{};
  int best_worth_ = 0;
};

}  // namespace

Match play_rare_cases(Match match, std::uint64_t seed) {
  constexpr int kMostTries = 8;
  constexpr int kNeverSeen = 1;  // Ruling::kOpen, which is of cells that nothing happens to
  Random random(seed);
  int fewest_unseen = kRulingCount + 1;
  for (int tries = 0; tries < kMostTries && fewest_unseen > kNeverSeen; ++tries) {
    RareCasePlayer player(match.field, match.start, random.next());
    std::vector<Orders> turns(match.turn_limit);
    for (Orders& orders : turns) orders = player.play_turn();
    if (player.count_unseen() >= fewest_unseen) continue;
    fewest_unseen = player.count_unseen();
    match.turns = std::move(turns);
  }
  return match;
}

}  // namespace plyground::territory
