#pragma once

#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {

/// The table as a grid of cells, beside the entries of the cell being filled and of the one that a
/// card leads to.
void draw_table_picture(const Scene& scene, const Moment& moment, Rect rect);

}  // namespace plyground::web::explorer
