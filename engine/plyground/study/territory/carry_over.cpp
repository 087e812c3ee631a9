#include <algorithm>
#include <utility>
#include <vector>

#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/settings.h"

namespace plyground::study {

using namespace territory;

namespace {

/// A record typed without terrain stays on the field that it was on, if that still fits.
Analysis on_same_field(const Analysis& before, Analysis typed) {
  if (!before.record->has_field) return typed;
  if (typed.record->has_field && !typed.field_name) {
    const Field& field = field_of(typed);
    if (field.ponds == field_of(before).ponds && field.castles == field_of(before).castles) {
      typed.field_name = before.field_name;
    }
    return typed;
  }
  Result<Record> record = with_field(without_field(typed), before.record->match);
  if (!record) return typed;
  typed = analyse(*std::move(record));
  typed.field_name = before.field_name;
  return typed;
}

/// What the text leaves open stays as another file or a person had settled it.
Analysis with_same_settings(const Analysis& before, Analysis typed) {
  const Record& old = *before.record;
  Record record = line_record(typed);
  if (record.assumed == Assumed{} || record.id != old.id) return typed;
  Settings known;
  if (record.assumed.turns && !old.assumed.turns) known.turns = old.match.turn_limit;
  if (record.assumed.bonus && !old.assumed.bonus) known.bonus = old.match.field.bonus;
  if (!supply(record, known)) return typed;
  if (record.assumed.first_mover && !old.assumed.first_mover && record.frames.empty() &&
      record.match.field == old.match.field &&
      record.match.turns == line_record(before).match.turns) {
    record.match.start = old.match.start;
    record.assumed.first_mover = false;
  }
  typed.record = analyse(std::move(record)).record;
  return typed;
}

/// Whether a note or a variation hangs on a line after one of its turns.
bool has_work_after(const MoveTree& tree, std::span<const NodeId> line, int turn) {
  for (; turn + 1 < std::ssize(line); ++turn) {
    if (tree.children(line[turn]).size() > 1 || !tree[line[turn + 1]].note.empty()) return true;
  }
  return false;
}

/// The old tree with the typed turns along the slider's line. Turns that were deleted from the text
/// go, unless work hangs on them.
MoveTree merged_tree(const Analysis& before, const Analysis& typed) {
  const MoveTree& old = *before.tree;
  const Match& match = typed.record->match;
  const std::vector<NodeId> line = old.path(before.line);
  const std::vector<Orders> turns = typed.tree->turns(typed.line);
  const auto length = static_cast<int>(turns.size());
  const bool can_branch =
      typed.record->has_field && match.start.mason_count == before.record->match.start.mason_count;
  const bool keeps_tail = has_work_after(old, line, length);

  MoveTree tree;
  tree.annotate(kRootNode, old[kRootNode].note);
  if (old[kRootNode].served) tree.mark_served(kRootNode);
  std::vector<NodeId> path{kRootNode};  // in the new tree, to the last node that was kept
  for (NodeId node = kRootNode + 1; node < old.size(); ++node) {
    const int turn = old[node].turn;
    if (turn > std::ssize(path)) continue;
    path.resize(turn);
    const bool on_line = turn < std::ssize(line) && line[turn] == node;
    const bool was_typed = on_line && turn <= length;
    const bool holds = can_branch && turn <= match.turn_limit && (!on_line || keeps_tail);
    if (!was_typed && !holds) continue;
    path.push_back(tree.add(path.back(), was_typed ? turns[turn - 1] : old[node].orders));
    const bool is_unchanged = tree[path.back()].orders == old[node].orders;
    if (old[node].served && is_unchanged && tree[path[turn - 1]].served) {
      tree.mark_served(path.back());
    }
    if (old[node].output && is_unchanged) tree.set_output(path.back(), *old[node].output);
    if (!old[node].note.empty()) tree.annotate(path.back(), old[node].note);
  }
  return tree;
}

/// The text of a variation has no word of the file's own account, which therefore stands.
void keep_account(const Analysis& before, Analysis& typed) {
  const Record& old = *before.record;
  const Match& match = typed.record->match;
  const bool was_unseen = diverges(old) && line_record(before).frames.empty();
  if (!was_unseen || !typed.record->frames.empty() || match.field != old.match.field ||
      match.start != old.match.start || std::ssize(old.match.turns) > match.turn_limit) {
    return;
  }
  typed.record = typed.record.with([&](Record& record) {
    record.match.turns = old.match.turns;
    record.frames = old.frames;
  });
}

Analysis merged(const Analysis& before, Analysis typed) {
  typed = on_same_field(before, with_same_settings(before, std::move(typed)));
  if (line_record(typed) == line_record(before)) return before;
  MoveTree tree = merged_tree(before, typed);
  const NodeId end = tree.add_line(kRootNode, typed.tree->turns(typed.line));
  const int length = tree[end].turn;
  keep_account(before, typed);
  typed.line = tree.line_end(end);
  typed.turn = before.turn == last_turn(before) ? length : std::min(before.turn, length);
  typed.tree = std::move(tree);
  typed.file_name = before.file_name;
  typed.set_aside = before.set_aside;
  return typed;
}

void keep_within(const Field& field, Shared<std::array<Tasks, 2>>& tasks) {
  tasks = tasks.with([&](std::array<Tasks, 2>& teams) {
    for (Tasks& team : teams) {
      for (Bitboard* cells : {&team.build, &team.demolish, &team.ring}) *cells &= field.cells();
    }
  });
}

/// Where a match of a typed list belongs: at the match with its id, looking from the one on screen.
/// The list's first is the one on screen in any case.
int place_of(const TerritoryStudy& study, const Analysis& typed, bool is_first) {
  if (is_first) return study.current;
  const auto count = static_cast<int>(study.matches.size());
  for (int step = 1; step < count; ++step) {
    const int index = (study.current + step) % count;
    if (study.matches[index].record->id == typed.record->id) return index;
  }
  return count;
}

bool is_within_limits(const TerritoryStudy& study) {
  const auto fits = [](const Analysis& match) { return match.tree->size() <= kMaxTreeNodes; };
  return std::ssize(study.matches) <= kMaxStudyMatches && count_frames(study) <= kMaxStudyFrames &&
         std::ranges::all_of(study.matches, fits);
}

}  // namespace

void carry_over(const TerritoryStudy& before, TerritoryStudy& edited) {
  TerritoryStudy study = before;
  for (const Analysis& typed : edited.matches) {
    const int index = place_of(study, typed, &typed == &edited.matches.front());
    if (index == std::ssize(study.matches)) {
      study.matches.push_back(typed);
      continue;
    }
    Analysis& match = study.matches[index];
    match = merged(match, typed);
    if (match.set_aside) keep_within(field_of(match), match.set_aside->tasks);
  }
  const Field& field = field_of(study.analysis());
  keep_within(field, study.seating.tasks);
  if (study.selected && !field.contains(*study.selected)) study.selected.reset();
  if (!can_play(study) || cursor_moment(study).position != cursor_moment(before).position) {
    leave_position(study);
  }
  if (is_within_limits(study)) edited = std::move(study);
}

}  // namespace plyground::study
