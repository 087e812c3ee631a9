#include "plyground/arena/tournament.h"

#include <algorithm>
#include <cassert>

#include "plyground/territory/generate.h"
#include "plyground/text/scanner.h"
#include "plyground/text/utf8.h"

namespace plyground::arena {
namespace {

using namespace territory;

/// A dead bot's chances. They also take in a second seed, since a bot may fail on one alone, unless
/// it makes the run wait out turn after turn.
constexpr int kGamesToAnswer = 6;
constexpr int kTimeoutsInAGame = 3;

NamedField random_field(const Conditions& conditions, int seed) {
  const Match match = generate_field(
      seed, {.width = conditions.size, .masons = conditions.masons, .turns = conditions.turns});
  return {std::to_string(match.field.width) + 'x' + std::to_string(match.field.height), match};
}

}  // namespace

Result<Shard> read_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::int64_t index = parse_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t count = parse_integer(text.substr(slash + 1)).value_or(0);
  if (slash == std::string_view::npos || index < 1 || index > count || count > kMaxPairs) {
    return fail({"arena:bad_shard", excerpt(text)});
  }
  return Shard{static_cast<int>(index), static_cast<int>(count)};
}

GameResult ScheduledGame::result(std::string link, const Translate& translate) const {
  assert(match.is_over());
  GameResult game{
      .number = number, .field = field, .seed = seed, .link = std::move(link), .pairing = pairing};
  for (const Team team : kTeams) game.bots[seat_of(team)] = match.performance(team, translate);
  return game;
}

Tournament::Tournament(Results results, std::vector<NamedField> fields, Shard shard)
    : results_(std::move(results)),
      fields_(std::move(fields)),
      shard_(shard),
      liveness_(results_.conditions.bots.size()),
      tally_(results_.test) {
  assert(fields_.size() == results_.conditions.fields.size());
  assert(!results_.test || shard.count == 1);
  int pairs = results_.planned_pairs;
  if (const std::optional<Tuning>& tuning = results_.conditions.tuning)
    pairs = std::min(pairs, (spsa_.emplace(results_).rounds() + 1) * tuning->round_pairs);
  for (int number = 0; number < 2 * pairs; ++number) {
    if (shard.holds(number / 2) && !results_.games.contains(number)) queue_.push_back(number);
  }
  for (const auto& [number, game] : results_.games) {
    for (const int seat : kBots) {
      if (game.bots[seat].faults < game.bots[seat].turns)
        liveness_[game.bot_in(seat)].has_answered = true;
    }
  }
  const Conditions& conditions = results_.conditions;
  const auto second_seed = std::ranges::find_if(queue_, [&](int number) {
    return conditions.seed_of(number / 2) != conditions.seed_of(queue_.front() / 2);
  });
  const int through_its_pairs =
      second_seed == queue_.end() ? 0 : second_seed - queue_.begin() + 2 * conditions.pairings();
  trial_games_ = std::max(kGamesToAnswer * conditions.pairings(), through_its_pairs);
  update();
}

std::optional<int> Tournament::next_game() {
  if (has_stopped_ || next_ == queue_.size()) return std::nullopt;
  return queue_[next_++];
}

ScheduledGame Tournament::set_up(int number) const {
  const Conditions& conditions = results_.conditions;
  const int pair = number / 2;
  const int seed = conditions.seed_of(pair);
  const Pairing pairing = conditions.pairing(pair);
  auto [name, match] =
      fields_.empty() ? random_field(conditions, seed) : fields_[conditions.field_of(pair)];
  if (conditions.turns != 0) match.turn_limit = conditions.turns;
  if (conditions.bonus) match.field.bonus = *conditions.bonus;

  Record record{std::move(match)};
  std::array<int, 2> bot_of_team{};
  for (const Team team : kTeams) {
    bot_of_team[team] = pairing[team == record.match.start.mover ? number % 2 : 1 - number % 2];
    record.names[team] = conditions.bots[bot_of_team[team]];
  }
  MatchRunner runner(std::move(record), seed, std::chrono::milliseconds(conditions.time_ms));
  for (const Team team : kTeams) {
    if (spsa_) runner.set_parameters(team, spsa_->perturbed(pair, bot_of_team[team]));
  }
  return {number,
          std::move(name),
          seed,
          bot_of_team,
          std::move(runner),
          conditions.pairings() > 1 ? std::optional(pairing) : std::nullopt};
}

void Tournament::add_turn(int game, int bot, const TurnResult& result) {
  Liveness& liveness = liveness_[bot];
  if (has_stopped_ || liveness.has_answered) return;
  if (!result.fault) {
    liveness = {.has_answered = true};
  } else {
    if (!liveness.first_failure) liveness.first_failure = result;
    if (result.timed_out && ++liveness.timeouts[game] == kTimeoutsInAGame) stop();
  }
  update();
}

void Tournament::add_game(GameResult game) {
  if (has_stopped_) return;
  assert(std::binary_search(queue_.begin(), queue_.begin() + next_, game.number));
  // Later games do not stand in for these, or a few quick crashes could outrun the first answer.
  const auto place = std::ranges::lower_bound(queue_, game.number) - queue_.begin();
  if (place < trial_games_) ++trial_games_ended_;
  held_games_.push_back(std::move(game));
  update();
}

void Tournament::stop() {
  has_stopped_ = true;
  const auto was_played = [&](int number) { return results_.games.contains(number); };
  std::for_each(std::ranges::find_if_not(queue_, was_played), queue_.end(),
                [&](int number) { results_.games.erase(number); });
}

std::optional<DeadBot> Tournament::dead_bot() const {
  for (int bot = 0; bot < std::ssize(liveness_); ++bot) {
    if (liveness_[bot].first_failure) return DeadBot{bot, *liveness_[bot].first_failure};
  }
  return std::nullopt;
}

void Tournament::update() {
  if (!dead_bot() || shard_.count > 1) {
    for (GameResult& game : std::exchange(held_games_, {})) {
      results_.games.emplace(game.number, game);
      new_games_.push_back(std::move(game));
    }
  }
  if (dead_bot()) {
    if (trial_games_ended_ == trial_games_) stop();
    return;
  }
  // The test takes pairs in order, not as they end, so that the number of jobs cannot sway it.
  while (results_.test && !has_stopped_ && results_.has_pair(tested_pairs_)) {
    const int pair = tested_pairs_++;
    if (pair % results_.conditions.pairings() != 0) continue;
    tally_.add(results_, pair);
    if (tally_.is_finished()) stop();
  }
}

}  // namespace plyground::arena
