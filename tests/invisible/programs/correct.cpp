#include "tests/invisible/twin/contestant.h"

int main() { return plyground::test::Contestant().run(); }
