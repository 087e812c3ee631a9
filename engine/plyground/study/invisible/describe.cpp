#include "plyground/invisible/format.h"
#include "plyground/study/invisible/invisible_study.h"
#include "plyground/text/json.h"

namespace plyground::study {
namespace {

constexpr std::array kPanelNames{"table", "map", "play", "compare", "steps"};
constexpr std::array kSummaryKinds{"diagnosed", "undiagnosed", "wrong-format",
                                   "crash",     "hang",        "flood"};

Json describe_moves(const invisible::Line& moves) {
  Json names = Json::array();
  for (const invisible::Move move : moves) names.push_back(name_of(move));
  return names;
}

Json describe_summary(const InvisibleStudy::StressSummary& summary) {
  Json suspects = Json::array();
  for (const invisible::Reading suspect : summary.suspects) suspects.push_back(id(suspect));
  return {{"kind", kSummaryKinds[static_cast<int>(summary.kind)]}, {"suspects", suspects}};
}

Json describe_game(const InvisibleChallenge& challenge) {
  return {{"moves", describe_moves(*challenge.moves)},
          {"set_aside", challenge.set_aside},
          {"cards_changed", challenge.cards_changed}};
}

Json describe_stepping(const invisible::Stepping& stepping) {
  Json omitted = Json::array();
  for (std::size_t part = 0; part < invisible::kKeyPartNames.size(); ++part) {
    if (stepping.omitted >> part & 1) omitted.push_back(invisible::kKeyPartNames[part]);
  }
  return {{"algorithm", invisible::kAlgorithmNames[static_cast<int>(stepping.algorithm)]},
          {"omitted", omitted},
          {"step", stepping.step}};
}

Json describe_decks(const invisible::Decks& decks) {
  Json both = Json::array();
  for (const invisible::Player player : invisible::kPlayers) {
    Json& cards = both.emplace_back(Json::array());
    for (const invisible::Card card : decks[player]) cards.push_back(code_of(card));
  }
  return both;
}

}  // namespace

Json describe(const InvisibleStudy& study) {
  Json json;
  json["game"] = "invisible";
  json["answer"] = answer(study);
  json["decks"] = describe_decks(*study.decks());
  json["line"] = describe_moves(*study.line());
  json["cursor"] = study.cursor();
  std::string outline;
  for (const bool unfolded : *study.outline()) outline += unfolded ? '1' : '0';
  json["outline"] = outline;
  json["nodes"] = study.tree().size();
  json["speed_percent"] = study.speed_percent();
  json["panel"] = kPanelNames[static_cast<int>(study.panel())];
  json["map_mover"] = number_of(study.map_mover());
  Json& challenge = json["challenge"];
  if (study.challenge()) {
    challenge["side"] = number_of(study.challenge()->side);
    challenge["hints"] = study.challenge()->hints;
  }
  Json& camera = json["camera"];
  if (study.camera()) {
    camera["zoom"] = study.camera()->zoom;
    camera["x"] = study.camera()->x;
    camera["y"] = study.camera()->y;
    camera["whole"] = study.camera()->whole;
  }
  json["claim"] = *study.claim();
  json["suspect"] = study.suspect() ? Json(id(*study.suspect())) : Json();
  json["played"] = study.challenge() ? describe_game(*study.challenge()) : Json();
  json["verdict"] = study.stress_summary() ? describe_summary(*study.stress_summary()) : Json();
  json["claim_decks"] = study.claim_decks() ? describe_decks(**study.claim_decks()) : Json();
  json["expected"] = study.expected() ? Json(std::to_string(*study.expected())) : Json();
  json["levels"] = study.levels();
  json["stepping"] = describe_stepping(study.stepping());
  return json;
}

}  // namespace plyground::study
