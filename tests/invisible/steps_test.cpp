#include <map>

#include <gtest/gtest.h>

#include "plyground/invisible/steps/failing_decks.h"
#include "plyground/invisible/steps/runs.h"
#include "tests/invisible/samples.h"

namespace plyground::invisible {
namespace {

constexpr const char* kFirstLook = "4 4\n70 -1 60 50\n80 -1 20 30\n";

void finish(Runs& runs, const Stepping& stepping) {
  while (!runs.advance(stepping)) {
  }
}

/// The pseudocode as it stands, by recursion, noting each step as it comes.
class PlainSearch {
 public:
  struct Note {
    SearchStep::Kind kind;
    Position position;
    int depth;
    Window window;
    std::optional<Points> value;
    int calls;
    int skips;

    bool operator==(const Note&) const = default;
  };

  PlainSearch(const Decks& decks, const Stepping& how) : decks_(decks), how_(how) {
    value({}, {}, 1);
  }

  std::vector<Note> notes;

 private:
  Points value(const Position& position, Window window, int depth) {
    const auto note = [&](SearchStep::Kind kind, std::optional<Points> shown) {
      notes.push_back({kind, position, depth, window, shown, calls_, skips_});
      return shown.value_or(0);
    };
    ++calls_;
    note(SearchStep::Kind::kCall, std::nullopt);
    if (position.is_over()) return note(SearchStep::Kind::kReturn, 0);
    std::array<int, 5> key{position.used.first, position.used.second, position.stack_height,
                           number_of(position.mover), position.empty_passes};
    for (int part = 0; part < 5; ++part) key[part] *= 1 - (how_.omitted >> part & 1);
    if (how_.algorithm == Algorithm::kMemoised && memo_.contains(key)) {
      ++skips_;
      return note(SearchStep::Kind::kReturn, memo_[key]);
    }
    const bool maximises = position.mover == Player::kFirst;
    std::optional<Points> best;
    for (const Move move : kMoves) {
      if (!is_legal(decks_, position, move)) continue;
      if (window.alpha >= window.beta) {
        ++skips_;
        break;
      }
      const State next = after(decks_, {position}, move);
      const Points gain = lead(next.banked);
      const Points found = gain + value(next.position, window.after(gain), depth + 1);
      if (!best || (maximises ? found > *best : found < *best)) best = found;
      if (how_.algorithm == Algorithm::kAlphaBeta) {
        if (maximises) window.alpha = std::max(window.alpha, found);
        if (!maximises) window.beta = std::min(window.beta, found);
      }
      note(SearchStep::Kind::kBackUp, best);
    }
    return memo_[key] = note(SearchStep::Kind::kReturn, best);
  }

  const Decks& decks_;
  Stepping how_;
  std::map<std::array<int, 5>, Points> memo_;
  int calls_ = 0;
  int skips_ = 0;
};

PlainSearch::Note note_of(const SearchStep& step) {
  const Frame& frame = step.stack.back();
  return {step.kind,
          frame.position,
          static_cast<int>(step.stack.size()),
          frame.window,
          step.kind == SearchStep::Kind::kReturn ? step.result.value : frame.best,
          step.counts.calls,
          step.counts.skips};
}

TEST(Steps, AreThoseOfThePlainRecursion) {
  Random random(1);
  for (int round = 0; round < 12; ++round) {
    const Decks decks = aimed_case(random, 3);
    Runs runs(decks);
    for (const Stepping how : {Stepping{Algorithm::kMinimax}, Stepping{Algorithm::kMemoised},
                               Stepping{Algorithm::kAlphaBeta},
                               Stepping{Algorithm::kMemoised, KeyParts(1 + round * 5 % 31)}}) {
      finish(runs, how);
      const PlainSearch twin(decks, how);
      ASSERT_EQ(runs.last_step(how) + 1, std::ssize(twin.notes));
      for (int number = 0; number <= runs.last_step(how); ++number) {
        ASSERT_TRUE(note_of(runs.search(how).step(number)) == twin.notes[number])
            << write_decks(decks) << "step " << number;
      }
    }
  }
}

TEST(Steps, ReturnTheSolversValuesOrTrueBounds) {
  Random random(2);
  for (int round = 0; round < 12; ++round) {
    Runs runs(aimed_case(random, 4));
    for (const Algorithm algorithm : {Algorithm::kMemoised, Algorithm::kAlphaBeta}) {
      finish(runs, {algorithm});
      EXPECT_EQ(runs.answer({algorithm}), runs.solution().answer());
      for (int number = 0; number <= runs.last_step({algorithm}); ++number) {
        const SearchStep step = runs.search({algorithm}).step(number);
        if (step.kind != SearchStep::Kind::kReturn) continue;
        const Points truth = runs.solution().outcome({step.stack.back().position});
        EXPECT_TRUE(step.result.bound == Returned::Bound::kAtMost || truth >= step.result.value);
        EXPECT_TRUE(step.result.bound == Returned::Bound::kAtLeast || truth <= step.result.value);
      }
    }
  }
}

TEST(Steps, FillTheTableFromEntriesAlreadyThere) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    Runs runs(aimed_case(random, 6));
    finish(runs, {Algorithm::kTable});
    std::map<Position, Points> filled;
    for (int number = 3; number < runs.table().last_step(); number += 3) {
      const TableStep step = runs.table().step(number);
      ASSERT_EQ(step.kind, TableStep::Kind::kStore);
      for (const TableStep::Lookup& read : {step.pass, step.play.value_or(step.pass)}) {
        EXPECT_TRUE(read.move.to.is_over() || filled.contains(read.move.to));
      }
      EXPECT_EQ(step.value, runs.solution().outcome({step.position}));
      filled[step.position] = step.value;
    }
    EXPECT_EQ(std::ssize(filled), count_positions(sizes(runs.solution().decks())));
    EXPECT_EQ(runs.table().step(runs.table().last_step()).value, runs.solution().answer());
  }
}

TEST(Steps, CountersMatchTheRunsAndEndAtTheTotals) {
  Runs runs(decks_of(kFirstLook));
  for (const Algorithm algorithm : kAlgorithms) {
    finish(runs, {algorithm});
    const int last = runs.last_step({algorithm});
    std::array<std::uint64_t, 4> before{};
    for (int number = 0; number <= last; number += 1 + last / 500) {
      const auto work = runs.compare({algorithm, 0, number});
      for (int other = 0; other < 4; ++other) {
        EXPECT_GE(work[other].so_far->digits,
                  std::exchange(before[other], work[other].so_far->digits));
      }
      if (algorithm == Algorithm::kTable) continue;
      EXPECT_EQ(static_cast<int>(work[static_cast<int>(algorithm)].so_far->digits),
                runs.search({algorithm}).step(number).counts.calls);
    }
    const auto work = runs.compare({algorithm, 0, last});
    for (const Work& each : work) EXPECT_EQ(each.so_far->digits, each.total->digits);
    EXPECT_EQ(work.front().total->digits, 13'603U);
    EXPECT_EQ(work.back().total->digits, 222U);
  }
}

TEST(Steps, GoFromSkipToSkipAndToWhereAnEntryWasStored) {
  Runs runs(decks_of(kFirstLook));
  for (const Algorithm algorithm : {Algorithm::kMemoised, Algorithm::kAlphaBeta}) {
    finish(runs, {algorithm});
    const SearchRun& run = runs.search({algorithm});
    std::optional<int> previous;
    int skips = 0;
    while (const std::optional<int> next = run.next_skip(previous.value_or(0), 1)) {
      const SearchStep step = run.step(*next);
      EXPECT_EQ(step.counts.skips, ++skips);
      EXPECT_EQ(run.return_of(run.step(step.stack.back().step)), next);
      EXPECT_EQ(run.next_skip(*next, -1), std::exchange(previous, next));
      if (algorithm == Algorithm::kAlphaBeta) {
        EXPECT_EQ(step.result.ending, Ending::kCutOff);
      } else {
        EXPECT_EQ(run.step(run.entry_read(step).stored_step).stack.back().position,
                  step.stack.back().position);
      }
    }
    EXPECT_EQ(skips, run.step(run.last_step()).counts.skips);
  }
}

TEST(Steps, AWrongAnswerComesWithACollisionThatGaveAWrongValue) {
  Random random(4);
  int wrong = 0;
  for (int round = 0; round < 150; ++round) {
    Runs runs(aimed_case(random, 5));
    const Stepping how{Algorithm::kMemoised, static_cast<KeyParts>(round % 32)};
    finish(runs, how);
    const SearchRun& run = runs.search(how);
    const std::optional<MemoHit> collision = run.collision();
    if (run.answer() != runs.solution().answer()) {
      ++wrong;
      ASSERT_TRUE(collision);
      EXPECT_NE(collision->stored_value, collision->true_value);
      EXPECT_EQ(collision->stored_value, runs.solution().outcome({collision->stored}));
    }
    if (!collision) continue;
    const KeyParts differing = differing_parts(collision->stored, collision->asked);
    EXPECT_TRUE(differing != 0 && (differing & ~how.omitted) == 0);
    EXPECT_EQ(run.step(collision->step).stack.back().position, collision->asked);
    EXPECT_EQ(run.step(collision->stored_step).stack.back().position, collision->stored);
  }
  EXPECT_GT(wrong, 30);
}

TEST(Steps, EveryShortKeyHasCardsOnWhichItFails) {
  EXPECT_FALSE(failing_decks(0));
  for (KeyParts omitted = 1; omitted < KeyParts{1 << kKeyPartNames.size()}; ++omitted) {
    const Decks decks = failing_decks(omitted).value();
    EXPECT_NE(PlainSearch(decks, {Algorithm::kMemoised, omitted}).notes.back().value, solve(decks));
  }
}

TEST(Steps, OfTheLargestCaseAreThereBeforeItsRunEnds) {
  const Decks decks{Deck(kJudgeMaxCards, Card{7}), Deck(kJudgeMaxCards, Card{5})};
  Runs runs(decks);
  EXPECT_FALSE(runs.advance({}));
  const SearchRun& run = runs.search({});
  EXPECT_EQ(run.step(run.last_step()).counts.calls, run.calls());
  EXPECT_FALSE(run.return_of(run.step(0)));
  EXPECT_EQ(scientific(*runs.compare({})[0].total), scientific(count_tree_nodes(sizes(decks))));

  SearchRun memoised(runs.solution(), Algorithm::kMemoised);
  memoised.advance(kMaxCalls);
  ASSERT_TRUE(memoised.finished());
  EXPECT_EQ(memoised.answer(), solve(decks));
}

TEST(Steps, StopAtTheLimitOfCalls) {
  const Solution solution({Deck(8, Card{7}), Deck(8, Card{5})});
  SearchRun run(solution, Algorithm::kMinimax);
  run.advance(2 * kMaxCalls);
  EXPECT_TRUE(run.done() && !run.finished());
  EXPECT_LT(run.last_step(), kMaxStep);
  EXPECT_EQ(run.step(run.last_step()).counts.calls, kMaxCalls);
}

}  // namespace
}  // namespace plyground::invisible
