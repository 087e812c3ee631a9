// Keeps a server's match in the study, as the main line of one of its matches.
#pragma once

#include "plyground/study/territory/territory_study.h"

namespace plyground::web {

/// Whether the cursor stands at the end of the server's turns.
bool is_at_live_turn(const study::TerritoryStudy& study, const territory::Record& live);

/// Puts the match on screen, adding it to the study if need be, at its latest turn.
Result<void> go_to_live_turn(study::TerritoryStudy& study, const territory::Record& live);

/// Adds the turns that the match on screen lacks, if it is that match, and leaves the cursor be.
Result<void> add_live_turns(study::TerritoryStudy& study, const territory::Record& live);

}  // namespace plyground::web
