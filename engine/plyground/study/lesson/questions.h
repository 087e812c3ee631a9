// The questions that a moment can be, and how the engine marks them. Each is about the study's
// cursor, and all but `check_question` need a study that has passed that check.
#pragma once

#include <vector>

#include "plyground/study/study.h"

namespace plyground::study {

/// Fails, saying why, if there is nothing to ask at the cursor.
Result<void> check_question(const Study& study, Question question);

/// Leaves of a study only the case and the way to the cursor, which it returns.
int pose_question(Study& study);

/// Turns a study to where its question's answer shows.
void show_answer(Study& study, int horizon);

/// Marks a reply in Speed or Invisible: a value, a Move, or an index of `event_choices`.
bool is_right(const Study& study, Question question, std::int64_t reply);

// Speed: the next event.

/// The event that matters most at the first instant after the cursor, as an index of the trace.
int next_event(const speed::Trace& trace, int cursor_ms);

/// That event among up to three that could be taken for it but do not happen at its instant, in an
/// order that says nothing. Their times are 0.
std::vector<speed::Event> event_choices(const speed::Trace& trace, int cursor_ms);

// Invisible: the node's value, and the best move.

struct NodeValues {
  invisible::Points value = 0;  // the final result under best play, as the tree shows it
  std::array<invisible::Points, 2> after{};  // the same after each legal move, by Move
};

/// O(nm).
NodeValues node_values(const InvisibleStudy& study);

// Territory: the best turn, by the planner, against an opponent who stays.

/// The reader's turn at `turn`: the one that they have tried there, or else their orders so far.
territory::Orders answered_turn(const TerritoryStudy& study, int turn);

/// The planner is a heuristic, and a spare mason's wall is not the point: nine tenths will do.
constexpr bool is_good_enough(int gain, int planners_gain) {
  return 10 * gain >= 9 * planners_gain;
}

}  // namespace plyground::study
