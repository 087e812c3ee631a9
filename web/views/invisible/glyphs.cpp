#include "web/views/invisible/glyphs.h"

#include <cmath>

#include "plyground/invisible/explain.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kChipText = 12;
constexpr float kChipPadding = 7;

}  // namespace

std::string signed_text(Points value) {
  if (value == 0) return "0";
  return (value > 0 ? "+" : "−") + grouped(std::abs(value));
}

std::string face_of(Card card) { return card.is_jammer() ? icon::kBan : grouped(card.score); }

float snapped_font(float size) { return std::floor(size); }

void draw_player_mark(const Scene& scene, ImVec2 centre, float size, Player player) {
  const float half = player == Player::kFirst ? size / 2 : -size / 2;
  const float rise = half * 0.9F;
  scene.ui.paint().AddTriangleFilled(centre + ImVec2(0, -rise), centre + ImVec2(half, rise),
                                     centre + ImVec2(-half, rise), scene.color_of(player));
}

MoveChip::MoveChip(const Scene& scene, const Position& from, Move move)
    : MoveChip(scene, from.mover,
               move == Move::kPlay ? std::optional(next_card(scene.analysis.decks(), from))
                                   : std::nullopt) {}

MoveChip::MoveChip(const Scene& scene, Player player, std::optional<Card> card)
    : scene_(scene),
      player_(player),
      is_card_(card.has_value()),
      text_(card ? face_of(*card) : scene.ui.say("invisible:pass_word")) {
  const float width = text_size(scene.ui, text_, {.size = kChipText, .bold = true}).x;
  size_ = {std::ceil(width) + 2 * kChipPadding, kChipHeight};
}

void MoveChip::draw(const Rect& rect, bool current) const {
  Ui& ui = scene_.ui;
  const float scale = rect.height() / kChipHeight;
  const Color color = scene_.color_of(player_);
  const float rounding = is_card_ ? 4 * scale : rect.height() / 2;
  const float tint = is_card_ ? 0.1F : 0;
  ui.paint().AddRectFilled(rect.min, rect.max, mix(ui.theme.surface, color, current ? 1 : tint),
                           rounding);
  ui.paint().AddRect(rect.min, rect.max, faded(color, is_card_ ? 0.55F : 0.3F), rounding);
  draw_text(ui, rect.centre(), text_,
            {.size = snapped_font(kChipText * scale),
             .bold = is_card_,
             .color = current ? ui.theme.on_accent : color,
             .anchor = kCentred});
}

bool move_button(const Scene& scene, std::string id, const Rect& rect, const Position& from,
                 Move move, bool current) {
  const Message meaning = explain_move(scene.analysis.decks(), from, move);
  const Pressable state =
      pressable(scene.ui, {.id = std::move(id), .label = scene.ui.say(meaning), .rect = rect});
  constexpr float kLargest = 1.3F;
  const MoveChip chip(scene, from, move);
  const float scale =
      std::min({rect.width() / chip.size().x, rect.height() / kChipHeight, kLargest});
  chip.draw(Rect::around(rect.centre(), chip.size() * scale), current || state.hovered);
  if (state.hovered) scene.ui.explain(rect, meaning);
  return state.clicked;
}

}  // namespace plyground::web::explorer
