#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "plyground/stress/clues/refutation.h"
#include "plyground/stress/clues/threshold_search.h"

namespace plyground::stress {

/// Finds the conditions that all of a program's failures meet. It tests the rarest that they share,
/// and then looks for the next among the cases that meet that one, so none implies a later one.
template <typename Sample>
class ConditionSearch {
 public:
  ConditionSearch(Evidence<Sample>& evidence, CaseMaker<Sample>& maker)
      : evidence_(evidence), maker_(maker) {}

  /// Gives how many conditions hold.
  Task<std::size_t> run(std::size_t most) {
    const bool has_hope = co_await survey();
    for (bool confirmed = !has_hope; !confirmed;) {
      co_await add_conditions(most);
      confirmed = co_await confirm();
      forget_overturned();
    }
    co_return found_.size();
  }

  /// A sentence of the given kind for each condition that still holds, with its phrase as {0}.
  std::vector<Message> sentences(const char* kind, bool hangs_were_cut_short) {
    forget_overturned();
    std::vector<Message> told;
    for (std::size_t index = 0; index < found_.size(); ++index) {
      if (is_implied_by_a_later_one(index)) continue;
      const Condition condition = found_[index];
      const Feature<Sample>& feature = Sample::features()[condition.feature];
      const auto passed = std::ranges::count_if(
          evidence_.passed(), [&](const Sample& each) { return !meets(each, condition); });
      Message sentence(kind, feature.phrase(condition.threshold), evidence_.failed().size(),
                       passed);
      // Only the shrunk case had the whole timeout, so only there can the limit of a hang be exact.
      const bool is_sure =
          !hangs_were_cut_short || feature.value(evidence_.failed().front()) == condition.threshold;
      if (grounds_[index].is_exact && is_sure) {
        sentence = Message("clue:exact", std::move(sentence), passed_at_edge(condition));
      } else if (feature.is_quantity()) {
        sentence = Message(is_sure ? "clue:bound" : "clue:bound_of_hang", std::move(sentence));
      } else if (!is_confirmed_ && !grounds_[index].is_nearly_enough) {
        sentence = Message("clue:may_have_exceptions", std::move(sentence));
      }
      told.push_back(std::move(sentence));
    }
    return told;
  }

 private:
  using Samples = std::vector<Sample>;
  using Results = typename Evidence<Sample>::Results;

  struct Grounds {
    bool is_exact = false;
    bool is_nearly_enough = false;
  };

  static constexpr int kMostAttempts = 4;
  static constexpr int kBackgroundSize = 300;
  static constexpr int kMostCommonPercent = 88;
  static constexpr int kMostCommonBoundPercent = 40;
  static constexpr int kManySteps = 1'000;  // so high a bound tells, however many cases pass it

  static bool is_quantity(int feature) { return Sample::features()[feature].is_quantity(); }

  /// Varies the failures, which does away with most of what they share by chance. False if the
  /// program answers nothing at all.
  Task<bool> survey() {
    constexpr int kCases = 4;
    constexpr int kBulk = 48;
    const Goal anything;
    const int bulk = evidence_.fails_in_bulk() ? kBulk : 1;
    Task<Results> running_fresh = evidence_.run(maker_.fresh(anything, 2 * kCases * bulk));
    const Results fresh = co_await running_fresh;
    if (!evidence_.has_answered()) co_return false;
    fresh_a_failure_ = (fresh.passed.size() + fresh.failed.size()) / (fresh.failed.size() + 1) + 1;
    for (int round = 0; round < (bulk > 1 ? 6 : 3); ++round) {
      const int count = evidence_.fails_in_bulk() ? kCases * kBulk / 2 : kCases;
      Task<Results> running = evidence_.run(maker_.near_failures(anything, count));
      co_await running;
    }
    co_return true;
  }

  Task<std::size_t> add_conditions(std::size_t most) {
    while (found_.size() < most && !evidence_.is_spent()) {
      const std::optional<Condition> tested = rarest_shared();
      if (!tested) break;
      Refutation<Sample> refutation(evidence_, maker_, found_, *tested);
      const Finding finding = co_await refutation.run();
      if (finding != Finding::kRefuted) {
        attempts_[tested->feature] = kMostAttempts;
        if (is_worth_telling(*tested, finding))
          accept(*tested, finding, refutation.is_nearly_enough());
      } else if (++attempts_[tested->feature] < kMostAttempts && is_quantity(tested->feature)) {
        ThresholdSearch<Sample> search(evidence_, maker_, found_, tested->feature);
        co_await search.run(common_value(tested->feature));
      }
      forget_overturned();
    }
    co_return found_.size();
  }

  /// Looks further for exceptions, the longer the rarer the failures are. This comes last, so that
  /// a slow program spends its time on finding conditions first. False if one is overturned.
  Task<bool> confirm() {
    constexpr int kRounds = 8;
    const int wanted = fresh_a_failure_ * (evidence_.fails_in_bulk() ? 200 : 32);
    const int most = evidence_.passes_in_bulk() ? 6'000 : 96;
    const int count = std::min(wanted, most) / kRounds;
    for (int round = 0; round < kRounds && !found_.empty() && !evidence_.is_spent(); ++round) {
      const std::size_t index = round % found_.size();
      if (grounds_[index].is_exact) continue;
      const Goal goal{std::span(found_).first(index), found_[index], false};
      const int near = std::min(count / 2, 200);
      Samples cases = maker_.near_failures(goal, near);
      for (Sample& fresh : maker_.fresh(goal, count - near)) cases.push_back(std::move(fresh));
      Task<Results> refuting = evidence_.try_to_refute(std::move(cases));
      const Results results = co_await refuting;
      if (!results.failed.empty()) co_return false;
    }
    is_confirmed_ = wanted <= most && !evidence_.is_spent();
    co_return true;
  }

  int count_in_background(Condition condition) const {
    return std::ranges::count_if(background_,
                                 [&](const Sample& each) { return meets(each, condition); });
  }

  bool is_rarer_than(Condition condition, int percent) const {
    return 100 * count_in_background(condition) < percent * std::ssize(background_);
  }

  /// The strongest condition on a feature that every failure meets.
  Condition shared_condition(int feature) const {
    return {feature, is_quantity(feature) ? evidence_.lowest(feature) : 1};
  }

  /// Such a bound often falls later, so the runs go to testing it rather than to quantities within
  /// it.
  bool has_mere_bound() const {
    for (std::size_t index = 0; index < found_.size(); ++index) {
      if (is_quantity(found_[index].feature) && !grounds_[index].is_exact) return true;
    }
    return false;
  }

  std::optional<Condition> rarest_shared() const {
    std::optional<Condition> rarest;
    int fewest = 0;
    for (int feature = 0; feature < std::ssize(attempts_); ++feature) {
      if (attempts_[feature] >= kMostAttempts || !evidence_.is_shared(feature)) continue;
      if (has_mere_bound() && is_quantity(feature)) continue;
      const Condition condition = shared_condition(feature);
      const int count = count_in_background(condition);
      if (rarest && count >= fewest) continue;
      rarest = condition;
      fewest = count;
    }
    return rarest && is_rarer_than(*rarest, kMostCommonPercent) ? rarest : std::nullopt;
  }

  /// That failures need a few cards or a little time is true of nearly every fault, and one large
  /// quantity brings others with it.
  bool is_worth_telling(Condition condition, Finding finding) const {
    if (finding != Finding::kHolds) return finding == Finding::kHoldsExactly;
    if (!is_quantity(condition.feature)) return true;
    const int steps = condition.threshold / Sample::features()[condition.feature].step;
    return (steps >= kManySteps || is_rarer_than(condition, kMostCommonBoundPercent)) &&
           std::ranges::none_of(found_, is_quantity, &Condition::feature);
  }

  /// The highest value of a quantity that nearly every case reaches.
  int common_value(int index) const {
    const Feature<Sample>& feature = Sample::features()[index];
    std::vector<int> values;
    for (const Sample& each : background_) values.push_back(feature.value(each));
    std::ranges::sort(values);
    const int common = values[values.size() * (100 - kMostCommonPercent) / 100];
    return std::max(common, feature.least - feature.step);
  }

  void accept(Condition condition, Finding finding, bool is_nearly_enough) {
    found_.push_back(condition);
    grounds_.push_back({finding == Finding::kHoldsExactly, is_nearly_enough});
    background_ = maker_.background(found_, kBackgroundSize);
  }

  /// A later experiment may refute a condition, and those after it were tested only within it.
  void forget_overturned() {
    const auto overturned = std::ranges::find_if(
        found_, [&](Condition each) { return evidence_.lowest(each.feature) < each.threshold; });
    if (overturned == found_.end()) return;
    for (const Condition each : std::span(overturned, found_.end()))
      attempts_[each.feature] = kMostAttempts - 2;
    found_.erase(overturned, found_.end());
    grounds_.resize(found_.size());
    background_ = maker_.background(found_, kBackgroundSize);
  }

  bool is_implied_by_a_later_one(std::size_t index) const {
    return std::ranges::any_of(std::span(found_).subspan(index + 1), [&](Condition later) {
      return std::ranges::none_of(evidence_.passed(), [&](const Sample& each) {
        return meets(each, later) && !meets(each, found_[index]);
      });
    });
  }

  int passed_at_edge(Condition condition) const {
    const Feature<Sample>& feature = Sample::features()[condition.feature];
    return std::ranges::count(evidence_.passed(), condition.threshold - feature.step,
                              feature.value);
  }

  Evidence<Sample>& evidence_;
  CaseMaker<Sample>& maker_;
  int fresh_a_failure_ = 1;  // about so many fresh cases hold one failure
  bool is_confirmed_ = false;
  std::vector<Condition> found_;
  std::vector<Grounds> grounds_;  // for each of those
  std::vector<int> attempts_ = std::vector<int>(Sample::features().size());
  Samples background_ = maker_.background({}, kBackgroundSize);  // fresh cases that meet them
};

}  // namespace plyground::stress
