#include "tests/invisible/twin/contestant.h"

class CountSurvivesCard : public plyground::test::Contestant {
  int passes_after_play(const Game& game) const override { return game.passes; }
};

int main() { return CountSurvivesCard().run(); }
