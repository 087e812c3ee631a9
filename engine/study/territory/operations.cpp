#include "plyground/study/territory/operations.h"

#include <algorithm>

#include "plyground/territory/formats/departure.h"
#include "plyground/text/utf8.h"

namespace plyground::study {

using namespace territory;

namespace {

void change_tree(Analysis& analysis, auto change) { analysis.tree = analysis.tree.with(change); }

/// Without the turns of masons whom the team does not have, which a link does not hold.
Orders trimmed(Orders orders, int mason_count) {
  std::fill(orders.begin() + mason_count, orders.end(), Action{});
  return orders;
}

}  // namespace

Moment cursor_moment(const TerritoryStudy& study) {
  return line_timeline(study.analysis())[study.analysis().turn];
}

void seek(TerritoryStudy& study, int turn) {
  Analysis& analysis = study.analysis();
  turn = std::clamp(turn, 0, last_turn(analysis));
  if (turn != analysis.turn) study.pending = {};
  analysis.turn = turn;
}

void go_to(TerritoryStudy& study, NodeId node) {
  Analysis& analysis = study.analysis();
  if (node == cursor_node(analysis)) return;
  const MoveTree& tree = *analysis.tree;
  analysis.turn = tree[node].turn;
  if (analysis.turn > last_turn(analysis) || cursor_node(analysis) != node) {
    analysis.line = tree.line_end(node);
  }
  study.pending = {};
}

bool can_play(const TerritoryStudy& study) {
  const Analysis& analysis = study.analysis();
  return analysis.record->has_field && analysis.turn < analysis.record->match.turn_limit;
}

Result<void> add_line(TerritoryStudy& study, NodeId from, std::span<const Orders> turns) {
  if (needs_field(study)) return fail("board:needs_field");
  Analysis& analysis = study.analysis();
  const Match& match = analysis.record->match;
  MoveTree tree = *analysis.tree;
  for (const Orders& orders : turns) {
    if (tree[from].turn == match.turn_limit) break;
    from = tree.add(from, trimmed(orders, match.start.mason_count));
  }
  if (tree.size() > kMaxTreeNodes) return fail({"board:tree_full", kMaxTreeNodes});
  analysis.line = tree.line_end(from);
  analysis.turn = tree[from].turn;
  analysis.tree = std::move(tree);
  study.pending = {};
  return {};
}

Result<void> play_turn(TerritoryStudy& study, const Orders& orders) {
  PLY_CHECK(add_line(study, cursor_node(study.analysis()), {&orders, 1}));
  const Position position = cursor_moment(study).position;
  std::array<Tasks, 2> tasks = *study.seating.tasks;
  for (const Team team : kTeams) {
    tasks[team] = remaining(field_of(study.analysis()), position, team, tasks[team]);
  }
  if (tasks != *study.seating.tasks) study.seating.tasks = tasks;
  return {};
}

void promote_line(TerritoryStudy& study) {
  Analysis& analysis = study.analysis();
  change_tree(analysis, [&](MoveTree& tree) { tree.promote(analysis.line); });
  analysis.line = analysis.tree->line_end(kRootNode);
}

void delete_from_cursor(TerritoryStudy& study) {
  Analysis& analysis = study.analysis();
  const NodeId node = cursor_node(analysis);
  if (node == kRootNode || needs_field(study)) return;
  const NodeId parent = analysis.tree->parent(node);
  change_tree(analysis, [&](MoveTree& tree) { tree.erase(node); });
  analysis.line = analysis.tree->line_end(parent);
  seek(study, analysis.turn - 1);
}

Result<void> annotate(TerritoryStudy& study, std::string note) {
  if (note.size() > kMaxNoteBytes || !is_utf8(note)) return fail({"board:bad_note", kMaxNoteBytes});
  Analysis& analysis = study.analysis();
  const NodeId node = cursor_node(analysis);
  change_tree(analysis, [&](MoveTree& tree) { tree.annotate(node, std::move(note)); });
  return {};
}

void open_match(TerritoryStudy& study, int index) {
  study.current = index;
  study.pending = {};
  study.seating.tasks = {};
  const std::optional<Departure> departure = first_departure(*study.analysis().record);
  const bool at_departure = departure && departure->turn == study.analysis().turn;
  study.selected = at_departure ? departure->cell : std::nullopt;
}

Result<void> add_match(TerritoryStudy& study, Record record) {
  std::size_t frames = record.frames.size();
  Analysis added = analyse(std::move(record));
  int index = 0;
  for (const Analysis& analysis : study.matches) {
    if (analysis.record == added.record && analysis.tree == added.tree) break;
    frames += analysis.record->frames.size();
    ++index;
  }
  if (index == std::ssize(study.matches)) {
    if (index == kMaxStudyMatches) return fail({"board:too_many_matches", kMaxStudyMatches});
    if (frames > kMaxStudyFrames) return fail({"board:too_many_frames", kMaxStudyFrames});
    study.matches.push_back(std::move(added));
  }
  open_match(study, index);
  return {};
}

Result<void> start_rematch(TerritoryStudy& study) {
  if (needs_field(study)) return fail("board:needs_field");
  return add_match(study, Record{.match = match_to(study.analysis(), kRootNode)});
}

void remove_match(TerritoryStudy& study, int index) {
  if (study.matches.size() == 1) return;
  study.matches.erase(study.matches.begin() + index);
  if (index < study.current) {
    --study.current;
  } else if (index == study.current) {
    open_match(study, std::min<int>(index, std::ssize(study.matches) - 1));
  }
}

TerritoryStudy current_match_alone(TerritoryStudy study) {
  study.matches = {study.analysis()};
  study.current = 0;
  study.analysis().file_name.clear();
  return study;
}

void complete_match(TerritoryStudy& study, int index, Record record) {
  const Analysis complete = analyse(std::move(record));
  Analysis& analysis = study.matches[index];
  analysis.record = complete.record;
  if (!departs(*complete.record)) return;
  analysis.turn = complete.turn;
  if (index == study.current) open_match(study, index);
}

Draft shown_draft(const TerritoryStudy& study) {
  if (study.editor.draft) return **study.editor.draft;
  return draft_of(study.analysis().record->match, cursor_moment(study).position);
}

Result<void> start_from_draft(TerritoryStudy& study) {
  const Draft draft = shown_draft(study);
  const std::vector<Problem> problems = find_problems(draft);
  if (!problems.empty()) return fail(problems.front().cause);
  PLY_CHECK(add_match(study, Record{.match = to_match(draft)}));
  study.editor.draft.reset();
  return {};
}

}  // namespace plyground::study
