// Packing a long list of deals into a link would hold the page up at every save. So the browser
// keeps the list and its output beside the link, as text that is read a piece at a time;
// docs/links.md gives its form.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plyground/study/speed/deals_apart.h"

namespace plyground::web {

struct LongDeals {
  study::DealsApart apart;
  int number = 0;  // by which the browser knows their text, from 1 up

  bool belong_to(const study::Study& study) const;

  bool operator==(const LongDeals&) const = default;
};

/// Gives equal lists of deals one number, at no cost for a list that it has met.
class ListNumbers {
 public:
  int of(const study::SpeedStudy& study);

 private:
  std::vector<study::SpeedStudy> known_;
};

std::string write_deal_text(const study::DealsApart& apart);

class DealTextReader {
 public:
  /// Takes whatever is whole and valid at the start of a piece, and returns its length.
  std::size_t read(std::string_view piece);

  study::DealsApart finish() &&;

 private:
  std::size_t read_deals(std::string_view piece);
  std::size_t read_output_line(std::string_view piece);

  speed::DealList deals_;
  speed::Printout printout_;
};

}  // namespace plyground::web
