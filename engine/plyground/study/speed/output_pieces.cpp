#include "plyground/study/speed/output_pieces.h"

#include <utility>

#include "plyground/study/speed/event_codec.h"

namespace plyground::study {
namespace {

constexpr Tag kPieceTag = 9;  // stored documents hold this number

}  // namespace

std::vector<Sections> pack_in_pieces(const speed::Printout& printout) {
  constexpr std::size_t kItemsInAPiece = 20'000;  // answers and events
  std::vector<Sections> pieces;
  for (int index = 0; index < std::ssize(printout.winners);) {
    write_section(pieces.emplace_back(), kPieceTag, [&](BitWriter& out) {
      for (std::size_t items = 0; items < kItemsInAPiece && index < std::ssize(printout.winners);
           ++items, ++index) {
        const DealOutput output = output_in(printout, index);
        out.flag(true);
        write_deal_output(out, output);
        items += output.events.size();
      }
      out.flag(false);
    });
  }
  return pieces;
}

Result<void> unpack_piece(Sections piece, speed::Printout& printout) {
  SectionReader reader(std::move(piece));
  reader.required(kPieceTag, [&printout](BitReader& in) {
    while (in.flag() && in.ok()) {
      const auto index = static_cast<int>(printout.winners.size());
      printout.winners.emplace_back();
      put(printout, index, read_deal_output(in));
    }
  });
  return reader.finish();
}

}  // namespace plyground::study
