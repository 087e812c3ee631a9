#include "plyground/territory/bots/internal/champion/tree_search.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <optional>

#include "plyground/base/random.h"
#include "plyground/territory/bots/internal/champion/evaluation.h"
#include "plyground/territory/bots/internal/champion/node_table.h"
#include "plyground/territory/bots/internal/network/network.h"
#include "plyground/territory/search/parallel.h"

namespace plyground::territory::champion {
namespace {

using network::Choice;
using network::kChoices;
using network::SerialPlay;
using Outputs = network::Network::Outputs;

constexpr int kAmountPerValue = 10 * network::kValuePoints;

/// In proportion to each arm's chance. An arm that is not allowed has 0, and any other has more.
using Odds = std::array<int, kArms>;
constexpr int kBestOdds = 1 << 16;

/// About kBestOdds times e to the minus `shortfall`, which is in the network's units.
int odds_of(int shortfall) {
  constexpr int kParts = 256;
  constexpr int kHalvingsPerUnit = 369;  // in those parts: 1 / ln 2
  const int halvings = std::min(shortfall * kHalvingsPerUnit / network::kUnit, 16 * kParts);
  return (kBestOdds - halvings % kParts * (kBestOdds / kParts / 2)) >> halvings / kParts;
}

/// The softmax of the allowed choices' logits, each times a share.
Odds policy_of(const SerialPlay& play, const Outputs& outputs, int sharpness) {
  std::array<int, kChoices> logits;
  for (Choice choice = 0; choice < kChoices; ++choice)
    logits[choice] = play.allows(choice) ? outputs[output_of(play, choice)] : INT16_MIN;
  const int most = std::ranges::max(logits);
  Odds odds{};
  for (Choice choice = 0; choice < kChoices; ++choice)
    odds[choice] = play.allows(choice) ? odds_of((most - logits[choice]) * sharpness / kWhole) : 0;
  return odds;
}

std::optional<Choice> choice_for(const SerialPlay& play, Action action) {
  const Choice choice = network::choice_of(action);
  if (!play.allows(choice) || play.action_of(choice) != action) return {};
  return choice;
}

/// One mason's action in a simulation. Its numbers are amounts.
struct Step {
  Node* node = nullptr;
  int arm = 0;
  Cell place;
  int gain = 0;
  int value = 0;           // the network's estimate of the worth
  std::int64_t worth = 0;  // the mason's gains from this one on, each discounted for its wait
};

/// How far a mason has come in its script.
struct Progress {
  std::size_t done = 0;
  bool is_following = false;
};

class Tree {
 public:
  Tree(const Situation& situation, const TreeQuery& query, const Weights& weights, int simulations,
       std::uint64_t seed)
      : situation_(situation),
        query_(query),
        weights_(weights),
        masons_(situation.position.mason_count),
        round_(2 * masons_),
        random_(seed),
        nodes_(std::int64_t{simulations} * masons_ * weights.tree_turns),
        network_(network::trained_network(), std::int64_t{simulations} * round_) {}

  void simulate() {
    SerialPlay play(situation_);
    // The last two turns are played only for the network's values.
    const int judged = masons_ * std::min(weights_.tree_turns, play.turns_left());
    steps_.resize(masons_ * std::min(weights_.tree_turns + 2, play.turns_left()));
    std::array<Progress, 2 * kMaxMasons> progress{};
    for (int index = 0; index < std::ssize(steps_); ++index) {
      Step& step = steps_[index];
      Progress& own = progress[index % round_];
      step.node = index < judged ? &nodes_.find_or_add(node_key(play, own.is_following)) : nullptr;
      take(step, play, own);
    }
    sum_gains(play.turns_left() == 0);
    for (int index = 0; index < judged; ++index) {
      if (Node* node = steps_[index].node) node->record(steps_[index].arm, outcome_of(index));
    }
  }

  /// Adds the visits of each choice in the first turn. Its prior counts as up to a few more.
  void vote(const SerialPlay& play, std::array<std::int64_t, kChoices>& votes) {
    const std::optional scripted = scripted_choice(play, {});
    const Odds priors = priors_of(play, network_.run(play), scripted ? weights_.plan_prior : 0);
    const Node& node = nodes_.find_or_add(node_key(play, false));
    for (int arm = 0; arm < kArms; ++arm) {
      if (priors[arm] == 0) continue;
      const std::int64_t visits = node.arm_visits[arm];
      votes[arm == kFollow ? *scripted : arm] += visits * kBestOdds + priors[arm];
    }
  }

 private:
  void take(Step& step, SerialPlay& play, Progress& progress) {
    const Outputs& outputs = network_.run(play);
    const std::optional scripted = scripted_choice(play, progress);
    const bool is_in_tree = step.node != nullptr && step.node->visits > 0;
    if (is_in_tree) {
      const int share = progress.is_following ? weights_.following_prior : weights_.plan_prior;
      step.arm = select(*step.node, priors_of(play, outputs, scripted ? share : 0));
    } else if (scripted && progress.is_following && random_.below(kWhole) < weights_.persistence) {
      step.arm = kFollow;
    } else {
      step.arm = draw(policy_of(play, outputs, weights_.rollout_sharpness));
    }
    const Choice choice = step.arm == kFollow ? *scripted : step.arm;
    progress.done += choice == scripted ? 1 : 0;
    if (is_in_tree) progress.is_following = step.arm == kFollow;
    step.place = play.place();
    step.value = outputs[network::kValueOutput] * kAmountPerValue / network::kUnit;
    step.gain = play.act(choice);
  }

  std::optional<Choice> scripted_choice(const SerialPlay& play, const Progress& progress) const {
    const std::vector<ScriptStep>& script = query_.scripts[play.position().mover][play.mason()];
    if (progress.done == script.size() || script[progress.done].place != play.place()) return {};
    return choice_for(play, script[progress.done].action);
  }

  Odds priors_of(const SerialPlay& play, const Outputs& outputs, int plan_share) const {
    Odds odds = policy_of(play, outputs, weights_.prior_sharpness);
    const std::int64_t sum = std::reduce(odds.begin(), odds.end());
    odds[kFollow] = static_cast<int>(sum * plan_share / kWhole);
    if (play.position().turn == situation_.position.turn) {
      if (const std::optional choice = choice_for(play, query_.suggested[play.mason()]))
        odds[*choice] += static_cast<int>(sum * weights_.suggestion_prior / kWhole);
    }
    return odds;
  }

  int draw(const Odds& odds) {
    int left = random_.below(std::reduce(odds.begin(), odds.end()));
    int arm = 0;
    while ((left -= odds[arm]) >= 0) ++arm;
    return arm;
  }

  /// PUCT (Rosin, 2011; Silver and others, 2017). Each arm starts with one made-up outcome.
  int select(const Node& node, const Odds& priors) const {
    constexpr int kFine = 16;
    const std::int64_t first = node.total / node.visits - weights_.first_visit;
    // IEEE 754 fixes a square root exactly, so every build agrees.
    const auto root = static_cast<std::int64_t>(std::sqrt(node.visits) * kFine);
    const std::int64_t scale =
        root * weights_.exploration * kBestOdds / kFine / std::reduce(priors.begin(), priors.end());
    int best = 0;
    double best_sum = 0;  // at the largest budgets, a sum times a count exceeds 64 bits
    double best_count = 0;
    for (int arm = 0; arm < kArms; ++arm) {
      if (priors[arm] == 0) continue;
      const std::int64_t bonus = scale * priors[arm] / kBestOdds;
      const auto sum = static_cast<double>(node.arm_totals[arm] + first + bonus);
      const double count = node.arm_visits[arm] + 1;
      if (best_count > 0 && sum * best_count <= best_sum * count) continue;
      best = arm;
      best_sum = sum;
      best_count = count;
    }
    return best;
  }

  void sum_gains(bool match_ends) {
    for (int index = static_cast<int>(steps_.size()) - 1; index >= 0; --index) {
      Step& step = steps_[index];
      if (index + round_ < std::ssize(steps_)) {
        step.worth = step.gain + steps_[index + round_].worth * network::kDiscountPercent / 100;
      } else {
        step.worth = match_ends ? step.gain : step.value;
      }
    }
  }

  /// What the team's masons near a step gained from then on, less what the opponent's did. Each is
  /// measured against what was expected of it before the step, which takes out earlier luck.
  std::int64_t outcome_of(int index) const {
    const Step& step = steps_[index];
    std::int64_t others = 0;
    for (int next = index + 1; next < std::min<int>(index + round_, std::ssize(steps_)); ++next) {
      std::int64_t excess = steps_[next].worth;
      if (next >= round_) excess -= steps_[next - round_].value - steps_[next - round_].gain;
      const int credit = network::credit_between(step.place, steps_[next].place);
      others += next / masons_ - index / masons_ == 1 ? -credit * excess : credit * excess;
    }
    return step.worth - step.value + others / 100;
  }

  const Situation& situation_;
  const TreeQuery& query_;
  const Weights& weights_;
  int masons_;
  int round_;  // steps from one of a mason's to its next
  Random random_;
  NodeTable nodes_;
  network::CachedNetwork network_;
  std::vector<Step> steps_;
};

}  // namespace

Orders tree_search(const Situation& situation, const TreeQuery& query, const Weights& weights,
                   const BotSettings& effort) {
  Field priced = situation.field;
  priced.bonus = prices_of(priced.bonus);
  const Situation root{priced, situation.position,
                       std::max(situation.turn_limit, situation.position.turn + 1)};
  const int simulations = query.simulations / query.trees;
  std::vector<std::unique_ptr<Tree>> trees(query.trees);
  // On this thread, where a lack of memory can be reported.
  for (int index = 0; index < query.trees; ++index) {
    const std::uint64_t seed = Random(turn_seed(situation, effort) + index).next();
    trees[index] = std::make_unique<Tree>(root, query, weights, simulations, seed);
  }
  run_tasks(query.trees, query.trees, [&](int index, int /*worker*/) {
    for (int done = 0; done < simulations && !effort.time_is_up(); ++done) trees[index]->simulate();
  });

  Orders orders{};
  SerialPlay play(root);
  for (int mason = 0; mason < situation.position.mason_count; ++mason) {
    std::array<std::int64_t, kChoices> votes{};
    for (const auto& tree : trees) tree->vote(play, votes);
    const auto choice = static_cast<Choice>(std::ranges::max_element(votes) - votes.begin());
    orders[mason] = play.action_of(choice);
    play.act(choice);
  }
  return orders;
}

}  // namespace plyground::territory::champion
