#pragma once

#include <string_view>
#include <vector>

#include "web/ui/ui.h"

namespace plyground::web {

inline constexpr float kSmallText = 12;
inline constexpr float kBodyText = 13.5F;
inline constexpr float kTitleText = 16;

struct TextStyle {
  float size = kBodyText;  // as in CSS
  bool bold = false;
  Color color = 0;       // 0 for the theme's text colour
  ImVec2 anchor;         // the point of the text that goes at the position: {0.5, 0.5} centres it
  float max_width = 0;   // if set, a longer text ends in an ellipsis
  bool shrinks = false;  // a little, if that avoids the ellipsis
};

ImVec2 text_size(const Ui& ui, std::string_view text, const TextStyle& style = {});

/// Draws one line, exactly as given, and returns where it went.
Rect draw_text(Ui& ui, ImVec2 position, std::string_view text, const TextStyle& style = {});

/// Breaks at spaces, at line feeds, and between Japanese characters where that is allowed.
std::vector<std::string_view> wrap(const Ui& ui, std::string_view text, float width,
                                   const TextStyle& style = {});

float line_height(const TextStyle& style = {});

float wrapped_height(const Ui& ui, std::string_view text, float width, const TextStyle& style = {});

/// Draws wrapped text from the top of `area`, each line placed by `anchor.x`. Returns its height.
float draw_wrapped(Ui& ui, ImDrawList& list, const Rect& area, std::string_view text,
                   TextStyle style);

/// The same in the panel being filled.
inline float draw_wrapped(Ui& ui, const Rect& area, std::string_view text,
                          const TextStyle& style = {}) {
  return draw_wrapped(ui, ui.paint(), area, text, style);
}

}  // namespace plyground::web
