#pragma once

#include <memory>

#include "plyground/invisible/solver.h"

namespace plyground::study {

/// A study is too often copied to hold its Solution, yet reading, editing and drawing it ask for
/// the same one in turn. So each thread keeps its last two, and finds any that someone still holds.
std::shared_ptr<const invisible::Solution> solution_of(const invisible::Decks& decks);

}  // namespace plyground::study
