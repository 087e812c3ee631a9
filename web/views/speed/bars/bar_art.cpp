#include "web/views/speed/bars/bar_art.h"

#include "web/ui/text.h"

namespace plyground::web::speed_view {
namespace {

constexpr float kRounding = 4;

struct Inks {
  Color fill;
  Color text;
};

Inks inks_of(const Theme& theme, Action action, Color player) {
  const auto tinted = [&theme](Color color, float share) {
    return Inks{mix(theme.surface, color, share), mix(color, theme.text, 0.55F)};
  };
  switch (action) {
    case Action::kMoveRight:
      return {player, theme.on_accent};
    case Action::kMoveLeft:
      return {mix(player, theme.text, 0.36F), theme.on_accent};
    case Action::kFlip:
      return tinted(theme.muted, 0.3F);
    case Action::kDraw:
      return tinted(player, 0.32F);
    case Action::kReturn:
      return tinted(theme.highlight, 0.45F);
    case Action::kLand:
      return tinted(player, 0.13F);
    default:
      return {0, theme.muted};
  }
}

/// The first of ever shorter labels that fits.
void draw_label(Ui& ui, const Rect& rect, const speed::Event& start, Color color) {
  const TextStyle style{.size = rect.height() < 18 ? 10.0F : 11.5F,
                        .bold = true,
                        .color = color,
                        .anchor = {0.5F, 0.5F}};
  const auto draw_if_fits = [&](const std::string& label, float margin) {
    if (text_size(ui, label, style).x + margin > rect.width()) return false;
    // A pile's card stands where it landed, which is where a race's arrow points.
    const float spare = rect.width() - text_size(ui, label, style).x;
    const float shift = start.action == Action::kLand ? std::max(0.0F, spare / 2 - kGap) : 0;
    draw_text(ui, rect.centre() - ImVec2(shift, 0), label, style);
    return true;
  };
  const std::string card = card_label(start.card);
  const bool has_icon = start.action != Action::kLand;
  if (has_icon && draw_if_fits(action_icon(start.action) + (' ' + card), kGap)) return;
  if (!draw_if_fits(card, 2)) draw_if_fits(rank_label(start.card.rank()), 1);
}

void draw_wait(Ui& ui, const Rect& rect) {
  const Rect line = Rect::around(rect.centre(), {rect.width(), 2});
  ui.paint().AddRectFilled(line.min, line.max, faded(ui.theme.muted, 0.35F), 1);
}

}  // namespace

void draw_bar(Ui& ui, const Rect& rect, const speed::Event& start, bool ghost) {
  const Rect body = rect.inset(std::min(0.75F, rect.width() / 4), 0);
  if (start.action == Action::kWait) return draw_wait(ui, body);
  Inks inks = inks_of(ui.theme, start.action, player_color(ui.theme, start.robot));
  if (ghost) {
    inks = {faded(inks.fill, is_move(start.action) ? 0.3F : 0.55F),
            mix(ui.theme.muted, ui.theme.text, 0.5F)};
  }
  ui.paint().AddRectFilled(body.min, body.max, inks.fill, kRounding);
  draw_label(ui, body, start, inks.text);
}

void draw_unmade_part(Ui& ui, const Rect& rect, Color color) {
  constexpr float kPitch = 5;
  if (rect.width() < 1) return;
  ImDrawList& paint = ui.paint();
  const float slant = rect.height();
  paint.PushClipRect(rect.min, rect.max, true);
  for (int line = 0; line * kPitch < rect.width() + slant; ++line) {
    const float x = rect.min.x + line * kPitch;
    paint.AddLine({x - slant, rect.max.y}, {x, rect.min.y}, faded(color, 0.75F));
  }
  paint.PopClipRect();
  paint.AddRect(rect.min, rect.max, color, 2);
}

void draw_legend(Ui& ui, Rect rect) {
  const TextStyle style{.size = 11, .color = ui.theme.muted, .anchor = {0, 0.5F}};
  const ImVec2 swatch_size{20, 14};
  const auto entry = [&](const Message& label, auto draw_swatch) {
    const std::string text = ui.say(label);
    const float width = swatch_size.x + 5 + text_size(ui, text, style).x;
    if (width > rect.width()) return;
    const Rect place = rect.cut_left(width + kPadding);
    draw_swatch(Rect::at(place.point(0, 0.5F) - ImVec2(0, swatch_size.y / 2), swatch_size));
    draw_text(ui, place.point(0, 0.5F) + ImVec2(swatch_size.x + 5, 0), text, style);
  };
  const Color player = player_color(ui.theme, Robot::kA);
  for (const Action job :
       {Action::kFlip, Action::kMoveRight, Action::kMoveLeft, Action::kDraw, Action::kReturn}) {
    entry(job_name(job), [&](const Rect& swatch) {
      const Inks inks = inks_of(ui.theme, job, player);
      ui.paint().AddRectFilled(swatch.min, swatch.max, inks.fill, kRounding);
      draw_text(ui, swatch.centre(), action_icon(job),
                {.size = 10, .color = inks.text, .anchor = {0.5F, 0.5F}});
    });
  }
  entry(job_name(Action::kWait), [&](const Rect& swatch) { draw_wait(ui, swatch); });
  entry("speed:never_happened",
        [&](const Rect& swatch) { draw_unmade_part(ui, swatch.inset(0, 2), player); });
}

}  // namespace plyground::web::speed_view
