#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plyground/invisible/decks.h"
#include "plyground/text/result.h"

namespace plyground::invisible {

/// How the judge's format writes a jammer.
inline constexpr int kJammerCode = -1;

constexpr int code_of(Card card) { return card.is_jammer() ? kJammerCode : card.score; }

/// One card as the judge's format writes it.
Result<Card> read_card(std::string_view word);

/// Reads the judge's format, refusing a deck of more than `max_cards` before reading it. O(text).
Result<Decks> read_decks(std::string_view text, int max_cards = kMaxCards);

/// The judge's format, with a final newline.
std::string write_decks(const Decks& decks);

/// The ways in which the decks exceed the judge's constraints.
std::vector<Message> beyond_the_judge(const Decks& decks);

}  // namespace plyground::invisible
