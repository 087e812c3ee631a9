// A study's answer, a few lines at a time. Of many Speed deals only those asked for are played.
// While a question or a game is open, it is a question mark.
#pragma once

#include <string>

#include "plyground/study/study.h"

namespace plyground::web {

int count_answer_lines(const study::Study& study);

/// At most `count` lines from line `first`, which is counted from 0, without the last line feed.
std::string answer_lines(const study::Study& study, int first, int count);

}  // namespace plyground::web
