#pragma once

// The small signs that the tree, the table and the panels have in common.

#include <string>

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

inline constexpr ImVec2 kCentred{0.5F, 0.5F};
inline constexpr ImVec2 kLeftMiddle{0, 0.5F};
inline constexpr ImVec2 kRightMiddle{1, 0.5F};
inline constexpr float kChipHeight = 20;

/// "+1,500", "−30" or "0".
std::string signed_text(invisible::Points value);

/// A card's score, or the jammer's sign.
std::string face_of(invisible::Card card);

/// Player 1's triangle points up, toward higher values, and player 2's down.
void draw_player_mark(const Scene& scene, ImVec2 centre, float size, invisible::Player player);

/// A move in short: a small card in its player's colour, or the word for a pass.
class MoveChip {
 public:
  MoveChip(const Scene& scene, invisible::Player player, std::optional<invisible::Card> card);
  MoveChip(const Scene& scene, const invisible::Position& from, invisible::Move move);

  ImVec2 size() const { return size_; }

  /// Fills `rect`, which has the proportions of `size()`.
  void draw(const Rect& rect, bool current = false) const;

 private:
  const Scene& scene_;
  invisible::Player player_;
  bool is_card_;
  std::string text_;
  ImVec2 size_;
};

/// A chip in the middle of `rect`, which works as a button and explains its move. Returns whether
/// it was pressed.
bool move_button(const Scene& scene, std::string id, const Rect& rect,
                 const invisible::Position& from, invisible::Move move, bool current = false);

/// A font size near `size` from a short list, so that zooming does not fill the glyph atlas.
float snapped_font(float size);

}  // namespace plyground::web::explorer
