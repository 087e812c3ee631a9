#include "tests/invisible/twin/contestant.h"

class JammerScores : public plyground::test::Contestant {
  int worth(int value) const override { return value; }
};

int main() { return JammerScores().run(); }
