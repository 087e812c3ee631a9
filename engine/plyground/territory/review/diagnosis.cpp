#include "plyground/territory/review/diagnosis.h"

#include <algorithm>
#include <cstdlib>

#include "plyground/territory/analysis/evaluate.h"
#include "plyground/territory/analysis/ownership_tally.h"
#include "plyground/territory/bots/built_in.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/review/comparison.h"
#include "plyground/territory/review/symptoms.h"
#include "plyground/territory/rules.h"
#include "plyground/territory/search/parallel.h"

namespace plyground::territory {
namespace review {
namespace {

/// Fewer than a review's, as luck cancels out over many turns and games.
constexpr int kDiagnosingPairs = 3;
constexpr int kExamplePairs = 8;
constexpr int kExamples = 3;

/// One turn's loss, by cause and mason.
struct TurnCosts {
  Orders better{};
  std::array<std::array<int, kMaxMasons>, kCauses> points{};
};

/// One team's turns of one game, compared with the engine's choices.
class SideReview {
 public:
  SideReview(const Match& match, Team team, int budget, int threads)
      : match_(match),
        positions_(positions_of(match)),
        symptoms_(match, positions_, team),
        turns_(match.turns.size()) {
    run_tasks(static_cast<int>(turns_.size()), threads, [&](int turn, int /*worker*/) {
      if (positions_[turn].mover != team) return;
      turns_[turn] = compare(turn, engine_choice(situation(turn), budget),
                             {.count = scaled_count(kDiagnosingPairs, budget)});
    });
  }

  std::array<Cost, kCauses> costs() const {
    std::array<Cost, kCauses> costs;
    for (int cause = 0; cause < kCauses; ++cause) {
      costs[cause].count = symptoms_.count(static_cast<Cause>(cause));
      for (const TurnCosts& turn : turns_) {
        for (const int points : turn.points[cause]) costs[cause].points += points;
      }
    }
    return costs;
  }

  /// The action that looks worst, with its loss measured afresh, since luck helped to pick it.
  CostlyTurn worst(int cause, int budget) const {
    CostlyTurn worst{.mason_count = match_.start.mason_count};
    for (int turn = 0; turn < std::ssize(turns_); ++turn) {
      for (int mason = 0; mason < worst.mason_count; ++mason) {
        if (turns_[turn].points[cause][mason] <= worst.loss) continue;
        worst.turn = turn;
        worst.mason = mason;
        worst.loss = turns_[turn].points[cause][mason];
      }
    }
    if (worst.loss == 0) return {};
    worst.played = match_.turns[worst.turn];
    worst.better = turns_[worst.turn].better;
    const Playouts fresh{.purpose = Purpose::kConfirm,
                         .count = scaled_count(kExamplePairs, budget)};
    worst.loss = compare(worst.turn, worst.better, fresh).points[cause][worst.mason];
    return worst.loss >= std::max(1, match_.field.bonus.wall) ? worst : CostlyTurn{};
  }

 private:
  Situation situation(int turn) const {
    return {match_.field, positions_[turn], match_.turn_limit};
  }

  /// Each cell's part of the loss goes to the nearest mason that should have done otherwise.
  TurnCosts compare(int turn, const Orders& better, const Playouts& playouts) const {
    const Orders& played = match_.turns[turn];
    TurnCosts costs{better};
    if (have_same_effect(situation(turn), better, played)) return costs;
    const Ownership after_better = ownership_of(sample_turn(situation(turn), better, playouts));
    const Ownership after_played = ownership_of(sample_turn(situation(turn), played, playouts));
    const Position& position = positions_[turn];
    match_.field.cells().for_each([&](Cell cell) {
      int nearest = 0;
      int least = 2 * kMaxSide;
      for (int mason = 0; mason < position.mason_count; ++mason) {
        const Cell place = position.masons[position.mover][mason];
        const int distance = std::abs(place.x - cell.x) + std::abs(place.y - cell.y);
        if (better[mason] == played[mason] || distance >= least) continue;
        nearest = mason;
        least = distance;
      }
      costs.points[static_cast<int>(symptoms_.of_loss(turn, nearest, cell))][nearest] +=
          expected_lead(match_.field, after_better, position.mover, cell) -
          expected_lead(match_.field, after_played, position.mover, cell);
    });
    for (auto& by_mason : costs.points) {
      for (int& hundredths : by_mason) hundredths /= 100;
    }
    return costs;
  }

  const Match& match_;
  std::vector<Position> positions_;
  Symptoms symptoms_;
  std::vector<TurnCosts> turns_;
};

/// As many turns from the same start, with champion on the bot's side.
Match with_champion(const DiagnosisRequest& request, int budget) {
  const std::string_view name = request.opponent;
  const Bot opponent = find_bot(name.substr(0, name.find(':'))).value_or(champion_bot);
  // Games on one field differ in their seeds, or their figures would repeat each other's luck.
  std::uint64_t seed = 1;
  for (const Orders& orders : request.match.turns) {
    for (const Action action : orders) seed = 31 * seed + static_cast<int>(action.direction);
  }

  Match match = request.match;
  Position position = match.start;
  std::array<BotMemory, 2> memories;
  for (Orders& orders : match.turns) {
    const Team team = position.mover;
    const Bot bot = team == request.team ? champion_bot : opponent;
    Decision decision =
        bot({match.field, position, match.turn_limit}, {.seed = seed + team,
                                                        .budget = std::min(budget, kStandardBudget),
                                                        .memory = std::move(memories[team])});
    memories[team] = std::move(decision.memory);
    orders = decision.orders;
    play(match.field, position, orders);
  }
  return match;
}

Weakness weakness_of(int cause, std::span<const GameDiagnosis> games) {
  Weakness weakness{.cause = static_cast<Cause>(cause)};
  std::vector<int> points;
  std::vector<int> champion_points;
  std::vector<int> excesses;
  for (int index = 0; const GameDiagnosis& game : games) {
    points.push_back(game.bot[cause].points);
    champion_points.push_back(game.champion[cause].points);
    excesses.push_back(points.back() - champion_points.back());
    weakness.count += game.bot[cause].count;
    weakness.champion_count += game.champion[cause].count;
    if (game.worst[cause].loss > 0) weakness.examples.emplace_back(game.worst[cause]).game = index;
    ++index;
  }
  weakness.points = mean_of(points).value;
  weakness.champion_points = mean_of(champion_points).value;
  const Mean excess = mean_of(excesses);
  weakness.noise = excess.noise;
  // So few games cannot show how much they vary.
  constexpr int kFewestGames = 4;
  weakness.clear = std::ssize(games) >= kFewestGames && is_clear(excess);
  std::ranges::stable_sort(weakness.examples, std::greater(), &CostlyTurn::loss);
  if (std::ssize(weakness.examples) > kExamples) weakness.examples.resize(kExamples);
  return weakness;
}

}  // namespace
}  // namespace review

GameDiagnosis diagnose_game(const DiagnosisRequest& request, int threads) {
  using review::SideReview;
  const int budget = std::clamp(request.budget, 1, kMaxAnalysisBudget);
  const SideReview bot(request.match, request.team, budget, threads);
  const Match reference = review::with_champion(request, budget);
  GameDiagnosis game{bot.costs(), SideReview(reference, request.team, budget, threads).costs()};
  run_tasks(kCauses, threads,
            [&](int cause, int /*worker*/) { game.worst[cause] = bot.worst(cause, budget); });
  return game;
}

Diagnosis sum_up(std::span<const GameDiagnosis> games) {
  Diagnosis diagnosis{.games = static_cast<int>(games.size())};
  if (games.empty()) return diagnosis;
  for (int cause = 0; cause < kCauses; ++cause)
    diagnosis.weaknesses.push_back(review::weakness_of(cause, games));
  std::ranges::stable_sort(diagnosis.weaknesses, {}, [](const Weakness& each) {
    return std::pair(each.cause == Cause::kOther, each.champion_points - each.points);
  });
  return diagnosis;
}

}  // namespace plyground::territory
