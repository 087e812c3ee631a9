#pragma once

#include <optional>
#include <vector>

namespace plyground::test {

/// Invisible as a contestant would write it, with an explicit stack and nothing from the engine.
/// It is the solver's plain twin, and each program in ../programs overrides a rule of it.
class Contestant {
 public:
  using Score = long long;

  static constexpr int kJammer = -1;

  struct Card {
    int owner;
    int value;
  };

  struct Game {
    int used[2] = {0, 0};
    std::vector<Card> stack;
    int turn = 0;
    int passes = 0;
  };

  virtual ~Contestant() = default;

  /// Reads a case from standard input and prints its answer, as `main` would.
  int run();

  void deal(std::vector<int> first, std::vector<int> second);

  /// What is still to be gained by best play.
  Score value(const Game& game);

  /// The same by walking the whole tree, whose nodes it counts.
  Score brute_force(const Game& game, long long& nodes) const;

  bool has_card(const Game& game) const { return game.used[game.turn] < size(game.turn); }
  Game after_play(Game game) const;
  Game after_pass(Game game) const;

  /// What a pass gives to a player.
  virtual Score banks(const Game& game, int player) const;
  virtual bool is_over(const Game& game) const { return game.passes == 2; }

 protected:
  int size(int player) const { return static_cast<int>(decks_[player].size()); }

  virtual int first_turn() const { return 0; }
  virtual int place_in_deck(int /*player*/, int used) const { return used; }
  virtual bool may_pass(const Game& /*game*/) const { return true; }
  virtual bool pass_counts(const Game& game) const { return game.stack.empty(); }
  virtual int turn_after_pass(const Game& game) const { return 1 - game.turn; }
  virtual int passes_after_play(const Game& /*game*/) const { return 0; }
  virtual int worth(int value) const { return value == kJammer ? 0 : value; }

  /// Whether the jammer at one height of the stack blocks the card at another.
  virtual bool blocks(const Game& game, int jammer, int card) const {
    return jammer > card && game.stack[jammer].owner != game.stack[card].owner;
  }

 private:
  template <typename Value>
  Score best(const Game& game, Value value_of) const;

  std::vector<int> decks_[2];
  std::vector<std::optional<Score>> memory_;
};

}  // namespace plyground::test
