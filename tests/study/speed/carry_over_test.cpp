#include <gtest/gtest.h>

#include "plyground/speed/judge_format.h"
#include "plyground/study/speed/operations.h"
#include "tests/speed/twin/samples.h"

namespace plyground::study {
namespace {

using speed::Robot;
using Winners = std::vector<std::optional<Robot>>;

const std::string kFirst = "1 SA 1 C2 ";
const std::string kSecond = "2 C4 C5 2 H9 HK ";
const std::string kThird = "3 C4 C5 CK 2 H9 H3 ";

SpeedStudy retyped(const SpeedStudy& before, const std::string& text) {
  SpeedStudy edited = read_speed(text).value();
  carry_over(before, edited);
  return edited;
}

/// Other durations, an output, and a duel on the table of the second deal.
SpeedStudy worked_on() {
  SpeedStudy study = read_speed(kFirst + kSecond + kThird).value();
  set_durations(study, {.left_ms = 900});
  take_printout(study, "A wins.\n500 A land C4\nB wins.\nA wins.").value();
  go_to_deal(study, 1);
  start_duel(study);
  advance_duel(study, 800);
  study.tab = SpeedTab::kPlay;
  return study;
}

TEST(SpeedCarryOver, ASpaceChangesNothing) {
  SpeedStudy study = worked_on();
  go_to_deal(study, 2);
  shuffle_deal(study);
  study.selected_bar = 1;
  EXPECT_EQ(retyped(study, " " + input_text(study)), study);
}

TEST(SpeedCarryOver, ACardChangesOnlyItsDeal) {
  const SpeedStudy before = worked_on();
  const SpeedStudy study = retyped(before, "1 SK 1 C2 " + kSecond + kThird);
  EXPECT_EQ(std::tie(study.durations, study.current, study.tab, study.cursor_ms, study.duels),
            std::tie(before.durations, before.current, before.tab, before.cursor_ms, before.duels));
  EXPECT_EQ(study.printout->whole().winners, (Winners{std::nullopt, Robot::kB, Robot::kA}));
  EXPECT_EQ(retyped(study, input_text(before)), before);
}

TEST(SpeedCarryOver, TheTableShowsAChangedDealAndItsDuelIsKept) {
  const SpeedStudy study = retyped(worked_on(), kFirst + "2 C4 C6 2 H9 HK " + kThird);
  EXPECT_EQ(study.trace().deal, test::deal_of("C4 C6", "H9 HK"));
  EXPECT_EQ(study.duels.at(0)->trace(), worked_on().trace());
}

TEST(SpeedCarryOver, WorkFollowsItsDeal) {
  const std::pair<std::string, int> texts[] = {{kSecond + kThird, 0},
                                               {"1 D2 1 D3 " + kFirst + kSecond + kThird, 2},
                                               {kThird + kFirst + kSecond, 2}};
  for (const auto& [text, index] : texts) {
    const SpeedStudy study = retyped(worked_on(), text);
    EXPECT_EQ(study.current, index) << text;
    EXPECT_EQ(study.trace(), worked_on().trace()) << text;
    EXPECT_TRUE(study.printout->whole().events.contains(index)) << text;
  }
}

TEST(SpeedCarryOver, ADealThatIsCutAndPastedBackRegainsItsWork) {
  const SpeedStudy before = worked_on();
  const SpeedStudy study = retyped(retyped(before, kFirst + kThird), input_text(before));
  EXPECT_EQ(study.printout, before.printout);
  EXPECT_EQ(study.duels.at(0)->index, 1);
}

TEST(SpeedCarryOver, AnyEditGivesTheTypedDealsAndLosesNoWork) {
  Random random(1);
  std::vector<speed::Deal> pool(4);
  for (speed::Deal& deal : pool) deal = test::any_deal(random);
  SpeedStudy study = read_speed(speed::write_deals(pool)).value();
  take_printout(study, "A wins.\nB wins.\nB wins.\nA wins.").value();
  for (std::size_t round = 1; round <= 100; ++round) {
    go_to_deal(study, random.below(study.size()));
    if (random.chance(30)) edit_deal(study, pool[random.below(4)]);
    start_duel(study);
    std::vector<speed::Deal> deals(1 + random.below(5));
    for (speed::Deal& deal : deals) deal = pool[random.below(4)];
    study = retyped(study, speed::write_deals(deals));

    ASSERT_EQ(input_text(study), speed::write_deals(deals));
    ASSERT_EQ(unpack_speed(pack(study)), study);
    ASSERT_EQ(study.duels.size(), round);
    const auto unanswered =
        std::ranges::count(study.printout->whole().winners, Winners::value_type());
    ASSERT_EQ(study.size() - unanswered + std::ssize(*study.set_aside), 4);
  }
}

}  // namespace
}  // namespace plyground::study
