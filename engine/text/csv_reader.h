#pragma once

#include <string_view>
#include <vector>

#include "plyground/text/result.h"
#include "plyground/text/tidy_text.h"

namespace plyground {

/// Reads a table of short values as spreadsheets save it and people type it: parted by commas,
/// semicolons, tabs or else spaces, and perhaps quoted. No value may span lines.
class CsvReader {
 public:
  using Row = std::vector<std::string_view>;

  /// `original` must outlive the reader, and the reader its rows.
  explicit CsvReader(std::string_view original) : tidy_(original), rest_(tidy_.text()) {}

  /// The next row that holds anything, without the empty cells at its end; no cells at the end of
  /// the text. A row of more than `limit` cells is cut to `limit` + 1, the last of them not empty.
  Row next_row(int limit);

  /// Where a cell starts. O(the text before it).
  Location locate(std::string_view cell) const;

 private:
  TidyText tidy_;
  std::string_view rest_;
};

}  // namespace plyground
