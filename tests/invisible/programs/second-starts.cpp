#include "tests/invisible/twin/contestant.h"

class SecondStarts : public plyground::test::Contestant {
  int first_turn() const override { return 1; }
};

int main() { return SecondStarts().run(); }
