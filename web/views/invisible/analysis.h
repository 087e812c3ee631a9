#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "plyground/invisible/solver.h"
#include "plyground/study/invisible/invisible_study.h"
#include "web/views/invisible/tree/tidy_layout.h"

namespace plyground::web::explorer {

using study::InvisibleStudy;

/// Everything that is worked out from a study in order to draw it. It serves one pair of decks.
class Analysis {
 public:
  explicit Analysis(std::shared_ptr<const invisible::Solution> solution);
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;

  /// Redoes the parts that the study's changes affect. O(cursor) if there are none.
  void refresh(const InvisibleStudy& study);

  const invisible::Solution& solution() const { return *solution_; }
  const invisible::Decks& decks() const { return solution_->decks(); }
  const invisible::Line& best_line() const { return best_line_; }

  /// The study's line, the state before each of its moves and after the last, and its mistakes.
  const invisible::Line& line() const { return *line_; }
  const std::vector<invisible::State>& states() const { return states_; }
  const std::vector<invisible::Mistake>& mistakes() const { return mistakes_; }

  /// The same for the moves of the study's challenge, with the mistakes of both sides.
  const std::vector<invisible::State>& game_states() const { return game_states_; }
  const std::vector<invisible::Mistake>& game_mistakes() const { return game_mistakes_; }

  /// The nodes of the line, as far as it is unfolded.
  const std::vector<int>& line_nodes() const { return line_nodes_; }

  const invisible::Tree& tree() const { return tree_; }
  const TidyLayout& layout() const { return layout_; }
  int cursor() const { return cursor_; }
  int selected() const { return line_nodes_[cursor_]; }
  const invisible::State& state() const { return states_[cursor_]; }

  bool on_path(int node) const {
    return tree_[node].depth <= cursor_ && lies_on(line_nodes_, node);
  }
  bool on_best_line(int node) const { return lies_on(best_nodes_, node); }

  /// Nodes that hold the same position form a ring. This is the next one, or `node` if it is alone.
  int next_twin(int node) const { return next_twin_[node]; }

  /// Found when first asked for, since most nodes are never close enough to be read.
  invisible::Points outcome(int node) const;

  /// What the move that led to a node cost its player against the best one.
  invisible::Points cost(int node) const;

 private:
  bool lies_on(const std::vector<int>& nodes, int node) const {
    return tree_[node].depth < std::ssize(nodes) && nodes[tree_[node].depth] == node;
  }
  std::vector<int> nodes_along(const invisible::Line& line) const;
  void rebuild_tree();

  std::shared_ptr<const invisible::Solution> solution_;
  invisible::Line best_line_;

  Shared<invisible::Line> line_;
  std::vector<invisible::State> states_;
  std::vector<invisible::Mistake> mistakes_;
  int cursor_ = 0;

  Shared<invisible::Line> game_;
  std::vector<invisible::State> game_states_{invisible::State{}};
  std::vector<invisible::Mistake> game_mistakes_;

  Shared<invisible::Outline> outline_;
  invisible::Tree tree_;
  TidyLayout layout_;
  std::vector<int> line_nodes_;
  std::vector<int> best_nodes_;
  std::vector<int> next_twin_;
  mutable std::vector<std::optional<invisible::Points>> outcomes_;
};

}  // namespace plyground::web::explorer
