#include "web/views/territory/board/shading.h"

namespace plyground::web {

using namespace territory;

namespace {

// As in the shader. Team 2's flag is the bit after team 1's.
constexpr int kPondFlag = 1;
constexpr int kCastleFlag = 2;
constexpr int kWallFlag = 4;
constexpr int kTerritoryFlag = 16;
constexpr int kEnclosedFlag = 64;
constexpr int kTowerFlag = 4;  // in the third channel, and the next bit for the turn before
constexpr int kTexelBytes = 4;

struct Palette {
  Color ground;
  Color line;
  Color pond;
  Color star;
  Color ink;
  std::array<Color, 2> walls;
};

constexpr Palette kLight{rgb(0xefe9d8), IM_COL32(70, 56, 20, 24),      rgb(0xa3c6c6), rgb(0xffffff),
                         rgb(0x4a4028), {rgb(0xd2624a), rgb(0x4c7fd0)}};
constexpr Palette kDark{rgb(0x30353e), IM_COL32(255, 255, 255, 15),   rgb(0x15262f), rgb(0xf6f4ee),
                        rgb(0x0c0e11), {rgb(0xbb5644), rgb(0x4674bf)}};

void add_flags(Shading& shading, int channel, const Bitboard& cells, int flag) {
  cells.for_each([&](Cell cell) {
    shading.texels[(cell.y * shading.width + cell.x) * kTexelBytes + channel] |= flag;
  });
}

void add_position(Shading& shading, int channel, const Position& position) {
  for (const Team team : kTeams) {
    add_flags(shading, channel, position.walls[team], kWallFlag << team);
    add_flags(shading, channel, position.territory[team], kTerritoryFlag << team);
    add_flags(shading, channel, position.enclosed[team], kEnclosedFlag << team);
  }
}

/// The cells that a mason's drawing can reach while it moves, so that the shader can skip the rest.
Bitboard near_masons(const BoardMotion& motion) {
  Bitboard cells;
  for (const Team team : kTeams) {
    for (const Position* position : {&motion.before, &motion.now.position}) {
      for (const Cell mason : position->masons_of(team)) {
        for (const Cell offset : kOffsets) {
          const Cell cell{mason.x + offset.x, mason.y + offset.y};
          if (motion.now.field.contains(cell)) cells.insert(cell);
        }
      }
    }
  }
  return cells;
}

}  // namespace

Bitboard towers_of(const Bitboard& walls) {
  Bitboard towers;
  walls.for_each([&](Cell cell) {
    const auto has = [&](int across, int down) {
      return walls.contains(Cell(cell.x + across, cell.y + down));
    };
    int links = 0;
    for (const Direction direction : kAllDirections) {
      const Cell way = neighbour({}, direction);
      // As in the shader, a rampart cuts a corner only where it cannot go round it.
      const bool goes_round = !is_side(direction) && (has(way.x, 0) || has(0, way.y));
      if (has(way.x, way.y) && !goes_round) ++links;
    }
    if (links < 2) towers.insert(cell);
  });
  return towers;
}

ImVec2 BoardMotion::mason_place(Team team, int mason) const {
  const auto centre = [](Cell cell) { return ImVec2(cell.x + 0.5F, cell.y + 0.5F); };
  return lerp(centre(before.masons[team][mason]), centre(now.position.masons[team][mason]),
              ease(progress));
}

Shading board_shading(const Theme& theme, const BoardMotion& motion) {
  const Field& field = motion.now.field;
  Shading shading{.shader = "board.frag", .width = field.width, .height = field.height};
  shading.texels.resize(field.width * field.height * kTexelBytes);
  add_flags(shading, 0, field.ponds, kPondFlag);
  add_flags(shading, 0, field.castles, kCastleFlag);
  add_position(shading, 0, motion.now.position);
  add_position(shading, 1, motion.before);
  for (const Team team : kTeams) {
    add_flags(shading, 2, towers_of(motion.now.position.walls[team]), kTowerFlag);
    add_flags(shading, 2, towers_of(motion.before.walls[team]), kTowerFlag << 1);
  }
  add_flags(shading, 3, near_masons(motion), 1);
  for (const Team team : kTeams)
    add_flags(shading, 2, motion.now.unnumbered_masons[team], team + 1);

  shading.params.emplace_back(ease(motion.progress), motion.now.position.mason_count, 0, 0);
  const Palette& palette = theme.dark ? kDark : kLight;
  for (const Color color : {palette.ground, palette.line, palette.pond, palette.star, palette.ink,
                            theme.player[0], theme.player[1], palette.walls[0], palette.walls[1]}) {
    shading.params.push_back(ImGui::ColorConvertU32ToFloat4(color));
  }
  for (const Team team : kTeams) {
    for (int mason = 0; mason < kMaxMasons; ++mason) {
      const ImVec2 place = motion.mason_place(team, mason);
      shading.params.emplace_back(place.x, place.y, 0, 0);
    }
  }
  return shading;
}

}  // namespace plyground::web
