// What a reading says about cards and choices, apart from time.
#pragma once

#include <array>
#include <optional>

#include "plyground/speed/hunt/misreading.h"
#include "plyground/speed/trace.h"

namespace plyground::speed {

/// Slot 0 is the rightmost.
using Slots = std::array<std::optional<Card>, kHandSize>;

struct Choice {
  int slot = 0;
  Action move = Action::kMoveRight;
};

bool is_stronger(Reading reading, Card card, Card rival);

/// The move that a robot with this hand makes, if it has one.
std::optional<Choice> choose_move(Reading reading, const Slots& hand, Card right_top,
                                  Card left_top);

/// The slot from which a robot without a deck restarts. The hand must hold a card.
int choose_flip(Reading reading, const Slots& hand);

}  // namespace plyground::speed
