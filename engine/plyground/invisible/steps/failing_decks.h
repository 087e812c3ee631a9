#pragma once

#include <optional>

#include "plyground/invisible/decks.h"
#include "plyground/invisible/steps/stepping.h"

namespace plyground::invisible {

/// A few cards on which a memo without these parts of its key gives a wrong answer. They are always
/// the same, and there are some for every key but the whole one.
std::optional<Decks> failing_decks(KeyParts omitted);

}  // namespace plyground::invisible
