#include "plyground/study/territory/operations.h"

#include <algorithm>
#include <utility>

#include "plyground/territory/formats/divergence.h"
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

/// People count characters, where the limit is in bytes.
Message too_long(std::string_view note) {
  int characters = 0;
  int fitting = 0;
  for (std::string_view rest = note; !rest.empty(); ++characters) {
    take_character(rest);
    if (note.size() - rest.size() <= kMaxNoteBytes) ++fitting;
  }
  return {"board:long_note", characters, fitting};
}

/// Gives the tabs other paintwork, and returns theirs if they had any.
std::optional<Paintwork> exchange_paintwork(TerritoryStudy& study, std::optional<Paintwork> given) {
  Paintwork work = std::move(given).value_or(Paintwork{});
  std::swap(work.draft, study.editor.draft);
  std::swap(work.tasks, study.seating.tasks);
  std::swap(work.extras, study.plan.extras);
  return work == Paintwork{} ? std::nullopt : std::optional(std::move(work));
}

}  // namespace

Moment cursor_moment(const TerritoryStudy& study) {
  return line_timeline(study.analysis())[study.analysis().turn];
}

void clear_orders(TerritoryStudy& study) {
  study.pending = {};
  study.staying = {};
}

void leave_position(TerritoryStudy& study) {
  clear_orders(study);
  study.engine.close_line();
  study.review.played = 0;
  if (study.review.retry) study.review.retry->tried.reset();
}

void seek(TerritoryStudy& study, int turn) {
  Analysis& analysis = study.analysis();
  turn = std::clamp(turn, 0, last_turn(analysis));
  if (turn != analysis.turn) leave_position(study);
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
  leave_position(study);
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
  leave_position(study);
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
  if (!is_utf8(note)) return fail({"board:bad_note", kMaxNoteBytes});
  if (note.size() > kMaxNoteBytes) return fail(too_long(note));
  Analysis& analysis = study.analysis();
  const NodeId node = cursor_node(analysis);
  change_tree(analysis, [&](MoveTree& tree) { tree.annotate(node, std::move(note)); });
  return {};
}

void open_match(TerritoryStudy& study, int index) {
  if (index != study.current) {
    study.analysis().set_aside =
        exchange_paintwork(study, std::exchange(study.matches[index].set_aside, std::nullopt));
    study.current = index;
    study.editor.exports_match = false;
    study.plan.choice = {};
    study.review.retry.reset();
  }
  leave_position(study);
  const std::optional<Divergence> divergence = first_divergence(*study.analysis().record);
  const bool at_divergence = divergence && divergence->turn == study.analysis().turn;
  study.selected = at_divergence ? divergence->cell : std::nullopt;
}

Result<void> add_match(TerritoryStudy& study, Record record) {
  const auto frames = count_frames(study) + std::ssize(record.frames);
  Analysis added = analyse(std::move(record));
  int index = 0;
  for (const Analysis& analysis : study.matches) {
    if (analysis.record == added.record && analysis.tree == added.tree) break;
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

Result<void> play_a_bot(TerritoryStudy& study) {
  PLY_CHECK(start_rematch(study));
  const Team person = study.analysis().record->match.start.mover;
  study.seating.bots[person].clear();
  study.seating.bots[other(person)] = "casual";
  study.tab = TerritoryTab::kPlay;
  return {};
}

void remove_match(TerritoryStudy& study, int index) {
  const auto count = static_cast<int>(study.matches.size());
  if (count == 1) return;
  if (index == study.current) open_match(study, index + 1 < count ? index + 1 : index - 1);
  study.matches.erase(study.matches.begin() + index);
  if (index < study.current) --study.current;
}

TerritoryStudy current_match_alone(TerritoryStudy study) {
  study.matches = {study.analysis()};
  study.current = 0;
  study.analysis().file_name.clear();
  return study;
}

void complete_match(TerritoryStudy& study, int index, Record record,
                    std::optional<std::string> field_name) {
  Analysis& analysis = study.matches[index];
  const std::optional<Divergence> earlier = first_divergence(*analysis.record);
  const std::optional<Divergence> divergence = first_divergence(record);
  record.match.turn_limit = std::max(record.match.turn_limit, deepest_turn(analysis));
  analysis.record = analyse(std::move(record)).record;
  analysis.field_name = std::move(field_name);
  if (divergence && divergence->turn <= recorded_turns(analysis)) {
    analysis.turn = divergence->turn;
  } else if (earlier && earlier->turn == analysis.turn) {
    analysis.turn = last_turn(analysis);  // it was the other field that had put the cursor there
  } else {
    return;
  }
  if (index == study.current) open_match(study, index);
}

int count_frames(const TerritoryStudy& study) {
  std::size_t frames = 0;
  for (const Analysis& analysis : study.matches) frames += analysis.record->frames.size();
  return static_cast<int>(frames);
}

Draft shown_draft(const TerritoryStudy& study) {
  if (study.editor.draft) return **study.editor.draft;
  return draft_of(study.analysis().record->match, cursor_moment(study).position);
}

Result<void> start_from_draft(TerritoryStudy& study) {
  const Draft draft = shown_draft(study);
  const std::vector<Problem> problems = find_problems(draft);
  if (!problems.empty()) return fail(problems.front().cause);
  TerritoryStudy started = study;
  started.editor.draft.reset();
  PLY_CHECK(add_match(started, Record{.match = to_match(draft)}));
  study = std::move(started);
  return {};
}

}  // namespace plyground::study
