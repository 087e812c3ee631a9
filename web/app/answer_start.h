#pragma once

#include <string>

#include "plyground/study/study.h"

namespace plyground::web {

/// The first `max_bytes` of the study's answer. Of many Speed deals it plays only those it needs.
std::string answer_start(const study::Study& study, std::size_t max_bytes);

}  // namespace plyground::web
