#pragma once

#include "plyground/base/shared.h"
#include "plyground/study/territory/move_tree.h"
#include "plyground/territory/explain/timeline.h"
#include "plyground/territory/formats/record.h"

namespace plyground::study {

/// One match under study: its start, its lines, and the place that is on screen.
struct Analysis {
  /// The tree holds the turns. The record keeps its own only beside `frames`, which they explain.
  Shared<territory::Record> record;
  Shared<MoveTree> tree = MoveTree();
  NodeId line = kRootNode;  // the leaf whose path the slider runs along
  int turn = 0;             // on that path
  std::string file_name;    // which tells it from the others of a list
  bool first_mover_guessed = false;

  bool operator==(const Analysis&) const = default;
};

/// Opens a record at its first departure from the rules, or else at its end.
Analysis analyse(territory::Record record);

inline const territory::Field& field_of(const Analysis& analysis) {
  return analysis.record->match.field;
}

inline int last_turn(const Analysis& analysis) { return (*analysis.tree)[analysis.line].turn; }

NodeId cursor_node(const Analysis& analysis);

/// The match as played along the line to `node`.
territory::Match match_to(const Analysis& analysis, NodeId node);

/// For how many turns the slider's line is the one of which the record has its own account.
/// Nothing if it has none.
std::optional<int> recorded_turns(const Analysis& analysis);

/// The slider's line as a file. It keeps the record's own account if it is the record's line.
territory::Record line_record(const Analysis& analysis);

/// Every moment of the slider's line: by the rules, or as recorded while the field is missing,
/// when the outcomes are unknown and all read as successes. O(turns).
territory::Timeline line_timeline(const Analysis& analysis);

}  // namespace plyground::study
