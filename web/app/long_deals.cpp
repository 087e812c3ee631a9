#include "web/app/long_deals.h"

#include <algorithm>

#include "plyground/study/link/envelope.h"
#include "plyground/study/speed/output_pieces.h"

namespace plyground::web {
namespace {

/// Stands for 0. From here on, no character of a deal needs an escape in JSON.
constexpr char kZero = '#';
constexpr char kOutputMark = '!';

}  // namespace

bool LongDeals::belong_to(const study::Study& study) const {
  const auto* speed = std::get_if<study::SpeedStudy>(&study);
  return speed != nullptr && speed->originals == apart.originals;
}

int ListNumbers::of(const study::SpeedStudy& study) {
  const auto same = std::ranges::find_if(known_, [&study](const study::SpeedStudy& known) {
    return known.edits == study.edits && known.originals == study.originals;
  });
  const auto number = static_cast<int>(same - known_.begin());
  // The latest copy is kept, since it compares by address.
  (same == known_.end() ? known_.emplace_back() : *same) = {study.originals, study.edits};
  return number;
}

std::string write_deal_text(const study::DealsApart& apart) {
  std::string text;
  for (int index = 0; index < apart.originals->size(); ++index) {
    const speed::Deal deal = (*apart.originals)[index];
    for (const int count : deal.counts.values) text += static_cast<char>(kZero + count);
    for (const speed::Card card : deal.all()) text += static_cast<char>(kZero + card.strength);
  }
  if (!apart.printout) return text;
  for (study::Sections& piece : study::pack_in_pieces(**apart.printout)) {
    text += kOutputMark + study::seal({study::Game::kSpeed, std::move(piece)}) + '\n';
  }
  return text;
}

std::size_t DealTextReader::read(std::string_view piece) {
  return piece.starts_with(kOutputMark) ? read_output_line(piece) : read_deals(piece);
}

study::DealsApart DealTextReader::finish() && {
  study::DealsApart apart{std::move(deals_)};
  if (!printout_.winners.empty()) apart.printout = std::move(printout_);
  return apart;
}

std::size_t DealTextReader::read_deals(std::string_view piece) {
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
    deals_.push_back(deal);
  }
  return start;
}

std::size_t DealTextReader::read_output_line(std::string_view piece) {
  const std::size_t end = piece.find('\n');
  if (end == std::string_view::npos) return 0;
  Result<study::Envelope> envelope = study::unseal('#' + std::string(piece.substr(1, end - 1)));
  return envelope && study::unpack_piece(std::move(envelope->sections), printout_) ? end + 1 : 0;
}

}  // namespace plyground::web
