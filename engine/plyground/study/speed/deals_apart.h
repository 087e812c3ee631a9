// A link's sections without the deals, for a host that keeps a long list of them elsewhere.
#pragma once

#include "plyground/study/speed/speed_study.h"

namespace plyground::study {

Sections pack_without_deals(const SpeedStudy& study);

/// `originals` must not be empty.
Result<SpeedStudy> unpack_speed(Sections sections, Shared<speed::DealList> originals);

}  // namespace plyground::study
