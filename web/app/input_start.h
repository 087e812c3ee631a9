#pragma once

#include <string>

#include "plyground/study/study.h"

namespace plyground::web {

/// The first `most_bytes` of the study's input text, in time that does not grow with the rest.
std::string input_start(const study::Study& study, std::size_t most_bytes);

/// Whether two studies have the same input text. O(1) for deals or decks that they share.
bool same_input(const study::Study& a, const study::Study& b);

}  // namespace plyground::web
