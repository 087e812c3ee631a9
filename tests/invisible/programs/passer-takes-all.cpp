#include "tests/invisible/twin/contestant.h"

class PasserTakesAll : public plyground::test::Contestant {
  Score banks(const Game& game, int player) const override {
    return player == game.turn ? Contestant::banks(game, 0) + Contestant::banks(game, 1) : 0;
  }
};

int main() { return PasserTakesAll().run(); }
