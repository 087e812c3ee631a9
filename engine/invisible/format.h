#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "plyground/invisible/rules.h"
#include "plyground/text/result.h"

namespace plyground::invisible {

/// How the judge's format writes a jammer.
inline constexpr int kJammerCode = -1;

constexpr int code_of(Card card) { return card.is_jammer() ? kJammerCode : card.score; }

/// One card as the judge's format writes it.
Result<Card> read_card(std::string_view word);

/// Reads the judge's format, refusing a deck of more than `max_cards` before reading it. O(text).
Result<Decks> read_decks(std::string_view text, int max_cards = kMaxCards);

/// The decks with one card replaced by those that `text` lists: one, several or none. An `index`
/// past the last card adds them. A deck keeps from 1 to kMaxCardsExplored cards.
Result<Decks> edit_card(Decks decks, Player owner, int index, std::string_view text);

/// The judge's format, with a final newline.
std::string write_decks(const Decks& decks);

/// A legal move as `--line` writes it: "1 play 100", "2 play -1" or "1 pass".
std::string write_move(const Decks& decks, const Position& position, Move move);

/// The ways in which the decks exceed the judge's constraints.
std::vector<Message> beyond_the_judge(const Decks& decks);

}  // namespace plyground::invisible
