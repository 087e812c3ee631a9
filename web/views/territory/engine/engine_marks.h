// What the engine draws on the board. Each does nothing while it is off.
#pragma once

#include <span>

#include "web/views/territory/board/geometry.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// A mark on each cell that a team is expected to gain, the larger the surer: a square for the
/// first team and a diamond for the second. Land that a team holds already has its own tint.
void draw_expected_land(const Scene& scene, const BoardGeometry& board,
                        const territory::Position& shown);

/// A cell's tip, and after it each team's chance of holding the cell.
Message with_expected_owner(const Scene& scene, territory::Cell cell, Message tip);

/// An action that the engine advises: the usual arrow in green, ending in a disc.
void draw_advice(Ui& ui, const BoardGeometry& board, territory::Cell from,
                 territory::Action action);

/// The best turn as arrows, or the routes of the line that is pointed at or previewed.
void draw_engine_turn(const Scene& scene, const BoardGeometry& board);

/// Both teams' routes for the next few turns of a line from the cursor, of which the board shows
/// `played`. Returns the cells drawn on.
territory::Bitboard draw_line_ahead(const Scene& scene, const BoardGeometry& board,
                                    std::span<const territory::Orders> line, int played);

}  // namespace plyground::web
