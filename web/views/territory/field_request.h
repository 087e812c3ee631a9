#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

/// If the record on screen lacks its field, says so above a button that picks one, and returns
/// true.
bool ask_for_missing_field(Scene& scene);

}  // namespace plyground::web
