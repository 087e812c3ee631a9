#pragma once

#include <array>

#include <imgui.h>

namespace plyground::web {

using Color = ImU32;

constexpr Color rgb(unsigned hex) {
  return IM_COL32(hex >> 16 & 0xff, hex >> 8 & 0xff, hex & 0xff, 0xff);
}

/// The colour at a share of its opacity.
Color faded(Color color, float opacity);
Color mix(Color from, Color to, float share);

inline constexpr float kGap = 8;
inline constexpr float kPadding = 14;
inline constexpr float kCardRounding = 10;
inline constexpr float kControlRounding = 7;

/// The page's colours; web/shell/styles/theme.css has the same ones for the HTML around the canvas.
struct Theme {
  bool dark;
  Color background;
  Color surface;  // cards on the background
  Color sunken;   // controls and wells on a surface
  Color line;
  Color text;
  Color muted;
  Color accent;
  Color on_accent;  // text on the accent or on a player's colour
  Color highlight;  // the best line, a selection
  Color good;
  Color bad;
  std::array<Color, 2> player;  // red and blue, in every game

  static const Theme& of(bool dark);

  /// Styles what ImGui itself draws: scroll bars and spacing.
  void apply(ImGuiStyle& style) const;
};

}  // namespace plyground::web
