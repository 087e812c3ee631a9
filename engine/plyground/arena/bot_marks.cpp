#include "plyground/arena/bot_marks.h"

#include <array>
#include <charconv>
#include <utility>

#include "plyground/text/utf8.h"

namespace plyground::arena {
namespace {

using namespace territory;

/// Each shows on the light board and on the dark one. The first is the default.
constexpr std::array<std::pair<std::string_view, std::uint32_t>, 7> kMarkColours{{
    {"purple", 0xa347e8},
    {"red", 0xe5393f},
    {"orange", 0xf08019},
    {"yellow", 0xe0b400},
    {"green", 0x25a550},
    {"blue", 0x2b8cf0},
    {"gray", 0x858a94},
}};

Result<std::uint32_t> decode_colour(const JsonView& colour) {
  constexpr int kHexLength = 7;
  if (!colour.present()) return kMarkColours.front().second;
  PLY_TRY(const std::string text, colour.string());
  for (const auto& [name, rgb] : kMarkColours) {
    if (name == text || (name == "gray" && text == "grey")) return rgb;
  }
  std::uint32_t rgb = 0;
  const char* end = text.data() + text.size();
  if (text.size() == kHexLength && text[0] == '#' &&
      std::from_chars(text.data() + 1, end, rgb, 16).ptr == end) {
    return rgb;
  }
  return colour.refuse({"marks:bad_colour", excerpt(text)});
}

Result<Cell> decode_marked_cell(const JsonView& object, const Field& field) {
  PLY_TRY(const int x, object["x"].integer(0, field.width - 1));
  PLY_TRY(const int y, object["y"].integer(0, field.height - 1));
  return Cell(x, y);
}

Result<BotMark> decode_mark(const JsonView& object, const Field& field) {
  constexpr int kMaxTextCharacters = 48;
  BotMark mark;
  PLY_TRY(mark.from, decode_marked_cell(object, field));
  PLY_TRY(mark.to, object["to"].present() ? decode_marked_cell(object["to"], field) : mark.from);
  PLY_TRY(mark.rgb, decode_colour(object["color"]));
  const JsonView text = object["text"];
  if (const Result<std::int64_t> number = text.long_integer(INT32_MIN, INT32_MAX)) {
    mark.text = std::to_string(*number);
  } else if (text.present()) {
    PLY_TRY(const std::string words, text.string());
    mark.text = excerpt(words, kMaxTextCharacters);
  }
  return mark;
}

}  // namespace

Result<std::vector<BotMark>> decode_marks(const JsonView& list, const Field& field) {
  std::vector<BotMark> marks;
  if (!list.present()) return marks;
  PLY_TRY(const std::vector<JsonView> items, list.items(BotOutput::kMaxMarks));
  for (const JsonView& item : items) {
    Result<BotMark> mark = decode_mark(item, field);
    if (!mark) return fail({"marks:in_mark", marks.size() + 1, mark.error().cause});
    marks.push_back(*std::move(mark));
  }
  return marks;
}

}  // namespace plyground::arena
