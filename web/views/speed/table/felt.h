// The cloth under the cards. It is dark in both themes, so what lies on it has colours of its own.
#pragma once

#include "web/views/speed/phrases.h"

namespace plyground::web::speed_view {

inline constexpr Color kChalk = rgb(0xf4f8f5);
inline constexpr Color kFaintChalk = rgb(0xb5d1c7);

/// The dark theme, whose colours stand out on the cloth.
inline const Theme& on_felt() { return Theme::of(true); }

Color felt_color(const Theme& theme);

void draw_felt(Ui& ui, const Rect& rect);

/// A disc with an icon or a letter on it.
Rect draw_token(Ui& ui, ImVec2 centre, float radius, std::string_view text, Color color);

/// A short text on a solid ground, centred on a point.
Rect draw_banner(Ui& ui, ImVec2 centre, std::string_view text, Color color, float size);

}  // namespace plyground::web::speed_view
