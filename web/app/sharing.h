#pragma once

#include <optional>

#include "plyground/study/study.h"

namespace plyground::web {

/// Whether a link must wait for a Territory record's field.
bool lacks_field(const study::Study& study);

/// The deal or match on screen without the others, if there are others.
std::optional<study::Study> current_case_alone(const study::Study& study);

}  // namespace plyground::web
