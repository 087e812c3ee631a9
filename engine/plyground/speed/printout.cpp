#include "plyground/speed/printout.h"

#include <algorithm>

#include "plyground/speed/trace.h"
#include "plyground/text/sample.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::speed {
namespace {

/// Whether an event can only open the next game: a flip or a landing as early as the trace's first
/// event, that comes after later ones or for the second time.
bool opens_next_game(const Event& event, const std::vector<Event>& events) {
  if (event.action != Action::kFlip && event.action != Action::kLand) return false;
  if (events.empty() || event.time_ms > events.front().time_ms) return false;
  return event.time_ms < events.back().time_ms ||
         std::ranges::any_of(
             events,
             [&event](const Event& earlier) {
               return earlier.robot == event.robot && earlier.action == event.action;
             });
}

/// An output may be copied with its heading, but not with anything above that.
Sample without_heading(std::string_view text) {
  const Result<Sample> sample = split_sample(text);
  const bool is_headed =
      sample && sample->input.size() < text.size() && Scanner(sample->input).peek().empty();
  return is_headed ? *sample : Sample{.output = text};
}

class PrintoutReader {
 public:
  PrintoutReader(std::string_view text, int deals)
      : sample_(without_heading(text)), scanner_(sample_.output) {
    printout_.winners.resize(deals);
  }

  Result<Printout> read() && {
    if (scanner_.peek().empty()) return fail("speed:empty_printout");
    while (!scanner_.peek().empty()) {
      const std::string_view word = scanner_.next();
      if (!word.starts_with('#')) PLY_CHECK(read_line(word));
      if (!word.starts_with('#') && !scanner_.at_line_end() && !scanner_.peek().starts_with('#')) {
        return refuse("speed:printout_extra", scanner_.next());
      }
      while (!scanner_.at_line_end()) scanner_.next();
    }
    return std::move(printout_);
  }

 private:
  Result<void> read_line(std::string_view word) {
    if (word == "deal") return read_heading();
    if (const std::optional<Robot> winner = parse_robot(word)) return read_answer(*winner, word);
    const std::optional<std::int64_t> time_ms = parse_integer(word);
    if (!time_ms || *time_ms < 0 || *time_ms > kLatestTimeMs) {
      return refuse("speed:printout_line", word);
    }
    return read_event(static_cast<int>(*time_ms), word);
  }

  Result<void> read_heading() {
    const std::string_view word = next_on_line();
    const std::optional<std::int64_t> number = parse_integer(word);
    if (!number || *number <= deal_) return refuse("speed:printout_heading", word);
    if (*number > std::ssize(printout_.winners)) return too_many_deals(word);
    deal_ = static_cast<int>(*number) - 1;
    return {};
  }

  Result<void> read_answer(Robot winner, std::string_view first_word) {
    if (next_on_line() != "wins.") return refuse("speed:printout_line", first_word);
    if (deal_ == std::ssize(printout_.winners)) return too_many_deals(first_word);
    printout_.winners[deal_++] = winner;
    return {};
  }

  Result<void> read_event(int time_ms, std::string_view first_word) {
    const std::string_view robot_word = next_on_line();
    const std::optional<Robot> robot = parse_robot(robot_word);
    if (!robot) return refuse("speed:printout_robot", robot_word);
    const std::string_view action_word = next_on_line();
    const std::optional<Action> action = parse_action(action_word);
    if (!action) return refuse("speed:printout_action", action_word);
    Event event{time_ms, *robot, *action};
    if (event.action != Action::kWait) {
      const std::string_view card_word = next_on_line();
      const std::optional<Card> card = parse_card(card_word);
      if (!card) return refuse("speed:not_a_card", card_word);
      event.card = *card;
    }
    if (event.action < Action::kWait) event.due_ms = time_ms + duration_ms(event.action, {});
    return add_event(event, first_word);
  }

  Result<void> add_event(const Event& event, std::string_view first_word) {
    // A program that prints no answers goes straight from one deal to the next.
    const auto traced = printout_.events.find(deal_);
    if (traced != printout_.events.end() &&
        (printout_.winners[deal_] || opens_next_game(event, traced->second))) {
      ++deal_;
    }
    if (deal_ == std::ssize(printout_.winners)) return too_many_deals(first_word);
    std::vector<Event>& events = printout_.events[deal_];
    if (!events.empty() && event.time_ms < events.back().time_ms) {
      return refuse("speed:printout_time", first_word);
    }
    if (events.size() == kMostEventsOfADeal) {
      return fail({"speed:printout_events", kMostEventsOfADeal}, locate(first_word));
    }
    if (event.action == Action::kWin) printout_.winners[deal_] = event.robot;
    events.push_back(event);
    return {};
  }

  Location locate(std::string_view word) const { return sample_.in_text(scanner_.locate(word)); }

  std::string_view next_on_line() {
    return scanner_.at_line_end() ? scanner_.rest().substr(0, 0) : scanner_.next();
  }

  std::unexpected<Error> refuse(const char* kind, std::string_view word) const {
    return fail({kind, excerpt(word)}, locate(word));
  }

  std::unexpected<Error> too_many_deals(std::string_view word) const {
    return fail({"speed:printout_deals", printout_.winners.size()}, locate(word));
  }

  Sample sample_;
  Scanner scanner_;
  Printout printout_;
  int deal_ = 0;
};

}  // namespace

Result<Printout> read_printout(std::string_view text, int deals) {
  return PrintoutReader(text, deals).read();
}

bool looks_like_printout(std::string_view text) {
  Scanner scanner(without_heading(text).output);
  std::string_view first = scanner.next();
  for (; first.starts_with('#'); first = scanner.next()) {
    while (!scanner.at_line_end()) scanner.next();
  }
  if (scanner.at_line_end()) return false;
  const std::string_view second = scanner.next();
  if (first == "deal") return parse_integer(second).has_value();
  if (parse_robot(first)) return second.starts_with("win");
  return parse_integer(first) && parse_robot(second);
}

}  // namespace plyground::speed
