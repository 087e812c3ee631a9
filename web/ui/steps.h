// What the games share for stepping through an algorithm.
#pragma once

#include <span>

#include "web/ui/transport.h"

namespace plyground::web {

struct CodeLine {
  int indent = 0;
  Message text;
  bool lit = false;
};

/// Numbered pseudocode at the next place in the panel. Where `room` is too low for all of it, it
/// shows the lines round the lit one. The first lit line has the mark "lit-line".
void draw_pseudocode(Ui& ui, std::span<const CodeLine> lines, float room);

/// The height that most of a step's sentences need at a width.
float narration_height(float width);

/// A step's sentences, at the foot of a card. Longer ones grow upward from `rect`.
void draw_narration(Ui& ui, Rect rect, const Message& text, Color color, bool announce);

/// Steps 0 to `last`, for the transport bar.
Track step_track(const Ui& ui, int step, int last);

/// A label between two arrows, "<id>/previous" and "<id>/next", which N and n press too.
/// Returns the step that the pressed one leads to.
std::optional<int> skip_buttons(Ui& ui, const std::string& id, Rect row, const Message& label,
                                const char* previous_meaning, std::optional<int> previous,
                                const char* next_meaning, std::optional<int> next);

}  // namespace plyground::web
