#include "plyground/speed/steps/steps.h"

#include <utility>

namespace plyground::speed {
namespace {

/// Follows a trace with the table and the queue as the simulation had them.
class StepMaker {
 public:
  StepMaker(const Deal& deal, const Wording& wording) : table_(deal), wording_(wording) {
    add("simulation:begin");
  }

  void take(const Event& event, const Reason& reason) {
    if (event.time_ms > now_.time_ms) {
      for (const Robot robot : kRobots) go_on_waiting(robot);
      jump(event.time_ms);
    }
    if (is_start(event.action) && event.robot == Robot::kB) go_on_waiting(Robot::kA);

    std::vector<TieBreak> tie_breaks = tie_breaks_of(event);
    std::optional<Event> ended;
    if (is_start(event.action)) {
      decided_[event.robot] = true;
      if (event.action != Action::kWait) jobs_[event.robot] = event;
    } else {
      ended = std::exchange(jobs_[event.robot], std::nullopt);
    }
    table_.apply(event);
    Step& step = add(joined(reason));
    step.event = event;
    step.ended = ended;
    step.tie_breaks = std::move(tie_breaks);
  }

  std::vector<Step> finish() && { return std::move(steps_); }

 private:
  Step& add(Message why) {
    Step& step = steps_.emplace_back(now_);
    step.why = std::move(why);
    for (const std::optional<Event>& job : jobs_.values) {
      if (job) step.queue.push_back(*job);
    }
    if (step.queue.size() == 2 && step.queue[1].due_ms < step.queue[0].due_ms) {
      std::swap(step.queue[0], step.queue[1]);
    }
    return step;
  }

  void jump(int time_ms) {
    now_.from_ms = std::exchange(now_.time_ms, time_ms);
    ++now_.jumps;
    decided_ = {};
    Step& step = add({"simulation:jump", now_.from_ms, time_ms});
    if (both_due()) step.tie_breaks.push_back(TieBreak::kSameInstant);
  }

  void go_on_waiting(Robot robot) {
    if (jobs_[robot] || std::exchange(decided_[robot], true)) return;
    add(why_idle(table_, robot, wording_)).event = Event{now_.time_ms, robot, Action::kWait};
  }

  bool both_due() const {
    const auto& [a, b] = jobs_.values;
    return a && b && a->due_ms == b->due_ms;
  }

  /// From the table as it stands just before.
  std::vector<TieBreak> tie_breaks_of(const Event& event) const {
    std::vector<TieBreak> found;
    const Robot robot = event.robot;
    if (event.action == Action::kCancel && both_due()) found.push_back(TieBreak::kLeftLands);
    if (event.action == Action::kWin && table_.seats[other(robot)].unplayed == 0) {
      found.push_back(TieBreak::kStrongerCard);
    }
    if (!is_move(event.action)) return found;
    const Robot pile = target_pile(robot, event.action);
    if (!table_.fitting(robot, other(pile)).empty()) found.push_back(TieBreak::kRightPile);
    const std::vector<Card> cards = table_.fitting(robot, pile);
    if (cards.back().rank() != cards[0].rank()) found.push_back(TieBreak::kLowerRank);
    if (cards.size() > 1 && cards[1].rank() == cards[0].rank()) {
      found.push_back(TieBreak::kWeakerSuit);
    }
    return found;
  }

  Table table_;
  Wording wording_;
  Step now_;
  PerRobot<std::optional<Event>> jobs_;
  PerRobot<bool> decided_;  // at this instant
  std::vector<Step> steps_;
};

}  // namespace

std::vector<Step> steps_of(const Trace& trace, const Wording& wording) {
  const std::vector<Reason> reasons = explain(trace, wording);
  StepMaker maker(trace.deal, wording);
  for (std::size_t index = 0; index < reasons.size(); ++index) {
    maker.take(trace.events[index], reasons[index]);
  }
  return std::move(maker).finish();
}

int step_at(std::span<const Step> steps, int time_ms, int wanted) {
  int first = 0;
  for (int index = 1; index < std::ssize(steps) && steps[index].time_ms <= time_ms; ++index) {
    if (!steps[index].event) first = index;
  }
  const bool of_that_instant =
      wanted < std::ssize(steps) && steps[wanted].time_ms == steps[first].time_ms;
  return of_that_instant ? wanted : first;
}

}  // namespace plyground::speed
