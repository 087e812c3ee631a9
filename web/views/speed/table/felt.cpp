#include "web/views/speed/table/felt.h"

#include <cmath>
#include <numbers>

#include "web/ui/text.h"

namespace plyground::web::speed_view {
namespace {

/// An ellipse of light that fades to nothing at its edge.
void draw_glow(ImDrawList& paint, const Rect& rect, Color color) {
  constexpr int kSegments = 64;
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  const auto rim = [&rect](int segment) {
    const float angle = 2 * std::numbers::pi_v<float> * segment / kSegments;
    return rect.centre() + rect.size() / 2 * ImVec2(std::cos(angle), std::sin(angle));
  };
  paint.PrimReserve(3 * kSegments, 3 * kSegments);
  for (int segment = 0; segment < kSegments; ++segment) {
    paint.PrimVtx(rect.centre(), white, color);
    paint.PrimVtx(rim(segment), white, faded(color, 0));
    paint.PrimVtx(rim(segment + 1), white, faded(color, 0));
  }
}

}  // namespace

Color felt_color(const Theme& theme) { return theme.dark ? rgb(0x12362f) : rgb(0x175546); }

void draw_felt(Ui& ui, const Rect& rect) {
  constexpr float kStitchInset = 5;
  ImDrawList& paint = ui.paint();
  paint.AddRectFilled(rect.min, rect.max, felt_color(ui.theme), kCardRounding);
  draw_glow(paint, rect, faded(rgb(0x4fd1a8), ui.theme.dark ? 0.17F : 0.27F));
  const Rect stitch = rect.inset(kStitchInset);
  paint.AddRect(stitch.min, stitch.max, faded(kChalk, 0.09F), kCardRounding - kStitchInset / 2);
}

Rect draw_token(Ui& ui, ImVec2 centre, float radius, std::string_view text, Color color) {
  ui.paint().AddCircleFilled(centre + ImVec2(0, 1), radius + 0.5F, faded(rgb(0), 0.25F));
  ui.paint().AddCircleFilled(centre, radius, color);
  draw_text(ui, centre, text,
            {.size = std::round(radius * 1.15F),
             .bold = true,
             .color = on_felt().on_accent,
             .anchor = {0.5F, 0.5F}});
  return Rect::around(centre, {2 * radius, 2 * radius});
}

Rect draw_banner(Ui& ui, ImVec2 centre, std::string_view text, Color color, float size) {
  const TextStyle style{
      .size = size, .bold = true, .color = on_felt().on_accent, .anchor = {0.5F, 0.5F}};
  const Rect rect = Rect::around(centre, text_size(ui, text, style) + ImVec2(1.3F, 0.6F) * size);
  const ImVec2 drop{0, 2};
  ui.paint().AddRectFilled(rect.min + drop, rect.max + drop, faded(rgb(0), 0.25F), rect.height());
  ui.paint().AddRectFilled(rect.min, rect.max, color, rect.height());
  draw_text(ui, centre, text, style);
  return rect;
}

}  // namespace plyground::web::speed_view
