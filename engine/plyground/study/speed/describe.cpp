#include "plyground/speed/judge_format.h"
#include "plyground/speed/trace.h"
#include "plyground/study/speed/speed_study.h"
#include "plyground/text/json.h"

namespace plyground::study {
namespace {

using speed::Robot;

constexpr std::array kTabNames{"why", "what-if", "deals", "play", "check", "steps"};
constexpr std::array kKeyNames{"number", "winner", "length", "races"};

template <typename T>
Json name_or_null(const std::optional<T>& value) {
  return value ? Json(speed::name(*value)) : Json();
}

Json describe_deal(const speed::Deal& deal) {
  return {{"A", speed::write_cards(deal.deck(Robot::kA))},
          {"B", speed::write_cards(deal.deck(Robot::kB))}};
}

Json describe_outcome(const std::optional<speed::Outcome>& outcome) {
  if (!outcome) return {};
  return {
      {"winner", name(outcome->winner)}, {"end_ms", outcome->end_ms}, {"races", outcome->races}};
}

Json describe_durations(const speed::Durations& durations) {
  const auto& [flip, right, left, draw, back] = durations;
  return {{"flip", flip}, {"right", right}, {"left", left}, {"draw", draw}, {"return", back}};
}

Json describe_duel(const PlayedDuel& duel) {
  Json orders = Json::array();
  for (const speed::Order& order : duel.play.orders) {
    orders.push_back(
        {{"time_ms", order.time_ms}, {"card", name(order.card)}, {"pile", name(order.pile)}});
  }
  return {{"handicap_percent", duel.play.handicap_percent},
          {"played_ms", duel.play.played_ms},
          {"orders", orders},
          {"deal", duel.index + 1},
          {"cards", describe_deal(duel.deal)},
          {"durations_ms", describe_durations(duel.durations)},
          {"outcome", describe_outcome(outcome(duel.trace()))}};
}

Json describe_events(const std::vector<speed::Event>& events) {
  Json lines = Json::array();
  for (const speed::Event& event : events) lines.push_back(write_event(event));
  return lines;
}

Json describe_set_aside(const std::vector<SetAsideOutput>& outputs) {
  Json described = Json::array();
  for (const SetAsideOutput& output : outputs) {
    described.push_back({{"cards", describe_deal(output.deal)},
                         {"winner", name_or_null(output.printed.winner)},
                         {"events", describe_events(output.printed.events)}});
  }
  return described;
}

Json describe_summary(const StressSummary& summary) {
  Json suspects = Json::array();
  for (const speed::Reading suspect : summary.suspects) suspects.push_back(id(suspect));
  return {{"diagnosed", summary.diagnosed}, {"suspects", suspects}};
}

Json describe_printout(const speed::Printout& printout) {
  std::string winners;
  for (const std::optional<Robot> winner : printout.winners)
    winners += winner ? name(*winner) : "-";
  Json traces = Json::array();
  for (const auto& [index, events] : printout.events) {
    traces.push_back({{"deal", index + 1}, {"events", describe_events(events)}});
  }
  return {{"winners", winners}, {"traces", traces}};
}

}  // namespace

Json describe(const SpeedStudy& study) {
  Json edits = Json::array();
  for (const auto& [index, deal] : *study.edits) {
    edits.push_back({{"deal", index + 1}, {"original", describe_deal((*study.originals)[index])}});
  }
  Json duels = Json::array();
  for (const Shared<PlayedDuel>& duel : study.duels) duels.push_back(describe_duel(*duel));
  std::string sample_output;
  for (const Robot winner : *study.sample_output) sample_output += name(winner);
  return {
      {"deals", study.size()},
      {"deal", study.current + 1},
      {"cards", describe_deal(study.deal(study.current))},
      {"outcome", describe_outcome(outcome(study.trace()))},
      {"edits", edits},
      {"durations_ms", describe_durations(study.durations)},
      {"cursor_ms", study.cursor_ms},
      {"step", study.step},
      {"speed_percent", study.speed_percent},
      {"window", {{"start_ms", study.window.start_ms}, {"span_ms", study.window.span_ms}}},
      {"selected_bar", study.selected_bar ? Json(*study.selected_bar) : Json()},
      {"picked_card", name_or_null(study.picked_card)},
      {"tab", kTabNames[static_cast<int>(study.tab)]},
      {"list",
       {{"sort", kKeyNames[static_cast<int>(study.query.key)]},
        {"descending", study.query.descending},
        {"winner", name_or_null(study.query.winner)},
        {"least_races", study.query.least_races}}},
      {"handicap_percent", study.handicap_percent},
      {"duel", study.duel() != nullptr ? describe_duel(*study.duel()) : Json()},
      {"duels", duels},
      {"printout", study.printout ? describe_printout(study.printout->whole()) : Json()},
      {"misreading", study.misreading},
      {"set_aside", describe_set_aside(*study.set_aside)},
      {"stress_verdict", study.stress_summary ? describe_summary(*study.stress_summary) : Json()},
      {"sample_output", sample_output},
  };
}

}  // namespace plyground::study
