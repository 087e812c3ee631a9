// What the lesson bar and a screen reader say of a question. web/lesson adds the prompts.
#pragma once

#include <vector>

#include "plyground/study/study.h"

namespace plyground::web {

/// The replies to choose from, if the question has any. `moment` is the study that it is about.
std::vector<Message> reply_choices(const study::Study& moment, study::Question question);

/// The engine's answer, and its reason. Territory's is on the board instead.
std::vector<Message> tell_solution(const study::Study& moment, study::Question question);

/// Where a game of Speed or Invisible stands, with nothing of what is to come.
std::vector<Message> tell_position(const study::Study& study);

}  // namespace plyground::web
