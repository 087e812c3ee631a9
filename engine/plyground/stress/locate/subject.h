// All that localisation needs of a game and of the failure, so that the rest knows no game.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "plyground/base/random.h"
#include "plyground/stress/locate/edits/mutations.h"
#include "plyground/stress/locate/trials/trials.h"

namespace plyground::stress::locating {

using Tests = std::vector<Test>;

struct Subject {
  Verdict verdict = Verdict::kWrongAnswer;
  std::string_view source;
  bool repeats = true;
  Tests failing;  // the shrunk failure, and then others
  Tests samples;  // that may pass or fail, the cheapest first
  Tests screen;   // a cheap sample of what a fix must pass
  Tests fresh;    // what it must pass: extreme cases, aimed ones, and some for each misreading
  std::function<Tests()> more_fresh;
  Vocabulary vocabulary;
  std::optional<Check> traceback;  // of the shrunk failure, as it was judged
};

}  // namespace plyground::stress::locating
