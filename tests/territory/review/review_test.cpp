#include "plyground/territory/review/review.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "plyground/territory/bots/roster.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/score.h"
#include "tests/territory/support/fixtures.h"

namespace plyground::territory {
namespace {

constexpr Action build(Direction direction) { return {ActionType::kBuild, direction}; }
constexpr Action move(Direction direction) { return {ActionType::kMove, direction}; }

std::vector<Finding> findings_of(const Match& match, FindingKind kind, Team team, int horizon = 2) {
  std::vector<Finding> findings = *review_match(match, {.horizon = horizon});
  std::erase_if(findings, [&](const Finding& f) { return f.kind != kind || f.team != team; });
  return findings;
}

Match played(const std::vector<std::string>& rows, std::vector<Orders> turns) {
  Match match = test::drawn_match(rows);
  match.turns = std::move(turns);
  return match;
}

Match bot_match(std::uint64_t seed, int turns) {
  Match match = generate_field(seed, {.width = 11, .masons = 3, .turns = turns});
  const std::array bots{*find_bot("greedy"), *find_bot("random")};
  for (Position position = match.start; position.turn < turns;) {
    const Orders orders = bots[position.mover]({match.field, position, turns}, {seed}).orders;
    play(match.field, position, match.turns.emplace_back(orders));
  }
  return match;
}

const std::vector<std::string> kOneGap{".AA.......",  //
                                       "A**.a.....",  //
                                       ".AA.......",  //
                                       ".........b"};

TEST(Review, AChanceThatStaysOpenIsListedOnceWithItsLine) {
  const auto findings =
      findings_of(played(kOneGap, std::vector<Orders>(8)), FindingKind::kMissedEnclosure, 0, 1);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].turn, 0);
  EXPECT_EQ(findings[0].size, 260);
  EXPECT_EQ(findings[0].area.count(), 2);
  EXPECT_EQ(findings[0].line, std::vector{Orders{build(Direction::kLeft)}});
}

TEST(Review, AnEnclosureThatIsOnlyPutOffIsNotMissed) {
  const Match match = played(kOneGap, {{}, {}, {}, {}, {build(Direction::kLeft)}});
  EXPECT_TRUE(findings_of(match, FindingKind::kMissedEnclosure, 0, 1).empty());
}

TEST(Review, TellsARealChanceFromOneThatTheOpponentWouldStop) {
  const std::vector<Orders> idle(3);
  const Match far = played({".AA.........", "A**..a......", ".AA.........", "...........b"}, idle);
  EXPECT_EQ(findings_of(far, FindingKind::kMissedEnclosure, 0).size(), 1);
  EXPECT_TRUE(findings_of(far, FindingKind::kStoppableEnclosure, 0).empty());

  const Match near = played({".AA.........", "A**..a......", ".AA.........", ".b.........."}, idle);
  EXPECT_TRUE(findings_of(near, FindingKind::kMissedEnclosure, 0).empty());
  EXPECT_EQ(findings_of(near, FindingKind::kStoppableEnclosure, 0).size(), 1);
}

TEST(Review, AThreatIsUnansweredOnlyIfThereWasAnAnswer) {
  const std::vector<Orders> turns{{move(Direction::kLeft)}, {}, {build(Direction::kLeft)}};
  const Match near =
      played({".AA.........", "A**..a......", ".AA.........", ".b.........."}, turns);
  const auto findings = findings_of(near, FindingKind::kUnansweredThreat, 1);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].turn, 1);
  EXPECT_EQ(findings[0].size, 260);
  EXPECT_EQ(findings[0].line[0][0], (Action{ActionType::kDemolish, Direction::kUp}));

  const Match far = played({".AA.........", "A**..a......", ".AA.........", "...........b"}, turns);
  EXPECT_TRUE(findings_of(far, FindingKind::kUnansweredThreat, 1).empty());
}

TEST(Review, NamesEachWastedActionAndLeavesUsefulOnesAlone) {
  const Match match = played({".a~.aA.a..a..a.", "...............", "bbbbb.........."},
                             {{move(Direction::kRight), build(Direction::kRight), Action{},
                               move(Direction::kDown), build(Direction::kDown)}});
  const auto findings = findings_of(match, FindingKind::kWastedActions, 0);
  ASSERT_EQ(findings.size(), 1);
  EXPECT_EQ(findings[0].size, 30);
  EXPECT_EQ(findings[0].wastes, (std::vector<Waste>{{0, move(Direction::kRight), Outcome::kPond},
                                                    {1, build(Direction::kRight)},
                                                    {2, Action{}}}));
  const std::vector<Message> sentences = explain(findings[0]);
  ASSERT_EQ(sentences.size(), 3);
  EXPECT_EQ(sentences[0].kind, "review:failed");
  EXPECT_EQ(sentences[1].kind, "review:built_again");
  EXPECT_EQ(sentences[2].kind, "review:stayed");
}

TEST(Review, EachBetterLineDoesInTheRulesWhatItsFindingSays) {
  std::array<int, kFindingKinds> seen{};
  for (const int seed : {1, 2, 3}) {
    const Match match = bot_match(seed, 30);
    const auto findings = review_match(match, {.horizon = 2, .least_size = 100});
    for (const Finding& finding : *findings) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", turn " << finding.turn);
      ++seen[static_cast<int>(finding.kind)];
      Position better = position_after(match, finding.turn);
      ASSERT_EQ(better.mover, finding.team);
      for (const Orders& orders : finding.line) play(match.field, better, orders);
      const Position actual = position_after(match, better.turn);
      const int ahead =
          lead(match.field, better, finding.team) - lead(match.field, actual, finding.team);
      const Team opponent = other(finding.team);
      if (finding.kind == FindingKind::kWastedActions) {
        EXPECT_EQ(ahead, finding.size);
      } else if (finding.kind == FindingKind::kUnansweredThreat) {
        EXPECT_GE(ahead, finding.size);
        EXPECT_TRUE((finding.area - actual.enclosed[opponent]).empty());
        EXPECT_TRUE((finding.area & better.enclosed[opponent]).empty());
      } else {
        EXPECT_TRUE((finding.area & actual.enclosed[finding.team]).empty());
        EXPECT_EQ((finding.area - better.enclosed[finding.team]).empty(),
                  finding.kind == FindingKind::kMissedEnclosure);
      }
    }
  }
  EXPECT_GT(seen[static_cast<int>(FindingKind::kMissedEnclosure)], 0);
  EXPECT_GT(seen[static_cast<int>(FindingKind::kWastedActions)], 0);
  EXPECT_GT(seen[static_cast<int>(FindingKind::kUnansweredThreat)], 0);
}

TEST(Review, IsTheSameOnAnyNumberOfThreads) {
  const Match match = bot_match(4, 12);
  const auto alone = review_match(match, {.horizon = 2, .least_size = 100});
  EXPECT_FALSE(alone->empty());
  EXPECT_EQ(review_match(match, {.horizon = 2, .least_size = 100, .threads = 4}), alone);
}

TEST(Review, ReportsProgressAndCanBeCancelled) {
  std::vector<int> reports;
  const auto findings = review_match(bot_match(5, 10), {.horizon = 1}, [&](int turns) {
    reports.push_back(turns);
    return turns < 3;
  });
  EXPECT_FALSE(findings.has_value());
  EXPECT_EQ(reports, (std::vector{1, 2, 3}));
}

TEST(Review, AMatchNotBegunHasNoFindings) {
  EXPECT_EQ(review_match(test::drawn_match(kOneGap), {}), std::vector<Finding>{});
}

}  // namespace
}  // namespace plyground::territory
