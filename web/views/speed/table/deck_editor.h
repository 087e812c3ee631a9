#pragma once

#include <array>
#include <optional>

#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// The whole pack laid out face up, as B's cards, A's and the unused ones, to be dragged about.
class DeckEditor {
 public:
  /// `swaps` are the current deal's `decisive_swaps`.
  void draw(Ui& ui, const Rect& rect, SpeedStudy& study, const std::vector<int>& swaps);

  void interrupt() { dragged_.reset(); }

  /// A grid of cards under a heading.
  struct Group {
    std::optional<Robot> owner;  // none for the unused cards
    Rect heading;
    Rect area;
    ImVec2 cell;
    int columns = 1;

    Rect place(int index) const;
    int index_at(ImVec2 point) const;
  };

 private:
  void draw_group(Ui& ui, const Group& group, SpeedStudy& study);
  void drop_at(ImVec2 point, SpeedStudy& study) const;

  std::array<Group, 3> groups_;  // kept still during a drag
  std::array<std::optional<ImVec2>, speed::kPackSize> shown_at_;
  std::optional<Card> dragged_;
};

}  // namespace plyground::web::speed_view
