#include "plyground/speed/judge_format.h"
#include "plyground/speed/trace_text.h"
#include "plyground/study/speed/speed_study.h"
#include "plyground/text/json.h"

namespace plyground::study {
namespace {

using speed::Robot;

constexpr std::array kTabNames{"why", "what-if", "deals", "play", "check"};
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

Json describe_duel(const speed::Duel& duel) {
  Json orders = Json::array();
  for (const speed::Order& order : duel.orders) {
    orders.push_back(
        {{"time_ms", order.time_ms}, {"card", name(order.card)}, {"pile", name(order.pile)}});
  }
  return {{"handicap_percent", duel.handicap_percent},
          {"played_ms", duel.played_ms},
          {"orders", orders}};
}

Json describe_printout(const speed::Printout& printout) {
  std::string winners;
  for (const std::optional<Robot> winner : printout.winners)
    winners += winner ? name(*winner) : "-";
  Json traces = Json::array();
  for (const auto& [index, events] : printout.events) {
    Json lines = Json::array();
    for (const speed::Event& event : events) lines.push_back(write_event(event));
    traces.push_back({{"deal", index + 1}, {"events", lines}});
  }
  return {{"winners", winners}, {"traces", traces}};
}

}  // namespace

Json describe(const SpeedStudy& study) {
  Json edits = Json::array();
  for (const auto& [index, deal] : *study.edits) {
    edits.push_back({{"deal", index + 1}, {"original", describe_deal((*study.originals)[index])}});
  }
  const auto& [flip, right, left, draw, back] = study.durations;
  return {
      {"deals", study.size()},
      {"deal", study.current + 1},
      {"cards", describe_deal(study.deal(study.current))},
      {"outcome", describe_outcome(outcome(study.trace()))},
      {"edits", edits},
      {"durations_ms",
       {{"flip", flip}, {"right", right}, {"left", left}, {"draw", draw}, {"return", back}}},
      {"cursor_ms", study.cursor_ms},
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
      {"duel", study.duel ? describe_duel(*study.duel) : Json()},
      {"printout", study.printout ? describe_printout(**study.printout) : Json()},
      {"misreading", study.misreading},
  };
}

}  // namespace plyground::study
