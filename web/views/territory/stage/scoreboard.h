#pragma once

#include "web/views/territory/stage/situation.h"

namespace plyground::web {

inline constexpr float kScoreCardHeight = 108;
inline constexpr float kScoreStripHeight = 46;
inline constexpr float kScoreLineHeight = 28;

/// The team's mason in small, as on the board: the two differ in shape as well as colour.
void draw_team_symbol(Ui& ui, ImVec2 centre, float radius, territory::Team team);

/// A team's name and total over its three parts: a row for each if `rect` is kScoreCardHeight
/// high, all in one line at kScoreStripHeight, and else left out.
void draw_score(Ui& ui, const Rect& rect, const Situation& shown, territory::Team team);

}  // namespace plyground::web
