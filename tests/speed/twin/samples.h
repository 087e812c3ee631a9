#pragma once

#include <string_view>

#include "plyground/speed/generate.h"
#include "plyground/speed/rules.h"

namespace plyground::test {

/// The deal of two lines of cards, such as "S3 S5" and "H7".
speed::Deal deal_of(std::string_view cards_of_a, std::string_view cards_of_b);

/// A deal of any size. Half of them have few ranks, which makes for many races.
speed::Deal any_deal(Random& random);

/// Short multiples of `unit_ms`, so that jobs often end together.
speed::Durations any_durations(Random& random, int unit_ms = 100);

}  // namespace plyground::test
