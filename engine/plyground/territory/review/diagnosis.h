// "Why does my bot lose?": the reviews of many games, summed by cause. docs/diagnosis.md explains
// it.
//
//   std::vector<GameDiagnosis> games;
//   for (const DiagnosisRequest& game : requests) games.push_back(diagnose_game(game));
//   const Diagnosis diagnosis = sum_up(games);
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "plyground/territory/match.h"
#include "plyground/territory/plans/decision.h"
#include "plyground/text/json_fwd.h"
#include "plyground/text/message.h"

namespace plyground::territory {

/// Each mason's share of each turn's loss goes to one of these.
enum class Cause : std::uint8_t {
  kOpening,
  kLargeLoops,
  kDemolishedWalls,
  kIdleMasons,
  kLastTurns,
  kOther,
};
inline constexpr int kCauses = 6;

/// As in JSON, by cause.
inline constexpr std::array<const char*, kCauses> kCauseNames{
    "opening", "large_loops", "demolished_walls", "idle_masons", "last_turns", "other"};

struct DiagnosisRequest {
  Match match;
  Team team = 0;  // the bot's
  /// The other side's name. Champion plays the bot's side once too, for comparison: against the
  /// built-in bot of this name, or against itself if there is none.
  std::string opponent;
  int budget = kStandardBudget;  // percent of the standard work
};

/// A turn at which a cause cost much.
struct CostlyTurn {
  int game = 0;  // its index in `sum_up`'s argument
  int turn = 0;  // turns played before it
  int mason = 0;
  int loss = 0;  // 0 if there is no example
  int mason_count = 0;
  Orders played{};
  Orders better{};

  bool operator==(const CostlyTurn&) const = default;
};

/// What one cause cost one side in one game.
struct Cost {
  int points = 0;  // an estimate, which luck can make negative
  int count = 0;   // of loops, walls or idle actions; for the other causes, of actions

  bool operator==(const Cost&) const = default;
};

/// Flat, so that it can pass between workers as its bytes.
struct GameDiagnosis {
  std::array<Cost, kCauses> bot{};
  std::array<Cost, kCauses> champion{};
  std::array<CostlyTurn, kCauses> worst{};

  bool operator==(const GameDiagnosis&) const = default;
};

/// Takes seconds. Equal requests give equal results in every build, on any number of threads.
GameDiagnosis diagnose_game(const DiagnosisRequest& request, int threads = 1);

struct Weakness {
  Cause cause = Cause::kOther;
  int points = 0;  // a game
  int champion_points = 0;
  int noise = 0;       // the standard error of their difference; 0 for a single game
  bool clear = false;  // whether the bot loses more than champion beyond doubt
  int count = 0;       // in all of the games
  int champion_count = 0;
  std::vector<CostlyTurn> examples;  // up to three, the worst first

  bool operator==(const Weakness&) const = default;
};

struct Diagnosis {
  int games = 0;
  /// Every cause, by how much more it costs the bot than champion, but with kOther last.
  std::vector<Weakness> weaknesses;

  bool operator==(const Diagnosis&) const = default;
};

/// May be called again as games come in.
Diagnosis sum_up(std::span<const GameDiagnosis> games);

/// "Idle masons"
Message title(Cause cause);

/// A sentence on what the cause covers, with its counts if it has any, and one on what to change.
std::vector<Message> explain(const Weakness& weakness, int games);

/// 'Turn 13, mason 2: "build up" was better than "stay", by about 120 points.'
Message explain(const CostlyTurn& example);

/// {"games", "weaknesses": [{"cause", "title", "points", "champion_points", "noise", "clear",
/// "count", "champion_count", "text", "examples": [{"game", "turn", "mason", "size", "line",
/// "text"}]}]}, with masons from 1. "line" holds the better turn alone.
Json diagnosis_json(const Diagnosis& diagnosis,
                    const std::function<std::string(const Message&)>& say);

}  // namespace plyground::territory
