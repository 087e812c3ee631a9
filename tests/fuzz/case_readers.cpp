#include "tests/fuzz/case_readers.h"

#include "cli/input.h"
#include "plyground/base/checksum.h"
#include "plyground/speed/departure.h"
#include "plyground/speed/printout.h"
#include "plyground/study/code/code_section.h"
#include "plyground/study/code/detect.h"
#include "plyground/study/lesson/moments.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/text/json.h"
#include "plyground/text/utf8.h"
#include "tests/fuzz/require.h"

namespace plyground::fuzz {
namespace {

void check(const Result<study::Study>& read) {
  if (!accepted(read)) return;
  const std::string link = write_link(*read, "");
  const Result<study::Study> reopened = study::read_link(link);
  require(reopened.has_value(), "a study's link opens");
  require(describe(*reopened) == describe(*read), "a link gives the same state");
  require(write_link(*reopened, "") == link, "a link is written the same way again");
  require(study::read_study(input_text(*read)).has_value(), "a study's text can be read");
  if (read->lesson->size() == 0) return;
  const Result<study::Study> moment = at_moment(*read, read->lesson->current, study::Role::kReader);
  if (!accepted(moment)) return;
  require(study::read_link(write_link(*moment, "")).has_value(), "a moment's link opens");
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

/// Here only the checksum is made right, so that the tags and the lengths are fuzzed too.
void link_body(std::string_view bytes) {
  const std::string body = static_cast<char>(study::kLinkVersion) + std::string(bytes);
  study::BitWriter checksum;
  checksum.bits(crc32(body), 32);
  check(study::read_link(study::to_base64url(checksum.bytes() + body)));
}

void speed_printout(std::string_view bytes) {
  Result<study::SpeedStudy> deals = study::read_speed("2 S2 S3 2 H4 H9 1 SA 1 C2 0");
  Result<speed::Printout> read = speed::read_printout(bytes, deals->size());
  if (!accepted(read)) return;
  std::ignore = find_fault(*read, 0, deals->deal(0));
  deals->printout = *std::move(read);
  check(deals);
}

void invisible_printout(std::string_view bytes) {
  Result<study::InvisibleStudy> game = study::read_invisible("3 2 10 -1 30 -1 25");
  const invisible::Solution solution(*game->decks());
  if (accepted(game->compare(solution, std::string(bytes), std::nullopt))) check(game);
}

}  // namespace

void any_case(std::string_view bytes) {
  for (const char* encoding : {"UTF-16", "CP932"}) {
    const auto text = cli::to_utf8(bytes, encoding);
    require(!text || is_utf8(*text), "a decoded text is UTF-8");
  }
  accepted(study::detect_game(bytes));
  std::ignore = study::detect_language(bytes);
  std::ignore = study::infer_game(bytes);
  if (is_utf8(bytes)) {
    const study::Code code{.text = study::tidy_source(bytes)};
    require(study::unpack_code(pack_code(code)) == code, "code reads back from its section");
  }
  check(study::read_speed(bytes));
  check(study::read_invisible(bytes));
  check(study::read_territory(bytes));
}

void territory_json(std::string_view bytes) {
  check(study::read_territory("{" + std::string(bytes)));
}

void printout(std::string_view bytes) {
  speed_printout(bytes);
  invisible_printout(bytes);
}

void any_link(std::string_view bytes) {
  check(study::read_link(bytes));
  link_sections(bytes);
  link_body(bytes);
}

}  // namespace plyground::fuzz
