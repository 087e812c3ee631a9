#include "web/views/speed/scene.h"

#include "web/views/speed/moments.h"

namespace plyground::web::speed_view {

Ghost ghost_of(Message label, const speed::Trace& other_game, const speed::Trace& game) {
  Ghost ghost{std::move(label), speed::timeline_of(other_game.events), outcome(other_game)};
  if (const std::optional<int> index = first_difference(game, other_game)) {
    const auto event_of = [&](const speed::Trace& trace) {
      return *index < std::ssize(trace.events) ? std::optional(trace.events[*index]) : std::nullopt;
    };
    ghost.divergence = {event_of(game), event_of(other_game)};
  }
  return ghost;
}

Scene::Scene(const SpeedStudy& study, std::optional<int> question)
    : trace(study.trace()), duel(study.duel() != nullptr), asked(question.has_value()) {
  while (asked && trace.events.back().time_ms > *question) trace.events.pop_back();
  reasons = explain(trace, {card_label, duel});
  outcome = speed::outcome(trace);
  const int until_ms = duel ? study.duel()->play.played_ms : question.value_or(0);
  timeline = speed::timeline_of(trace.events, outcome ? 0 : until_ms);
  if (duel && study.duel()->durations != study.durations) remark = "speed:duel_other_durations";
  if (duel && trace.deal != study.deal(study.current)) remark = "speed:duel_other_cards";
  if (!duel && !asked && study.is_what_if()) {
    ghost = ghost_of("speed:original", speed::trace((*study.originals)[study.current]), trace);
  }
}

int Scene::length_ms() const {
  return std::max(timeline.end_ms, ghost ? ghost->timeline.end_ms : 0);
}

const speed::Bar* Scene::job_at(Robot robot, int time_ms) const {
  if (outcome && time_ms >= outcome->end_ms) return nullptr;
  const speed::Bar* latest = nullptr;
  for (const speed::Bar& bar : timeline.jobs[robot]) {
    if (bar.start.time_ms <= time_ms) latest = &bar;
  }
  return latest;
}

Message Scene::headline(const speed::Bar& bar) const {
  const speed::Event& start = bar.start;
  if (start.action == Action::kLand) {
    return {"speed:headline_top", card_label(start.card), start.time_ms, bar.end_ms};
  }
  if (asked && &bar == &timeline.jobs[start.robot].back()) {
    if (start.action == Action::kWait) return {"lesson:waiting", name(start.robot), start.time_ms};
    return {"lesson:under_way", name(start.robot), deed(start), start.time_ms, start.due_ms};
  }
  return {"speed:headline", name(start.robot), deed(start), start.time_ms, bar.end_ms};
}

Message Scene::reason(const speed::Bar& bar, int time_ms) const {
  if (bar.start.action != Action::kWait) return speed::joined(reasons[bar.event]);
  const Robot robot = bar.start.robot;
  if (job_at(robot, time_ms) != &bar) {
    time_ms = std::max(bar.start.time_ms, std::min(time_ms, bar.end_ms - 1));
  }
  const int since_ms = nearest(timeline.instants_ms, time_ms + 1, -1).value_or(0);
  const Message why = why_idle(table_at(trace, since_ms), robot, {card_label, duel});
  return {"speed:as_of", since_ms, why};
}

Message Scene::why(const speed::Bar& bar, int time_ms) const {
  const speed::Race* race = timeline.race_of(bar);
  if (race == nullptr) return reason(bar, time_ms);
  return {"speed:then", reason(bar, time_ms), why(*race)};
}

Message Scene::result() const {
  if (!outcome) return asked ? "lesson:open" : "speed:duel_open";
  if (duel && outcome->winner == Robot::kA) return {"speed:you_win", outcome->end_ms};
  return {"speed:wins_at", name(outcome->winner), outcome->end_ms};
}

Message Scene::difference() const {
  if (!ghost->divergence) return "speed:no_difference";
  const auto tell = [](const std::optional<speed::Event>& event) -> Message {
    if (!event) return "speed:nothing_more";
    return {"speed:event_at", name(event->robot), deed(*event), event->time_ms};
  };
  return {"speed:difference", tell(ghost->divergence->expected), ghost->label,
          tell(ghost->divergence->found)};
}

}  // namespace plyground::web::speed_view
