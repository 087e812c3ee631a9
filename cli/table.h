#pragma once

#include <string>
#include <vector>

namespace plyground::cli {

using TableRow = std::vector<std::string>;

/// Rows of equal length as lines, the first column flush left and the others flush right. A
/// Japanese character counts as two.
std::string table_text(const std::vector<TableRow>& rows);

}  // namespace plyground::cli
