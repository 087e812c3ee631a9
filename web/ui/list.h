#pragma once

#include <functional>
#include <optional>

#include "web/ui/ui.h"

namespace plyground::web {

struct ListStyle {
  Message label;
  int count = 0;
  int selected = -1;      // marked, and brought into view when it changes
  float row_height = 30;  // on a phone, at least a finger's

  /// If given, ↑ and ↓ go through the rows wherever the focus is. These are their meanings.
  const char* key_up = nullptr;
  const char* key_down = nullptr;
};

using DrawRow = std::function<void(int index, const Rect& row)>;

/// A scrolling list that draws only its visible rows, so its length costs nothing. Returns the row
/// that was clicked or reached by key. Tests find a row as "<id>/<index>".
std::optional<int> list(Ui& ui, const char* id, const Rect& rect, const ListStyle& style,
                        const DrawRow& draw_row);

/// A list at the next place in the panel, as tall as its first few rows.
std::optional<int> short_list(Ui& ui, const char* id, int most_rows, const ListStyle& style,
                              const DrawRow& draw_row);

}  // namespace plyground::web
