#include "plyground/stress/locate/locate.h"

#include <algorithm>

#include "plyground/stress/internal/problems.h"
#include "plyground/stress/locate/locator.h"
#include "plyground/stress/marks.h"

namespace plyground::stress {
namespace locating {
namespace {

Vocabulary vocabulary_of(SpeedProblem) {
  return {{4, 13, 26, 52, 100, 300, 500, 700}, {"CDHS", "23456789XJQKA"}, speed::kPackSize};
}

Vocabulary vocabulary_of(InvisibleProblem) { return {{51, 101}, {}, invisible::kJudgeMaxCards}; }

std::optional<Check> traceback_of(const Source& source, const Judgement& judged) {
  if (judged.verdict == Verdict::kUndefined) {
    const std::vector<Check> checks = read_checks(judged.run.errors);
    if (!checks.empty()) return checks.front();
  }
  if (source.language != Language::kPython || judged.verdict != Verdict::kCrash)
    return std::nullopt;
  const std::vector<Mark> marks = read_marks(source, judged.run.errors);
  if (marks.empty()) return std::nullopt;
  return Check{Check::Kind::kException, marks.back().line, marks.back().message};
}

template <typename Problem>
class SubjectMaker {
 public:
  using Case = typename Problem::Case;
  using Cases = std::vector<Case>;

  SubjectMaker(const Runner<Problem>& runner, const Failure<Problem>& failure)
      : runner_(runner), failure_(failure) {
    for (const auto& [answered, answer] : runner.answers()) {
      constexpr std::size_t kEnough = 2000;
      Cases& kept = static_cast<AnswerCode>(answer) == Problem::solve(answered) ? right_ : wrong_;
      if (kept.size() < kEnough) kept.push_back(answered);
    }
  }

  Subject make() {
    constexpr int kScreen = kManyARun ? 600 : 24;
    Subject subject{.verdict = failure_.judgement.verdict, .vocabulary = vocabulary_of(Problem())};
    subject.source = runner_.session().settings.source->text;
    subject.traceback = traceback_of(*runner_.session().settings.source, failure_.judgement);
    subject.failing = failing();
    subject.samples = samples();
    subject.screen = files(small_cases(kScreen));
    Cases fresh = Problem::screening(random_);
    for (const Case& extreme : Problem::extremes(random_)) fresh.push_back(extreme);
    for (const Case& aimed : aimed_cases()) fresh.push_back(aimed);
    subject.fresh = files(fresh);
    subject.more_fresh = [this] { return files(aimed_cases()); };
    return subject;
  }

 private:
  static constexpr bool kManyARun = Problem::kMostCasesARun > 1;

  static Test test_of(std::span<const Case> cases) {
    return {Problem::input(cases), right_output<Problem>(cases), static_cast<int>(cases.size()),
            count_cards<Problem>(cases)};
  }

  static void add_new(Tests& tests, std::span<const Case> cases) {
    Test test = test_of(cases);
    if (std::ranges::find(tests, test.input, &Test::input) == tests.end())
      tests.push_back(std::move(test));
  }

  Tests files(std::span<const Case> cases) const {
    constexpr std::size_t kLongestFile = 500;
    // A program that never answered has taught the runner nothing, but a fixed one will be quick.
    const std::size_t size =
        kManyARun ? std::clamp<std::size_t>(runner_.batch_size(), 100, kLongestFile) : 1;
    Tests tests;
    for (std::size_t start = 0; start < cases.size(); start += size)
      tests.push_back(test_of(cases.subspan(start, std::min(size, cases.size() - start))));
    return tests;
  }

  Cases aimed_cases() {
    Cases cases(kManyARun ? 2000 : 10);
    for (Case& each : cases) each = Problem::aimed(random_);
    return cases;
  }

  Cases small_cases(int count) {
    constexpr int kMostCards = kManyARun ? speed::kPackSize : 14;
    Cases cases;
    while (std::ssize(cases) < count) {
      Case next = Problem::aimed(random_);
      if (Problem::cards(next) <= kMostCards) cases.push_back(std::move(next));
    }
    return cases;
  }

  /// Shrinking leaves many failures that are nearly the same, so these are spread over them all.
  Tests failing() {
    constexpr std::size_t kMostFailing = 12;
    Tests tests(1, test_of(failure_.cases));
    if (failure_.cases.size() > 1) return tests;
    const int most_cards = kManyARun ? speed::kPackSize : std::max(16, 2 * failure_.cards());
    std::erase_if(wrong_, [&](const Case& each) { return Problem::cards(each) > most_cards; });
    random_.shuffle(wrong_);
    for (std::size_t index = 0; index < wrong_.size() && tests.size() < kMostFailing; ++index)
      add_new(tests, std::span(wrong_).subspan(index, 1));
    std::ranges::stable_sort(tests.begin() + 1, tests.end(), {}, &Test::cards);
    return tests;
  }

  Tests samples() {
    constexpr int kSingles = 24;
    constexpr std::size_t kNeighbours = 4;
    Cases singles = small_cases(kSingles);
    // Cases that barely pass differ from the failure in little else than the fault.
    const Cases simpler = simplifications(failure_.cases.back());
    for (std::size_t index = 0; index < std::min(kNeighbours, simpler.size()); ++index)
      singles.push_back(simpler[random_.below(static_cast<int>(simpler.size()))]);
    Tests tests;
    for (const Case& each : singles) add_new(tests, std::span(&each, 1));
    if constexpr (kManyARun) {
      constexpr int kShortFiles = 12;
      for (int index = 0; index < kShortFiles && failure_.cases.size() > 1; ++index)
        add_new(tests, small_cases(2 + index));
      random_.shuffle(right_);
      const std::span<const Case> right = right_;
      constexpr std::size_t kFew = 20;
      constexpr std::size_t kMany = 150;
      if (right.size() > kFew + kMany && failure_.cases.size() == 1) {
        add_new(tests, right.first(kFew));
        add_new(tests, right.last(kMany));
      }
    }
    std::ranges::stable_sort(tests, {}, &Test::cards);
    return tests;
  }

  const Runner<Problem>& runner_;
  const Failure<Problem>& failure_;
  Random random_{~runner_.session().settings.seed};  // not the search's cases again
  Cases right_;
  Cases wrong_;
};

}  // namespace
}  // namespace locating

template <typename Problem>
Task<Located> locate_fault(Runner<Problem>& runner, const Failure<Problem>& failure, bool repeats) {
  // Much of the analysis takes time in the square of the length.
  constexpr std::size_t kLongestSource = 64 << 10;
  if (runner.session().settings.source->text.size() > kLongestSource) {
    Located nothing;
    nothing.remark = Message("locate:too_long", kLongestSource >> 10);
    co_return nothing;
  }
  locating::SubjectMaker<Problem> maker(runner, failure);
  locating::Subject subject = maker.make();
  subject.repeats = repeats;
  locating::Locator locator(runner.session(), std::move(subject));
  co_return co_await locator.run();
}

template Task<Located> locate_fault(Runner<SpeedProblem>&, const Failure<SpeedProblem>&, bool);
template Task<Located> locate_fault(Runner<InvisibleProblem>&, const Failure<InvisibleProblem>&,
                                    bool);

}  // namespace plyground::stress
