#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

inline constexpr float kCardHeight = 44;

struct CardLook {
  bool spent = false;    // already played
  bool blocked = false;  // under an opposing jammer
  bool raised = false;   // next to be played, or pointed at
};

/// The width of every card of the game: enough for its longest score.
float card_width(const Scene& scene);

void draw_card_face(const Scene& scene, const Rect& rect, invisible::Player owner,
                    invisible::Card card, CardLook look = {});

/// The outlined place of a card that is not there.
void draw_card_slot(const Scene& scene, const Rect& rect, std::string_view label);

/// Which of a row's cards show, when they do not all fit.
class Pager {
 public:
  /// Draws arrows at the ends of `row` if they are needed, and takes their room from it. The page
  /// returns to card `home` whenever that changes. Returns the first card shown and their number.
  std::pair<int, int> page(Ui& ui, const std::string& id, Rect& row, float pitch, int cards,
                           int home);

 private:
  int home_ = -1;
  int first_ = 0;
};

}  // namespace plyground::web::explorer
