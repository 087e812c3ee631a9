#include "web/app/long_deals.h"

#include "plyground/study/link/envelope.h"
#include "plyground/study/speed/deals_apart.h"

namespace plyground::web {
namespace {

/// Stands for 0. From here on, no character of a deal needs an escape in JSON.
constexpr char kZero = '#';

}  // namespace

bool LongDeals::belong_to(const study::Study& study) const {
  const auto* speed = std::get_if<study::SpeedStudy>(&study);
  return speed != nullptr && study.lesson->size() == 0 && speed->originals == list;
}

std::string write_deal_text(const speed::DealList& deals) {
  std::string text;
  for (int index = 0; index < deals.size(); ++index) {
    const speed::Deal deal = deals[index];
    for (const int count : deal.counts.values) text += static_cast<char>(kZero + count);
    for (const speed::Card card : deal.all()) text += static_cast<char>(kZero + card.strength);
  }
  return text;
}

std::size_t read_deal_text(std::string_view piece, speed::DealList& deals) {
  const auto value_at = [piece](std::size_t at) {
    return static_cast<std::uint8_t>(piece[at] - kZero);
  };
  std::size_t start = 0;
  for (speed::Deal deal; start + 2 <= piece.size(); start += 2 + deal.size()) {
    deal.counts.values = {value_at(start), value_at(start + 1)};
    const int size = deal.size();
    if (size > speed::kPackSize || start + 2 + size > piece.size()) break;
    for (int at = 0; at < size; ++at) deal.cards[at].strength = value_at(start + 2 + at);
    if (!is_valid(deal)) break;
    deals.push_back(deal);
  }
  return start;
}

std::string write_link_without_deals(const study::Study& study) {
  return '#' +
         study::seal({study::Game::kSpeed, pack_without_deals(std::get<study::SpeedStudy>(study))});
}

Result<study::Study> read_link_with_deals(std::string_view link, Shared<speed::DealList> deals) {
  PLY_TRY(study::Envelope envelope, study::unseal(link));
  if (envelope.game != study::Game::kSpeed || deals->empty()) return fail("link:damaged");
  return study::unpack_speed(std::move(envelope.sections), std::move(deals));
}

}  // namespace plyground::web
