#pragma once

#include "web/views/invisible/table/card_face.h"

namespace plyground::web::explorer {

/// The selected position as it would lie on a table: a deck for each player, where cards can be
/// edited, and the stack between them.
class Table {
 public:
  static constexpr float kHeight = 272;
  static constexpr float kLeastHeight = 228;

  void draw(Scene& scene, Rect rect);

 private:
  struct Place {
    invisible::Player owner = invisible::Player::kFirst;
    int index = 0;  // the size of the deck, to add a card
  };

  void draw_deck(const Scene& scene, Rect row, invisible::Player owner);
  void draw_stack(const Scene& scene, Rect well);
  void take_edit(Scene& scene) const;

  invisible::PerPlayer<Pager> deck_pagers_;
  Pager stack_pager_;
  int stack_height_ = 0;
  float landing_ = 1;  // how far the top card has come from its deck
  Place editing_;
};

}  // namespace plyground::web::explorer
