// The sections of a link to a Speed study; docs/speed.md gives their layout.

#include <limits>
#include <numeric>

#include "plyground/study/speed/speed_study.h"

namespace plyground::study {
namespace {

using speed::Card;
using speed::Deal;
using speed::kPackSize;
using speed::Robot;

enum SpeedTag : Tag { kDeals = 1, kCursor = 2 };

/// The cards not yet named, so that each costs fewer bits than the one before. O(1) a card.
class Unused {
 public:
  Unused() {
    std::iota(cards_.begin(), cards_.end(), 0);
    places_ = cards_;
  }

  int size() const { return size_; }
  int place_of(Card card) const { return places_[card.strength]; }

  /// The last card fills the gap.
  Card take(int place) {
    const Card taken = Card::of(cards_[place]);
    cards_[place] = cards_[--size_];
    places_[cards_[place]] = static_cast<std::uint8_t>(place);
    return taken;
  }

 private:
  std::array<std::uint8_t, kPackSize> cards_;
  std::array<std::uint8_t, kPackSize> places_;
  int size_ = kPackSize;
};

void write_deal(BitWriter& out, const Deal& deal) {
  out.below(deal.counts[Robot::kA] - 1, kPackSize - 1);
  out.below(deal.counts[Robot::kB] - 1, kPackSize - deal.counts[Robot::kA]);
  Unused unused;
  for (const Card card : deal.all()) {
    out.below(unused.place_of(card), unused.size());
    unused.take(unused.place_of(card));
  }
}

/// Whatever the bits are, the deal is valid.
Deal read_deal(BitReader& in) {
  Deal deal;
  deal.counts[Robot::kA] = static_cast<std::uint8_t>(1 + in.below(kPackSize - 1));
  deal.counts[Robot::kB] =
      static_cast<std::uint8_t>(1 + in.below(kPackSize - deal.counts[Robot::kA]));
  Unused unused;
  for (int at = 0; at < deal.size(); ++at) deal.cards[at] = unused.take(in.below(unused.size()));
  return deal;
}

}  // namespace

Sections pack(const SpeedStudy& study) {
  Sections sections;
  write_section(sections, kDeals, [&](BitWriter& out) {
    out.number(study.size());
    for (int index = 0; index < study.size(); ++index) write_deal(out, (*study.originals)[index]);
  });
  if (study.current != 0 || study.cursor_ms != 0) {
    write_section(sections, kCursor, [&](BitWriter& out) {
      out.below(study.current, study.size());
      out.number(study.cursor_ms);
    });
  }
  return sections;
}

Result<SpeedStudy> unpack_speed(Sections sections) {
  SpeedStudy study;
  SectionReader reader(std::move(sections));
  reader.required(kDeals, [&](BitReader& in) {
    speed::DealList deals;
    const int count = in.count(std::numeric_limits<int>::max());
    while (in.require(count > 0) && deals.size() < count) deals.push_back(read_deal(in));
    study.originals = std::move(deals);
  });
  reader.optional(kCursor, [&](BitReader& in) {
    study.current = in.below(study.size());
    study.cursor_ms = static_cast<int>(in.number(speed::kLongestDuelMs));
  });
  PLY_CHECK(reader.finish());
  return study;
}

}  // namespace plyground::study
