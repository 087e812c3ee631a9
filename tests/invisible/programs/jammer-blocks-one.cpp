#include "tests/invisible/twin/contestant.h"

class JammerBlocksOne : public plyground::test::Contestant {
  bool blocks(const Game& /*game*/, int jammer, int card) const override {
    return jammer == card + 1;
  }
};

int main() { return JammerBlocksOne().run(); }
