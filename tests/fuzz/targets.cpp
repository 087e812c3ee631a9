#include "tests/fuzz/targets.h"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "plyground/speed/trace_text.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/text/encoding.h"
#include "plyground/text/json.h"
#include "plyground/text/utf8.h"

namespace plyground::fuzz {
namespace {

void require(bool condition, const char* claim) {
  if (condition) return;
  std::fprintf(stderr, "not true: %s\n", claim);
  std::abort();
}

void check(const Result<study::Study>& read) {
  if (!read) return require(!read.error().cause.kind.empty(), "an error has a cause");
  const std::string link = write_link(*read, "");
  const Result<study::Study> reopened = study::read_link(link);
  require(reopened.has_value(), "a study's link opens");
  require(describe(*reopened) == describe(*read), "a link gives the same state");
  require(write_link(*reopened, "") == link, "a link is written the same way again");
  require(study::read_study(input_text(*read)).has_value(), "a study's text can be read");
}

/// The checksum would keep a fuzzer from the sections, so this seals what it is given:
/// a game, and then a tag, a length and the contents of each section.
void link_sections(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto byte = [&bytes](int at) { return static_cast<unsigned char>(bytes[at]); };
  study::Envelope envelope{.game = static_cast<study::Game>(byte(0) % study::kGameNames.size())};
  for (bytes.remove_prefix(1); bytes.size() >= 2;) {
    const std::string_view contents = bytes.substr(2, byte(1));
    envelope.sections[byte(0)] = contents;
    bytes.remove_prefix(2 + contents.size());
  }
  check(study::read_link(seal(envelope)));
}

void link(std::string_view bytes) {
  check(study::read_link(bytes));
  link_sections(bytes);
}

void any_case(std::string_view bytes) {
  const auto wide = from_utf16(bytes, Encoding::kUtf16LittleEndian);
  require(!wide || is_utf8(*wide), "UTF-16 becomes UTF-8");
  check(study::read_study(bytes));
}

void printout(std::string_view bytes) {
  Result<study::SpeedStudy> deals = study::read_speed("2 S2 S3 2 H4 H9 1 SA 1 C2 0");
  if (Result<speed::Printout> read = speed::read_printout(bytes, deals->size())) {
    deals->printout = *std::move(read);
    check(deals);
  }
}

constexpr std::array<Target, 6> kTargets{{
    {"speed", any_case},
    {"invisible", [](std::string_view bytes) { check(study::read_invisible(bytes)); }},
    {"field", [](std::string_view bytes) { check(study::read_territory(bytes)); }},
    {"json",
     [](std::string_view bytes) { check(study::read_territory("{" + std::string(bytes))); }},
    {"printout", printout},
    {"link", link},
}};

}  // namespace

std::span<const Target> targets() { return kTargets; }

}  // namespace plyground::fuzz
