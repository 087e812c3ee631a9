#include "tests/invisible/twin/contestant.h"

class JammerBlocksAbove : public plyground::test::Contestant {
  bool blocks(const Game& game, int jammer, int card) const override {
    return game.stack[jammer].owner != game.stack[card].owner;
  }
};

int main() { return JammerBlocksAbove().run(); }
