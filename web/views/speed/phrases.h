// The names, icons and colours that every part of the Speed view shares.
#pragma once

#include <string>

#include "plyground/speed/trace.h"
#include "web/ui/ui.h"

namespace plyground::web::speed_view {

using speed::Action;
using speed::Card;
using speed::Robot;

/// As on its face: "10" for the judge's X.
std::string rank_label(int rank);

/// Such as "10♠".
std::string card_label(Card card);

Message milliseconds(int ms);

/// "Robot A", or "You" in a duel.
Message player_name(Robot robot, bool duel);

/// A job in a word or two, such as "Move left".
Message job_name(Action job);

/// What happens, without saying to whom: "moves 10♠ left".
Message deed(const speed::Event& event);

const char* action_icon(Action action);

Color player_color(const Theme& theme, Robot robot);

}  // namespace plyground::web::speed_view
