#pragma once

#include <functional>
#include <optional>

#include "web/ui/ui.h"

namespace plyground::web {

struct ListStyle {
  Message label;
  int count = 0;
  int selected = -1;  // marked, and brought into view when it changes
  float row_height = 30;
};

/// A scrolling list that draws only its visible rows, so its length costs nothing. Returns the row
/// that was clicked or reached by key. Tests find a row as "<id>/<index>".
std::optional<int> list(Ui& ui, const char* id, const Rect& rect, const ListStyle& style,
                        const std::function<void(int index, const Rect& row)>& draw_row);

}  // namespace plyground::web
