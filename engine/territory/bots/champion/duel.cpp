#include "plyground/territory/bots/champion/duel.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "plyground/base/random.h"
#include "plyground/territory/rules.h"

namespace plyground::territory::champion {
namespace {

constexpr int kBeyondAnyValue = 1 << 28;
constexpr int kNodesPerLookAtClock = 256;
constexpr int kMostNotes = 1 << 16;

class Duel {
 public:
  Duel(const Outlook& outlook, const Stakes& stakes, const Challenge& challenge,
       Skirmish::Fighters fighters, const BotSettings& effort)
      : outlook_(outlook),
        challenge_(challenge),
        effort_(effort),
        skirmish_(outlook, stakes, std::move(fighters)),
        notes_(std::bit_ceil<std::size_t>(std::clamp(challenge.nodes / 2, 1, kMostNotes))) {
    shares_[0] = kWhole;
    for (int ply = 1; ply < kMaxDuelPlies; ++ply)
      shares_[ply] = shares_[ply - 1] * (kWhole - outlook.weights.duel_haste) / kWhole;
  }

  Action choose(const Orders& orders) {
    std::vector<Opening> openings = openings_from(orders);
    // Each pass puts its best opening first, which speeds the next and stands if that is cut short.
    for (int plies = 1; plies <= challenge_.plies + 1 && !stopped_; plies += 2) {
      const int replies = std::min(plies, challenge_.plies) - 1;
      int best = -kBeyondAnyValue;
      for (auto opening = openings.begin(); opening != openings.end(); ++opening) {
        const int gain = opening->bonus + skirmish_.open(opening->position);
        const int value =
            value_after(gain, 1, replies, best, kBeyondAnyValue, opening != openings.begin());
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
    int bonus = 0;  // for keeping to the plan
  };

  /// What is known of a position at one ply: bounds on its value at a depth, and its best option.
  struct Note {
    std::uint64_t key = 0;
    int least = -kBeyondAnyValue;
    int most = kBeyondAnyValue;
    std::uint8_t depth = 0;
    Option best;
  };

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
      if (play(outlook_.field, opening.position, orders) != Outcomes{} && action != given) return;
      if (action == given) {
        opening.bonus = challenge_.loyalty;
      } else if (turns_to_goal(opening.position) < turns_to_goal(outlook_.position)) {
        opening.bonus = challenge_.loyalty * outlook_.weights.detour / kWhole;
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

  /// The value of the turn just made. One that is `doubted` must first show that it beats `alpha`.
  int value_after(int gain, int ply, int depth, int alpha, int beta, bool doubted) {
    if (depth <= 0) return gain;
    if (doubted && alpha + 1 < beta) {
      const int bound = gain - search(ply, depth, gain - alpha - 1, gain - alpha);
      if (bound <= alpha || bound >= beta) return bound;
    }
    return gain - search(ply, depth, gain - beta, gain - alpha);
  }

  /// What the mover gains from here on, if that lies between `alpha` and `beta`.
  int search(int ply, int depth, int alpha, int beta) {
    Option& killer = killers_[ply][skirmish_.mid_turn() ? 1 : 0];
    const std::uint64_t key = skirmish_.key() ^ Random(~std::uint64_t{0} - ply).next();
    Note& slot = notes_[key & (notes_.size() - 1)];
    Note note = slot.key == key ? slot : Note{.key = key, .best = killer};
    if (note.depth != depth)
      note = {.key = key, .depth = static_cast<std::uint8_t>(depth), .best = note.best};
    if (note.least >= beta || note.least == note.most) return note.least;
    if (note.most <= alpha) return note.most;

    ++nodes_;
    stopped_ = stopped_ || nodes_ > challenge_.nodes ||
               (nodes_ % kNodesPerLookAtClock == 0 && effort_.time_is_up());
    Skirmish::Options storage;
    const std::span options = skirmish_.list(depth, storage);
    for (const Option favourite : {killer, note.best}) {
      const auto found = std::ranges::find(options, favourite);
      if (found != options.end()) std::rotate(options.begin(), found, found + 1);
    }

    int best = -kBeyondAnyValue;
    for (const Option option : options) {
      const int value = skirmish_.with(option, [&](int gain) {
        const auto kept = static_cast<int>(std::int64_t{gain} * shares_[ply] / kWhole);
        const int least = std::max(alpha, best);
        if (skirmish_.mid_turn()) return kept + search(ply, depth, least - kept, beta - kept);
        return value_after(kept, ply + 1, depth - 1, least, beta, best > -kBeyondAnyValue);
      });
      if (value <= best) continue;
      best = value;
      if (best > alpha) note.best = killer = option;
      if (best >= beta || stopped_) break;
    }
    if (best > alpha) note.least = best;
    if (best < beta) note.most = best;
    slot = note;
    return best;
  }

  const Outlook& outlook_;
  const Challenge& challenge_;
  const BotSettings& effort_;
  Skirmish skirmish_;
  std::vector<Note> notes_;
  std::array<int, kMaxDuelPlies> shares_{};  // of a gain at each ply
  /// The last option to prove best at each action of each ply.
  std::array<std::array<Option, Skirmish::kMaxFighters>, kMaxDuelPlies> killers_{};
  int nodes_ = 0;
  bool stopped_ = false;
};

/// The nearest of a team's masons within `range` steps of a cell, other than the one that is
/// `busy`.
std::optional<int> nearest(const Position& position, Team team, Cell cell, int range,
                           std::optional<int> busy = {}) {
  std::optional<int> found;
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Cell place = position.masons[team][mason];
    const int steps = std::max(std::abs(place.x - cell.x), std::abs(place.y - cell.y));
    if (mason == busy || steps > range) continue;
    found = mason;
    range = steps - 1;
  }
  return found;
}

}  // namespace

Action duel(const Outlook& outlook, const Stakes& stakes, const Orders& orders,
            const Challenge& challenge, const BotSettings& effort) {
  const Position& position = outlook.position;
  const Team us = outlook.team;
  const Team them = other(us);
  const std::optional foe =
      nearest(position, them, position.masons[us][challenge.mason], outlook.weights.duel_range);
  if (!foe) return orders[challenge.mason];
  Skirmish::Fighters fighters;
  fighters[us] = {challenge.mason};
  fighters[them] = {*foe};
  for (const Team team : kTeams) {
    const Cell opponent = position.masons[other(team)][fighters[other(team)].front()];
    const std::optional helper =
        nearest(position, team, opponent, outlook.weights.helper_range, fighters[team].front());
    if (helper) fighters[team].push_back(*helper);
  }
  return Duel(outlook, stakes, challenge, std::move(fighters), effort).choose(orders);
}

}  // namespace plyground::territory::champion
