#include "tests/invisible/twin/contestant.h"

class AnyPassCounts : public plyground::test::Contestant {
  bool pass_counts(const Game& /*game*/) const override { return true; }
};

int main() { return AnyPassCounts().run(); }
