#include "web/ui/steps.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"

namespace plyground::web {
namespace {

constexpr float kCodeLine = 19;
constexpr float kCodePadding = 5;
constexpr float kRoomyNarration = 480;

TextStyle narration_style(float width) {
  return {.size = width < kRoomyNarration ? kSmallText : kBodyText};
}

void draw_code_line(Ui& ui, Rect row, int number, const CodeLine& line) {
  constexpr float kIndent = 11;
  constexpr float kNumberWidth = 24;
  const Theme& theme = ui.theme;
  if (line.lit) {
    ui.paint().AddRectFilled(row.min, row.max, faded(theme.highlight, 0.28F));
    ui.paint().AddRectFilled(row.min, {row.min.x + 3, row.max.y}, theme.highlight);
  }
  draw_text(ui, row.cut_left(kNumberWidth).point(0.72F, 0.5F), std::to_string(number),
            {.size = 10, .color = theme.muted, .anchor = {1, 0.5F}});
  row.cut_left(kIndent * static_cast<float>(line.indent));
  draw_text(ui, row.point(0, 0.5F), ui.say(line.text),
            {.size = kSmallText,
             .color = line.lit ? theme.text : mix(theme.muted, theme.text, 0.4F),
             .anchor = {0, 0.5F},
             .max_width = row.width() - 2,
             .shrinks = true});
}

}  // namespace

void draw_pseudocode(Ui& ui, std::span<const CodeLine> lines, float room) {
  constexpr int kFewestLines = 3;
  const int count = std::ssize(lines);
  const int shown =
      std::clamp(static_cast<int>((room - 2 * kCodePadding) / kCodeLine), kFewestLines, count);
  int lit = 0;
  while (lit + 1 < count && !lines[lit].lit) ++lit;
  const int first = std::clamp(lit - (shown - 1) / 2, 0, count - shown);

  Rect rect = ui.place({0, static_cast<float>(shown) * kCodeLine + 2 * kCodePadding});
  ui.paint().AddRectFilled(rect.min, rect.max, ui.theme.sunken, kControlRounding);
  rect.cut_top(kCodePadding);
  for (int index = 0; index < count; ++index) {
    const CodeLine& line = lines[index];
    ui.output.prose += ui.say({line.lit ? "ui:lit_line" : "ui:value", index + 1, line.text}) + '\n';
    if (index < first || index >= first + shown) continue;
    const Rect row = rect.cut_top(kCodeLine);
    draw_code_line(ui, row, index + 1, line);
    if (index == lit) ui.mark("lit-line", row);
  }
}

float narration_height(float width) {
  return (width < kRoomyNarration ? 3 : 2) * line_height(narration_style(width)) + kPadding;
}

void draw_narration(Ui& ui, Rect rect, const Message& text, Color color, bool announce) {
  const std::string words = ui.say(text);
  const TextStyle style = narration_style(rect.width());
  const float height = wrapped_height(ui, words, rect.width() - 2 * kPadding, style);
  rect.min.y = std::min(rect.min.y, rect.max.y - height - kPadding);
  ui.paint().AddRectFilled(rect.min, rect.max, mix(ui.theme.surface, color, 0.1F),
                           kCardRounding - 1, ImDrawFlags_RoundCornersBottom);
  ui.paint().AddRectFilled(rect.min, {rect.max.x, rect.min.y + 1}, faded(color, 0.5F));
  draw_wrapped(ui, rect.inset(kPadding, (rect.height() - height) / 2), words, style);
  ui.mark("narration", rect);
  ui.output.prose += words + '\n';
  if (announce) ui.announce(text);
}

Track step_track(const Ui& ui, int step, int last) {
  return {.length = last, .label = ui.say({"ui:step_of", step, last})};
}

std::optional<int> skip_buttons(Ui& ui, const std::string& id, Rect row, const Message& label,
                                const char* previous_meaning, std::optional<int> previous,
                                const char* next_meaning, std::optional<int> next) {
  ui.paint().AddRect(row.min, row.max, ui.theme.line, kControlRounding);
  const bool back =
      tool_button(ui, {(id + "/previous").c_str(), icon::kChevronLeft, "N", previous_meaning},
                  row.cut_left(row.height()), previous.has_value());
  const bool on = tool_button(ui, {(id + "/next").c_str(), icon::kChevronRight, "n", next_meaning},
                              row.cut_right(row.height()), next.has_value());
  const std::string words = ui.say(label);
  ui.output.prose += words + '\n';
  draw_text(ui, row.centre(), words,
            {.size = 13, .anchor = {0.5F, 0.5F}, .max_width = row.width(), .shrinks = true});
  if (back) return previous;
  return on ? next : std::nullopt;
}

}  // namespace plyground::web
