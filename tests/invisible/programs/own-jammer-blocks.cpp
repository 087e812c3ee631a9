#include "tests/invisible/twin/contestant.h"

class OwnJammerBlocks : public plyground::test::Contestant {
  bool blocks(const Game& /*game*/, int jammer, int card) const override { return jammer > card; }
};

int main() { return OwnJammerBlocks().run(); }
