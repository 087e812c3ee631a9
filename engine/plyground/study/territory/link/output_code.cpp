#include "plyground/study/territory/link/output_code.h"

#include "plyground/study/link/deflate.h"
#include "plyground/text/utf8.h"

namespace plyground::study {

using namespace territory;

namespace {

constexpr Tag kBotOutputsTag = 60;
/// Outputs beyond this are left out of a link, so that it can always be read.
constexpr std::size_t kMaxOutputBytes = 32 << 20;
/// A stream can be no more than this many times as long once it is unpacked.
constexpr std::size_t kMaxDeflateRatio = 1032;

// Everything inside the stream is in whole bytes, or DEFLATE would find no repeats.
void write_plain_text(BitWriter& out, std::string_view text) {
  out.bits(text.size(), 16);
  for (const unsigned char byte : text) out.bits(byte, 8);
}

int read_up_to(BitReader& in, int bits, int limit) {
  const std::uint64_t value = in.bits(bits);
  return in.require(value <= static_cast<std::uint64_t>(limit)) ? static_cast<int>(value) : 0;
}

std::string read_plain_text(BitReader& in, int max_bytes) {
  std::string text(read_up_to(in, 16, max_bytes), '\0');
  for (char& byte : text) byte = static_cast<char>(in.bits(8));
  in.require(is_utf8(text) && !text.contains('\0'));
  return text;
}

void write_output(BitWriter& out, const BotOutput& output) {
  out.bits(output.seed, 32);
  out.bits(output.milliseconds, 24);
  write_plain_text(out, output.errors);
  write_plain_text(out, output.problem);
  out.bits(output.marks.size(), 16);
  for (const BotMark& mark : output.marks) {
    for (const int place : {mark.from.x, mark.from.y, mark.to.x, mark.to.y}) out.bits(place, 8);
    out.bits(mark.rgb, 24);
    write_plain_text(out, mark.text);
  }
}

BotOutput read_output(BitReader& in) {
  BotOutput output;
  output.seed = read_up_to(in, 32, INT32_MAX);
  output.milliseconds = read_up_to(in, 24, BotOutput::kMaxMilliseconds);
  output.errors = read_plain_text(in, BotOutput::kMaxTextBytes);
  output.problem = read_plain_text(in, BotOutput::kMaxTextBytes);
  output.marks.resize(read_up_to(in, 16, BotOutput::kMaxMarks));
  for (BotMark& mark : output.marks) {
    for (std::int16_t* place : {&mark.from.x, &mark.from.y, &mark.to.x, &mark.to.y}) {
      *place = static_cast<std::int16_t>(read_up_to(in, 8, kMaxSide - 1));
    }
    mark.rgb = in.bits(24);
    mark.text = read_plain_text(in, BotMark::kMaxTextBytes);
  }
  return output;
}

}  // namespace

void pack_bot_outputs(const TerritoryStudy& study, Sections& sections) {
  constexpr std::size_t kRoomForOne = 256 << 10;
  BitWriter plain;
  for (int match = 0; match < std::ssize(study.matches); ++match) {
    const MoveTree& tree = *study.matches[match].tree;
    for (NodeId node = kRootNode + 1; node < tree.size(); ++node) {
      if (!tree[node].output || plain.bytes().size() + kRoomForOne > kMaxOutputBytes) continue;
      plain.bits(match, 16);
      plain.bits(node, 16);
      write_output(plain, **tree[node].output);
    }
  }
  if (plain.bytes().empty()) return;
  const std::string compressed = deflate(plain.bytes());
  write_section(sections, kBotOutputsTag, [&](BitWriter& out) {
    out.number(std::ssize(plain.bytes()));
    out.number(std::ssize(compressed));
    for (const unsigned char byte : compressed) out.bits(byte, 8);
  });
}

void unpack_bot_outputs(SectionReader& link, TerritoryStudy& study) {
  link.optional(kBotOutputsTag, [&](BitReader& in) {
    const auto size = static_cast<std::size_t>(in.number(kMaxOutputBytes));
    std::string compressed(in.count(INT32_MAX), '\0');
    for (char& byte : compressed) byte = static_cast<char>(in.bits(8));
    if (!in.require(size > 0 && size / kMaxDeflateRatio <= compressed.size())) return;
    const std::optional<std::string> bytes = inflate(std::move(compressed), size);
    if (!in.require(bytes.has_value())) return;

    BitReader plain(*bytes);
    int match = read_up_to(plain, 16, kMaxStudyMatches);
    for (int index = 0; index < std::ssize(study.matches); ++index) {
      if (index != match) continue;
      MoveTree tree = *study.matches[index].tree;
      for (NodeId last = kRootNode; match == index && plain.ok();) {
        const NodeId node = read_up_to(plain, 16, tree.size() - 1);
        if (plain.require(node > last)) tree.set_output(last = node, read_output(plain));
        match = plain.finished() ? -1 : read_up_to(plain, 16, kMaxStudyMatches);
      }
      study.matches[index].tree = std::move(tree);
    }
    in.require(match == -1);
  });
}

}  // namespace plyground::study
