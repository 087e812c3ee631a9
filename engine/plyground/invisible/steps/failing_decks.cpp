#include "plyground/invisible/steps/failing_decks.h"

#include "plyground/invisible/generate.h"
#include "plyground/invisible/steps/search_run.h"

namespace plyground::invisible {

std::optional<Decks> failing_decks(KeyParts omitted) {
  constexpr int kTries = 300;
  constexpr int kJammerPercent = 30;
  constexpr int kHighestScore = 9;
  Random random(1);
  for (int tries = 0; tries < kTries; ++tries) {
    Decks decks;
    for (const Player player : kPlayers) {
      decks[player] = random_deck(random, random.between(2, 3), kJammerPercent, kHighestScore);
    }
    const Solution solution(decks);
    SearchRun run(solution, Algorithm::kMemoised, omitted);
    run.advance(kMaxCalls);
    if (run.answer() != solution.answer()) return decks;
  }
  return std::nullopt;
}

}  // namespace plyground::invisible
