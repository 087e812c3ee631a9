#include "plyground/arena/standings.h"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "plyground/text/json.h"

namespace plyground::arena {
namespace {

Json count_json(const GameCount& count) {
  return {{"games", count.games()}, {"wins", count.wins},     {"draws", count.draws},
          {"losses", count.losses}, {"score", count.score()}, {"margin", count.margin()}};
}

Json counts_json(const std::map<int, GameCount>& by_bot) {
  Json list = Json::array();
  for (const auto& [bot, count] : by_bot) {
    list.push_back({{"bot", bot}});
    list.back().update(count_json(count));
  }
  return list;
}

}  // namespace

void GameCount::add(const ListedGame& game, int side) {
  const std::optional<int> leader = game.leader();
  ++(!leader ? draws : leader == side ? wins : losses);
  lead += game.scores[side].total() - game.scores[1 - side].total();
}

double GameCount::score() const { return (wins + draws / 2.0) / std::max(1, games()); }

double GameCount::margin() const { return static_cast<double>(lead) / std::max(1, games()); }

Standings::Standings(int bot_count, std::span<const ListedGame> games)
    : bots(bot_count), ranking(bot_count) {
  for (const ListedGame& game : games) {
    if (!game.is_finished) continue;
    FieldCounts& field = fields[game.field];
    first_mover.add(game, 0);
    field.first_mover.add(game, 0);
    for (const int side : {0, 1}) {
      BotCounts& bot = bots[game.bots[side]];
      bot.all.add(game, side);
      bot.by_side[side].add(game, side);
      bot.against[game.bots[1 - side]].add(game, side);
      field.bots[game.bots[side]].add(game, side);
    }
  }
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](int bot) {
    const GameCount& count = bots[bot].all;
    return std::tuple(count.games() > 0, count.score(), count.margin());
  });
}

Json standings_json(std::span<const std::string> names, const Standings& standings) {
  Json report{{"ranking", standings.ranking}, {"bots", Json::array()}};
  for (std::size_t bot = 0; bot < names.size(); ++bot) {
    const BotCounts& counts = standings.bots[bot];
    Json entry{{"name", names[bot]}};
    entry.update(count_json(counts.all));
    entry["first"] = count_json(counts.by_side[0]);
    entry["second"] = count_json(counts.by_side[1]);
    entry["against"] = counts_json(counts.against);
    report["bots"].push_back(std::move(entry));
  }
  report["first_mover"] = count_json(standings.first_mover);
  report["fields"] = Json::array();
  for (const auto& [name, field] : standings.fields) {
    report["fields"].push_back({{"name", name},
                                {"first_mover", count_json(field.first_mover)},
                                {"bots", counts_json(field.bots)}});
  }
  return report;
}

}  // namespace plyground::arena
