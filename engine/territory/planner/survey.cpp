#include "plyground/territory/planner/survey.h"

namespace plyground::territory::planner {
namespace {

std::vector<Approach> approach_all(const Ground& ground, const Gains& gains,
                                   std::span<const Start> starts, int horizon) {
  Bitboard taken;
  for (const Start& start : starts) taken.insert(start.cell);
  std::vector<Approach> approaches;
  approaches.reserve(starts.size());
  for (const Start& start : starts) approaches.emplace_back(ground, gains, start, taken, horizon);
  return approaches;
}

Bitboard joint_reach(const std::vector<Approach>& approaches) {
  Bitboard cells;
  for (const Approach& approach : approaches) cells |= approach.reach();
  return cells;
}

}  // namespace

Survey::Survey(const Field& field, const Position& position, const ExtraGains& extras,
               std::span<const Start> starts, int horizon)
    : ground(field, position),
      gains(Gains(field, position, extras).in_units()),
      terminals(field, position.walls[position.mover], gains),
      approaches(approach_all(ground, gains, starts, horizon)),
      graph(ground, gains, terminals, joint_reach(approaches)) {}

std::vector<Start> first_starts(const Position& position) {
  std::vector<Start> starts;
  for (const Cell mason : position.masons_of(position.mover)) starts.push_back({mason});
  return starts;
}

}  // namespace plyground::territory::planner
