#pragma once

#include <cstdint>
#include <vector>

#include "plyground/speed/deal.h"

namespace plyground::speed {

/// Many deals, in a byte a card and five a deal, so that a list is smaller than its text.
class DealList {
 public:
  void push_back(const Deal& deal);

  int size() const { return static_cast<int>(counts_of_a_.size()); }
  bool empty() const { return counts_of_a_.empty(); }
  Deal operator[](int index) const;

  bool operator==(const DealList&) const = default;

 private:
  std::vector<Card> cards_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint8_t> counts_of_a_;
};

}  // namespace plyground::speed
