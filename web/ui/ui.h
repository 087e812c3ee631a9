#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plyground/i18n/catalogue.h"
#include "web/ui/fonts.h"
#include "web/ui/frame.h"
#include "web/ui/host.h"
#include "web/ui/sheet.h"
#include "web/ui/theme.h"

namespace plyground::web {

/// What a view works with during one frame.
class Ui {
 public:
  Ui(const Display& shown_on, const Fonts& faces, Host& browser, Sheet& side,
     const FrameInput& events, FrameOutput& results, bool probing);

  const Display& display;
  const Theme& theme;
  const Fonts& fonts;
  const FrameInput& input;
  FrameOutput& output;
  Host& host;
  Sheet& sheet;

  /// While a lesson's question is open, the cursor at which it is asked: a time, a move or a turn.
  /// A view then gives nothing away: no value, result, best move or later event, nor a way to one.
  std::optional<int> question;

  /// The sentence in the visitor's language: `ui.say("speed:draw")`, `ui.say({"speed:won", 3})`.
  std::string say(const Message& message) const { return catalogue_(message); }

  /// The error's cause, after its place if it has one.
  std::string describe(const Error& error) const { return catalogue_.describe(error); }

  /// Has a screen reader say the sentence when it first appears. Titles and callouts do so already.
  void announce(const Message& message) { output.news.append(say(message)) += '\n'; }

  /// The draw list of the panel being filled.
  ImDrawList& paint() const { return *ImGui::GetWindowDrawList(); }

  /// Seconds since the last frame if that one asked to keep drawing, else none. No time passes in a
  /// frame that has input, so playback and an edit never share one.
  float elapsed() const { return input.seconds; }

  /// Whether the last pointer was a finger.
  bool touch() const { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }

  /// Whether a key, named as in KeyboardEvent.key ("n", "N", " ", "ArrowUp", "Shift+ArrowLeft"),
  /// was pressed. Call it in every frame where the key applies: that lists it under `?` with its
  /// meaning, a kind of message. Tab, Ctrl, Alt and ? belong to the browser and the page.
  bool key(const char* name, const char* meaning);

  /// Whether the mouse, or the last tap, is within `rect` and the visible part of this panel.
  bool pointing_at(const Rect& rect) const;

  /// Shows a sentence beside `rect`. The frame's last call wins.
  void explain(const Rect& rect, const Message& message);

  /// Asks for another frame. Without it, none is drawn until something happens.
  void keep_drawing() { output.animating = true; }

  /// Moves `value` a short, eased way toward `target`, or all the way under reduced motion.
  void approach(float& value, float target);

  /// Says that this frame's change only moves a cursor or a camera: a run of them is one undo step.
  void navigated() { output.navigated = true; }

  /// Says that this frame's change is a consequence of the last edit, as a bot's reply is of a
  /// move: undo takes back both.
  void followed_up() { output.followed_up = true; }

  /// Says that this frame's change drops something that the person made. That stays behind, and
  /// the change starts a new document.
  void replaced_work() { output.replaced_work = true; }

  /// Keeps this frame's change out of undo until a later frame, as happens while a button is down.
  void hold_undo() { output.undo_held = true; }

  void shade(const Rect& rect, Shading shading);

  /// Offers what is drawn in `rect` as a PNG file.
  void export_png(const Rect& rect, std::string file_name);

  /// Names a part of the picture for tests. Check `probing` first if the name is costly to make.
  void mark(std::string_view id, const Rect& rect);
  bool probing() const { return probing_; }

  // For writing widgets.

  /// Takes the next space in the panel: below the last widget or, in a Row, beside it.
  /// A width of 0 takes all that there is.
  Rect place(ImVec2 size);

  /// Lists a control for keyboards and tests, and returns the key pressed on it, if any.
  std::string_view expose(Control control);

 private:
  friend class Row;

  const Catalogue& catalogue_;
  bool probing_;
  int placed_in_row_ = -1;  // none outside a Row
};

/// While one lives, widgets stand side by side, and wrap at the panel's edge.
class Row {
 public:
  explicit Row(Ui& ui) : ui_(ui), outer_(std::exchange(ui.placed_in_row_, 0)) {}
  Row(const Row&) = delete;
  Row& operator=(const Row&) = delete;
  ~Row() { ui_.placed_in_row_ = outer_; }

 private:
  Ui& ui_;
  int outer_;
};

/// Stands in the draw list for a shading, whose index is its data. The renderer replaces it.
void shading_placeholder(const ImDrawList* list, const ImDrawCmd* command);

}  // namespace plyground::web
