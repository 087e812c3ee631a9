// What a tournament consists of, and its file. Every two of its bots meet, as A and B.
//
// That is JSON Lines: an "arena" line with the conditions, then a "game" line for each game.
// An "arena" line may come again, so files can be appended to, or joined with `cat`.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/arena/match_runner.h"
#include "plyground/arena/statistics.h"
#include "plyground/text/json_fwd.h"

namespace plyground::arena {

/// Arrays of two in the arena are indexed by seat, not by team. Of two bots, the first is A.
inline constexpr int kBotA = 0;
inline constexpr int kBotB = 1;
inline constexpr std::array kBots{kBotA, kBotB};
inline constexpr std::array kBotLetters{"A", "B"};
inline constexpr std::array kBotKeys{"a", "b"};  // in JSON

inline constexpr int kMaxPairs = 1'000'000;
inline constexpr int kMaxBots = 64;
/// After so many a sequential test gives up, unless it is told otherwise.
inline constexpr int kDefaultTestPairs = 20'000;

/// The bots in seats A and B.
using Pairing = std::array<int, 2>;

/// A to Z, and then AA.
std::string bot_letter(int bot);

/// What makes a tournament a tuning run, in which A and B are one bot. See spsa.h.
struct Tuning {
  static constexpr int kMaxRate = 100;

  std::vector<territory::Parameter> parameters;  // in order of name
  int round_pairs = 8;
  int rate = 5;  // percent of its step by which a clearly won pair moves each value

  bool operator==(const Tuning&) const = default;
};

/// All that decides which game has which number, and how it is played. Only results of equal
/// conditions may be put together.
struct Conditions {
  std::vector<std::string> bots = std::vector<std::string>(2);  // their names
  std::vector<std::string> fingerprints = std::vector<std::string>(2);
  std::vector<std::string> fields;  // each a name and a checksum; none if seeds make them
  int first_seed = 1;
  int size = 0;  // this and the next two are 0 where the field or the seed decides
  int masons = 0;
  int turns = 0;
  int time_ms = 0;
  std::optional<territory::Bonus> bonus;  // in place of each field's own
  std::optional<Tuning> tuning;

  /// Pairs go through the pairings, then the fields, then the seeds, so that any first few are a
  /// fair sample.
  int pairings() const { return static_cast<int>(bots.size() * (bots.size() - 1) / 2); }
  int pairs_per_seed() const { return pairings() * std::max(1, static_cast<int>(fields.size())); }
  Pairing pairing(int pair) const;
  int field_of(int pair) const { return pair % pairs_per_seed() / pairings(); }
  int seed_of(int pair) const { return first_seed + pair / pairs_per_seed(); }

  bool operator==(const Conditions&) const = default;
};

/// Games 2n and 2n + 1 are pair n: one field and seed, with A moving first and then B.
struct GameResult {
  int number = 0;
  std::string field;
  int seed = 0;
  std::array<Performance, 2> bots;
  std::string link;
  std::optional<Pairing> pairing;  // if there are more than two bots
  std::string link_with_output;    // if a bot printed, marked or failed

  int bot_in(int seat) const { return pairing ? (*pairing)[seat] : seat; }
  const Performance& performance_of(int bot) const {
    return bots[bot_in(kBotA) == bot ? kBotA : kBotB];
  }
  int first_bot() const { return number % 2; }
  std::optional<int> winner() const {
    return territory::leader(bots[kBotA].score, bots[kBotB].score);
  }
  /// A's points less B's.
  int margin() const { return bots[kBotA].score.total() - bots[kBotB].score.total(); }
  /// The link's payload: the field and every move, and nothing of the seed or the machine.
  std::string_view moves() const { return std::string_view(link).substr(link.find('#') + 1); }

  bool operator==(const GameResult&) const = default;
};

struct Results {
  Conditions conditions;
  int planned_pairs = 0;
  std::optional<SequentialTest> test;  // which may end the run before that
  std::map<int, GameResult> games;     // by number
  bool tests_differ = false;           // among the headings that were read; `test` is then empty

  bool has_pair(int pair) const { return games.contains(2 * pair) && games.contains(2 * pair + 1); }

  bool operator==(const Results&) const = default;
};

/// Eight hex digits that tell one text from another without recording it. A built-in bot's
/// fingerprint is that of its `BotSpec::text`.
std::string fingerprint_of(std::string_view bytes);

/// Whether it stands for a program of which a file recorded only the command.
bool is_command_only(std::string_view fingerprint);

Json game_json(const GameResult& game);

/// These end in a newline.
std::string heading_line(const Results& results);
std::string game_line(const GameResult& game);
std::string write_results(const Results& results);

/// The text less a last line that a crash has cut short.
std::string_view without_torn_line(std::string_view text);

/// Adds a file's games to `results`, which takes the file's conditions if it has none yet and
/// must have the same otherwise. It takes the largest plan, and the test of any heading that has
/// one, so the order of files does not matter. Different games under one number are refused.
Result<void> read_results(std::string_view text, Results& results);

}  // namespace plyground::arena
