#pragma once

#include "web/views/territory/scene.h"

namespace plyground::web {

inline constexpr float kScoreCardHeight = 128;
inline constexpr float kScoreStripHeight = 46;

/// The team's mason in small, as on the board: the two differ in shape as well as colour.
void draw_team_symbol(Ui& ui, ImVec2 centre, float radius, territory::Team team);

/// A team's name and total over its three parts: a row for each if `rect` is kScoreCardHeight
/// high, else all in one line.
void draw_score(const Scene& scene, const Rect& rect, territory::Team team,
                const territory::Scores& scores, bool to_move);

/// Who is ahead, or has won, and by how much.
Message standing(const territory::Record& record, const territory::Moment& moment);

}  // namespace plyground::web
