#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "plyground/invisible/stress/plain_rules.h"
#include "plyground/speed/stress/plain_rules.h"
#include "tests/stress/clues/support/fake_programs.h"

namespace plyground::stress::test {
namespace {

using namespace std::chrono_literals;
using invisible::Decks;
using invisible::Points;
using speed::Deal;
using speed::Robot;
using Status = RunResult::Status;

/// There is one clue that begins as each pattern does, in order. In a pattern "…" stands for any
/// text.
void expect_clues(Game game, const FakeProgram& program, const std::vector<std::string>& patterns) {
  const auto matches = [](std::string_view sentence, std::string_view pattern) {
    constexpr std::string_view kGap = "…";
    const std::size_t gap = pattern.find(kGap);
    if (gap == std::string_view::npos) return sentence.starts_with(pattern);
    return sentence.starts_with(pattern.substr(0, gap)) &&
           sentence.contains(pattern.substr(gap + kGap.size()));
  };
  // A test of Speed plays thousands of deals.
  for (std::uint64_t seed = 1; seed <= (game == Game::kSpeed ? 1 : 3); ++seed) {
    const Investigation found = investigate({game, seed}, program);
    EXPECT_TRUE(std::ranges::equal(found.sentences, patterns, matches))
        << "seed " << seed << ": " << testing::PrintToString(found.sentences);
  }
}

FakeProgram wrong_on_deal(const std::function<bool(const Deal&)>& fails) {
  return speed_program(
      [fails](const Deal& deal, Robot right) { return fails(deal) ? other(right) : right; });
}

FakeProgram printing(const std::function<Points(Points)>& change) {
  return invisible_program([change](const Decks&, Points right) { return change(right); });
}

FakeProgram misreading_speed(speed::Misreading misreading) {
  return speed_program([=](const Deal& deal, Robot) { return winner_under(deal, misreading); });
}

FakeProgram misreading_invisible(invisible::Misreading misreading) {
  return invisible_program(
      [=](const Decks& decks, Points) { return answer_under(decks, misreading); });
}

bool has_long_deck(const Deal& deal) { return std::ranges::max(deal.counts.values) >= 27; }

bool b_plays_two_of_clubs(const Deal& deal) {
  return std::ranges::any_of(speed::trace(deal).events, [](const speed::Event& event) {
    return event.robot == Robot::kB && event.card == speed::Card::of(0) &&
           event.action <= speed::Action::kMoveLeft;
  });
}

TEST(Clues, GiveTheExactSizeAtWhichEachKindOfFailureBegins) {
  const std::vector<std::string> clue{"Fails only with 27 or more cards in a deck.…looks sharp"};
  expect_clues(Game::kSpeed, wrong_on_deal(has_long_deck), clue);
  for (const Status status : {Status::kCrashed, Status::kTimedOut}) {
    expect_clues(Game::kSpeed, ending_on_deal(status, has_long_deck), clue);
    const auto fails = [](const Decks& decks) {
      return std::max(decks.first.size(), decks.second.size()) >= 27;
    };
    expect_clues(Game::kInvisible, ending_on_decks(status, fails), clue);
  }
}

TEST(Clues, NameACardAndWhoPlaysIt) {
  const std::vector<std::string> clue{"Fails only when B plays 2♣ (C2)."};
  expect_clues(Game::kSpeed, wrong_on_deal(b_plays_two_of_clubs), clue);
  expect_clues(Game::kSpeed, ending_on_deal(Status::kCrashed, b_plays_two_of_clubs), clue);
}

TEST(Clues, NameARankWithoutACardOfIt) {
  const auto has_ten = [](const Deal& deal) {
    return std::ranges::count(deal.all(), 8, &speed::Card::rank) > 0;
  };
  expect_clues(Game::kSpeed, ending_on_deal(Status::kCrashed, has_ten),
               {"Fails only when a card of rank 10 is in the deal."});
}

TEST(Clues, AreFoundForAProgramThatHasNeverAnswered) {
  const auto equal = [](const Decks& decks) { return decks.first.size() == decks.second.size(); };
  expect_clues(Game::kInvisible, ending_on_decks(Status::kCrashed, equal),
               {"Fails only when the decks are equally long."});
  const auto always = [](const Decks&) { return true; };
  const Investigation hopeless =
      investigate({Game::kInvisible}, ending_on_decks(Status::kTimedOut, always));
  EXPECT_TRUE(hopeless.clues.empty());
  EXPECT_LE(hopeless.took, 9s);
}

TEST(Clues, FindALimitOnTheClock) {
  const auto is_long = [](const Deal& deal) { return play(deal).end_ms > 12'345; };
  expect_clues(Game::kSpeed, wrong_on_deal(is_long),
               {"Fails only when the game lasts longer than 12,300 ms.…looks sharp"});
}

TEST(Clues, NameTheEventThatAMisreadingNeeds) {
  using enum speed::Misreading;
  expect_clues(Game::kSpeed, misreading_speed(kTieToRight),
               {"Fails only when two cards reach one pile at the same instant."});
  expect_clues(
      Game::kSpeed, misreading_speed(kFinishToA),
      {"Fails only when both robots finish at the same instant.", "Fails only when B is the true"});
}

TEST(Clues, TellANarrowType) {
  expect_clues(Game::kInvisible, printing([](Points right) { return std::int16_t(right); }),
               {"Fails only when the answer passes 32,767, with either sign.…looks sharp",
                "When it is wrong, your output is the right answer wrapped to 16 bits"});
  expect_clues(Game::kInvisible, printing([](Points right) { return std::uint32_t(right); }),
               {"Fails only when the answer is negative.", "When…wrapped to 32 bits"});
}

TEST(Clues, TellASmallInfinity) {
  const auto floored = [](Points right) { return std::max<Points>(right, -10'000'000); };
  expect_clues(Game::kInvisible, printing(floored),
               {"Fails only when the answer is below -10,000,000.…looks sharp",
                "When it is wrong, your output is exactly -10,000,000:"});
}

TEST(Clues, TellAnInfinityAmongOtherWrongAnswers) {
  const auto expect_told = [](const std::function<Points(Points)>& change, std::string_view told) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      const Investigation found = investigate({Game::kInvisible, seed}, printing(change));
      EXPECT_TRUE(std::ranges::any_of(found.sentences,
                                      [&](std::string_view each) { return each.contains(told); }))
          << "seed " << seed << ": " << testing::PrintToString(found.sentences);
    }
  };
  // Points that are banked on the way are at times added to the infinity.
  const auto capped = [](Points right, Points least, Points most) {
    const Points kept = std::clamp(right, least, most);
    return kept + (right - kept) % 3 / 2 * (right - kept) / 2;
  };
  expect_told([&](Points right) { return capped(right, -1'000'000'000, 10'000'000); },
              "output is exactly 10,000,000");
  expect_told([&](Points right) { return capped(right, -1'048'576, 1'048'576); }, "1,048,576 in ");
}

TEST(Clues, TellAnInfinityThatASmallScoreIsAddedTo) {
  const auto answer = [](const Decks& decks, Points right) {
    return std::min<Points>(right, 10'000'000 + decks.first[0].score - decks.second[0].score);
  };
  const Investigation found = investigate({Game::kInvisible, 1}, invisible_program(answer));
  EXPECT_TRUE(std::ranges::any_of(found.sentences, [](std::string_view each) {
    return each.contains("output is exactly ");
  })) << testing::PrintToString(found.sentences);
}

TEST(Clues, TellRoundingToAFloat) {
  const auto rounded = [](Points right) { return static_cast<Points>(static_cast<float>(right)); };
  expect_clues(Game::kInvisible, printing(rounded),
               {"Fails only when the answer passes 16,777,216, with either sign.",
                "When it is wrong, your output is off by less than a millionth"});
}

TEST(Clues, RelateTheOutputToTheRightOne) {
  expect_clues(Game::kInvisible, printing([](Points right) { return -right; }),
               {"When it is wrong, your output is the right answer negated"});
  expect_clues(Game::kInvisible, printing([](Points right) { return right - 1; }),
               {"When it is wrong, your output is too low by exactly 1:"});
  expect_clues(Game::kSpeed, speed_program([](const Deal&, Robot) { return Robot::kB; }),
               {"Your program always prints “B wins.”: it did on all 200 fresh deals."});
}

TEST(Clues, JoinTwoConditionsThatAreBothNeeded) {
  const auto fails = [](const Decks& decks) {
    return decks.first.size() < decks.second.size() &&
           std::ranges::count(decks.first, invisible::kJammer) > 0;
  };
  expect_clues(
      Game::kInvisible, ending_on_decks(Status::kCrashed, fails),
      {"Fails only when player 2 has more cards", "Fails only when player 1 has a jammer"});
}

/// Wrong where `fails` holds of a deal and the one before it.
FakeProgram remembering(const std::function<bool(const Deal&, const Deal&)>& fails) {
  return [fails](const RunRequest& request) {
    std::optional<Deal> before;
    return wrong_on_deal([&](const Deal& deal) {
      const std::optional<Deal> earlier = std::exchange(before, deal);
      return earlier && fails(*earlier, deal);
    })(request);
  };
}

TEST(Clues, TellStateLeftByAnEarlierDeal) {
  const auto after_race = [](const Deal& earlier, const Deal&) { return play(earlier).races > 0; };
  expect_clues(Game::kSpeed, remembering(after_race),
               {"Fails only after another deal: 8 different deals failed after one",
                "With the second deal as it is…only when a move is cancelled."});
  const auto other_winner = [](const Deal& earlier, const Deal& deal) {
    return play(earlier).winner != play(deal).winner;
  };
  expect_clues(
      Game::kSpeed, remembering(other_winner),
      {"Fails only after another deal:", "Your program prints the previous deal's answer"});
}

TEST(Clues, SayNothingOfFailuresThatShareNothing) {
  const auto by_chance = [](const std::string& input) {
    const auto mix = [](std::uint64_t hash, char byte) { return Random(hash + byte).next(); };
    return std::accumulate(input.begin(), input.end(), std::uint64_t{0}, mix) % 8 == 0;
  };
  expect_clues(Game::kSpeed, wrong_on_deal([&](const Deal& deal) {
                 return by_chance(speed::write_deals({&deal, 1}));
               }),
               {});
  expect_clues(Game::kInvisible,
               ending_on_decks(Status::kCrashed,
                               [&](const Decks& decks) { return by_chance(write_decks(decks)); }),
               {});
}

TEST(Clues, DoNotTakeASlowRunForAFailure) {
  const FakeProgram unsigned_answer = printing([](Points right) { return std::uint32_t(right); });
  const FakeProgram slow_on_jammers = [&](const RunRequest& request) {
    RunResult result = unsigned_answer(request);
    if (!request.input.contains("-1 -1 -1 -1")) return result;
    result.took = 3s;
    return request.time_limit < result.took ? RunResult{.status = Status::kTimedOut} : result;
  };
  expect_clues(Game::kInvisible, slow_on_jammers,
               {"Fails only when the answer is negative.", "When…wrapped to 32 bits"});
}

TEST(Clues, AreTheSameForASeedAndKeepToTheirTime) {
  const FakeProgram program = printing([](Points right) { return std::int16_t(right); });
  const Investigation first = investigate({Game::kInvisible}, program);
  EXPECT_TRUE(first.inputs == investigate({Game::kInvisible}, program).inputs);
  EXPECT_LE(first.inputs.size(), 200U);

  const Investigation hurried =
      investigate({.game = Game::kInvisible, .phase_time = 15ms}, program);
  EXPECT_EQ(hurried.took, 5ms);
  EXPECT_EQ(hurried.sentences, std::vector<std::string>{}) << "five runs prove nothing";
}

/// Checks each clue against failures that the engine has not seen, and counts the clues.
template <typename Case>
int count_true_clues(const Settings& settings, const FakeProgram& program, std::string_view name,
                     const std::vector<Case>& failures) {
  const Investigation found = investigate(settings, program);
  for (std::size_t index = 0; index < found.clues.size(); ++index) {
    const auto disagrees = [&](const Case& each) { return !agrees(found.clues[index], each); };
    const bool is_hedged = found.clues[index].kind == "clue:may_have_exceptions";
    EXPECT_LE(std::ranges::count_if(failures, disagrees), is_hedged ? std::ssize(failures) / 10 : 0)
        << name << ", seed " << settings.seed << ": " << found.sentences[index];
  }
  return static_cast<int>(found.clues.size());
}

TEST(Clues, AreNeverFalseOfAMisreadingOfSpeed) {
  Random random(99);
  int clues = 0;
  for (const speed::Misreading misreading : speed::all_misreadings()) {
    const std::vector<Deal> failures = telling_deals(random, {}, misreading, 40);
    Settings settings{Game::kSpeed, random.next()};
    settings.earlier_failures.push_back(speed::write_deals({&failures.at(0), 1}));
    clues += count_true_clues(settings, misreading_speed(misreading), id(misreading), failures);
  }
  EXPECT_GE(clues, 20);
}

TEST(Clues, AreNeverFalseOfAMisreadingOfInvisible) {
  Random random(99);
  int clues = 0;
  for (const invisible::Misreading misreading : invisible::all_misreadings()) {
    const std::vector<Decks> failures = telling_cases(random, {}, misreading, 100);
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
      Settings settings{Game::kInvisible, seed};
      settings.earlier_failures.push_back(write_decks(failures.at(seed % failures.size())));
      clues +=
          count_true_clues(settings, misreading_invisible(misreading), id(misreading), failures);
    }
  }
  EXPECT_GE(clues, 15);
}

}  // namespace
}  // namespace plyground::stress::test
