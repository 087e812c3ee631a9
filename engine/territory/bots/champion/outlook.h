#pragma once

#include <vector>

#include "plyground/territory/bots/champion/plan.h"
#include "plyground/territory/bots/champion/weights.h"

namespace plyground::territory::champion {

inline constexpr int kMaxHorizon = 40;

/// What the match so far has shown.
struct Experience {
  int wariness = kWhole;  // scales every risk
  /// How often the opponent has lately undone work on each cell, in parts of kWhole.
  PerSpot<std::int16_t> contested{};
  /// How much each opposing mason has lately kept its place, likewise.
  std::array<int, kMaxMasons> settled{};
  Bitboard defended;  // opposing walls that are rebuilt as fast as they are demolished
  Bitboard planned;   // the cells of last turn's jobs
  Bitboard begun;     // and of the first of each mason's
};

/// All that is the same for every plan of one team in one position, worked out once so that
/// appraising a plan is mostly looking things up. Values are changes in the team's lead.
struct Outlook {
  /// What one cell means to the team.
  struct Site {
    int prize = 0;              // for enclosing it
    int theft = 0;              // more for that, once the opponent's ring round it is broken
    int build = 0;              // for the wall alone
    int demolish = 0;           // likewise
    int risk = 0;               // to any ring through it
    int menace = 0;             // about how many opposing masons may come by, in parts of kWhole
    int prospect = 0;           // the worth of a spare turn nearby
    int hindrance = 0;          // the share of each of its threats that a job here averts
    std::uint16_t threats = 0;  // a bit for each threat whose ring runs through it
    std::uint8_t deadline = 0;  // the last turn to hinder them
    std::uint8_t arrival = 0;   // our first turn before which the opponent can have struck it
    std::uint8_t keep = 0;      // the opposing keep that holds it; 0 for none
    std::array<std::uint8_t, 3> breaches{};  // the keeps that demolishing it opens
  };

  /// A keep is an area that the opponent encloses now. Any beyond the last index share that one.
  static constexpr int kMaxKeeps = 256;
  static constexpr int kMaxThreats = 16;

  Outlook(const Situation& situation, Team planner, const Weights& tuning,
          const Experience& experience, const Walks& own_walks, const Walks& opposing_walks);

  /// Makes it worth hindering the rings that the opponent is expected to close. Call it once.
  void expect(const Plan& forecast, std::vector<Ring> rings);

  bool allows(const Job& job) const {
    return (job.builds ? buildable : demolishable).contains(cell_of(job.spot));
  }

  int land_price(Cell cell) const {
    return prices.territory + (field.castles.contains(cell) ? prices.castle : 0);
  }

  /// A share of a value that only later play can realise, and so fades as the match ends.
  int if_time_allows(int value, int share = kWhole) const;

  /// What a wall is worth to a team for the castles beside it, given the shares of a castle's
  /// points for those that it lacks and those that it holds.
  int castle_stake(Cell wall, Team owner, int lacked_share, int held_share) const;

  const Field& field;
  const Position& position;
  const Weights& weights;
  const Walks& walks;
  Team team;
  const Bitboard& walls;
  const Bitboard& opposing_walls;
  Bonus prices;  // in the units of the weights
  int turns_left;
  int horizon;
  int wariness;

  Bitboard buildable;
  Bitboard demolishable;
  Bitboard enclosable;
  Bitboard prized;     // enclosable cells worth more than plain land
  Bitboard hindering;  // cells with threats
  PerSpot<Site> sites{};
  std::array<int, kMaxKeeps> loot{};          // for opening each keep
  std::array<int, kMaxMasons> distraction{};  // the risk to a shared ring of counting on a mason
  std::vector<int> threats;                   // what each would cost us

  /// By turn: the share of its value that a gain keeps, and the shares of all later spare turns.
  std::array<int, kMaxHorizon + 1> discount{};
  std::array<int, kMaxHorizon + 1> spare_turns{};
};

/// The coefficients in tenths of a point, scaled to the sum of the usual ones so that the weights
/// suit any match and no value overflows.
Bonus prices_of(const Bonus& bonus);

}  // namespace plyground::territory::champion
