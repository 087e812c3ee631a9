#include "web/views/territory/moves/move_list.h"

#include <cmath>
#include <tuple>

#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/territory/mode.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;
using study::MoveRow;

namespace {

constexpr float kRowHeight = 26;
constexpr float kIndent = 14;
constexpr int kDeepestIndent = 3;
constexpr float kHeaderHeight = 18;
constexpr float kLeadWidth = 56;
constexpr TextStyle kRowText{.size = 12.5F, .anchor = {0, 0.5F}};

struct Phrase {
  Message words;
  Color color;
  bool bold = false;
};

/// What a turn did, the most telling first. A narrow row leaves the castles out.
std::vector<Phrase> phrases_of(const Scene& scene, const MoveRow& row, float width) {
  constexpr float kRoomForCastles = 170;
  const Theme& theme = scene.ui.theme;
  const Orders& orders = (*scene.analysis().tree)[row.node].orders;
  std::vector<Phrase> phrases;
  if (row.cells_won > 0) {
    phrases.push_back({row.castles_won > 0 && width >= kRoomForCastles
                           ? Message("board:row_castles", row.cells_won, row.castles_won)
                           : Message("board:row_enclosed", row.cells_won),
                       theme.player[row.mover], true});
  }
  if (const auto failed = std::ranges::count(row.failed, true); failed > 0) {
    phrases.push_back({{"board:row_failed", failed}, theme.bad});
  }
  // The first phrase of a row names what it counts.
  for (const auto& [type, first, later] :
       {std::tuple{ActionType::kDemolish, "board:row_demolished_walls", "board:row_demolished"},
        {ActionType::kBuild, "board:row_built_walls", "board:row_built"},
        {ActionType::kMove, "board:row_moved_masons", "board:row_moved"}}) {
    int count = 0;
    for (int mason = 0; mason < scene.position().mason_count; ++mason) {
      if (orders[mason].type == type && !row.failed[mason]) ++count;
    }
    const Color color = type == ActionType::kMove ? theme.muted : theme.text;
    if (count > 0) phrases.push_back({{phrases.empty() ? first : later, count}, color});
  }
  if (phrases.empty()) phrases.push_back({"board:row_passed", theme.muted});
  return phrases;
}

/// As many whole phrases as fit, from the left of `rect`, which keeps what is left.
void draw_phrases(Ui& ui, Rect& rect, std::span<const Phrase> phrases) {
  const std::string comma = ui.say("board:row_comma");
  for (const Phrase& phrase : phrases) {
    const bool first = &phrase == phrases.data();
    std::string text = ui.say(phrase.words);
    if (first && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    TextStyle style = kRowText;
    style.color = ui.theme.muted;
    const float lead_in = first ? 0 : text_size(ui, comma, style).x;
    TextStyle own = kRowText;
    own.color = phrase.color;
    own.bold = phrase.bold;
    own.max_width = std::max(1.0F, rect.width());
    own.shrinks = true;
    if (!first && lead_in + text_size(ui, text, own).x > rect.width()) return;
    if (!first) draw_text(ui, rect.cut_left(lead_in).point(0, 0.5F), comma, style);
    rect.min.x = draw_text(ui, rect.point(0, 0.5F), text, own).max.x;
  }
}

/// Each mason's order, a line each.
Message orders_tip(const Scene& scene, const MoveRow& row) {
  const Orders& orders = (*scene.analysis().tree)[row.node].orders;
  std::optional<Message> tip;
  if (row.cells_won > 0) tip = Message("board:cells_won", team_name(row.mover), row.cells_won);
  for (int mason = 0; mason < scene.position().mason_count; ++mason) {
    const Message line{row.failed[mason] ? "board:action_failed" : "board:acted",
                       mason_name(row.mover, mason), action_name(orders[mason])};
    tip = tip ? Message("ui:two_lines", *tip, line) : line;
  }
  return *tip;
}

void draw_branch(Ui& ui, Rect& rect, const MoveRow& row) {
  const int levels = std::min(row.depth, kDeepestIndent);
  for (int level = 1; level <= levels; ++level) {
    const Rect rail = rect.cut_left(kIndent);
    const bool opens = level == levels && row.opens_variation;
    const ImVec2 top = rail.point(0.3F, opens ? 0.5F : 0);
    ui.paint().AddRectFilled(top, {top.x + 2, rail.max.y}, faded(ui.theme.accent, 0.45F));
    if (opens) ui.paint().AddCircleFilled(top + ImVec2(1, 0), 3, ui.theme.accent);
  }
}

void draw_lead(Ui& ui, Rect rect, const MoveRow& row) {
  const std::int64_t lead = std::int64_t{row.totals[0]} - row.totals[1];
  const Team leader = lead > 0 ? 0 : 1;
  const Rect symbol = rect.cut_right(13);
  if (lead != 0) draw_team_symbol(ui, symbol.point(0.7F, 0.5F), 4.5F, leader);
  draw_text(ui, rect.point(1, 0.5F), grouped(std::abs(lead)),
            {.size = kSmallText,
             .color = lead == 0 ? ui.theme.muted : ui.theme.player[leader],
             .anchor = {1, 0.5F}});
}

bool is_asked_about(const Ui& ui, const Rect& part) { return !ui.touch() && ui.pointing_at(part); }

/// The note's and the modes' chips, from the right of `rect`. Returns the text to show in the row.
std::string draw_chips(const Scene& scene, Rect& rect, study::NodeId node) {
  Ui& ui = scene.ui;
  std::string text;
  for (const TurnRemark& remark : remarks_on(scene, node)) {
    const Rect chip = draw_chip(ui, rect.point(1, 0.5F), remark.chip, remark.color, {1, 0.5F});
    if (is_asked_about(ui, chip)) ui.explain(chip, remark.sentence);
    rect.max.x = chip.min.x - 4;
    if (text.empty()) text = remark.text.substr(0, remark.text.find('\n'));
  }
  return text;
}

void draw_row(const Scene& scene, Rect rect, const MoveRow& row) {
  Ui& ui = scene.ui;
  const int turn = (*scene.analysis().tree)[row.node].turn;
  TextStyle small{.size = kSmallText, .color = ui.theme.muted, .anchor = {0, 0.5F}};
  if (row.depth > 0) {
    const Rect ground = rect.inset(-kGap, 0);
    ui.paint().AddRectFilled(ground.min, ground.max, faded(ui.theme.accent, 0.05F));
  }
  draw_branch(ui, rect, row);
  const Rect lead = rect.cut_right(kLeadWidth);
  draw_lead(ui, lead, row);
  if (is_asked_about(ui, lead)) {
    ui.explain(lead, {"board:graph_turn", turn, row.totals[0], row.totals[1]});
  }
  const std::string text = draw_chips(scene, rect, row.node);
  if (row.node == study::kRootNode) {
    rect.min.x = draw_text(ui, rect.point(0, 0.5F), ui.say("board:start"), small).max.x;
  } else {
    draw_text(ui, rect.cut_left(28).point(0, 0.5F), std::to_string(turn), small);
    draw_team_symbol(ui, rect.cut_left(17).point(0.3F, 0.5F), 5.5F, row.mover);
    if (is_asked_about(ui, rect)) ui.explain(rect, orders_tip(scene, row));
    const std::vector<Phrase> phrases = phrases_of(scene, row, rect.width());
    draw_phrases(ui, rect, std::span(phrases).first(text.empty() ? phrases.size() : 1));
  }
  rect.cut_left(kGap);
  small.max_width = rect.width();
  if (!text.empty() && rect.width() > kRowHeight) draw_text(ui, rect.point(0, 0.5F), text, small);
}

void draw_header(Ui& ui, const Rect& rect) {
  const Rect line = rect.inset(kGap, 0);
  for (const auto& [label, across] :
       {std::pair{"board:column_turn", 0.0F}, {"board:column_lead", 1.0F}}) {
    draw_text(ui, line.point(across, 0) - ImVec2(across * ImGui::GetStyle().ScrollbarSize, 0),
              ui.say(label),
              {.size = 11, .bold = true, .color = ui.theme.muted, .anchor = {across, 0}});
  }
}

}  // namespace

std::vector<TurnRemark> remarks_on(const Scene& scene, study::NodeId node) {
  std::vector<TurnRemark> remarks;
  if (const std::string& note = (*scene.analysis().tree)[node].note; !note.empty()) {
    remarks.push_back({icon::kMessageSquare, scene.ui.theme.highlight, verbatim(note), note});
  }
  for (const auto& mode : scene.modes) {
    if (auto remark = mode->remark_on(scene, node)) remarks.push_back(*std::move(remark));
  }
  return remarks;
}

// So the turns on both sides show, and a link opens with the list as its author saw it.
void MoveList::keep_centred(int row, float row_height, float height) {
  const ImVec2 wanted{static_cast<float>(row) * row_height, height};
  if (std::exchange(centred_, wanted) == wanted) return;
  const float above = std::floor((height / row_height - 1) / 2) * row_height;
  ImGui::SetNextWindowContentSize({0, static_cast<float>(rows_.size()) * row_height});
  ImGui::SetNextWindowScroll({0, std::max(0.0F, wanted.x - above)});
}

void MoveList::draw(Scene& scene, Rect rect) {
  draw_header(scene.ui, rect.cut_top(kHeaderHeight));
  const float row_height = target_size(scene.ui, kRowHeight);
  rect = rect.cut_top(std::max(1.0F, std::floor(rect.height() / row_height)) * row_height);
  const study::Analysis& analysis = scene.analysis();
  if (!source_ || source_->tree != analysis.tree || source_->record != analysis.record) {
    rows_ = study::move_rows(analysis);
    centred_ = {};
  }
  source_ = analysis;

  const auto count = static_cast<int>(rows_.size());
  const auto current =
      static_cast<int>(std::ranges::find(rows_, scene.node(), &MoveRow::node) - rows_.begin());
  keep_centred(current, row_height, rect.height());
  const std::optional<int> chosen = list(
      scene.ui, "moves", rect,
      {"board:move_list", count, current, kRowHeight, "board:key_row_up", "board:key_row_down"},
      [&](int index, const Rect& row) { draw_row(scene, row, rows_[index]); });
  if (!chosen) return;
  study::go_to(scene.study, rows_[*chosen].node);
  scene.ui.navigated();
}

}  // namespace plyground::web
