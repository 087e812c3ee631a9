#pragma once

#include "plyground/territory/analysis/evaluate.h"
#include "plyground/text/json_fwd.h"

namespace plyground::territory {

/// {"team", "value", "win", "lines": [{"value", "turns"}], "playouts", "noise", "ownership"}, with
/// teams counted from 1 and chances from 0 to 1. "ownership" has a {"territory", "walls"} of rows
/// for each team.
Json evaluation_json(const Evaluation& evaluation, const Field& field, int mason_count);

}  // namespace plyground::territory
