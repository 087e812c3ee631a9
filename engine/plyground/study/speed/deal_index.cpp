#include "plyground/study/speed/deal_index.h"

#include <algorithm>

#include "plyground/speed/batch.h"

namespace plyground::study {

bool DealIndex::update(const SpeedStudy& study) {
  if (originals_ != study.originals || durations_ != study.durations) {
    *this = {};
    durations_ = study.durations;
    outcomes_.reserve(study.size());
  }
  originals_ = study.originals;
  if (edits_ != study.edits) follow_edits(study);
  if (std::ssize(outcomes_) < study.size()) play_a_slice(study);
  if (std::ssize(outcomes_) < study.size()) return false;

  if (sorter_ ? sorter_->query() != study.query : query_ != study.query) {
    sorter_.emplace(study.query);
  }
  if (sorter_ && sorter_->advance(outcomes_)) {
    query_ = sorter_->query();
    rows_ = std::move(*sorter_).rows();
    sorter_.reset();
    current_.reset();
  }
  if (!query_) return false;
  if (current_ != study.current) {
    current_ = study.current;
    const auto row = std::ranges::find(rows_, study.current);
    current_row_ = row == rows_.end() ? -1 : static_cast<int>(row - rows_.begin());
  }
  return true;
}

std::optional<int> DealIndex::neighbour(int direction) const {
  const auto rank = [this](int index) {
    const bool by_number = query_->key == DealQuery::Key::kNumber;
    const int key = by_number ? index : key_of(outcomes_[index], query_->key);
    return std::pair(query_->descending ? -key : key, index);
  };
  const auto [same, later] = std::ranges::equal_range(rows_, rank(*current_), {}, rank);
  if (direction > 0) return later == rows_.end() ? std::nullopt : std::optional(*later);
  return same == rows_.begin() ? std::nullopt : std::optional(*std::prev(same));
}

void DealIndex::follow_edits(const SpeedStudy& study) {
  for (const auto& edits : {edits_, study.edits}) {
    for (const auto& [index, deal] : *edits) {
      if (index < std::ssize(outcomes_)) outcomes_[index] = play(study.deal(index), durations_);
    }
  }
  edits_ = study.edits;
  sorter_.emplace(study.query);
}

void DealIndex::play_a_slice(const SpeedStudy& study) {
  constexpr int kCardsInASlice = 80'000;
  constexpr int kCostOfADeal = 6;  // in cards, over and above its own
  speed::Batch batch(durations_,
                     [this](const speed::Outcome& outcome) { outcomes_.push_back(outcome); });
  int cards = 0;
  for (auto index = static_cast<int>(outcomes_.size());
       index < study.size() && cards < kCardsInASlice; ++index) {
    const speed::Deal deal = study.deal(index);
    batch.add(deal);
    cards += deal.size() + kCostOfADeal;
  }
  batch.finish();
}

}  // namespace plyground::study
