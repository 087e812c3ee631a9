// Packing a long list of deals into a link would hold the page up at every save. So the browser
// keeps the list beside the link, as text that is quick to read; docs/links.md gives its form.
#pragma once

#include <string>
#include <string_view>

#include "plyground/study/study.h"

namespace plyground::web {

struct LongDeals {
  Shared<speed::DealList> list;
  int number = 0;  // by which the browser knows their text, from 1 up

  /// Whether they are the study's deals. A lesson's moments are packed against the deals, so a
  /// study with one is always packed whole.
  bool belong_to(const study::Study& study) const;

  bool operator==(const LongDeals&) const = default;
};

std::string write_deal_text(const speed::DealList& deals);

/// Appends the whole and valid deals that begin a piece of such text, and returns their length.
std::size_t read_deal_text(std::string_view piece, speed::DealList& deals);

/// For a study of Speed with no lesson. Its code is left out too.
std::string write_link_without_deals(const study::Study& study);
Result<study::Study> read_link_with_deals(std::string_view link, Shared<speed::DealList> deals);

}  // namespace plyground::web
