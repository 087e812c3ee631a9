#include "plyground/territory/formats/field_csv.h"

#include <algorithm>
#include <optional>
#include <string>

#include "plyground/territory/validate.h"
#include "plyground/text/csv_reader.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::territory {
namespace {

using Row = CsvReader::Row;

constexpr int kMostTitleRows = 10;
constexpr int kLongestRow = 2 * kMaxSide;  // with room for a spreadsheet's empty columns

/// One of "012ab".
std::optional<char> symbol_of(std::string_view cell) {
  constexpr std::string_view kSymbols = "012abAB";
  constexpr std::string_view kPlainForms = "012abab";
  if (cell.size() == 3 && cell.ends_with(".0")) cell.remove_suffix(2);
  if (cell.size() != 1 || !kSymbols.contains(cell[0])) return std::nullopt;
  return kPlainForms[kSymbols.find(cell[0])];
}

int count_symbols(const Row& row) {
  return static_cast<int>(
      std::ranges::count_if(row, [](auto cell) { return symbol_of(cell).has_value(); }));
}

int count_indent(const Row& row) {
  return static_cast<int>(std::ranges::find_if(row, [](auto cell) { return !cell.empty(); }) -
                          row.begin());
}

/// Labels of columns, such as 0,1,2,3 or A,B,C, which go on past what a field's row could hold.
bool is_ruler(const Row& row) {
  const auto labels = std::span(row).subspan(count_indent(row));
  const auto counts_up = [&](auto label) {
    for (int column = 0; column < std::ssize(labels); ++column) {
      if (labels[column] != label(column)) return false;
    }
    return true;
  };
  return !symbol_of(row.back()) &&
         (counts_up([](int column) { return std::to_string(column); }) ||
          counts_up([](int column) { return std::to_string(column + 1); }) ||
          counts_up([](int column) { return std::string(1, static_cast<char>('A' + column)); }));
}

/// A row with a mistake in it must be refused, not skipped, so a title has to be unlike a row.
bool is_title(const Row& row) {
  const int symbols = count_symbols(row);
  const bool has_word = std::ranges::any_of(
      row, [](auto cell) { return cell.size() > 1 && !symbol_of(cell) && !parse_integer(cell); });
  return (symbols <= 1 && has_word) || is_ruler(row);
}

Result<void> place(char symbol, Cell cell, Match& match, std::array<int, 2>& mason_counts) {
  if (symbol == '1') match.field.ponds.insert(cell);
  if (symbol == '2') match.field.castles.insert(cell);
  if (symbol == 'a' || symbol == 'b') {
    const Team team = symbol - 'a';
    if (mason_counts[team] == kMaxMasons) return fail({"csv:too_many_masons", kMaxMasons});
    match.start.masons[team][mason_counts[team]++] = cell;
  }
  return {};
}

/// Empty columns at the edges are a spreadsheet's padding, unless they have a label.
Result<void> check_labels(const Row& ruler, int indent, std::size_t end, const CsvReader& reader) {
  if (ruler.empty()) return {};
  const int first = count_indent(ruler);
  if (first >= indent && ruler.size() <= end) return {};
  const std::string_view label = first < indent ? ruler[first] : ruler.back();
  return fail({"csv:empty_column", label}, reader.locate(label));
}

Result<std::vector<Row>> read_rows(CsvReader& reader) {
  Row ruler;
  Row row = reader.next_row(kLongestRow);
  for (int titles = 0; titles < kMostTitleRows && !row.empty() && is_title(row); ++titles) {
    if (row.size() >= kMinSide && is_ruler(row)) ruler = row;
    row = reader.next_row(kLongestRow);
  }
  if (row.empty() || is_title(row)) return fail({"csv:no_grid"});
  std::vector<Row> rows;
  int indent = count_indent(row);
  std::size_t end = 0;
  for (; !row.empty(); row = reader.next_row(kLongestRow)) {
    if (rows.size() == kMaxSide) return fail({"csv:too_large", kMaxSide}, reader.locate(row[0]));
    indent = std::min(indent, count_indent(row));
    end = std::max(end, row.size());
    rows.push_back(row);
  }
  PLY_CHECK(check_labels(ruler, indent, end, reader));
  for (Row& cells : rows) {
    cells.erase(cells.begin(), cells.begin() + indent);
    if (cells.size() > kMaxSide)
      return fail({"csv:too_large", kMaxSide}, reader.locate(cells[kMaxSide]));
  }
  return rows;
}

}  // namespace

bool looks_like_field_csv(std::string_view text) {
  constexpr std::size_t kBytesToSee = 16384;
  const std::string_view head = text.substr(0, kBytesToSee);
  // Blanks alone part the numbers of other games too, so there it takes a mason to tell.
  const bool has_separator = head.contains(',') || head.contains(';');
  CsvReader reader(head);
  int grid_rows = 0;
  for (int line = 0; line < kMostTitleRows + kMaxSide; ++line) {
    const Row row = reader.next_row(kLongestRow);
    // No count of cards is 0 or a letter, so this is a field even if it is cut short.
    if (line == 0 && has_separator && count_symbols(row) > 1 &&
        parse_integer(row[0]).value_or(0) == 0)
      return true;
    if (count_symbols(row) < kMinSide) continue;
    const bool has_mason =
        std::ranges::any_of(row, [](auto cell) { return symbol_of(cell) == 'b'; });
    if (has_mason || (has_separator && ++grid_rows == kMinSide)) return true;
  }
  return false;
}

Result<Match> read_field_csv(std::string_view text) {
  CsvReader reader(text);
  PLY_TRY(const std::vector<Row> rows, read_rows(reader));
  Match match;
  match.field.width = static_cast<int>(rows[0].size());
  match.field.height = static_cast<int>(rows.size());
  std::array<int, 2> mason_counts{};
  for (int y = 0; y < match.field.height; ++y) {
    const Row& row = rows[y];
    for (int x = 0; x < std::ssize(row); ++x) {
      if (row[x].empty()) return fail({"csv:empty_cell"}, reader.locate(row[x]));
      const std::optional<char> symbol = symbol_of(row[x]);
      if (!symbol) return fail({"csv:bad_cell", excerpt(row[x])}, reader.locate(row[x]));
      if (const auto placed = place(*symbol, {x, y}, match, mason_counts); !placed) {
        return fail(placed.error().cause, reader.locate(row[x]));
      }
    }
    if (row.size() != rows[0].size()) {
      return fail({"csv:ragged", row.size(), rows[0].size()}, reader.locate(row[0]));
    }
  }
  if (mason_counts[0] != mason_counts[1]) {
    return fail({"csv:unequal_masons", mason_counts[0], mason_counts[1]});
  }
  match.start.mason_count = mason_counts[0];
  match.turn_limit = default_turn_limit(match.field);
  PLY_CHECK(validate(match));
  return match;
}

}  // namespace plyground::territory
