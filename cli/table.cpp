#include "cli/table.h"

#include <algorithm>

#include <fmt/format.h>

namespace plyground::cli {
namespace {

/// {fmt} knows the widths of characters, but tells them only by how much it pads.
std::size_t width_on_terminal(const std::string& text) {
  return 2 * text.size() - fmt::formatted_size("{:{}}", text, text.size());
}

}  // namespace

std::string table_text(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column)
      widths[column] = std::max(widths[column], width_on_terminal(row[column]));
  }
  std::string text;
  for (const TableRow& row : rows) {
    text += fmt::format("{:<{}}", row.front(), widths.front());
    for (std::size_t column = 1; column < row.size(); ++column)
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    text += '\n';
  }
  return text;
}

}  // namespace plyground::cli
