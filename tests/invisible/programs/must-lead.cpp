#include "tests/invisible/twin/contestant.h"

class MustLead : public plyground::test::Contestant {
  bool may_pass(const Game& game) const override { return !game.stack.empty(); }
};

int main() { return MustLead().run(); }
