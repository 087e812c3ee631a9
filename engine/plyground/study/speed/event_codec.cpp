#include "plyground/study/speed/event_codec.h"

#include <utility>

#include "plyground/speed/trace.h"

namespace plyground::study {

using speed::Action;
using speed::Card;
using speed::kActions;
using speed::kLatestTimeMs;
using speed::kPackSize;
using speed::Robot;

int read_between(BitReader& in, int low, int high) {
  const auto value = static_cast<int>(in.number(high));
  return in.require(value >= low) ? value : low;
}

void write_time(BitWriter& out, int& previous_ms, int time_ms) {
  out.number(time_ms - std::exchange(previous_ms, time_ms));
}
int read_time(BitReader& in, int& previous_ms) {
  return previous_ms += read_between(in, 0, kLatestTimeMs - previous_ms);
}

void write_robot(BitWriter& out, Robot robot) { out.flag(robot == Robot::kB); }
Robot read_robot(BitReader& in) { return in.flag() ? Robot::kB : Robot::kA; }

void write_winner(BitWriter& out, std::optional<Robot> winner) {
  out.flag(winner.has_value());
  if (winner) write_robot(out, *winner);
}
std::optional<Robot> read_winner(BitReader& in) {
  return in.flag() ? std::optional(read_robot(in)) : std::nullopt;
}

void write_events(BitWriter& out, const std::vector<speed::Event>& events) {
  out.number(std::ssize(events));
  for (int time_ms = 0; const speed::Event& event : events) {
    write_time(out, time_ms, event.time_ms);
    write_robot(out, event.robot);
    out.below(static_cast<int>(event.action), kActions);
    if (event.action != Action::kWait) out.below(event.card.strength, kPackSize);
  }
}

std::vector<speed::Event> read_events(BitReader& in) {
  std::vector<speed::Event> events(in.count(speed::kMostEventsOfADeal));
  in.require(!events.empty());
  for (int time_ms = 0; speed::Event& event : events) {
    event = {read_time(in, time_ms), read_robot(in), static_cast<Action>(in.below(kActions))};
    if (event.action != Action::kWait) event.card = Card::of(in.below(kPackSize));
    if (event.action < Action::kWait) event.due_ms = time_ms + duration_ms(event.action, {});
  }
  return events;
}

void write_deal_output(BitWriter& out, const DealOutput& output) {
  write_winner(out, output.winner);
  out.flag(!output.events.empty());
  if (!output.events.empty()) write_events(out, output.events);
}

DealOutput read_deal_output(BitReader& in) {
  DealOutput output{read_winner(in)};
  if (in.flag()) output.events = read_events(in);
  return output;
}

}  // namespace plyground::study
