// How a reviewed turn looks and reads, wherever it is shown.
#pragma once

#include "plyground/territory/plans/match_review.h"
#include "web/views/territory/board/geometry.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

Color color_of(const Ui& ui, territory::Grade grade);

/// "?!", "?" or "??", as in chess.
const char* symbol_of(territory::Grade grade);

/// The symbol on a disc of its colour.
void draw_grade(Ui& ui, ImVec2 centre, float radius, territory::Grade grade);

/// One sentence on a compared turn's loss, marked or not.
Message loss_sentence(const territory::TurnReview& turn);

/// A marked turn's sentences, as one paragraph.
Message reasons(const territory::TurnReview& turn);

/// Puts the cursor and the slider on the main line, before a turn.
void go_before(Scene& scene, const territory::TurnReview& turn);

/// On the board after a marked turn: its symbol, at the mason that matters.
void draw_last_grade(const Scene& scene, const BoardGeometry& board);

/// On the board before a marked turn: the mason that matters, what was played in the grade's
/// colour, the better turn in green, and the land at stake. With `played`, the better line instead.
void draw_better_turn(const Scene& scene, const BoardGeometry& board,
                      const territory::TurnReview& turn, int played);

}  // namespace plyground::web
