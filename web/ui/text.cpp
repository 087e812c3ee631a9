#include "web/ui/text.h"

#include <cfloat>
#include <cmath>

#include "plyground/text/utf8.h"

namespace plyground::web {
namespace {

constexpr std::string_view kEllipsis = "…";

/// How many bytes of `text` fit in `width`.
std::size_t fitting(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  const char* end = text.data();
  if (text.empty()) return 0;
  ui.fonts.font(style.bold)
      ->CalcTextSizeA(Fonts::line_size(style.size), width, 0, text.data(),
                      text.data() + text.size(), &end);
  return end - text.data();
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr char32_t kFirstJapanese = 0x3000;
  constexpr std::u32string_view kNeverFirst = U"、。，．・：；？！ー）」』ッャュョっゃゅょ,.:;?!)";
  constexpr std::u32string_view kNeverLast = U"（「『(";
  if (kNeverFirst.contains(after) || kNeverLast.contains(before)) return false;
  return before >= kFirstJapanese || after >= kFirstJapanese;
}

/// The length of the first line of a text without line feeds: at least a character.
std::size_t first_line(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  const std::size_t room = fitting(ui, text, width + 0.5F, style);
  if (room == text.size()) return room;
  std::string_view rest = text;
  char32_t before = take_character(rest);
  std::size_t length = std::max(room, text.size() - rest.size());
  for (std::size_t at = 0; !rest.empty() && (at = text.size() - rest.size()) <= room;) {
    const char32_t after = take_character(rest);
    if (before != ' ' && (after == ' ' || may_break_between(before, after))) length = at;
    before = after;
  }
  return length;
}

Rect put(Ui& ui, ImDrawList& list, ImVec2 position, std::string_view text, const TextStyle& style) {
  const ImVec2 size = text_size(ui, text, style);
  const ImVec2 corner = position - size * style.anchor;
  if (text.empty()) return Rect::at(corner, size);
  list.AddText(ui.fonts.font(style.bold), Fonts::line_size(style.size),
               {std::round(corner.x), std::round(corner.y)},
               style.color != 0 ? style.color : ui.theme.text, text.data(),
               text.data() + text.size());
  return Rect::at(corner, size);
}

}  // namespace

ImVec2 text_size(const Ui& ui, std::string_view text, const TextStyle& style) {
  const float size = Fonts::line_size(style.size);
  if (text.empty()) return {0, size};
  return ui.fonts.font(style.bold)
      ->CalcTextSizeA(size, FLT_MAX, 0, text.data(), text.data() + text.size());
}

Rect draw_text(Ui& ui, ImVec2 position, std::string_view text, const TextStyle& style) {
  if (ui.probing()) ui.output.texts.append(text) += '\n';
  if (style.max_width == 0 || fitting(ui, text, style.max_width + 0.5F, style) == text.size()) {
    return put(ui, ui.paint(), position, text, style);
  }
  if (style.shrinks) {
    constexpr float kSmallest = 9.5F;
    TextStyle smaller = style;
    for (int step = 0; step < 2 && smaller.size > kSmallest; ++step) {
      smaller.size -= 1;
      if (text_size(ui, text, smaller).x <= style.max_width) {
        return put(ui, ui.paint(), position, text, smaller);
      }
    }
  }
  if (ui.probing()) ui.output.cut_short.append(text) += '\n';
  const float room = style.max_width - text_size(ui, kEllipsis, style).x;
  std::string shortened(text.substr(0, fitting(ui, text, room, style)));
  return put(ui, ui.paint(), position, shortened.append(kEllipsis), style);
}

std::vector<std::string_view> wrap(const Ui& ui, std::string_view text, float width,
                                   const TextStyle& style) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, first_line(ui, text.substr(0, text.find('\n')), width, style)));
    text.remove_prefix(lines.back().size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

float line_height(const TextStyle& style) { return std::round(style.size * 1.45F); }

float wrapped_height(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  return static_cast<float>(wrap(ui, text, width, style).size()) * line_height(style);
}

float draw_wrapped(Ui& ui, ImDrawList& list, const Rect& area, std::string_view text,
                   TextStyle style) {
  if (ui.probing()) ui.output.texts.append(text) += '\n';
  style.anchor.y = 0.5F;
  ImVec2 position = area.point(style.anchor.x, 0) + ImVec2(0, line_height(style) / 2);
  const std::vector<std::string_view> lines = wrap(ui, text, area.width(), style);
  for (const std::string_view line : lines) {
    put(ui, list, position, line, style);
    position.y += line_height(style);
  }
  return static_cast<float>(lines.size()) * line_height(style);
}

}  // namespace plyground::web
