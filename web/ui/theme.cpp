#include "web/ui/theme.h"

#include <imgui_internal.h>

namespace plyground::web {
namespace {

constexpr Theme kLight{.dark = false,
                       .background = rgb(0xf3f1ec),
                       .surface = rgb(0xffffff),
                       .sunken = rgb(0xf1efea),
                       .line = rgb(0xdedad1),
                       .text = rgb(0x22252b),
                       .muted = rgb(0x62666f),
                       .accent = rgb(0x0d7565),
                       .on_accent = rgb(0xffffff),
                       .highlight = rgb(0xd18f00),
                       .good = rgb(0x26803c),
                       .bad = rgb(0xb8235a),
                       .player = {rgb(0xd2452f), rgb(0x2b69d6)}};

constexpr Theme kDark{.dark = true,
                      .background = rgb(0x14161a),
                      .surface = rgb(0x1e2127),
                      .sunken = rgb(0x2a2e36),
                      .line = rgb(0x353a44),
                      .text = rgb(0xe8e9ec),
                      .muted = rgb(0xa0a6b1),
                      .accent = rgb(0x45c4ad),
                      .on_accent = rgb(0x0e1513),
                      .highlight = rgb(0xf2bd4b),
                      .good = rgb(0x69cd80),
                      .bad = rgb(0xff7fa9),
                      .player = {rgb(0xf47a64), rgb(0x6aa3ff)}};

}  // namespace

Color faded(Color color, float opacity) { return mix(color & ~IM_COL32_A_MASK, color, opacity); }

Color mix(Color from, Color to, float share) {
  return ImGui::ColorConvertFloat4ToU32(
      ImLerp(ImGui::ColorConvertU32ToFloat4(from), ImGui::ColorConvertU32ToFloat4(to), share));
}

const Theme& Theme::of(bool dark) { return dark ? kDark : kLight; }

void Theme::apply(ImGuiStyle& style) const {
  style.WindowPadding = {0, 0};
  style.WindowBorderSize = style.ChildBorderSize = 0;
  style.ItemSpacing = {kGap - 2, kGap};
  style.ScrollbarSize = 10;
  style.CircleTessellationMaxError = 0.12F;
  const auto set = [&style](ImGuiCol part, Color color) {
    style.Colors[part] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(ImGuiCol_WindowBg, background);
  set(ImGuiCol_Text, text);
  set(ImGuiCol_ScrollbarBg, 0);
  set(ImGuiCol_ScrollbarGrab, faded(muted, 0.3F));
  set(ImGuiCol_ScrollbarGrabHovered, faded(muted, 0.6F));
  set(ImGuiCol_ScrollbarGrabActive, muted);
}

}  // namespace plyground::web
