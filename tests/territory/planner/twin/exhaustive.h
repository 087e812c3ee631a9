#pragma once

#include "plyground/territory/field.h"
#include "plyground/territory/position.h"

namespace plyground::test {

/// The most that the mover's lead can grow in `horizon` own turns against an opponent who stays,
/// by playing every combination of actions in the rules. O(17^(masons × horizon)).
int exhaustive_gain(const territory::Field& field, const territory::Position& position,
                    int horizon);

}  // namespace plyground::test
