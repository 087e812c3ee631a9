// The ways in which a view changes a TerritoryStudy. Each leaves it valid, and fit to pack.
#pragma once

#include <span>

#include "plyground/study/territory/territory_study.h"

namespace plyground::study {

/// The board and scores at the cursor. O(turns).
territory::Moment cursor_moment(const TerritoryStudy& study);

/// Takes back the orders being given.
void clear_orders(TerritoryStudy& study);

/// Drops all that belongs to the cursor's position: the orders being given, and previews.
void leave_position(TerritoryStudy& study);

/// Moves along the slider's line. The turn is clamped.
void seek(TerritoryStudy& study, int turn);

/// Moves to a node, keeping the slider's line if it passes through.
void go_to(TerritoryStudy& study, NodeId node);

/// Whether a turn can be added at the cursor: the field is known, and the match is not over.
bool can_play(const TerritoryStudy& study);

/// Adds turns after `from`, following those that the tree already has, puts the slider on that
/// line and the cursor on its last new turn. Turns beyond the match's limit are left out.
Result<void> add_line(TerritoryStudy& study, NodeId from, std::span<const territory::Orders> turns);

/// Adds one turn at the cursor, and strikes out the tasks that it completes.
Result<void> play_turn(TerritoryStudy& study, const territory::Orders& orders);

/// Makes the slider's line the main line.
void promote_line(TerritoryStudy& study);

/// Removes the turn at the cursor and all after it. Nothing happens at the start, or without a
/// field.
void delete_from_cursor(TerritoryStudy& study);

/// Sets the note on the cursor's turn. It must be UTF-8 of at most kMaxNoteBytes.
Result<void> annotate(TerritoryStudy& study, std::string note);

/// Puts a match of the list on screen, with its own paintwork, and its divergence's cell selected
/// if the cursor is there.
void open_match(TerritoryStudy& study, int index);

/// Adds a valid record to the list, unless it is there already, and opens it.
Result<void> add_match(TerritoryStudy& study, territory::Record record);

/// Adds the start of the match on screen to the list as a new match, and opens it.
Result<void> start_rematch(TerritoryStudy& study);

/// Starts a rematch in the Play tab, with a person as the first mover and a bot opposite.
Result<void> play_a_bot(TerritoryStudy& study);

/// Nothing happens to the only match.
void remove_match(TerritoryStudy& study, int index);

/// The study without the matches that are not on screen, for a shorter link.
TerritoryStudy current_match_alone(TerritoryStudy study);

/// Puts a record `with_field` in place of the same without it, or on another field. The lines and
/// notes stay.
void complete_match(TerritoryStudy& study, int index, territory::Record record,
                    std::optional<std::string> field_name);

/// The boards that the records keep, to hold against kMaxStudyFrames.
int count_frames(const TerritoryStudy& study);

/// What the editor shows: its draft, or else the board at the cursor.
Draft shown_draft(const TerritoryStudy& study);

/// Turns the editor's board into a new match of the list, and opens it. Fails with its first
/// problem.
Result<void> start_from_draft(TerritoryStudy& study);

}  // namespace plyground::study
