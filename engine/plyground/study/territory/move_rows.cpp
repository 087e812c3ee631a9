#include "plyground/study/territory/move_rows.h"

namespace plyground::study {

using namespace territory;

namespace {

/// A row for each node, in the tree's own order, and for each the next child of its parent.
struct Survey {
  std::vector<MoveRow> rows;
  std::vector<NodeId> next_sibling;  // the root for none
};

Survey survey(const Analysis& analysis) {
  const MoveTree& tree = *analysis.tree;
  const Record& record = *analysis.record;
  Survey found{{}, std::vector(tree.size(), kRootNode)};
  Timeline line = line_timeline(analysis);
  line.resize(record.match.turn_limit + 1);
  std::vector<NodeId> path;
  for (NodeId node = kRootNode; node < tree.size(); ++node) {
    const int turn = tree[node].turn;
    if (turn < std::ssize(path)) found.next_sibling[path[turn]] = node;
    path.resize(turn);
    path.push_back(node);

    MoveRow& row = found.rows.emplace_back(MoveRow{node});
    if (turn > 0) {
      const Position& before = line[turn - 1].position;
      if (record.has_field) line[turn] = next_moment(record.match.field, before, tree[node].orders);
      row.mover = before.mover;
      const Flags succeeded = record.has_field ? flags_of(line[turn].outcomes, before.mason_count)
                                               : record.frames[turn].succeeded;
      for (int mason = 0; mason < before.mason_count; ++mason)
        row.failed[mason] = !succeeded[mason];
      const Bitboard won = line[turn].position.territory[row.mover] - before.territory[row.mover];
      row.cells_won = won.count();
      row.castles_won = (won & record.match.field.castles).count();
    }
    row.totals = {line[turn].scores[0].total(), line[turn].scores[1].total()};
  }
  return found;
}

void add_line_rows(std::vector<MoveRow>& rows, const MoveTree& tree, const Survey& known,
                   NodeId first, int depth) {
  const NodeId last = tree.line_end(first);
  for (NodeId node = first; node <= last; ++node) {
    rows.push_back(known.rows[node]);
    rows.back().depth = depth;
    rows.back().opens_variation = depth > 0 && node == first;
    if (node == first) continue;
    for (NodeId other = known.next_sibling[node]; other != kRootNode;
         other = known.next_sibling[other]) {
      add_line_rows(rows, tree, known, other, depth + 1);
    }
  }
}

}  // namespace

std::vector<MoveRow> move_rows(const Analysis& analysis) {
  std::vector<MoveRow> rows;
  add_line_rows(rows, *analysis.tree, survey(analysis), kRootNode, 0);
  return rows;
}

}  // namespace plyground::study
