// What the study's own program does to it.
#pragma once

#include <string>

#include "plyground/study/territory/operations.h"

namespace plyground::study {

struct BotMatch {
  std::string opponent;  // as in `Seating`
  bool moves_first = true;
  bool on_new_field = false;   // else on that of the match on screen
  std::string opponent_title;  // for the record, if it is a built-in bot
};

/// Adds a match of the program against the opponent, seats them, and opens it in the Play tab.
Result<void> start_bot_match(TerritoryStudy& study, const BotMatch& wanted);

bool seats_program(const TerritoryStudy& study);

/// The seed of a program's match. It goes with the field, so that a second match differs from the
/// first only by what has been changed in the code.
int match_seed(const Analysis& analysis);

/// For a request about the cursor's position: the seed that the team's program had on this line,
/// if that is known.
int request_seed(const Analysis& analysis);

/// `play_turn`, keeping what the program said.
Result<void> play_program_turn(TerritoryStudy& study, const territory::Orders& orders,
                               territory::BotOutput output);

}  // namespace plyground::study
