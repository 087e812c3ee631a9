#include "tests/invisible/twin/contestant.h"

class PasserLeads : public plyground::test::Contestant {
  int turn_after_pass(const Game& game) const override {
    return game.stack.empty() ? 1 - game.turn : game.turn;
  }
};

int main() { return PasserLeads().run(); }
