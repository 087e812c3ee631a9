#include "plyground/speed/deal_list.h"

namespace plyground::speed {

void DealList::push_back(const Deal& deal) {
  cards_.insert(cards_.end(), deal.all().begin(), deal.all().end());
  starts_.push_back(static_cast<std::uint32_t>(cards_.size()));
  counts_of_a_.push_back(deal.counts[Robot::kA]);
}

Deal DealList::operator[](int index) const {
  const auto cards = std::span(cards_).subspan(starts_[index], starts_[index + 1] - starts_[index]);
  return Deal::of(cards.first(counts_of_a_[index]), cards.subspan(counts_of_a_[index]));
}

}  // namespace plyground::speed
