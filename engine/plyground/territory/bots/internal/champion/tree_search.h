// Monte Carlo tree search, one mason's action at a time. A node stands for a mason's surroundings
// in one turn, and an action is judged by the gains near it, so each simulation teaches every fight
// on the board at once. The network gives the priors, the rollout policy and the last position's
// value.
#pragma once

#include <memory>

#include "plyground/territory/bots/internal/champion/script.h"
#include "plyground/territory/bots/internal/champion/weights.h"

namespace plyground::territory::champion {

/// What the plan search tells the tree search.
struct Advice {
  Orders suggested{};             // which are tried more
  std::array<Script, 2> scripts;  // each team's plan, which a mason may follow instead of choosing
};

/// Must not outlive its situation or its weights.
class TreeSearch {
 public:
  /// Makes room for so many simulations, shared among trees that each have their own thread.
  TreeSearch(const Situation& situation, const Weights& weights, std::uint64_t seed,
             int simulations, int trees = 1);
  ~TreeSearch();

  /// Goes on from what it has learnt, for so many simulations or until the time of `effort` is up.
  /// If that leaves most of what it knows to earlier advice, it goes back to that and returns
  /// false.
  bool grow(Advice advice, int simulations, const BotSettings& effort);
  /// Orders that all succeed. After only a few simulations, it answers by the priors.
  Orders orders();

 private:
  class Tree;

  Field priced_;
  Situation root_;
  const Weights& weights_;
  Advice advice_;
  std::int64_t simulations_ = 0;  // so far
  std::vector<std::unique_ptr<Tree>> trees_;
};

}  // namespace plyground::territory::champion
