#pragma once

#include "plyground/speed/steps/steps.h"
#include "web/views/speed/phrases.h"

namespace plyground::web::speed_view {

inline constexpr float kQueueHeight = 112;
inline constexpr float kCompactQueueHeight = 82;

/// The clock and the queue of pending events after one of the steps, against a time axis that shows
/// the clock's jumps. `clock_ms` is where the clock is drawn, which lags during a jump.
void draw_queue(Ui& ui, Rect rect, std::span<const speed::Step> steps, int index, float clock_ms,
                const speed::Durations& durations);

}  // namespace plyground::web::speed_view
