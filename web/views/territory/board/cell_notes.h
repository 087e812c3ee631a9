// What the board says about the cursor's position, in words and in marks.
#pragma once

#include <vector>

#include "web/views/territory/board/marks.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// The actions that led here, grown to `reach`, and the disagreements.
void draw_last_turn(const Scene& scene, Marks& marks, float reach);

/// The cells where the file's own board differs from what the rules give.
void draw_disagreements(const Scene& scene, Marks& marks);

/// The selected cell and, if it lies in a ring that leaks, the gaps and the way out.
void draw_selection(const Scene& scene, Marks& marks);

/// A sentence on what a mason of the team that just moved did, and why it failed if it did.
Message action_report(const Scene& scene, int mason);

/// What is on a cell, what its mason just did, and what the file has there instead.
std::vector<Message> cell_facts(const Scene& scene, territory::Cell cell);

/// The cell's name, its facts, and why it is territory if it is.
Message cell_tip(const Scene& scene, territory::Cell cell);

}  // namespace plyground::web
