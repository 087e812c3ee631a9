// Shows what a program printed and marked on its turn.
#pragma once

#include "web/views/territory/mode.h"

namespace plyground::web {

void draw_bot_marks(const Scene& scene, const BoardGeometry& board,
                    const territory::BotOutput& output);

/// Its problem, and the last lines of its standard error.
void draw_bot_text(Ui& ui, const territory::BotOutput& output);

/// These two are for the cursor's turn or, so that it stays while the opponent replies, the one
/// before. They draw nothing if neither has any output.
void draw_recent_marks(const Scene& scene, const BoardGeometry& board);
void draw_recent_output(Scene& scene);

std::optional<TurnRemark> output_remark(const Scene& scene, study::NodeId node);

}  // namespace plyground::web
