// What a person's program does to a workspace, apart from being typed.
#pragma once

#include "web/app/workspace.h"

namespace plyground::web {

/// Gives a study its code: the one on screen if that is of `game`, else the
/// game's first example. Code that it replaces stays behind, in the earlier document.
Result<void> open_code(Workspace& workspace, study::Code code, study::Game game,
                       Workspace::Change change = Workspace::Change::kEdit);

/// Takes the code out of the study on screen, on its way to another game.
void withdraw_code(Workspace& workspace);

/// Shows the case in a link from the stress test, and adds it to the code's earlier failures.
/// A case or a game of the person's own stays behind, in the earlier document.
Result<void> open_failure(Workspace& workspace, std::string_view link);

}  // namespace plyground::web
