// A link without its deals, and perhaps without a program's output for them, for a host that keeps
// a long list elsewhere.
#pragma once

#include "plyground/study/study.h"

namespace plyground::study {

/// The parts of a study of Speed that such a link leaves out.
struct DealsApart {
  Shared<speed::DealList> originals;  // never empty
  std::optional<Shared<speed::Printout>> printout;

  bool operator==(const DealsApart&) const = default;
};

/// An output other than that of `apart` stays in.
Sections pack_without(const SpeedStudy& study, const DealsApart& apart);
Result<SpeedStudy> unpack_speed(Sections sections, DealsApart apart);

/// The same for a whole study of Speed, with its lesson and its code.
std::string write_link_without(const Study& study, const DealsApart& apart);
Result<Study> read_link_with(std::string_view link, DealsApart apart);

}  // namespace plyground::study
