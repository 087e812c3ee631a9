#pragma once

#include <memory>

#include "plyground/territory/field.h"
#include "plyground/territory/position.h"

namespace plyground::territory {

/// A cell as an index into a table.
using Spot = std::uint16_t;
inline constexpr int kSpots = kMaxSide * kMaxSide;

template <typename Value>
using PerSpot = std::array<Value, kSpots>;

constexpr Spot spot_of(Cell cell) { return static_cast<Spot>(cell.y * kMaxSide + cell.x); }
constexpr Cell cell_of(Spot spot) { return {spot % kMaxSide, spot / kMaxSide}; }

/// How many turns one team's masons take to get about. An opposing wall costs a turn to demolish,
/// and opposing masons are taken to stay where they are. Each table is made when first asked for,
/// in O(cells), and lasts as long as this object.
class Walks {
 public:
  using Turns = PerSpot<std::uint8_t>;
  static constexpr int kNever = 250;

  /// No way leads through the opposing walls that are `shunned`.
  Walks(const Field& field, const Position& position, Team team, const Bitboard& shunned = {});

  int mason_count() const { return position_.mason_count; }
  Cell mason(int index) const { return position_.masons[team_][index]; }

  /// The cells that a mason can step onto at once, and those that it must first demolish.
  const Bitboard& open() const { return open_; }
  const Bitboard& walled() const { return walled_; }

  /// Where a mason can stand to work on a cell. With fewer than four places, some are repeated;
  /// with none, all are the cell itself, and it is not `workable`.
  const std::array<Spot, 4>& stands(Spot spot) const { return stands_[spot]; }
  const Bitboard& workable() const { return workable_; }

  /// To step onto each cell. A mason's first step also avoids its own team.
  const Turns& from(Spot spot) { return cached(kWalks + spot); }
  const Turns& from_mason(int index) { return cached(kMasonWalks + index); }

  /// To stand where one can work on each cell.
  const Turns& between_jobs(Spot worked_on) { return cached(kGaps + worked_on); }
  const Turns& to_first_job(int index) { return cached(kMasonGaps + index); }

 private:
  // Where each kind of table starts.
  static constexpr int kWalks = 0;
  static constexpr int kMasonWalks = kWalks + kSpots;
  static constexpr int kGaps = kMasonWalks + kMaxMasons;
  static constexpr int kMasonGaps = kGaps + kSpots;
  static constexpr int kTables = kMasonGaps + kMaxMasons;

  const Turns& cached(int table) { return tables_[table] ? *tables_[table] : make(table); }
  const Turns& make(int table);
  Turns walk(Cell start, const Bitboard& first_steps) const;
  Turns from_any_stand(Spot worked_on);
  Turns to_any_stand(const Turns& steps) const;

  const Position& position_;
  Team team_;
  int height_;
  Bitboard open_;
  Bitboard walled_;
  Bitboard workable_;
  PerSpot<std::array<Spot, 4>> stands_{};
  std::array<std::unique_ptr<Turns>, kTables> tables_;
};

/// The cells on which a team's masons stand.
Bitboard mason_cells(const Position& position, Team team);

}  // namespace plyground::territory
