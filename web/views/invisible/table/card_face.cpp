#include "web/views/invisible/table/card_face.h"

#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kLeastCardWidth = 35;
constexpr float kRounding = 5;
constexpr float kJammerSign = 18;
constexpr std::size_t kShortFace = 3;

TextStyle face_style(std::string_view face) {
  return {.size = face.size() <= kShortFace ? kBodyText : 11, .bold = true, .anchor = kCentred};
}

}  // namespace

float card_width(const Scene& scene) {
  const Decks& decks = scene.analysis.decks();
  const Card highest = std::max(std::ranges::max(decks.first), std::ranges::max(decks.second));
  const std::string face = face_of(highest);
  return std::max(target_size(scene.ui, kLeastCardWidth),
                  std::ceil(text_size(scene.ui, face, face_style(face)).x) + kGap);
}

void draw_card_face(const Scene& scene, const Rect& rect, Player owner, Card card, CardLook look) {
  Ui& ui = scene.ui;
  ImDrawList& paint = ui.paint();
  const bool idle = look.spent || look.blocked;
  const Color own = scene.color_of(owner);
  const Color ink = idle ? mix(ui.theme.muted, own, look.spent ? 0 : 0.35F) : own;
  const bool solid = card.is_jammer() && !idle;
  if (!idle) {
    const ImVec2 drop{0, look.raised ? 2.5F : 1.5F};
    paint.AddRectFilled(rect.min + drop, rect.max + drop, faded(own, 0.22F), kRounding);
  }
  const Color paper = idle ? ui.theme.sunken : mix(ui.theme.surface, own, solid ? 1 : 0.07F);
  paint.AddRectFilled(rect.min, rect.max, paper, kRounding);
  paint.AddRect(rect.min, rect.max, faded(ink, look.raised ? 1 : (idle ? 0.25F : 0.55F)), kRounding,
                0, look.raised ? 2 : 1);

  const std::string face = face_of(card);
  TextStyle style = face_style(face);
  style.color = solid ? ui.theme.on_accent : ink;
  if (card.is_jammer()) style.size = kJammerSign;
  const Rect text = draw_text(ui, rect.centre(), face, style);
  if (look.blocked) {
    paint.AddLine(text.point(0, 0.75F) - ImVec2(2, 0), text.point(1, 0.25F) + ImVec2(2, 0),
                  scene.color_of(opponent(owner)), 2);
  }
  if (!idle && !solid) draw_player_mark(scene, rect.min + ImVec2(7, 7), 5, owner);
}

void draw_card_slot(const Scene& scene, const Rect& rect, std::string_view label) {
  Ui& ui = scene.ui;
  ui.paint().AddRect(rect.min, rect.max, ui.theme.line, kRounding);
  draw_text(ui, rect.centre(), label,
            {.size = kSmallText, .color = ui.theme.muted, .anchor = kCentred});
}

std::pair<int, int> Pager::page(Ui& ui, const std::string& id, Rect& row, float pitch, int cards,
                                int home) {
  const float arrow_width = target_size(ui, 24);
  if (std::exchange(home_, home) != home) first_ = home;
  if (static_cast<float>(cards) * pitch <= row.width()) return {0, cards};

  const Rect right = row.cut_right(arrow_width);
  const Rect left = row.cut_right(arrow_width);
  const int shown = std::clamp(static_cast<int>(row.width() / pitch), 1, cards);
  first_ = std::clamp(first_, 0, cards - shown);
  if (icon_button(ui, id + "/earlier", icon::kChevronLeft, "invisible:earlier_cards", left,
                  first_ > 0)) {
    first_ = std::max(first_ - shown, 0);
  }
  if (icon_button(ui, id + "/later", icon::kChevronRight, "invisible:later_cards", right,
                  first_ + shown < cards)) {
    first_ = std::min(first_ + shown, cards - shown);
  }
  return {first_, shown};
}

}  // namespace plyground::web::explorer
