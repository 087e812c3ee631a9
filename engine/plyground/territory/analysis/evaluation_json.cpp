#include "plyground/territory/analysis/evaluation_json.h"

#include "plyground/territory/plans/plan_json.h"
#include "plyground/text/json.h"

namespace plyground::territory {
namespace {

Json chances_json(const Ownership::Percents& percents, const Field& field) {
  Json rows = Json::array();
  for (int y = 0; y < field.height; ++y) {
    Json& row = rows.emplace_back(Json::array());
    for (int x = 0; x < field.width; ++x) row.push_back(percents[y][x] / 100.0);
  }
  return rows;
}

}  // namespace

Json evaluation_json(const Evaluation& evaluation, const Field& field, int mason_count) {
  Json ownership = Json::array();
  for (const Team team : kTeams) {
    ownership.push_back({{"territory", chances_json(evaluation.ownership.territory[team], field)},
                         {"walls", chances_json(evaluation.ownership.walls[team], field)}});
  }
  Json lines = Json::array();
  for (const Line& line : evaluation.lines)
    lines.push_back({{"value", line.value}, {"turns", turns_json(line.turns, mason_count)}});
  return {{"team", evaluation.mover + 1},
          {"value", evaluation.value},
          {"win", static_cast<double>(evaluation.win) / kCertain},
          {"lines", std::move(lines)},
          {"playouts", evaluation.playouts},
          {"noise", evaluation.noise},
          {"ownership", std::move(ownership)}};
}

}  // namespace plyground::territory
