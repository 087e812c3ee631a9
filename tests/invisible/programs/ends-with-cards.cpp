#include "tests/invisible/twin/contestant.h"

class EndsWithCards : public plyground::test::Contestant {
  bool is_over(const Game& game) const override {
    return game.passes == 2 || (game.used[0] == size(0) && game.used[1] == size(1));
  }
};

int main() { return EndsWithCards().run(); }
