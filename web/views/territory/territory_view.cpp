#include "web/views/territory/territory_view.h"

#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/labels.h"
#include "web/ui/transport.h"
#include "web/views/territory/board/board_view.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/caveats.h"
#include "web/views/territory/engine/engine_run.h"
#include "web/views/territory/engine/evaluation_bar.h"
#include "web/views/territory/review/review_run.h"
#include "web/views/territory/stage/inspector.h"
#include "web/views/territory/stage/match_card.h"
#include "web/views/territory/stage/score_graph.h"
#include "web/views/territory/stage/scoreboard.h"
#include "web/views/territory/stage/stage_layout.h"
#include "web/views/territory/tabs.h"

namespace plyground::web {
namespace {

using namespace territory;
using study::TerritoryStudy;
using study::TerritoryTab;

constexpr float kStageShare = 0.7F;
/// On a phone: a line of status, the choice of action, and the button that ends the turn.
constexpr float kOrdersHeight = 2 * kTouchTarget + 2 * kGap + 18;
constexpr float kTurnsPerSecond = 2.5F;

void draw_standing(Ui& ui, const Rect& rect, const Message& caption) {
  const TextStyle style{.size = kSmallText, .bold = true, .anchor = {0.5F, 0}};
  const std::string text = ui.say(caption);
  const float spare = rect.height() - wrapped_height(ui, text, rect.width(), style);
  draw_wrapped(ui, rect.inset(0, std::max(0.0F, spare / 2)), text, style);
  ui.mark("standing", rect);
}

bool gives_orders(const Scene& scene) {
  const TerritoryTab tab = scene.study.tab;
  return tab == TerritoryTab::kPlay || tab == TerritoryTab::kLive ||
         (tab == TerritoryTab::kMoves && (scene.mason_selected() || has_orders(scene.study)));
}

void draw_ruled_story(Scene& scene) {
  if (!scene.study.selected) return;
  draw_cell_story(scene);
  divider(scene.ui);
}

/// Below a large board, the graph takes enough of its height for a review's curve and key.
void heighten_graph(StageLayout& parts) {
  constexpr float kReviewGraphHeight = 110;
  constexpr float kLargeBoard = 440;
  const float more = kReviewGraphHeight - parts.graph.height();
  if (parts.graph.min.y < parts.board.max.y || parts.board.height() < kLargeBoard || more <= 0)
    return;
  parts.board.max.y -= more;
  parts.graph.min.y -= more;
}

class TerritoryView final : public View<TerritoryStudy> {
 public:
  void draw(Ui& ui, TerritoryStudy& study) override {
    Scene scene(ui, study, line_, notice_);
    scene.modes = tabs_.modes();
    scene.engine = &engine_;
    scene.review = &review_;
    const Layout layout = lay_out(ui, {kStageShare, kOrdersHeight, true});
    StageLayout parts = lay_out_stage(layout.stage, scene.record().assumed.bonus);
    if (study.review.requested) heighten_graph(parts);
    scene.has_graph = parts.graph.height() > 0;
    tabs_.update(scene);
    draw_transport(scene, layout.transport);
    engine_.update(scene);
    review_.update(scene);
    draw_side(scene, layout.side, parts.inspector.height() == 0);
    draw_stage(scene, layout.stage, parts);
  }

  std::vector<Message> summary(const TerritoryStudy& study) override {
    const study::Analysis& analysis = study.analysis();
    const std::span past = std::span(line_.refreshed(analysis).timeline).first(analysis.turn + 1);
    if (previewed_) {
      return {{"board:totals", previewed_->scores[0].total(), previewed_->scores[1].total()},
              previewed_->caption};
    }
    const Scores& scores = past.back().scores;
    std::vector<Message> lines{{"board:summary", analysis.turn, study::last_turn(analysis),
                                scores[0].total(), scores[1].total()},
                               standing(*analysis.record, past.back())};
    const Field& field = study::field_of(analysis);
    const std::optional<Cell> cell = board_.key_cursor() ? board_.key_cursor() : study.selected;
    if (!cell || !field.contains(*cell)) return lines;
    lines.emplace_back("board:cell", cell_name(*cell));
    for (Message& fact : cell_contents(field, past.back().position, *cell)) {
      lines.push_back(std::move(fact));
    }
    for (const Team team : kTeams) lines.push_back(territory_reason(field, past, *cell, team));
    return lines;
  }

  void interrupt() override {
    transport_.pause();
    tabs_.interrupt();
    notice_.reset();
    previewed_.reset();
  }

 private:
  void draw_transport(Scene& scene, const Rect& rect) {
    const int length = study::last_turn(scene.analysis());
    Track track{.length = length,
                .units_per_second = kTurnsPerSecond,
                .label = scene.ui.say({"board:turn_of", scene.turn(), length})};
    const LineCache& line = scene.line();
    if (line.divergence && line.divergence->turn <= line.recorded_turns) {
      track.ticks.push_back({line.divergence->turn, scene.ui.theme.bad});
    }
    for (int turn = 0; turn <= length; ++turn) {
      if ((*scene.analysis().tree)[line.path[turn]].note.empty()) continue;
      track.ticks.push_back({turn, scene.ui.theme.highlight});
    }
    int turn = scene.turn();
    if (transport_.draw(scene.ui, rect, track, turn, scene.study.speed_percent)) scene.seek(turn);
  }

  void draw_side(Scene& scene, const Rect& rect, bool holds_story) {
    Ui& ui = scene.ui;
    const Panel side(ui, "side", rect, {.scrolls = false, .padding = kGap});
    Tabs::draw_bar(scene);
    // Each tab scrolls on its own.
    ImGui::PushID(static_cast<int>(scene.study.tab));
    {
      const Panel panel(ui, "tab-panel", side.remaining(),
                        {.card = false, .padding = ui.display.phone() ? 0 : kPadding - kGap});
      if (notice_) callout(ui, *notice_, ui.theme.bad);
      const bool caveats_last = is_cramped(ui, panel) && gives_orders(scene);
      if (!caveats_last) draw_caveats(scene);
      const bool tells_story =
          holds_story && scene.study.tab == TerritoryTab::kMoves && !scene.mason_selected();
      // On the turn of a divergence from the rules, that is the news, and it comes first.
      const bool diverges_here =
          scene.line().divergence && scene.line().divergence->turn == scene.turn();
      if (tells_story && !diverges_here) draw_ruled_story(scene);
      tabs_.current(scene.study).draw_panel(scene, panel);
      if (caveats_last) draw_caveats(scene);
      if (tells_story && diverges_here) draw_ruled_story(scene);
      if (holds_story && scene.study.tab == TerritoryTab::kMoves && !ui.question) {
        divider(ui);
        card_.draw(scene);
      }
    }
    ImGui::PopID();
  }

  void draw_stage(Scene& scene, const Rect& rect, const StageLayout& parts) {
    Ui& ui = scene.ui;
    const Panel stage(ui, "stage", rect, {.scrolls = false, .padding = 0});
    Rect room = parts.board;
    bar_.draw(scene, room);
    board_.draw(scene, tabs_.current(scene.study), room);

    const Situation shown =
        board_.previewing() ? situation_of(scene, board_.shown()) : situation_of(scene);
    previewed_ = shown.is_preview ? std::optional(shown) : std::nullopt;
    for (const Team team : kTeams) draw_score(ui, parts.scores[team], shown, team);
    if (parts.standing.height() > 0) draw_standing(ui, parts.standing, shown.caption);
    const std::optional<int> scrubbed =
        parts.graph.height() > 0 ? draw_score_graph(scene, parts.graph, shown) : std::nullopt;
    if (parts.inspector.height() > 0) {
      const Panel inspector(ui, "inspector", parts.inspector, {.card = false, .padding = 4});
      scene.study.selected && !board_.previewing() ? draw_cell_story(scene) : card_.draw(scene);
    }
    if (scrubbed) scrub(scene, *scrubbed);
  }

  /// After all is drawn, so that no frame shows two turns at once.
  void scrub(Scene& scene, int turn) {
    transport_.pause();
    if (turn == scene.turn()) return;
    scene.seek(turn);
    scene.ui.keep_drawing();
  }

  LineCache line_;
  std::optional<Message> notice_;
  std::optional<Situation> previewed_;  // in the last frame, for the summary
  Transport transport_;
  Tabs tabs_;
  EngineRun engine_;
  ReviewRun review_;
  EvaluationBar bar_;
  BoardView board_;
  MatchCard card_;
};

}  // namespace

std::unique_ptr<View<TerritoryStudy>> make_territory_view() {
  return std::make_unique<TerritoryView>();
}

}  // namespace plyground::web
