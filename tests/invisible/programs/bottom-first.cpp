#include "tests/invisible/twin/contestant.h"

class BottomFirst : public plyground::test::Contestant {
  int place_in_deck(int player, int used) const override { return size(player) - 1 - used; }
};

int main() { return BottomFirst().run(); }
