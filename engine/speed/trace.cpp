#include "plyground/speed/trace.h"

#include <algorithm>

namespace plyground::speed {

int duration_ms(Action job, const Durations& durations) {
  return job < Action::kWait ? durations.*kDurationFields[static_cast<int>(job)] : 0;
}

std::optional<Outcome> outcome(const Trace& trace) {
  if (trace.events.empty() || trace.events.back().action != Action::kWin) return std::nullopt;
  const auto races = std::ranges::count(trace.events, Action::kCancel, &Event::action);
  return Outcome{trace.events.back().time_ms, trace.events.back().robot,
                 static_cast<std::uint8_t>(races)};
}

std::optional<int> first_difference(const Trace& a, const Trace& b) {
  const auto [in_a,
              in_b] = std::ranges::mismatch(a.events, b.events, [](const Event& x, const Event& y) {
    return x.time_ms == y.time_ms && x.robot == y.robot && x.action == y.action && x.card == y.card;
  });
  if (in_a == a.events.end() && in_b == b.events.end()) return std::nullopt;
  return static_cast<int>(in_a - a.events.begin());
}

}  // namespace plyground::speed
