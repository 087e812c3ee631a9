#pragma once

#include "plyground/territory/bots/atlas.h"
#include "plyground/territory/position.h"

namespace plyground::territory {

/// How many turns one team's masons take to get about. An opposing wall costs a turn to demolish,
/// and opposing masons are taken to stay where they are. Must not outlive its position.
class Walks {
 public:
  using Turns = Chart::Turns;
  static constexpr int kNever = Chart::kNever;

  /// No way leads through the opposing walls that are `shunned`.
  Walks(Atlas& atlas, const Position& position, Team team, const Bitboard& shunned = {});
  Walks(const Field& field, const Position& position, Team team);

  int mason_count() const { return position_.mason_count; }
  Cell mason(int index) const { return position_.masons[team_][index]; }

  // As in `Terrain`.
  const Bitboard& open() const { return terrain_->open(); }
  const Bitboard& walled() const { return terrain_->walled(); }
  const std::array<Spot, 4>& stands(Spot spot) const { return terrain_->stands(spot); }
  const Bitboard& workable() const { return terrain_->workable(); }
  Turns from(Spot spot) const { return terrain_->from(spot); }
  Turns between_jobs(Spot worked_on) const { return terrain_->between_jobs(worked_on); }

  /// To step onto each cell. A mason's first step also avoids its own team.
  Turns from_mason(int index) const { return mason_walks_.lane(index); }
  /// To stand where it can work on each cell.
  Turns to_first_job(int index) const { return mason_gaps_.lane(index); }

 private:
  Walks(std::shared_ptr<Terrain> terrain, const Position& position, Team team);
  Chart chart_masons() const;

  const Position& position_;
  Team team_;
  std::shared_ptr<Terrain> terrain_;
  Chart mason_walks_;
  Chart mason_gaps_;
};

/// The cells on which a team's masons stand.
Bitboard mason_cells(const Position& position, Team team);

}  // namespace plyground::territory
