// What a run-time check, an exception or a crash says about a line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace plyground::stress::locating {

struct Check {
  enum class Kind : std::uint8_t {
    kBounds,
    kOverflow,
    kNarrowing,
    kUndefined,  // any other behaviour that C++ leaves undefined
    kException,
    kCrash,  // the line is only the last that was begun
  };

  Kind kind = Kind::kUndefined;
  int line = 0;
  std::string text;
  std::optional<std::int64_t> value;  // the index, or the number that did not fit
  std::optional<std::int64_t> size;   // of the array
  int dimensions = 0;                 // of the array or the row that was indexed
  int first_column = 0;               // in bytes from 0. Both are 0 if they are not known
  int end_column = 0;
  int reported_column = 0;  // of a C++ check: somewhere in its statement, as compilers differ
};

/// The reports of a kChecked build.
std::vector<Check> read_checks(std::string_view errors);

/// Whether a report on this source is a fault even when the output is right.
bool is_fault(const Check& check, std::string_view source);

/// What the standard library or `assert` said as it ended a C++ program, if anything.
std::string last_words(std::string_view errors);

/// Each line of main.cpp that a compiler's messages name.
std::vector<int> lines_in_messages(std::string_view errors);

}  // namespace plyground::stress::locating
