#include "plyground/arena/league.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "plyground/arena/ratings.h"
#include "plyground/text/json.h"

namespace plyground::arena {
namespace {

ListedGame listed(const GameResult& game) {
  ListedGame entry{game.number, game.field, game.seed};
  for (const int seat : kBots) {
    const int side = seat == game.first_bot() ? 0 : 1;
    entry.bots[side] = game.bot_in(seat);
    entry.scores[side] = game.bots[seat].score;
    entry.faults[side] = game.bots[seat].faults;
  }
  return entry;
}

/// [pairs, log-likelihood ratio] at up to a hundred points of the test, the last among them.
Json test_history(const Results& results, const Tally& tally) {
  constexpr int kPoints = 100;
  const int stride = (tally.pairs() + kPoints - 1) / kPoints;
  Json history = Json::array();
  Tally so_far(std::nullopt);
  for (int pair = 0; pair < tally.pairs(); ++pair) {
    so_far.add(results, tally.game_numbers()[2 * pair] / 2);
    if ((tally.pairs() - so_far.pairs()) % stride == 0)
      history.push_back({so_far.pairs(), tally.test()->log_likelihood_ratio(so_far.counts())});
  }
  return history;
}

Json pairing_json(const Pairing& bots, const Tally& tally) {
  Json entry{{"bots", bots},
             {"pairs", tally.pairs()},
             {"repeated_pairs", tally.repeated_pairs()},
             {"only_repeats", tally.only_repeats()},
             {"pair_counts", tally.counts()},
             {"margin", estimate_json(tally.margin())},
             {"elo", estimate_json(tally.elo())}};
  if (!tally.test()) {
    const std::optional<int> seat = tally.stronger();
    entry["stronger"] = seat ? Json(bots[*seat]) : Json();
  }
  return entry;
}

}  // namespace

League::League(const Results& results, std::optional<SequentialTest> test)
    : pairings_(results.conditions.pairings(), Tally(std::nullopt)),
      totals_(results.conditions.bots.size()),
      ratings_(totals_.size()) {
  pairings_.front() = Tally(test);
  for (int pair = 0; pair < results.planned_pairs; ++pair) {
    if (!results.has_pair(pair)) continue;
    Tally& tally = pairings_[pair % pairings_.size()];
    tally.add(results, pair);
    for (const int number : {2 * pair, 2 * pair + 1}) {
      const GameResult& game = results.games.at(number);
      games_.push_back(listed(game));
      for (const int seat : kBots) totals_[game.bot_in(seat)].add(game, seat);
    }
    if (tally.is_finished()) break;
  }
  standings_ = Standings(static_cast<int>(totals_.size()), games_);
  if (!games_.empty()) rate(results.conditions);
}

void League::rate(const Conditions& conditions) {
  if (pairings_.size() == 1) {
    const auto [lead, low, high] = pairings_.front().elo();
    ratings_ = {Estimate{lead / 2, low / 2, high / 2}, Estimate{-lead / 2, -high / 2, -low / 2}};
    return;
  }
  std::vector<HeadToHead> meetings;
  meetings.reserve(pairings_.size());
  for (int index = 0; index < std::ssize(pairings_); ++index)
    meetings.push_back({conditions.pairing(index), pairings_[index].independent_counts()});
  const int bots = static_cast<int>(ratings_.size());
  const std::vector<Estimate> estimates = estimate_ratings(bots, meetings);
  for (int bot = 0; bot < bots; ++bot) {
    if (standings_.bots[bot].all.games() > 0) ratings_[bot] = estimates[bot];
  }
  understates_a_gap_ = has_unbounded_gap(bots, meetings);
  // Whole points, so that rounding errors do not order equal bots.
  std::ranges::stable_sort(standings_.ranking, std::greater(), [&](int bot) {
    return std::tuple(ratings_[bot].has_value(), std::lround(estimates[bot].value));
  });
}

Json league_json(const Results& results, const League& league) {
  Json report = standings_json(results.conditions.bots, league.standings());
  for (int bot = 0; bot < std::ssize(results.conditions.bots); ++bot) {
    Json& entry = report["bots"][bot];
    entry["rating"] = league.rating(bot) ? estimate_json(*league.rating(bot)) : Json();
    entry.update(totals_json(league.totals(bot)));
  }
  report["understates_a_gap"] = league.understates_a_gap();
  report["pairs"] = league.pairs();
  report["pairings"] = Json::array();
  for (int index = 0; index < std::ssize(league.pairings()); ++index) {
    const Tally& tally = league.pairings()[index];
    if (tally.pairs() > 0)
      report["pairings"].push_back(pairing_json(results.conditions.pairing(index), tally));
  }
  if (const Tally& tested = league.pairings().front(); tested.test()) {
    report["sprt"] = test_json(tested);
    report["sprt"]["history"] = test_history(results, tested);
  }
  return report;
}

std::string report_json(const Results& results, const League& league) {
  Json report = league_json(results, league);
  for (const ListedGame& game : league.games())
    report["games"].push_back(game_json(results.games.at(game.number)));
  return write_json(report) + '\n';
}

}  // namespace plyground::arena
