#include "plyground/speed/steps/steps.h"

#include <set>

#include <gtest/gtest.h>

#include "tests/speed/twin/samples.h"

namespace plyground::speed {
namespace {

TEST(SimulationSteps, GiveTheTraceAndTheClockJumpsToTheFrontOfTheQueue) {
  Random random(1);
  std::set<TieBreak> met;
  for (int round = 0; round < 150; ++round) {
    const Deal deal = test::any_deal(random);
    const Durations durations = round % 2 == 0 ? Durations{} : test::any_durations(random);
    const Trace game = trace(deal, durations);
    const std::vector<Step> steps = steps_of(game);
    ASSERT_LT(std::ssize(steps), kMaxStep);

    std::vector<Event> events;
    PerRobot<bool> waiting;
    for (int index = 1; index < std::ssize(steps); ++index) {
      const Step& step = steps[index];
      met.insert(step.tie_breaks.begin(), step.tie_breaks.end());
      EXPECT_EQ(step_at(steps, step.time_ms, index), index);
      if (!step.event) {
        const Step& before = steps[index - 1];
        EXPECT_EQ(step.time_ms, before.queue.at(0).due_ms);
        EXPECT_EQ(step.from_ms, before.time_ms);
        EXPECT_EQ(step_at(steps, step.time_ms, 0), index);
        continue;
      }
      const bool waits = step.event->action == Action::kWait;
      if (!std::exchange(waiting[step.event->robot], waits) || !waits)
        events.push_back(*step.event);
      if (step.ended && step.event->action != Action::kCancel) {
        EXPECT_EQ(step.ended->due_ms, step.time_ms);
      }
    }
    EXPECT_EQ(events, game.events);
    EXPECT_EQ(steps.back().event->robot, play(deal, durations).winner);
    EXPECT_EQ(steps.back().time_ms, play(deal, durations).end_ms);
  }
  EXPECT_EQ(met.size(), 6U);
}

std::vector<TieBreak> tie_breaks_in(std::string_view a, std::string_view b, Action action) {
  for (const Step& step : steps_of(trace(test::deal_of(a, b)))) {
    if (step.event && step.event->action == action) return step.tie_breaks;
  }
  ADD_FAILURE() << "no such event";
  return {};
}

TEST(SimulationSteps, NameATieBreakOnlyWhereOneDecided) {
  using Found = std::vector<TieBreak>;
  EXPECT_EQ(tie_breaks_in("C4 C5 CK", "H9 H3", Action::kCancel), Found{});
  EXPECT_EQ(tie_breaks_in("C4 C5 CK", "H9 H3", Action::kMoveRight), Found{});
  EXPECT_EQ(tie_breaks_in("C4 C5 C3", "H9 HK", Action::kMoveRight), Found{TieBreak::kLowerRank});
  EXPECT_EQ(tie_breaks_in("C4 S5 D5", "H9 HK", Action::kMoveRight), Found{TieBreak::kWeakerSuit});
  EXPECT_EQ(tie_breaks_in("C4 C5 C8", "H9 HK", Action::kMoveRight), Found{TieBreak::kRightPile});
  EXPECT_EQ(tie_breaks_in("C2", "SA", Action::kWin), Found{TieBreak::kStrongerCard});
}

}  // namespace
}  // namespace plyground::speed
