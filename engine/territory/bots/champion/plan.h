#pragma once

#include "plyground/territory/bots/route.h"

namespace plyground::territory::champion {

/// What a team means to do over the next turns. No cell has two jobs.
struct Plan {
  Routes routes;
  unsigned changed = 0;  // a bit for each route that is yet to be scheduled

  // The rest is filled in by `appraise`.
  int value = 0;
  std::array<int, kMaxMasons> shares{};  // of the value, by who earns it
  Bitboard jobs;
  Bitboard builds;
  Bitboard inside;      // what the new walls enclose
  Bitboard ring_walls;  // the walls, old and new, that close it

  Route& change(int mason) {
    changed |= 1U << mason;
    return routes[mason];
  }
};

/// An area that a plan encloses.
struct Ring {
  int turn = 0;
  int value = 0;  // before any allowance for risk or delay
  Bitboard walls;
};

}  // namespace plyground::territory::champion
