// An `id` names a control to tests and to the keyboard, and must be unique within a frame.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "web/ui/ui.h"

namespace plyground::web {

inline constexpr float kControlHeight = 32;
inline constexpr float kTouchTarget = 44;

/// A control's height or width: as given, but on a phone enough for a finger.
inline float target_size(const Ui& ui, float size) {
  return ui.display.phone() ? std::max(size, kTouchTarget) : size;
}

/// The height of a button or a field.
inline float control_height(const Ui& ui) { return target_size(ui, kControlHeight); }

struct ButtonStyle {
  enum class Look { kPlain, kPrimary, kQuiet };

  const char* icon = nullptr;  // from icons.h
  bool icon_only = false;      // the label becomes a tooltip
  Look look = Look::kPlain;
  bool enabled = true;
  std::optional<bool> on;  // for a button that stays pressed
  float width = 0;         // 0 fits the label
  std::optional<Rect> at;  // instead of the next place in the panel
};

bool button(Ui& ui, std::string_view id, const Message& label, const ButtonStyle& style = {});

/// A quiet, square button at a fixed place, such as in the corner of a picture.
bool icon_button(Ui& ui, std::string_view id, const char* icon, const Message& label,
                 const Rect& at, bool enabled = true);

struct KeyedTool {
  const char* id;
  const char* icon;
  const char* key;
  const char* meaning;  // a kind of message
};

/// An icon button that a key presses too.
bool tool_button(Ui& ui, const KeyedTool& tool, const Rect& at, bool enabled = true);

/// Leads to the page's code panel, where a program's faulty lines are looked for.
void code_panel_button(Ui& ui);

/// Makes something that the view draws itself work as a button, for the keyboard too.
struct Pressable {
  bool hovered = false;  // or reached by Tab
  bool clicked = false;
};
Pressable pressable(Ui& ui, Control control);

/// A switch with its label. Returns whether `on` changed.
bool toggle(Ui& ui, std::string_view id, const Message& label, bool& on);

struct Choice {
  const char* id;
  Message label;
  const char* icon = nullptr;
};

/// One of a few, across the panel, as tabs or a setting. Each one's id is "<id>/<choice id>".
/// Where the labels do not fit, icons stand above them. Returns whether `selected` changed.
bool segmented(Ui& ui, std::string_view id, std::span<const Choice> choices, int& selected);

/// Raises or lowers an upright phone's sheet. Its id is "sheet".
void sheet_button(Ui& ui, const Rect& at);

/// The side panel's tabs, as its first widget, with the id "tab". On an upright phone they are the
/// head of the sheet, and have its button beside them. An open question has no tabs.
bool tab_bar(Ui& ui, std::span<const Choice> choices, int& selected);

}  // namespace plyground::web
