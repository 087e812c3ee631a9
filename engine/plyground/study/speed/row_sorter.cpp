#include "plyground/study/speed/row_sorter.h"

#include <algorithm>
#include <numeric>

namespace plyground::study {
namespace {

constexpr int kDigitBits = 11;
constexpr int kRowsInASlice = 250'000;

}  // namespace

int key_of(const speed::Outcome& outcome, DealQuery::Key key) {
  if (key == DealQuery::Key::kWinner) return static_cast<int>(outcome.winner);
  return key == DealQuery::Key::kLength ? outcome.end_ms : outcome.races;
}

bool RowSorter::advance(std::span<const speed::Outcome> outcomes) {
  for (int budget = kRowsInASlice; budget > 0 && pass_ != Pass::kDone;) {
    const auto length = static_cast<int>(pass_ == Pass::kFilter ? outcomes.size() : rows_.size());
    const int end = std::min(length, next_ + budget);
    if (pass_ == Pass::kFilter) filter(outcomes, end);
    if (pass_ == Pass::kCount) count(end);
    if (pass_ == Pass::kPlace) place(end);
    budget -= end - next_;
    next_ = end;
    if (end == length) start_next_pass();
  }
  return pass_ == Pass::kDone;
}

void RowSorter::filter(std::span<const speed::Outcome> outcomes, int end) {
  const bool by_number = query_.key == DealQuery::Key::kNumber;
  const int last = static_cast<int>(outcomes.size()) - 1;
  rows_.reserve(outcomes.size());
  if (!by_number) keys_.reserve(outcomes.size());
  std::size_t kept = rows_.size();
  rows_.resize(kept + end - next_);
  if (!by_number) keys_.resize(end);
  for (int at = next_; at < end; ++at) {
    const int index = by_number && query_.descending ? last - at : at;
    const speed::Outcome& outcome = outcomes[index];
    rows_[kept] = index;
    kept += static_cast<std::size_t>(outcome.races >= query_.least_races) &
            static_cast<std::size_t>(outcome.winner == query_.winner.value_or(outcome.winner));
    if (by_number) continue;
    keys_[index] = key_of(outcome, query_.key);
    largest_key_ = std::max(largest_key_, keys_[index]);
  }
  rows_.resize(kept);
}

void RowSorter::count(int end) {
  placed_.reserve(rows_.size());
  placed_.resize(std::max<std::size_t>(placed_.size(), end));
  for (int at = next_; at < end; ++at) ++starts_[digit_of(keys_[rows_[at]])];
}

void RowSorter::place(int end) {
  for (int at = next_; at < end; ++at) placed_[starts_[digit_of(keys_[rows_[at]])]++] = rows_[at];
}

void RowSorter::start_next_pass() {
  next_ = 0;
  if (pass_ == Pass::kCount) {
    std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0);
    pass_ = Pass::kPlace;
    return;
  }
  if (pass_ == Pass::kPlace) {
    rows_.swap(placed_);
    shift_ += kDigitBits;
  }
  pass_ = std::int64_t{largest_key_} >> shift_ == 0 ? Pass::kDone : Pass::kCount;
  starts_.assign(std::size_t{1} << kDigitBits, 0);
}

int RowSorter::digit_of(int key) const {
  return (query_.descending ? largest_key_ - key : key) >> shift_ & ((1 << kDigitBits) - 1);
}

}  // namespace plyground::study
