#include <numeric>

#include <gtest/gtest.h>

#include "plyground/speed/judge_format.h"
#include "plyground/speed/trace.h"
#include "plyground/study/speed/deal_index.h"
#include "plyground/study/speed/operations.h"
#include "tests/speed/twin/samples.h"

namespace plyground::study {
namespace {

using speed::Robot;
using test::deal_of;

SpeedStudy two_deals() { return read_speed("1 SA 1 C2  2 C4 C5 2 H9 HK").value(); }

SpeedStudy with_every_section(Random& random) {
  SpeedStudy study = read_speed(speed::generate_case(random.next(), 5)).value();
  go_to_deal(study, random.below(study.size()));
  edit_deal(study, test::any_deal(random));
  set_durations(study, test::any_durations(random, 7));
  std::string printed = "deal " + std::to_string(study.current + 1) + '\n';
  for (const speed::Event& event : study.trace().events) printed += write_event(event) + '\n';
  take_printout(study, printed).value();
  study.misreading = "tie-goes-right";
  study.stress_summary = {true, {speed::Misreading::kTieToA, speed::Misreading::kNoCancel}};
  study.set_aside = std::vector<SetAsideOutput>{{test::any_deal(random), {Robot::kB}}};
  study.sample_output = std::vector(5, Robot::kB);
  study.handicap_percent = 450;
  start_shuffled_duel(study);
  set_durations(study, test::any_durations(random, 7));
  start_duel(study);
  for (int orders = 0; orders < 9 && advance_duel(study, random.below(400)); ++orders) {
    give_order(study, speed::Card::of(random.below(speed::kPackSize)), Robot::kB);
  }
  study.speed_percent = 25;
  study.window = {120, 900};
  study.selected_bar = random.below(4);
  study.picked_card = speed::Card::of(random.below(speed::kPackSize));
  study.tab = SpeedTab::kCheck;
  study.step = 9;
  study.query = {DealQuery::Key::kRaces, true, Robot::kB, 2};
  return study;
}

TEST(SpeedStudy, SurvivesALinkWholeOrAsItsCurrentDeal) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const SpeedStudy study = with_every_section(random);
    ASSERT_EQ(unpack_speed(pack(study)), study);
    const SpeedStudy alone = current_deal_alone(study);
    ASSERT_EQ(unpack_speed(pack(alone)), alone);
    ASSERT_EQ(alone.size(), 1);
    ASSERT_EQ(alone.trace(), study.trace());
    ASSERT_EQ(alone.printout->whole().events.at(0),
              study.printout->whole().events.at(study.current));
  }
  EXPECT_EQ(pack(two_deals()).size(), 1U);
}

TEST(SpeedStudy, AlteredSectionsAreRefusedOrGiveASoundStudy) {
  Random random(2);
  int refused = 0;
  for (int round = 0; round < 1000; ++round) {
    Sections sections = pack(with_every_section(random));
    const int section = random.below(static_cast<int>(sections.size()));
    std::string& bytes = std::next(sections.begin(), section)->second;
    const int at = random.below(static_cast<int>(bytes.size()));
    bytes[at] = static_cast<char>(random.next());
    const Result<SpeedStudy> study = unpack_speed(sections);
    refused += study ? 0 : 1;
    if (!study) continue;
    ASSERT_TRUE(is_valid(study->trace().deal));
    ASSERT_EQ(unpack_speed(pack(*study)), study);
  }
  EXPECT_GT(refused, 100);
}

TEST(SpeedStudy, TheTextAndTheAnswerFollowAnEdit) {
  SpeedStudy study = two_deals();
  EXPECT_EQ(answer(study), "A wins.\nA wins.");
  edit_deal(study, deal_of("C2", "SA"));
  EXPECT_EQ(answer(study), "B wins.\nA wins.");
  EXPECT_EQ(input_text(study), "1\nC2\n1\nSA\n2\nC4 C5\n2\nH9 HK\n0\n");
  EXPECT_TRUE(notes(study).empty());
  set_durations(study, {.draw_ms = 50});
  EXPECT_EQ(notes(study).size(), 1U);
  reset_what_if(study);
  EXPECT_EQ(study, two_deals());
}

TEST(SpeedStudy, AnEditSharesTheOutputAndEqualsOneWithTheChangeMade) {
  SpeedStudy study = two_deals();
  ASSERT_TRUE(take_printout(study, "0 B draw SA\nA wins.\nB wins."));
  const SpeedStudy before = study;
  edit_deal(study, deal_of("C2", "SA"));
  EXPECT_EQ(&*study.printout->base(), &*before.printout->base());
  EXPECT_NE(study.printout, before.printout);
  EXPECT_EQ(study.printout, ProgramOutput(speed::Printout{.winners = {std::nullopt, Robot::kB}}));
  EXPECT_NE(study.printout, ProgramOutput(speed::Printout{.winners = {std::nullopt, Robot::kA}}));
  reset_what_if(study);
  EXPECT_EQ(study, before);
}

TEST(SpeedStudy, AnEditSetsThatDealsOutputAsideUntilItsCardsComeBack) {
  SpeedStudy study = two_deals();
  ASSERT_TRUE(take_printout(study, "A wins.\nB wins."));
  ASSERT_FALSE(take_printout(study, "nonsense"));
  edit_deal(study, deal_of("C2", "SA"));
  EXPECT_EQ(study.printout->whole(), (speed::Printout{.winners = {std::nullopt, Robot::kB}}));
  reset_what_if(study);
  EXPECT_EQ(study.printout->whole(), (speed::Printout{.winners = {Robot::kA, Robot::kB}}));
  EXPECT_TRUE(study.set_aside->empty());
}

TEST(SpeedStudy, ASamplesOutputIsTheExpectedAnswer) {
  const std::string input = "1\nSA\n1\nC2\n";
  const std::pair<std::string, Message> samples[] = {
      {"Sample Input 1\n" + input + "0\nOutput for Sample Input 1\nA wins.\n",
       "speed:sample_agrees"},
      {"入力例\n" + input + "出力例\nB wins.", {"speed:sample_differs", 1, "B"}},
      {input + "Sample Output\nA wins.\nA wins.", {"speed:sample_length", 2, 1}}};
  for (const auto& [text, note] : samples) {
    const SpeedStudy study = read_speed(text).value();
    EXPECT_EQ(answer(study), "A wins.");
    EXPECT_EQ(notes(study), std::vector{note});
  }
  EXPECT_EQ(speed::read_deals(input + "0\n出力例\nA wins.\n1 SK 1 C3").error(),
            (Error{{"speed:sample_line", "1"}, {8, 1}}));
}

TEST(SpeedStudy, NoEditAndNoOtherGameChangesADuel) {
  SpeedStudy study = two_deals();
  go_to_deal(study, 1);
  start_duel(study);
  advance_duel(study, 900);
  const speed::Trace played = study.trace();
  go_to_deal(study, 0);
  EXPECT_EQ(study.duel(), nullptr);
  go_to_deal(study, 1);
  EXPECT_EQ(study.trace(), played);
  EXPECT_EQ(study.cursor_ms, 900);

  start_shuffled_duel(study);
  EXPECT_NE(study.trace().deal, played.deal);
  EXPECT_EQ(input_text(study), input_text(two_deals()));
  shuffle_deal(study);
  set_durations(study, {.flip_ms = 50});
  show_duel(study, 0);
  EXPECT_EQ(study.trace(), played);
  delete_duel(study);
  EXPECT_EQ(count_work(study), 1);
}

TEST(SpeedStudy, ADuelStopsAtItsEndAndBranchesIntoANewOne) {
  SpeedStudy study = two_deals();
  go_to_deal(study, 1);
  start_duel(study);
  EXPECT_TRUE(advance_duel(study, 2000));
  give_order(study, study.deal(1).cards[1], Robot::kA);
  EXPECT_FALSE(advance_duel(study, 9000));
  EXPECT_EQ(study.cursor_ms, 2500);
  study.cursor_ms = 1000;
  branch_duel(study);
  EXPECT_EQ(study.duel()->play, (speed::Duel{.handicap_percent = 300, .played_ms = 1000}));
  EXPECT_EQ(study.duels.front()->play.played_ms, 2500);
}

std::vector<int> plainly_sorted(const SpeedStudy& study) {
  const DealQuery& query = study.query;
  std::vector<std::pair<int, int>> keyed;
  for (int index = 0; index < study.size(); ++index) {
    const auto [end_ms, winner, races] = play(study.deal(index), study.durations);
    if (races < query.least_races || query.winner == other(winner)) continue;
    const int key = std::array<int, 4>{index, static_cast<int>(winner), end_ms,
                                       races}[static_cast<int>(query.key)];
    keyed.emplace_back(query.descending ? -key : key, index);
  }
  std::ranges::sort(keyed);
  std::vector<int> rows;
  rows.reserve(keyed.size());
  for (const auto& [key, index] : keyed) rows.push_back(index);
  return rows;
}

TEST(DealIndex, SortsAcrossSlicesAsAComparisonSortDoes) {
  Random random(4);
  std::vector<speed::Outcome> outcomes(90'000);
  for (speed::Outcome& outcome : outcomes) outcome.end_ms = random.below(1 << 23);
  std::vector<int> expected(outcomes.size());
  std::iota(expected.begin(), expected.end(), 0);
  std::ranges::stable_sort(expected, std::greater(), [&](int row) { return outcomes[row].end_ms; });

  RowSorter sorter({DealQuery::Key::kLength, true});
  EXPECT_FALSE(sorter.advance(outcomes));
  while (!sorter.advance(outcomes)) continue;
  EXPECT_EQ(std::move(sorter).rows(), expected);
}

TEST(DealIndex, FollowsEveryChangeOfTheStudy) {
  Random random(3);
  SpeedStudy study = read_speed(speed::generate_case(1, 1500)).value();
  DealIndex index;
  EXPECT_FALSE(index.update(study));
  for (int round = 0; round < 40; ++round) {
    if (random.chance(50)) go_to_deal(study, random.below(study.size()));
    if (random.chance(50)) edit_deal(study, test::any_deal(random));
    if (random.chance(20)) set_durations(study, test::any_durations(random, 999));
    if (random.chance(20)) reset_what_if(study);
    if (random.chance(70)) {
      study.query = {static_cast<DealQuery::Key>(round % 4), random.chance(50),
                     round % 3 == 0 ? std::optional(Robot::kB) : std::nullopt, random.below(4)};
    }
    while (!index.update(study) || index.is_sorting()) continue;
    ASSERT_EQ(index.rows(), plainly_sorted(study));
    const auto row = std::ranges::find(index.rows(), study.current);
    ASSERT_EQ(index.current_row(), row == index.rows().end() ? -1 : row - index.rows().begin());

    SpeedStudy unfiltered = study;
    unfiltered.query = {study.query.key, study.query.descending};
    const std::vector<int> order = plainly_sorted(unfiltered);
    const auto next = std::find_first_of(std::ranges::find(order, study.current) + 1, order.end(),
                                         index.rows().begin(), index.rows().end());
    ASSERT_EQ(index.neighbour(1), next == order.end() ? std::nullopt : std::optional(*next));
  }
}

}  // namespace
}  // namespace plyground::study
