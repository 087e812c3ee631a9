#include "web/views/territory/moves/moves_mode.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/cell_notes.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/field_request.h"
#include "web/views/territory/moves/move_list.h"

namespace plyground::web {
namespace {

using namespace territory;

constexpr float kLeastListHeight = 78;

void draw_departure(Scene& scene) {
  Ui& ui = scene.ui;
  const Departure departure = *scene.line().departure;
  callout(ui, {"board:departure", departure.what, departure.rule}, ui.theme.bad);
  const Row row(ui);
  const bool there = scene.turn() == departure.turn && scene.study.selected == departure.cell;
  if (button(ui, "go-to-departure", "board:go_there", {.icon = icon::kBug, .enabled = !there})) {
    const std::span turns = std::span(scene.record().match.turns).first(departure.turn);
    if (scene.attempt(study::add_line(scene.study, study::kRootNode, turns))) {
      scene.study.selected = departure.cell;
    }
  }
  toggle(ui, "show-recorded", "board:show_recorded", scene.study.show_recorded);
}

/// What is worth a sentence in the last turn. Successes speak for themselves on the board.
void draw_remarks(const Scene& scene) {
  const TextStyle style{.size = 12.5F};
  const std::string& note = (*scene.analysis().tree)[scene.node()].note;
  if (!note.empty()) callout(scene.ui, verbatim(note), scene.ui.theme.highlight);
  for (const TurningPoint& point : scene.line().turning_points) {
    if (point.turn == scene.turn()) paragraph(scene.ui, describe(point), style);
  }
  for (int mason = 0; mason < scene.position().mason_count; ++mason) {
    if (scene.moment().outcomes[mason] == Outcome::kSucceeded) continue;
    paragraph(scene.ui, action_report(scene, mason),
              {.size = style.size, .color = scene.ui.theme.bad});
  }
}

void draw_line_buttons(Scene& scene) {
  Ui& ui = scene.ui;
  const Row row(ui);
  const study::Analysis& analysis = scene.analysis();
  const bool is_variation = !analysis.tree->on_main_line(analysis.line);
  if (button(ui, "annotate", "board:annotate", {.icon = icon::kMessageSquare}) ||
      ui.key("n", "board:annotate")) {
    ask_text(ui, "annotate", {"board:note_on", scene.turn()}, (*analysis.tree)[scene.node()].note,
             true);
  }
  if (std::string note; typed(ui, "annotate", note)) {
    scene.attempt(study::annotate(scene.study, std::move(note)));
  }
  if (button(ui, "promote", "board:promote", {.icon = icon::kGitMerge, .enabled = is_variation})) {
    study::promote_line(scene.study);
  }
  const bool deletable = scene.turn() > 0 && scene.record().has_field;
  if (button(ui, "delete", "board:delete",
             {.icon = icon::kTrash, .icon_only = true, .enabled = deletable})) {
    study::delete_from_cursor(scene.study);
  }
}

void draw_orders(Scene& scene) {
  if (study::can_play(scene.study) && OrderPad::draw_controls(scene, "board:try_turn")) {
    scene.attempt(study::play_turn(scene.study, scene.study.pending));
  }
}

class MovesMode final : public Mode {
 public:
  void draw_panel(Scene& scene, const Panel& panel) override {
    Ui& ui = scene.ui;
    const bool orders_first =
        is_cramped(panel) && (scene.mason_selected() || scene.study.pending != Orders{});
    if (orders_first) draw_orders(scene);
    ask_for_missing_field(scene);
    if (scene.line().departure) draw_departure(scene);

    // The list takes what is left, but keeps its size from turn to turn, however much is said.
    constexpr float kButtonRow = kControlHeight + kGap;
    constexpr float kRoomForRemarks = 96;
    const float below = is_cramped(panel) ? kButtonRow : 3 * kButtonRow + kRoomForRemarks;
    const float height = std::max(kLeastListHeight, panel.remaining().height() - below);
    list_.draw(scene, ui.place({0, height}));

    draw_line_buttons(scene);
    if (!orders_first) draw_orders(scene);
    draw_remarks(scene);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    return study::can_play(scene.study) && pad_.handle(scene, input);
  }

  std::optional<Preview> preview(const Scene& scene) override {
    if (!scene.study.show_recorded || scene.departing_frame() == nullptr) return std::nullopt;
    return Preview{scene.field(), recorded_position(scene.record(), scene.turn())};
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    Marks marks(scene.ui, board);
    if (scene.study.show_recorded) draw_disagreements(scene, marks);
    if (study::can_play(scene.study)) pad_.draw_overlay(scene, board, scene.study.pending);
  }

 private:
  MoveList list_;
  OrderPad pad_;
};

}  // namespace

std::unique_ptr<Mode> make_moves_mode() { return std::make_unique<MovesMode>(); }

}  // namespace plyground::web
