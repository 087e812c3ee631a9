#include "web/views/invisible/analysis.h"

#include <bit>
#include <numeric>

#include "plyground/base/random.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

std::uint64_t hash_of(const Position& position) {
  std::uint64_t key = 0;
  for (const int part : {position.used.first, position.used.second, position.stack_height,
                         number_of(position.mover), int{position.empty_passes}}) {
    key = key * (2 * kMaxCardsExplored + 1) + part;
  }
  return Random(key).next();
}

/// Rings run from left to right. Finished games are left out: there is nothing to share there.
std::vector<int> link_twins(const Tree& tree) {
  std::vector<int> next(tree.size());
  std::iota(next.begin(), next.end(), 0);
  std::vector<int> last_seen(std::bit_ceil(2 * next.size()), Tree::kNone);
  const std::size_t mask = last_seen.size() - 1;
  for (const int node : tree.preorder()) {
    const Position& position = tree[node].state.position;
    if (position.is_over()) continue;
    std::size_t slot = hash_of(position) & mask;
    while (last_seen[slot] != Tree::kNone && tree[last_seen[slot]].state.position != position) {
      slot = (slot + 1) & mask;
    }
    if (last_seen[slot] != Tree::kNone) std::swap(next[last_seen[slot]], next[node]);
    last_seen[slot] = node;
  }
  return next;
}

}  // namespace

Analysis::Analysis(std::shared_ptr<const Solution> solution)
    : solution_(std::move(solution)),
      best_line_(solution_->best_line()),
      tree_(solution_->decks(), {}),
      layout_(tree_) {}

void Analysis::refresh(const InvisibleStudy& study) {
  const bool new_line = line_ != study.line();
  const bool new_tree = outline_ != study.outline() || outcomes_.empty();
  line_ = study.line();
  outline_ = study.outline();
  cursor_ = study.cursor();
  if (new_line) {
    states_ = replay(decks(), *line_);
    mistakes_ = review(*solution_, *line_);
  }
  if (study.challenge() && game_ != study.challenge()->moves) {
    game_ = study.challenge()->moves;
    game_states_ = replay(decks(), *game_);
    game_mistakes_ = review(*solution_, *game_);
  }
  if (new_tree) rebuild_tree();
  if (new_line || new_tree) line_nodes_ = nodes_along(*line_);
}

void Analysis::rebuild_tree() {
  tree_ = Tree(decks(), *outline_);
  layout_ = TidyLayout(tree_);
  best_nodes_ = nodes_along(best_line_);
  next_twin_ = link_twins(tree_);
  outcomes_.assign(tree_.size(), std::nullopt);
  for (const int node : best_nodes_) outcomes_[node] = solution_->answer();
}

std::vector<int> Analysis::nodes_along(const Line& line) const {
  std::vector<int> nodes{Tree::kRoot};
  for (const Move move : line) {
    if (!tree_[nodes.back()].is_unfolded()) break;
    nodes.push_back(tree_[nodes.back()].child(move));
  }
  return nodes;
}

Points Analysis::outcome(int node) const {
  std::optional<Points>& known = outcomes_[node];
  if (!known) {
    const int parent = tree_[node].parent;
    known = outcomes_[parent] ? solution_->outcome_after(tree_[parent].state, *outcomes_[parent],
                                                         tree_[node].move)
                              : solution_->outcome(tree_[node].state);
  }
  return *known;
}

Points Analysis::cost(int node) const {
  if (node == Tree::kRoot) return 0;
  const int parent = tree_[node].parent;
  const Points best = outcome(parent);
  return seen_by(tree_[parent].state.position.mover, best - outcome(node));
}

}  // namespace plyground::web::explorer
