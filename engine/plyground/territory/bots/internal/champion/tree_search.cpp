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

/// Fewer than this say less than the priors do.
constexpr int kFewestSimulations = 16;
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
class Softmax {
 public:
  explicit Softmax(int sharpness) {
    for (int index = 0; index < kEntries; ++index)
      table_[index] = odds_of(index * kSpacing * sharpness / kWhole);
  }

  Odds operator()(const SerialPlay& play, const Outputs& outputs) const {
    std::array<int, kChoices> logits;
    int most = INT16_MIN;
#pragma GCC unroll 13
    for (Choice choice = 0; choice < kChoices; ++choice) {
      const int logit = outputs[output_of(play, choice)];
      logits[choice] = logit - (play.allows(choice) ? 0 : 1 << 16);
      most = std::max(most, logits[choice]);
    }
    Odds odds{};
#pragma GCC unroll 13
    for (Choice choice = 0; choice < kChoices; ++choice) {
      const unsigned shortfall = most - logits[choice];
      odds[choice] = table_[std::min<unsigned>(shortfall / kSpacing, kEntries - 1)] *
                     (play.allows(choice) ? 1 : 0);
    }
    return odds;
  }

 private:
  static constexpr int kSpacing = network::kUnit / 16;
  static constexpr int kEntries = 512;

  std::array<int, kEntries> table_;  // by the shortfall
};

std::optional<Choice> choice_for(const SerialPlay& play, Action action) {
  const Choice choice = network::choice_of(action);
  if (!play.allows(choice) || play.action_of(choice) != action) return {};
  return choice;
}

/// One mason's action in a simulation. Its numbers are amounts.
struct Step {
  Node* node = nullptr;
  std::uint64_t key = 0;  // which the node has until the table gives it to another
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
  bool has_left_tree = false;
};

/// What the trees have learnt about one arm in the first turn.
struct Tally {
  Choice choice = network::kStay;
  std::int64_t visits = 0;
  std::int64_t total = 0;  // of the outcomes
  std::int64_t prior = 0;
};

/// IEEE 754 fixes a square root exactly, so every build agrees.
std::int64_t times_root(std::int64_t factor, std::int64_t number) {
  constexpr int kFine = 16;
  return factor * static_cast<std::int64_t>(std::sqrt(static_cast<double>(number)) * kFine) / kFine;
}

/// The tree plays masons in order. Where one is to build on a wall that a later one demolishes,
/// they change parts, to the same end.
Orders demolitions_first(const Position& position, Orders orders) {
  const auto target = [&](int mason) {
    return neighbour(position.masons[position.mover][mason], orders[mason].direction);
  };
  for (int mason = 0; mason < position.mason_count; ++mason) {
    for (int later = mason + 1; later < position.mason_count; ++later) {
      if (orders[mason].type == ActionType::kBuild && orders[later].type == ActionType::kDemolish &&
          target(mason) == target(later))
        std::swap(orders[mason].type, orders[later].type);
    }
  }
  return orders;
}

}  // namespace

class TreeSearch::Tree {
 public:
  Tree(const Situation& situation, const Advice& advice, const Weights& weights, int simulations,
       std::uint64_t seed)
      : start_(situation),
        advice_(advice),
        weights_(weights),
        masons_(situation.position.mason_count),
        round_(2 * masons_),
        random_(seed),
        prior_(weights.prior_sharpness),
        rollout_(weights.rollout_sharpness),
        nodes_(std::int64_t{simulations} * round_ * 2),
        network_(network::trained_network(), situation.field, std::int64_t{simulations} * round_) {}

  void simulate() {
    SerialPlay play = start_;
    // The last two turns are played only for the network's values.
    const int judged = masons_ * std::min(weights_.tree_turns, play.turns_left());
    steps_.resize(masons_ * std::min(weights_.tree_turns + 2, play.turns_left()));
    std::array<Progress, 2 * kMaxMasons> progress{};
    for (int index = 0; index < std::ssize(steps_); ++index) {
      Step& step = steps_[index];
      Progress& own = progress[index % round_];
      step.node = nullptr;
      // A simulation adds one node for each mason.
      if (index < judged && !own.has_left_tree) {
        step.key = node_key(play, own.is_following);
        step.node = &nodes_.find_or_add(step.key);
        own.has_left_tree = step.node->visits == 0;
      }
      take(step, play, own);
    }
    sum_gains(play.turns_left() == 0);
    for (int index = 0; index < judged; ++index) {
      const Step& step = steps_[index];
      if (step.node != nullptr && step.node->key == step.key)
        step.node->record(step.arm, outcome_of(index));
    }
  }

  void add_to(std::array<Tally, kArms>& tallies, const SerialPlay& play) {
    const std::optional scripted = scripted_choice(play, {});
    const Odds priors = priors_of(play, network_.run(play), scripted ? weights_.plan_prior : 0);
    const Node& node = nodes_.find_or_add(node_key(play, false));
    for (int arm = 0; arm < kArms; ++arm) {
      if (priors[arm] == 0) continue;
      Tally& tally = tallies[arm];
      tally.choice = arm == kFollow ? *scripted : arm;
      tally.visits += node.arm_visits[arm];
      tally.total += node.arm_totals[arm];
      tally.prior += priors[arm];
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
      step.arm = draw(rollout_(play, outputs));
    }
    const Choice choice = step.arm == kFollow ? *scripted : step.arm;
    progress.done += choice == scripted ? 1 : 0;
    if (is_in_tree) progress.is_following = step.arm == kFollow;
    step.place = play.place();
    step.value = outputs[network::kValueOutput] * kAmountPerValue / network::kUnit;
    step.gain = play.act(choice);
  }

  std::optional<Choice> scripted_choice(const SerialPlay& play, const Progress& progress) const {
    const std::vector<ScriptStep>& script = advice_.scripts[play.position().mover][play.mason()];
    if (progress.done == script.size() || script[progress.done].place != play.place()) return {};
    return choice_for(play, script[progress.done].action);
  }

  Odds priors_of(const SerialPlay& play, const Outputs& outputs, int plan_share) const {
    Odds odds = prior_(play, outputs);
    const std::int64_t sum = std::reduce(odds.begin(), odds.end());
    odds[kFollow] = static_cast<int>(sum * plan_share / kWhole);
    if (play.position().turn == start_.position().turn) {
      if (const std::optional choice = choice_for(play, advice_.suggested[play.mason()]))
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
    const std::int64_t first = node.total / node.visits - weights_.first_visit;
    const std::int64_t scale = times_root(weights_.exploration, node.visits) * kBestOdds /
                               std::reduce(priors.begin(), priors.end());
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
        step.worth = step.gain + steps_[index + round_].worth * weights_.tree_discount / kWhole;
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

  SerialPlay start_;
  const Advice& advice_;
  const Weights& weights_;
  int masons_;
  int round_;  // steps from one of a mason's to its next
  Random random_;
  Softmax prior_;
  Softmax rollout_;
  NodeTable nodes_;
  network::CachedNetwork network_;
  std::vector<Step> steps_;
};

TreeSearch::TreeSearch(const Situation& situation, const Weights& weights, std::uint64_t seed,
                       int simulations, int trees)
    : priced_(situation.field),
      root_{priced_, situation.position,
            std::max(situation.turn_limit, situation.position.turn + 1)},
      weights_(weights) {
  priced_.bonus = prices_of(priced_.bonus);
  // On this thread, where a lack of memory can be reported.
  for (int index = 0; index < trees; ++index) {
    trees_.push_back(std::make_unique<Tree>(root_, advice_, weights, simulations / trees,
                                            Random(seed + index).next()));
  }
}

TreeSearch::~TreeSearch() = default;

bool TreeSearch::grow(Advice advice, int simulations, const BotSettings& effort) {
  advice.suggested = demolitions_first(root_.position, advice.suggested);
  std::swap(advice_, advice);
  const int trees = static_cast<int>(trees_.size());
  const int each = simulations / trees;
  std::vector<int> counts(trees);
  run_tasks(trees, trees, [&](int index, int /*worker*/) {
    int done = 0;
    for (; done < each && !effort.time_is_up(); ++done) trees_[index]->simulate();
    counts[index] = done;
  });
  const int done = std::reduce(counts.begin(), counts.end());
  const bool stands = done == each * trees || done >= simulations_;
  simulations_ += done;
  if (!stands) std::swap(advice_, advice);
  return stands;
}

Orders TreeSearch::orders() {
  // A lower confidence bound on the mean, and for lack of one, the prior.
  const auto merit = [&](const Tally& tally) -> std::pair<std::int64_t, std::int64_t> {
    if (tally.visits == 0 || simulations_ < kFewestSimulations) return {INT64_MIN, tally.prior};
    return {(tally.total - times_root(weights_.caution, tally.visits)) / tally.visits, tally.prior};
  };
  Orders orders{};
  SerialPlay play(root_);
  for (int mason = 0; mason < root_.position.mason_count; ++mason) {
    std::array<Tally, kArms> tallies;
    for (const auto& tree : trees_) tree->add_to(tallies, play);
    const Choice choice = std::ranges::max(tallies, {}, merit).choice;
    orders[mason] = play.action_of(choice);
    play.act(choice);
  }
  return orders;
}

}  // namespace plyground::territory::champion
