#include "cli/server/duration.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "plyground/text/utf8.h"

namespace plyground::cli::server {
namespace {

using namespace std::chrono_literals;

constexpr Duration kLongest = 1000h;

/// "ms" comes before "m", of which it would otherwise be read as the start.
constexpr std::array<std::pair<std::string_view, Duration>, 7> kUnits{
    {{"ns", 1ns}, {"us", 1us}, {"µs", 1us}, {"ms", 1ms}, {"s", 1s}, {"m", 1min}, {"h", 1h}}};

}  // namespace

Result<Duration> read_duration(std::string_view text) {
  if (text == "0") return Duration::zero();
  std::chrono::duration<double, Duration::period> total{};
  std::string_view rest = text;
  do {
    double count = -1;
    const char* end =
        std::from_chars(rest.data(), rest.data() + rest.size(), count, std::chars_format::fixed)
            .ptr;
    rest.remove_prefix(end - rest.data());
    const auto* unit = std::ranges::find_if(
        kUnits, [&](const auto& known) { return rest.starts_with(known.first); });
    if (unit == kUnits.end() || !(count >= 0) || total + count * unit->second > kLongest) {
      return fail({"server:bad_duration", excerpt(text)});
    }
    total += count * unit->second;
    rest.remove_prefix(unit->first.size());
  } while (!rest.empty());
  return std::chrono::round<Duration>(total);
}

}  // namespace plyground::cli::server
