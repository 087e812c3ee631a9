// A team's coming turns, drawn over the board. The Plan and Review tabs share it.
#pragma once

#include <span>
#include <string>

#include "web/views/territory/board/marks.h"

namespace plyground::web {

struct TeamLine {
  territory::Team team = 0;
  std::span<const territory::Cell> masons;   // where they start
  std::span<const territory::Orders> turns;  // the team's own
  int played = 0;                            // of those, how many the board already shows
};

/// Each mason's route with the number of each turn, and ghosts of the walls. Pointing at any of
/// them says what happens there. Returns the cells that it has drawn on.
territory::Bitboard draw_routes(Ui& ui, const BoardGeometry& board, const TeamLine& line);

/// Tints and outlines an area.
void draw_area(Ui& ui, const BoardGeometry& board, const territory::Bitboard& area, Color color);

/// Hatches and outlines an area that the opponent would take. It can lie over a tinted one.
void draw_threatened_area(Ui& ui, const BoardGeometry& board, const territory::Bitboard& area,
                          Color color);

/// Puts a label on the cell nearest to the middle of `cells`, preferably one that is not `busy`.
void label_area(Ui& ui, const BoardGeometry& board, const territory::Bitboard& cells,
                const territory::Bitboard& busy, const std::string& text, Color color);

/// The cell under the keys' cursor or the pointer, if either is on the board.
std::optional<territory::Cell> pointed_cell(const Ui& ui, const BoardGeometry& board);

}  // namespace plyground::web
