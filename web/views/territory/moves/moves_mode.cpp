#include "web/views/territory/moves/moves_mode.h"

#include <string>
#include <string_view>
#include <vector>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/cell_notes.h"
#include "web/views/territory/board/order_keeper.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/engine/engine_marks.h"
#include "web/views/territory/engine/engine_panel.h"
#include "web/views/territory/engine/engine_run.h"
#include "web/views/territory/field_request.h"
#include "web/views/territory/moves/move_list.h"
#include "web/views/territory/play/bot_output.h"
#include "web/views/territory/review/grades.h"

namespace plyground::web {
namespace {

using namespace territory;

constexpr float kLeastListHeight = 78;

void draw_divergence(Scene& scene) {
  Ui& ui = scene.ui;
  const Divergence divergence = *scene.line().divergence;
  const bool doubts_field = study::doubts_field(scene.analysis());
  callout(ui,
          {doubts_field ? "board:divergence_on_field" : "board:divergence", divergence.what,
           divergence.rule},
          doubts_field ? ui.theme.highlight : ui.theme.bad);
  const Row row(ui);
  const bool there = scene.turn() == divergence.turn && scene.study.selected == divergence.cell;
  if (button(ui, "go-to-divergence", "board:go_there", {.icon = icon::kBug, .enabled = !there})) {
    const std::span turns = std::span(scene.record().match.turns).first(divergence.turn);
    if (scene.attempt(study::add_line(scene.study, study::kRootNode, turns))) {
      scene.study.selected = divergence.cell;
    }
  }
  toggle(ui, "show-recorded", "board:show_recorded", scene.study.show_recorded);
}

/// What is worth a sentence in the last turn. Successes speak for themselves on the board.
void draw_remarks(const Scene& scene) {
  const TextStyle style{.size = 12.5F};
  for (const TurnRemark& remark : remarks_on(scene, scene.node())) {
    callout(scene.ui, remark.sentence, remark.color);
  }
  for (const TurningPoint& point : scene.line().turning_points) {
    if (point.turn == scene.turn()) paragraph(scene.ui, describe(point), style);
  }
  for (int mason = 0; mason < scene.position().mason_count; ++mason) {
    if (scene.moment().outcomes[mason] == Outcome::kSucceeded) continue;
    paragraph(scene.ui, action_report(scene, mason),
              {.size = style.size, .color = scene.ui.theme.bad});
  }
}

/// Playback or a live match may move the cursor while a note is being typed.
class NoteButton {
 public:
  void draw(Scene& scene) {
    Ui& ui = scene.ui;
    const study::MoveTree& tree = *scene.analysis().tree;
    if (button(ui, "annotate", "board:annotate", {.icon = icon::kMessageSquare}) ||
        ui.key("n", "board:annotate")) {
      turns_ = tree.turns(scene.node());
      ask_text(ui, "annotate", {"board:note_on", scene.turn()}, tree[scene.node()].note, true);
    }
    typed(ui, "annotate", [&](std::string_view note) -> Result<void> {
      if (tree.turns(scene.node()) != turns_) {
        PLY_CHECK(study::add_line(scene.study, study::kRootNode, turns_));
      }
      return study::annotate(scene.study, std::string(note));
    });
  }

 private:
  std::vector<Orders> turns_;  // that lead to the turn which the open dialog is about
};

void draw_line_buttons(Scene& scene, NoteButton& note) {
  Ui& ui = scene.ui;
  const Row row(ui);
  const study::Analysis& analysis = scene.analysis();
  const bool is_variation = !analysis.tree->on_main_line(analysis.line);
  constexpr float kRoomForBothLabels = 330;
  const bool is_narrow = ImGui::GetContentRegionAvail().x < kRoomForBothLabels;
  note.draw(scene);
  if (button(ui, "promote", "board:promote",
             {.icon = icon::kGitMerge,
              .icon_only = is_narrow || ui.display.upright(),
              .enabled = is_variation})) {
    study::promote_line(scene.study);
  }
  const bool deletable = scene.turn() > 0 && scene.record().has_field;
  if (button(ui, "delete", "board:delete",
             {.icon = icon::kTrash, .icon_only = true, .enabled = deletable})) {
    study::delete_from_cursor(scene.study);
  }
}

/// Not while one of the engine's lines has the board.
bool takes_orders(const Scene& scene) {
  return study::can_play(scene.study) && scene.study.engine.line.empty();
}

void draw_orders(Scene& scene) {
  if (takes_orders(scene) && OrderPad::draw_controls(scene, "board:try_turn")) {
    // Unlike a turn of Play, a move that is only tried strikes out none of the painted work.
    scene.attempt(study::add_line(scene.study, scene.node(), {&scene.study.pending, 1}));
  }
}

class MovesMode final : public Mode {
 public:
  void update(Scene& scene) override { keeper_.update(scene); }

  void draw_panel(Scene& scene, const Panel& panel) override {
    Ui& ui = scene.ui;
    const bool orders_first = ui.question || (is_cramped(ui, panel) &&
                                              (scene.mason_selected() || has_orders(scene.study)));
    if (orders_first) draw_orders(scene);
    ask_for_missing_field(scene);
    if (scene.line().divergence) draw_divergence(scene);
    draw_engine_panel(scene);
    // A phone has no row to spare for the engine's switch alone.
    const bool shares_row =
        ui.display.upright() && engine_available(scene) && !scene.study.engine.on;
    if (shares_row) {
      ImGui::SameLine();
      draw_line_buttons(scene, note_);
    }

    // The list takes what is left, but keeps its size from turn to turn, however much is said.
    const float button_row = shares_row ? 0 : control_height(ui) + kGap;
    constexpr float kRoomForRemarks = 56;
    const float below = is_cramped(ui, panel) ? button_row : 3 * button_row + kRoomForRemarks;
    const float height = std::max(kLeastListHeight, panel.remaining().height() - below);
    list_.draw(scene, ui.place({0, height}));

    draw_recent_output(scene);
    if (!shares_row) draw_line_buttons(scene, note_);
    if (!orders_first) draw_orders(scene);
    draw_remarks(scene);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    return takes_orders(scene) && pad_.handle(scene, input);
  }

  std::optional<Preview> preview(const Scene& scene) override {
    if (auto line = engine_preview(scene)) return line;
    if (!scene.study.show_recorded || scene.diverging_frame() == nullptr) return std::nullopt;
    return Preview{scene.field(), recorded_position(scene.record(), scene.turn())};
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    draw_recent_marks(scene, board);
    Marks marks(scene.ui, board);
    if (scene.study.show_recorded) draw_disagreements(scene, marks);
    draw_engine_turn(scene, board);
    if (scene.study.engine.line.empty()) draw_last_grade(scene, board);
    if (takes_orders(scene)) pad_.draw_overlay(scene, board, scene.study.pending);
  }

  void interrupt() override { keeper_.forget(); }

 private:
  MoveList list_;
  NoteButton note_;
  OrderPad pad_;
  OrderKeeper keeper_;  // for every tab that gives orders
};

}  // namespace

std::unique_ptr<Mode> make_moves_mode() { return std::make_unique<MovesMode>(); }

}  // namespace plyground::web
