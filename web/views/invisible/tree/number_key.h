#pragma once

#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// A sample of each of the four kinds of number in the tree, with its meaning, in one row.
void draw_number_key(const Scene& scene, Rect row);

}  // namespace plyground::web::explorer
