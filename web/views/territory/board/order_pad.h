#pragma once

#include <optional>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// Whether any mason has been given an order by hand, if only to stay.
bool has_orders(const study::TerritoryStudy& study);

/// Whose turn it is. In a cramped panel it is a bare line, so that the orders still fit below.
void draw_turn_status(Ui& ui, const Message& status, Color tint, bool cramped);

/// Orders given by hand, for the team to move at the cursor: select a mason, then a cell beside it,
/// or use the keys. They gather in the study's `pending`; what becomes of them is up to the mode.
class OrderPad {
 public:
  /// The choice of action, and the button that ends the turn. Returns whether it was pressed.
  /// While it is not `active`, as when the other team moves, they keep their places.
  /// The button counts `orders`, which are the pending ones unless given, and those to stay.
  static bool draw_controls(Scene& scene, const Message& end_label, bool active = true,
                            const std::optional<territory::Orders>& orders = {});

  /// As Mode::handle.
  bool handle(Scene& scene, const BoardInput& input);

  /// The selected mason's legal targets, and `orders` as they would turn out.
  void draw_overlay(Scene& scene, const BoardGeometry& board,
                    const territory::Orders& orders) const;

 private:
  std::optional<territory::Cell> grabbed_;  // the mason on whom the pointer went down
  std::optional<territory::Cell> pointed_;
};

}  // namespace plyground::web
