#include "plyground/speed/trace_text.h"

#include <tuple>

#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::speed {
namespace {

constexpr std::array<std::string_view, 11> kActionNames{"flip",     "right",  "left", "draw",
                                                        "return",   "wait",   "land", "drawn",
                                                        "returned", "cancel", "win"};

std::optional<Robot> parse_robot(std::string_view word) {
  for (const Robot robot : kRobots) {
    if (word == name(robot)) return robot;
  }
  return std::nullopt;
}

class PrintoutReader {
 public:
  PrintoutReader(std::string_view text, int deals) : scanner_(text) {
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
    if (const std::optional<Robot> winner = parse_robot(word)) return read_verdict(*winner, word);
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

  Result<void> read_verdict(Robot winner, std::string_view first_word) {
    if (next_on_line() != "wins.") return refuse("speed:printout_line", first_word);
    if (deal_ == std::ssize(printout_.winners)) return too_many_deals(first_word);
    printout_.winners[deal_++] = winner;
    return {};
  }

  Result<void> read_event(int time_ms, std::string_view first_word) {
    // A program that prints no verdicts goes straight from one deal's win to the next deal.
    if (deal_ < std::ssize(printout_.winners) && printout_.winners[deal_]) ++deal_;
    if (deal_ == std::ssize(printout_.winners)) return too_many_deals(first_word);
    std::vector<Event>& events = printout_.events[deal_];
    if (!events.empty() && time_ms < events.back().time_ms) {
      return refuse("speed:printout_time", first_word);
    }
    if (events.size() == kMostEventsOfADeal) {
      return fail({"speed:printout_events", kMostEventsOfADeal}, scanner_.locate(first_word));
    }

    const std::string_view robot_word = next_on_line();
    const std::optional<Robot> robot = parse_robot(robot_word);
    if (!robot) return refuse("speed:printout_robot", robot_word);
    const std::string_view action_word = next_on_line();
    const auto known = std::ranges::find(kActionNames, action_word);
    if (known == kActionNames.end()) return refuse("speed:printout_action", action_word);
    Event event{time_ms, *robot, static_cast<Action>(known - kActionNames.begin())};
    if (event.action != Action::kWait) {
      const std::string_view card_word = next_on_line();
      const std::optional<Card> card = parse_card(card_word);
      if (!card) return refuse("speed:not_a_card", card_word);
      event.card = *card;
    }
    if (event.action < Action::kWait) event.due_ms = time_ms + duration_ms(event.action, {});
    if (event.action == Action::kWin) printout_.winners[deal_] = event.robot;
    events.push_back(event);
    return {};
  }

  std::string_view next_on_line() {
    return scanner_.at_line_end() ? scanner_.rest().substr(0, 0) : scanner_.next();
  }

  std::unexpected<Error> refuse(const char* kind, std::string_view word) const {
    return fail({kind, excerpt(word)}, scanner_.locate(word));
  }

  std::unexpected<Error> too_many_deals(std::string_view word) const {
    return fail({"speed:printout_deals", printout_.winners.size()}, scanner_.locate(word));
  }

  Scanner scanner_;
  Printout printout_;
  int deal_ = 0;
};

/// Sorts by time, then as the engine lists an instant: cancel, completions, win, starts.
auto sort_key(const Event& event) {
  const int phase = is_start(event.action)            ? 3
                    : event.action == Action::kWin    ? 2
                    : event.action == Action::kCancel ? 0
                                                      : 1;
  return std::tuple(event.time_ms, phase, event.robot, event.action, event.card);
}

}  // namespace

std::string_view name(Action action) { return kActionNames[static_cast<int>(action)]; }

std::string write_event(const Event& event) {
  std::string line = std::to_string(event.time_ms);
  line.append(" ").append(name(event.robot)).append(" ").append(name(event.action));
  if (event.action != Action::kWait) line.append(" ").append(name(event.card));
  return line;
}

Result<Printout> read_printout(std::string_view text, int deals) {
  return PrintoutReader(text, deals).read();
}

int Departure::time_ms() const {
  return std::min(expected ? expected->time_ms : kLatestTimeMs,
                  found ? found->time_ms : kLatestTimeMs);
}

std::optional<Departure> compare(std::vector<Event> expected, std::vector<Event> found) {
  std::array<bool, kActionNames.size()> printed{};
  for (const Event& event : found) printed[static_cast<int>(event.action)] = true;
  std::erase_if(expected,
                [&](const Event& event) { return !printed[static_cast<int>(event.action)]; });
  std::ranges::stable_sort(expected, {}, sort_key);
  std::ranges::stable_sort(found, {}, sort_key);

  const auto [ours, theirs] = std::ranges::mismatch(expected, found, {}, sort_key, sort_key);
  Departure departure;
  if (ours != expected.end()) departure.expected = *ours;
  if (theirs != found.end()) departure.found = *theirs;
  if (!departure.expected && !departure.found) return std::nullopt;
  return departure;
}

Message describe(const Departure& departure) {
  const auto& [expected, found] = departure;
  if (!found) return {"speed:event_missing", write_event(*expected)};
  if (!expected) return {"speed:event_extra", write_event(*found)};
  return {"speed:event_differs", write_event(*expected), write_event(*found)};
}

std::optional<Message> find_fault(const Printout& printout, int index, const Deal& deal,
                                  const Durations& durations) {
  if (const auto printed = printout.events.find(index); printed != printout.events.end()) {
    const auto departure = compare(trace(deal, durations).events, printed->second);
    if (departure) return describe(*departure);
  } else if (!printout.winners[index]) {
    return "speed:verdict_missing";
  }
  const Robot winner = play(deal, durations).winner;
  if (printout.winners[index].value_or(winner) == winner) return std::nullopt;
  return Message("speed:verdict_differs", name(winner), name(other(winner)));
}

}  // namespace plyground::speed
