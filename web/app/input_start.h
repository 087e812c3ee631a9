#pragma once

#include <string>

#include "plyground/study/study.h"

namespace plyground::web {

/// The first `most_bytes` of the study's input text, in time that does not grow with the rest.
std::string input_start(const study::Study& study, std::size_t most_bytes);

}  // namespace plyground::web
