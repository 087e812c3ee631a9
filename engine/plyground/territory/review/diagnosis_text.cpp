#include "plyground/territory/phrases.h"
#include "plyground/territory/plans/plan_json.h"
#include "plyground/territory/review/diagnosis.h"
#include "plyground/territory/review/symptoms.h"
#include "plyground/text/json.h"

namespace plyground::territory {
namespace {

struct CauseWords {
  const char* title;
  const char* meaning;
  const char* advice;
};

constexpr std::array<CauseWords, kCauses> kCauseWords{{
    {"diagnosis:opening", "diagnosis:opening_meaning", "diagnosis:opening_advice"},
    {"diagnosis:loops", "diagnosis:loops_meaning", "diagnosis:loops_advice"},
    {"diagnosis:walls", "diagnosis:walls_meaning", "diagnosis:walls_advice"},
    {"diagnosis:idle", "diagnosis:idle_meaning", "diagnosis:idle_advice"},
    {"diagnosis:ending", "diagnosis:ending_meaning", "diagnosis:ending_advice"},
    {"diagnosis:other", "diagnosis:other_meaning", "diagnosis:other_advice"},
}};

}  // namespace

Message title(Cause cause) { return kCauseWords[static_cast<int>(cause)].title; }

std::vector<Message> explain(const Weakness& weakness, int games) {
  const CauseWords& words = kCauseWords[static_cast<int>(weakness.cause)];
  const Message meaning{words.meaning, weakness.count, weakness.champion_count, games,
                        review::kLargeLoopCells};
  if (weakness.points <= weakness.champion_points) return {meaning, "diagnosis:no_worse"};
  if (!weakness.clear) return {meaning, "diagnosis:unclear", words.advice};
  return {meaning, words.advice};
}

Message explain(const CostlyTurn& example) {
  return {"diagnosis:example",
          example.turn + 1,
          example.mason + 1,
          action_name(example.better[example.mason]),
          action_name(example.played[example.mason]),
          example.loss};
}

Json diagnosis_json(const Diagnosis& diagnosis,
                    const std::function<std::string(const Message&)>& say) {
  Json weaknesses = Json::array();
  for (const Weakness& weakness : diagnosis.weaknesses) {
    Json text = Json::array();
    for (const Message& sentence : explain(weakness, diagnosis.games))
      text.push_back(say(sentence));
    Json examples = Json::array();
    for (const CostlyTurn& example : weakness.examples) {
      examples.push_back({{"game", example.game},
                          {"turn", example.turn},
                          {"mason", example.mason + 1},
                          {"size", example.loss},
                          {"line", turns_json({&example.better, 1}, example.mason_count)},
                          {"text", say(explain(example))}});
    }
    weaknesses.push_back({{"cause", kCauseNames[static_cast<int>(weakness.cause)]},
                          {"title", say(title(weakness.cause))},
                          {"points", weakness.points},
                          {"champion_points", weakness.champion_points},
                          {"noise", weakness.noise},
                          {"clear", weakness.clear},
                          {"count", weakness.count},
                          {"champion_count", weakness.champion_count},
                          {"text", std::move(text)},
                          {"examples", std::move(examples)}});
  }
  return {{"games", diagnosis.games}, {"weaknesses", std::move(weaknesses)}};
}

}  // namespace plyground::territory
