#include "tests/invisible/twin/contestant.h"

class OnePassEnds : public plyground::test::Contestant {
  bool is_over(const Game& game) const override { return game.passes == 1; }
};

int main() { return OnePassEnds().run(); }
