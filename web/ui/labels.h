// Widgets that only show something. Each takes the next place in the panel.
#pragma once

#include <string_view>

#include "web/ui/text.h"

namespace plyground::web {

void title(Ui& ui, const Message& text, Color color = 0);

/// A small heading over a group of widgets, with some space above it.
void heading(Ui& ui, const Message& text);

void paragraph(Ui& ui, const Message& text, const TextStyle& style = {});

/// A paragraph in small, muted type.
void caption(Ui& ui, const Message& text);

/// A paragraph on a tinted ground: a verdict, a warning, a rule.
void callout(Ui& ui, const Message& text, Color tint);
void error_callout(Ui& ui, const Error& error);

/// A label on the left and its value on the right. Returns its place, for `Ui::explain`.
Rect fact(Ui& ui, const Message& label, std::string_view value, Color color = 0);

void divider(Ui& ui);

void progress_bar(Ui& ui, float share);

/// Draws a short text on a rounded ground of its colour, anchored like a text.
Rect draw_chip(Ui& ui, ImVec2 position, std::string_view text, Color color, ImVec2 anchor = {});

/// A message that is the text itself, for names and numbers where a Message is wanted.
inline Message verbatim(std::string_view text) { return {"ui:verbatim", text}; }

}  // namespace plyground::web
