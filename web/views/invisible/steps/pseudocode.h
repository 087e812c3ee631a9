#pragma once

#include "web/ui/steps.h"
#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {

/// The algorithm, with the step's lines lit.
std::vector<CodeLine> pseudocode_of(const Ui& ui, const Moment& moment);

}  // namespace plyground::web::explorer
