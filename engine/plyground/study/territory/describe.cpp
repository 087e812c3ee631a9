#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/text/json.h"

namespace plyground::study {

using namespace territory;

namespace {

constexpr std::array<const char*, kTerritoryTabs> kTabNames{"moves", "plan",  "review", "play",
                                                            "edit",  "files", "live"};
constexpr std::array<const char*, kTools> kToolNames{
    "move", "build", "demolish", "paint_walls", "paint_demolition", "ring"};
constexpr std::array<const char*, kPaints> kPaintNames{"pond", "castle",    "mason",
                                                       "wall", "territory", "eraser"};
constexpr std::array<const char*, kMirrors> kMirrorNames{"none", "half_turn", "left_right",
                                                         "top_bottom", "diagonal"};

Json both_teams_json(const std::array<Bitboard, 2>& cells) {
  return Json::array({cells_json(cells[0]), cells_json(cells[1])});
}

Json output_json(const BotOutput& output) {
  Json marks = Json::array();
  for (const BotMark& mark : output.marks) {
    Json item = cell_json(mark.from);
    if (mark.to != mark.from) item["to"] = cell_json(mark.to);
    item["rgb"] = static_cast<int>(mark.rgb);
    item["text"] = mark.text;
    marks.push_back(std::move(item));
  }
  Json data;
  data["errors"] = output.errors;
  data["problem"] = output.problem;
  data["marks"] = std::move(marks);
  data["seed"] = output.seed;
  data["milliseconds"] = output.milliseconds;
  return data;
}

Json tree_json(const MoveTree& tree, int mason_count) {
  Json nodes = Json::array();
  std::vector<NodeId> path;
  for (NodeId id = kRootNode; id < tree.size(); ++id) {
    path.resize(tree[id].turn);
    Json node{{"turn", tree[id].turn}};
    if (id != kRootNode) {
      node["parent"] = path.back();
      node["actions"] = orders_json(tree[id].orders, mason_count);
    }
    if (!tree[id].note.empty()) node["note"] = tree[id].note;
    if (tree[id].output) node["output"] = output_json(**tree[id].output);
    nodes.push_back(std::move(node));
    path.push_back(id);
  }
  return nodes;
}

Json draft_json(const std::optional<Shared<Draft>>& whole) {
  if (!whole) return {};
  const Draft draft = cropped(**whole);
  return {{"structures", structures_json(draft.field)},
          {"masons", both_teams_json(draft.masons)},
          {"walls", both_teams_json(draft.walls)},
          {"territories", both_teams_json(draft.territory)},
          {"turns", draft.turn_limit},
          {"first", draft.first + 1},
          {"bonus", bonus_json(draft.field.bonus)}};
}

Json match_json(const Analysis& analysis) {
  const Record& record = *analysis.record;
  const Match& match = record.match;
  Json data{
      {"id", record.id},
      {"file_name", analysis.file_name},
      {"names", record.names},
      {"has_field", record.has_field},
      {"field_name", analysis.field_name ? Json(*analysis.field_name) : Json()},
      {"draft_set_aside", analysis.set_aside ? draft_json(analysis.set_aside->draft) : Json()},
      {"departs", diverges(record)},
      {"turns", match.turn_limit},
      {"turn_seconds", record.turn_seconds},
      {"first", match.start.mover + 1},
      {"first_guessed", record.assumed.first_mover},
      {"bonus", bonus_json(match.field.bonus)},
      {"start", start_board_json(match.field, match.start)},
      {"nodes", tree_json(*analysis.tree, match.start.mason_count)},
      {"line", analysis.line},
      {"turn", analysis.turn}};
  add_assumed(data, record);
  return data;
}

Json seating_json(const Seating& seating) {
  Json seats = Json::array();
  for (const Team team : kTeams) {
    const Tasks& tasks = (*seating.tasks)[team];
    seats.push_back({{"bot", seating.bots[team].empty() ? Json() : Json(seating.bots[team])},
                     {"build", cells_json(tasks.build)},
                     {"demolish", cells_json(tasks.demolish)},
                     {"ring", cells_json(tasks.ring)}});
  }
  return seats;
}

Json editor_json(const Editor& editor) {
  return {{"paint", kPaintNames[static_cast<int>(editor.brush.paint)]},
          {"team", editor.brush.team + 1},
          {"mirror", kMirrorNames[static_cast<int>(editor.brush.mirror)]},
          {"seed", editor.seed},
          {"exports_match", editor.exports_match},
          {"draft", draft_json(editor.draft)}};
}

}  // namespace

Json describe(const TerritoryStudy& study) {
  const Analysis& analysis = study.analysis();
  const Moment moment = cursor_moment(study);
  Json matches = Json::array();
  for (const Analysis& each : study.matches) matches.push_back(match_json(each));
  Json data{{"turn", analysis.turn},
            {"node", cursor_node(analysis)},
            {"board", board_json(field_of(analysis), moment.position)},
            {"scores", scores_json(moment.scores)},
            {"needs_field", needs_field(study)},
            {"tab", kTabNames[static_cast<int>(study.tab)]},
            {"selected", study.selected ? cell_json(*study.selected) : Json()},
            {"tool", kToolNames[static_cast<int>(study.tool)]},
            {"pending", orders_json(study.pending, moment.position.mason_count)},
            {"staying", std::vector(study.staying.begin(),
                                    study.staying.begin() + moment.position.mason_count)},
            {"seats", seating_json(study.seating)},
            {"editor", editor_json(study.editor)},
            {"plan", describe(study.plan)},
            {"review", describe(study.review, moment.position.mason_count)},
            {"engine", describe(study.engine, moment.position.mason_count)},
            {"show_intentions", study.show_intentions},
            {"show_recorded", study.show_recorded},
            {"speed_percent", study.speed_percent},
            {"current", study.current},
            {"matches", std::move(matches)}};
  add_assumed(data, *analysis.record);
  return data;
}

}  // namespace plyground::study
