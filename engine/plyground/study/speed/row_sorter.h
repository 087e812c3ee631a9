#pragma once

#include <span>
#include <vector>

#include "plyground/study/speed/speed_study.h"

namespace plyground::study {

int key_of(const speed::Outcome& outcome, DealQuery::Key key);

/// Lists the deals that a query lets through, in its order and with ties by number. It is a stable
/// radix sort that can be done a slice at a time, since millions of rows would outlast a frame.
class RowSorter {
 public:
  explicit RowSorter(const DealQuery& query) : query_(query) {}

  const DealQuery& query() const { return query_; }

  /// Does about two milliseconds of work on the same outcomes, and returns whether all is done.
  bool advance(std::span<const speed::Outcome> outcomes);

  std::vector<int> rows() && { return std::move(rows_); }

 private:
  enum class Pass : std::uint8_t { kFilter, kCount, kPlace, kDone };

  void filter(std::span<const speed::Outcome> outcomes, int end);
  void count(int end);
  void place(int end);
  void start_next_pass();
  int digit_of(int key) const;

  DealQuery query_;
  Pass pass_ = Pass::kFilter;
  int next_ = 0;   // how far the pass has come
  int shift_ = 0;  // of the digit that is being sorted
  int largest_key_ = 0;
  std::vector<int> rows_;
  std::vector<int> keys_;    // of each deal
  std::vector<int> starts_;  // for each digit, its count and then its next place in `placed_`
  std::vector<int> placed_;
};

}  // namespace plyground::study
