#include "web/app/question_texts.h"

#include "plyground/invisible/explain.h"
#include "plyground/speed/reasons.h"
#include "plyground/study/lesson/questions.h"
#include "web/views/speed/phrases.h"

namespace plyground::web {
namespace {

using speed_view::card_label;
using speed_view::deed;
using study::Question;

void tell_next_event(const study::SpeedStudy& moment, std::vector<Message>& lines) {
  const speed::Trace trace = moment.trace();
  const int index = study::next_event(trace, moment.cursor_ms);
  const speed::Event& event = trace.events[index];
  lines.emplace_back("lesson:event", event.time_ms, name(event.robot), deed(event));
  lines.push_back(speed::joined(explain(trace, {card_label})[index]));
}

void tell_seats(const study::SpeedStudy& study, std::vector<Message>& lines) {
  const speed::Table table = table_at(study.trace(), study.cursor_ms);
  for (const speed::Robot robot : speed::kRobots) {
    const speed::Seat& seat = table.seats[robot];
    std::string hand;
    for (const speed::Card card : seat.held()) (hand += ' ') += card_label(card);
    const std::vector<speed::Card>& pile = table.piles[robot];
    lines.emplace_back("lesson:seat", name(robot), hand.empty() ? " –" : hand, seat.deck.size(),
                       pile.empty() ? "–" : card_label(pile.back()));
    if (!seat.job) continue;
    lines.emplace_back("speed:headline", name(robot), deed(*seat.job), seat.job->time_ms,
                       seat.job->due_ms);
  }
}

}  // namespace

std::vector<Message> reply_choices(const study::Study& moment, Question question) {
  std::vector<Message> choices;
  if (const auto* deals = std::get_if<study::SpeedStudy>(&moment)) {
    for (const speed::Event& event : study::event_choices(deals->trace(), deals->cursor_ms)) {
      choices.emplace_back("lesson:choice", name(event.robot), deed(event));
    }
  }
  const auto* decks = std::get_if<study::InvisibleStudy>(&moment);
  if (decks != nullptr && question == Question::kBestMove) {
    const invisible::State state = replay(*decks->decks(), decks->path()).back();
    const invisible::Card card = next_card(*decks->decks(), state.position);
    choices.push_back(card.is_jammer() ? "lesson:play_jammer"
                                       : Message("invisible:choose_play", card.score));
    choices.emplace_back("invisible:choose_pass");
  }
  return choices;
}

std::vector<Message> tell_solution(const study::Study& moment, Question question) {
  std::vector<Message> lines;
  if (const auto* deals = std::get_if<study::SpeedStudy>(&moment)) tell_next_event(*deals, lines);
  const auto* decks = std::get_if<study::InvisibleStudy>(&moment);
  if (decks == nullptr) return lines;
  const study::NodeValues values = study::node_values(*decks);
  if (question == Question::kValue) {
    lines.emplace_back("lesson:value", values.value, invisible::result_phrase(values.value));
  } else {
    lines.emplace_back("lesson:both_moves", invisible::result_phrase(values.after[0]),
                       invisible::result_phrase(values.after[1]));
  }
  return lines;
}

std::vector<Message> tell_position(const study::Study& study) {
  std::vector<Message> lines;
  if (const auto* deals = std::get_if<study::SpeedStudy>(&study)) tell_seats(*deals, lines);
  if (const auto* decks = std::get_if<study::InvisibleStudy>(&study)) {
    const invisible::Decks& cards = *decks->decks();
    const invisible::State state = replay(cards, decks->path()).back();
    lines.emplace_back("invisible:scores", decks->cursor(), state.banked.first,
                       state.banked.second);
    for (const invisible::StackedCard& stacked : stack_of(cards, state.position)) {
      lines.push_back(explain_card(stacked));
    }
    lines.push_back(explain_ending(state.position));
  }
  return lines;
}

}  // namespace plyground::web
