#include "tests/invisible/twin/contestant.h"

class OnlyPasserBanks : public plyground::test::Contestant {
  Score banks(const Game& game, int player) const override {
    return player == game.turn ? Contestant::banks(game, player) : 0;
  }
};

int main() { return OnlyPasserBanks().run(); }
