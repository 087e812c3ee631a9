#include "plyground/territory/review/review_json.h"

#include "plyground/territory/formats/encode.h"
#include "plyground/territory/plans/plan_json.h"
#include "plyground/text/json.h"

namespace plyground::territory {
namespace {

Json finding_json(const TurnReview& turn, int mason_count,
                  const std::function<std::string(const Message&)>& say) {
  Json masons = Json::array({turn.mason + 1});
  for (int mason = 0; mason < mason_count; ++mason) {
    if (mason != turn.mason && turn.played[mason] != turn.better[mason])
      masons.push_back(mason + 1);
  }
  Json text = Json::array();
  for (const Message& sentence : explain(turn)) text.push_back(say(sentence));
  return {{"kind", kGradeNames[static_cast<int>(turn.grade)]},
          {"team", turn.team + 1},
          {"turn", turn.turn},
          {"size", turn.loss},
          {"noise", turn.noise},
          {"cells", cells_json(turn.area)},
          {"line", turns_json(turn.line, mason_count)},
          {"masons", std::move(masons)},
          {"text", std::move(text)}};
}

}  // namespace

Json review_json(const MatchReview& review, int mason_count, const FindingFilter& filter,
                 const std::function<std::string(const Message&)>& say) {
  Json losses = Json::array();
  Json findings = Json::array();
  for (const TurnReview& turn : review.turns) {
    losses.push_back(turn.compared ? Json(turn.loss) : Json());
    if (filter.admits(turn)) findings.push_back(finding_json(turn, mason_count, say));
  }
  Json accuracy = Json::array();
  for (const int percent : review.accuracy)
    accuracy.push_back(percent < 0 ? Json() : Json(percent));
  Json deciding = Json::array();
  for (const int turn : review.deciding) {
    if (filter.admits(review.turns[turn])) deciding.push_back(turn);
  }
  return {{"turns", review.turns.size()},    {"finished", review.finished},
          {"values", review.values},         {"losses", std::move(losses)},
          {"accuracy", std::move(accuracy)}, {"deciding", std::move(deciding)},
          {"findings", std::move(findings)}};
}

}  // namespace plyground::territory
