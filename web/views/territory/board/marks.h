// The shapes that modes draw over the board. They scale with its cells.
#pragma once

#include <span>
#include <string_view>

#include "plyground/territory/bitboard.h"
#include "plyground/territory/position.h"
#include "web/ui/ui.h"
#include "web/views/territory/board/geometry.h"

namespace plyground::web {

/// A pen over the board.
class Marks {
 public:
  Marks(Ui& ui, const BoardGeometry& board) : ui_(ui), board_(board) {}

  void fill(const territory::Bitboard& cells, Color color);

  /// A line round each group of the cells.
  void outline(const territory::Bitboard& cells, Color color);

  /// A rounded frame round one cell, as for a selection.
  void frame(territory::Cell cell, Color color);

  /// The corners of a wall that is not built yet.
  void planned_wall(territory::Cell cell, Color color);

  void cross(territory::Cell cell, Color color);
  void dot(territory::Cell cell, Color color);

  /// A short text on a disc in the cell's top right corner.
  void badge(territory::Cell cell, std::string_view text, Color color);

  /// A dotted line through the cells, with an arrowhead at its end.
  void trail(std::span<const territory::Cell> cells, Color color);

  /// An arrow from a mason's cell, whose head is a point for a move, a square for a build and a
  /// cross for a demolition. `reach` is how far it has grown, from 0 to 1.
  void action(territory::Cell from, territory::Action action, Color color, float reach = 1);

  /// The mover's actions from where its masons stand, the failed ones marked as such.
  void orders(const territory::Position& before, const territory::Orders& orders,
              const territory::Outcomes& outcomes, float reach = 1);

 private:
  float stroke() const;
  /// `arrived` says that the mason already stands on the arrow's target.
  void arrow(territory::Cell from, territory::Action action, Color color, float reach,
             bool arrived);
  void arrowhead(ImVec2 tip, ImVec2 heading, Color color, float grown);
  void cross_at(ImVec2 centre, float arm, Color color, float thickness);

  Ui& ui_;
  const BoardGeometry& board_;
};

}  // namespace plyground::web
