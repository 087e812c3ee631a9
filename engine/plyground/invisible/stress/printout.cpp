#include "plyground/invisible/stress/printout.h"

#include <array>

#include "plyground/invisible/explain.h"
#include "plyground/invisible/format.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::invisible {
namespace {

std::optional<Message> broken_rule(const Decks& decks, const State& state, const Step& step) {
  const Position& position = state.position;
  const int mover = number_of(position.mover);
  if (position.is_over()) return "invisible:diverges_over";
  if (step.player != position.mover) return Message("invisible:diverges_turn", mover);
  if (!is_legal(decks, position, step.move())) return Message("invisible:diverges_no_card", mover);
  if (step.card && *step.card != next_card(decks, position)) {
    return Message("invisible:diverges_card", mover, code_of(next_card(decks, position)),
                   code_of(*step.card));
  }
  const PerPlayer<Points> scores = after(decks, state, step.move()).banked;
  if (step.scores && *step.scores != scores) {
    return Message("invisible:diverges_scores", step.scores->first, step.scores->second,
                   scores.first, scores.second);
  }
  return std::nullopt;
}

/// The words of the next line that has any, without its comment. Stops at one word too many.
bool read_words(Scanner& scanner, std::vector<std::string_view>& words) {
  constexpr std::size_t kMostWords = 8;
  words.clear();
  while (words.empty() && !scanner.peek().empty()) {
    bool comment = false;
    do {
      const std::string_view word = scanner.next();
      comment = comment || word.starts_with('#');
      if (!comment && words.size() < kMostWords) words.push_back(word);
    } while (!scanner.at_line_end());
  }
  return !words.empty();
}

std::optional<Step> parse_step(const std::vector<std::string_view>& words) {
  if (words[0] != "1" && words[0] != "2") return std::nullopt;
  const Player player = words[0] == "1" ? Player::kFirst : Player::kSecond;
  if (words.size() == 2 && words[1] == name_of(Move::kPass)) return Step{player};
  if (words.size() != 3 || words[1] != name_of(Move::kPlay)) return std::nullopt;
  const Result<Card> card = read_card(words[2]);
  return card ? std::optional(Step{player, *card}) : std::nullopt;
}

/// Fails with the kind of a message about the line.
std::expected<MemoEntry, const char*> parse_entry(const std::vector<std::string_view>& words) {
  std::array<std::int64_t, 6> numbers{};
  if (words.size() != numbers.size() + 1) return std::unexpected("invisible:memo_form");
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const std::optional<std::int64_t> number = parse_integer(words[index + 1]);
    if (!number) return std::unexpected("invisible:memo_form");
    numbers[index] = *number;
  }
  const auto [first, second, height, player, passes, value] = numbers;
  if (player != 1 && player != 2) return std::unexpected("invisible:memo_player");
  return MemoEntry{{first, second}, height, kPlayers[player - 1], passes, value};
}

}  // namespace

Steps steps_of(const Decks& decks, std::span<const Move> line) {
  Steps steps;
  State state;
  for (const Move move : line) {
    Step& step = steps.emplace_back();
    step.player = state.position.mover;
    if (move == Move::kPlay) step.card = next_card(decks, state.position);
    state = after(decks, state, move);
    step.scores = state.banked;
  }
  return steps;
}

std::optional<Divergence> first_divergence(const Solution& solution, const Steps& steps) {
  const Decks& decks = solution.decks();
  Line agreed;
  State state;
  for (const Step& step : steps) {
    if (auto cause = broken_rule(decks, state, step)) return Divergence{agreed, *std::move(cause)};
    const Move move = step.move();
    const Points outcome = solution.outcome_after(state, solution.answer(), move);
    if (outcome != solution.answer()) {
      return Divergence{agreed,
                        {"invisible:diverges_move", number_of(step.player),
                         move_phrase(decks, state.position, move),
                         seen_by(step.player, solution.answer() - outcome)}};
    }
    agreed.push_back(move);
    state = after(decks, state, move);
  }
  if (state.position.is_over()) return std::nullopt;
  return Divergence{agreed, {"invisible:diverges_early", number_of(state.position.mover)}};
}

Result<Printout> read_printout(std::string_view text) {
  Scanner scanner(text);
  Printout printout;
  for (std::vector<std::string_view> words; read_words(scanner, words);) {
    const auto refuse = [&](const char* cause) {
      const std::string_view line(words.front().begin(), words.back().end());
      return fail({cause, excerpt(line)}, scanner.locate(words.front()));
    };
    if (printout.answer) return refuse("invisible:output_after_answer");
    if (words[0] == "memo") {
      const auto entry = parse_entry(words);
      if (!entry) return refuse(entry.error());
      printout.memo.push_back(*entry);
      continue;
    }
    if (const std::optional<Step> step = parse_step(words)) {
      printout.steps.push_back(*step);
      continue;
    }
    if (words.size() == 1) printout.answer = parse_answer(words[0]);
    if (!printout.answer) return refuse("invisible:output_unreadable");
  }
  if (printout.steps.empty() && printout.memo.empty() && !printout.answer)
    return fail("invisible:output_empty");
  return printout;
}

}  // namespace plyground::invisible
