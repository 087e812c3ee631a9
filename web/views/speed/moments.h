#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "plyground/speed/timeline.h"

namespace plyground::web::speed_view {

/// Of rising times, the first after `from_ms` for direction +1, or the last before it for -1.
inline std::optional<int> nearest(const std::vector<int>& times_ms, int from_ms, int direction) {
  if (direction > 0) {
    const auto later = std::ranges::upper_bound(times_ms, from_ms);
    return later == times_ms.end() ? std::nullopt : std::optional(*later);
  }
  const auto not_earlier = std::ranges::lower_bound(times_ms, from_ms);
  return not_earlier == times_ms.begin() ? std::nullopt : std::optional(*(not_earlier - 1));
}

inline std::vector<int> race_times(const speed::Timeline& timeline) {
  std::vector<int> times_ms(timeline.races.size());
  std::ranges::transform(timeline.races, times_ms.begin(), &speed::Race::time_ms);
  return times_ms;
}

}  // namespace plyground::web::speed_view
