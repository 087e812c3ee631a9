#include "plyground/territory/bots/champion/recollection.h"

#include <algorithm>

#include "plyground/territory/rules.h"

namespace plyground::territory::champion {
namespace {

/// What is learnt fades by one part in this many each turn.
constexpr int kMemoryTurns = 8;
/// A mason that keeps its place is soon taken to be settled, and one step undoes half of that.
constexpr int kSettlingTurns = 4;
constexpr int kMostContested = kMemoryTurns * kWhole;
constexpr int kLongestIdleness = 1000;

/// How things stood after our last turn.
struct Aftermath {
  int turn = 0;
  std::array<Bitboard, 2> walls;
  Bitboard worked;  // the cells whose walls that turn changed
  Bitboard opposing_masons;
};

struct Writer {
  BotMemory memory;

  void number(auto value, int /*most*/) { memory.push_back(value); }
  void cells(const Bitboard& cells) {
    for (const Bitboard::Row row : cells.rows) memory.push_back(static_cast<std::int32_t>(row));
  }
};

struct Reader {
  std::span<const std::int32_t> left;
  bool sound = true;

  std::int32_t next() {
    sound = sound && !left.empty();
    if (!sound) return 0;
    const std::int32_t word = left.front();
    left = left.subspan(1);
    return word;
  }
  template <typename Number>
  void number(Number& value, int most) {
    const std::int32_t word = next();
    sound = sound && word >= 0 && word <= most;
    value = static_cast<Number>(sound ? word : 0);
  }
  void cells(Bitboard& cells) {
    for (Bitboard::Row& row : cells.rows) row = static_cast<Bitboard::Row>(next());
  }
};

/// The note's layout, for writing and reading alike.
void transcribe(auto& note, auto& aftermath, auto& recollection, const Field& field) {
  note.number(aftermath.turn, INT32_MAX);
  for (auto& walls : aftermath.walls) note.cells(walls);
  note.cells(aftermath.worked);
  note.cells(aftermath.opposing_masons);
  note.number(recollection.raiding, kWhole);
  for (auto& settled : recollection.settled) note.number(settled, kWhole);
  note.number(recollection.idle_turns, kLongestIdleness);
  field.cells().for_each(
      [&](Cell cell) { note.number(recollection.contested[spot_of(cell)], kMostContested); });
  for (auto* plan : {&recollection.plan, &recollection.forecast}) {
    note.cells(plan->inside);
    for (auto& route : plan->routes) {
      note.number(route.size, Route::kCapacity);
      for (auto& job : route.jobs()) {
        note.number(job.spot, kSpots - 1);
        note.number(job.builds, 1);
      }
    }
  }
}

Bitboard changed_walls(const std::array<Bitboard, 2>& before,
                       const std::array<Bitboard, 2>& after) {
  return (before[0] - after[0]) | (after[0] - before[0]) | (before[1] - after[1]) |
         (after[1] - before[1]);
}

void learn(Recollection& recollection, const Aftermath& aftermath, const Position& position) {
  const Team us = position.mover;
  const Bitboard changed = changed_walls(aftermath.walls, position.walls);
  const bool idle =
      changed.empty() && aftermath.opposing_masons == mason_cells(position, other(us));
  recollection.idle_turns = idle ? std::min(recollection.idle_turns + 1, kLongestIdleness) : 0;

  const Bitboard raided = aftermath.walls[us] - position.walls[us] - aftermath.worked;
  const int lost = std::min(raided.count(), position.mason_count);
  recollection.raiding +=
      (lost * kWhole / position.mason_count - recollection.raiding) / kMemoryTurns;

  for (int mason = 0; mason < position.mason_count; ++mason) {
    int& settled = recollection.settled[mason];
    const bool stayed = aftermath.opposing_masons.contains(position.masons[other(us)][mason]);
    settled = stayed ? settled + (kWhole - settled) / kSettlingTurns : settled / 2;
  }

  for (std::int16_t& heat : recollection.contested) {
    heat = static_cast<std::int16_t>(heat * (kMemoryTurns - 1) / kMemoryTurns);
  }
  (changed & aftermath.worked).for_each([&](Cell cell) {
    recollection.contested[spot_of(cell)] += kWhole;
  });
}

}  // namespace

BotMemory memorise(const Recollection& recollection, const Situation& situation,
                   const Orders& orders) {
  Position after = situation.position;
  play(situation.field, after, orders);
  const Aftermath aftermath{.turn = after.turn,
                            .walls = after.walls,
                            .worked = changed_walls(situation.position.walls, after.walls),
                            .opposing_masons = mason_cells(after, after.mover)};
  Writer writer;
  transcribe(writer, aftermath, recollection, situation.field);
  return writer.memory;
}

Recollection recall(const BotMemory& memory, const Situation& situation) {
  Aftermath aftermath;
  Recollection recollection;
  Reader reader{memory};
  transcribe(reader, aftermath, recollection, situation.field);
  if (!reader.sound || !reader.left.empty() || aftermath.turn != situation.position.turn - 1)
    return {};
  learn(recollection, aftermath, situation.position);
  return recollection;
}

}  // namespace plyground::territory::champion
