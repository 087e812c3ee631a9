#pragma once

#include <cmath>

#include "web/views/speed/table/card_art.h"

namespace plyground::web::speed_view {

/// Where things lie on the table. A sits at the bottom and B faces it, so B's right is our left.
class Places {
 public:
  explicit Places(const Rect& felt) : felt_(felt) {
    constexpr float kCardsDown = 3.62F;
    constexpr float kNarrowBelow = 500;  // where the nameplates give way to the cards
    const bool narrow = felt.width() < kNarrowBelow;
    const float cards_across = narrow ? 7.9F : 9.9F;
    deck_ = narrow ? 2.7F : 2.95F;
    const float height = std::max(
        10.0F, std::min(felt.height() / kCardsDown, felt.width() / cards_across / kCardAspect));
    card_ = {std::round(height * kCardAspect), std::round(height)};
    row_ = std::min(felt.height() / 2 - height * 0.68F, height * 1.55F);
  }

  ImVec2 card_size() const { return card_; }

  Rect slot(Robot robot, int index) const { return card_at(robot, (1.5F - index) * kPitch, row_); }
  Rect deck(Robot robot) const { return card_at(robot, deck_ * kPitch, row_); }
  Rect pile(Robot robot) const { return card_at(robot, 0.68F * kPitch, 0); }

  /// The room to the left of a robot's hand.
  Rect nameplate(Robot robot) const {
    return beyond(slot(robot, speed::kHandSize - 1), robot == Robot::kB);
  }

  /// The room on the outer side of a pile.
  Rect beside_pile(Robot robot) const { return beyond(pile(robot), robot == Robot::kA); }

  /// +1 for A and -1 for B: the way that the robot's right, and the robot itself, lie on screen.
  static float facing(Robot robot) { return robot == Robot::kA ? 1 : -1; }

 private:
  static constexpr float kPitch = 1.15F;  // in card widths

  Rect card_at(Robot robot, float widths_right, float down) const {
    const ImVec2 centre = felt_.centre() + ImVec2(widths_right * card_.x, down) * facing(robot);
    const ImVec2 corner = centre - card_ / 2;
    return Rect::at({std::round(corner.x), std::round(corner.y)}, card_);
  }

  Rect beyond(const Rect& card, bool rightward) const {
    const Rect room = rightward ? Rect{{card.max.x, card.min.y}, {felt_.max.x, card.max.y}}
                                : Rect{{felt_.min.x, card.min.y}, {card.min.x, card.max.y}};
    return room.inset(card_.x * 0.26F, 0);
  }

  Rect felt_;
  ImVec2 card_;
  float deck_;  // from the middle of the table, in pitches
  float row_;   // from the middle of the table to the middle of a hand
};

}  // namespace plyground::web::speed_view
