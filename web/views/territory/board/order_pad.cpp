#include "web/views/territory/board/order_pad.h"

#include "plyground/territory/phrases.h"
#include "plyground/territory/rules.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/marks.h"

namespace plyground::web {

using namespace territory;
using study::Tool;

namespace {

constexpr std::array kMasonKeys{"1", "2", "3", "4", "5", "6"};
/// By Direction: the nine keys round S.
constexpr std::array kDirectionKeys{"s", "q", "w", "e", "d", "c", "x", "z", "a"};

std::optional<int> mason_on(const Position& position, std::optional<Cell> cell) {
  for (int mason = 0; mason < position.mason_count; ++mason) {
    if (position.masons[position.mover][mason] == cell) return mason;
  }
  return std::nullopt;
}

std::optional<int> selected_mason(const Scene& scene) {
  return mason_on(scene.position(), scene.study.selected);
}

Action action_toward(const Scene& scene, Direction direction) {
  if (direction == Direction::kNone) return {};
  if (scene.study.tool == Tool::kBuild) return {ActionType::kBuild, direction};
  if (scene.study.tool == Tool::kDemolish) return {ActionType::kDemolish, direction};
  return {ActionType::kMove, direction};
}

Outcomes outcomes_of(const Scene& scene, const Orders& orders) {
  Position position = scene.position();
  return play(scene.field(), position, orders);
}

/// Beside the other masons' orders, since one may clear a wall for another.
Outcome outcome_of(const Scene& scene, int mason, Action action) {
  Orders orders = scene.study.pending;
  orders[mason] = action;
  return outcomes_of(scene, orders)[mason];
}

void select(Scene& scene, int mason) {
  scene.study.selected = scene.position().masons[scene.position().mover][mason];
}

/// Gives an order, and moves on to the next mason without one.
void give(Scene& scene, int mason, Action action) {
  study::TerritoryStudy& study = scene.study;
  study.pending[mason] = action;
  study.staying[mason] = action == Action{};
  study.selected.reset();
  const int count = scene.position().mason_count;
  for (int step = 1; step < count; ++step) {
    const int next = (mason + step) % count;
    if (study.pending[next] == Action{} && !study.staying[next]) return select(scene, next);
  }
}

int count_orders(const Orders& orders, const Flags& staying) {
  int count = 0;
  for (int mason = 0; mason < kMaxMasons; ++mason) {
    if (orders[mason] != Action{} || staying[mason]) ++count;
  }
  return count;
}

/// The legal action of a mason that aims at a cell, if there is one.
std::optional<Action> action_at(const Scene& scene, int mason, Cell cell) {
  const Position& position = scene.position();
  const Direction direction = direction_to(position.masons[position.mover][mason], cell);
  const Action action = action_toward(scene, direction);
  if (direction == Direction::kNone || outcome_of(scene, mason, action) != Outcome::kSucceeded) {
    return std::nullopt;
  }
  return action;
}

void take_keys(Scene& scene) {
  Ui& ui = scene.ui;
  for (const auto& [key, meaning, tool] : {std::tuple{"m", "board:move", Tool::kMove},
                                           {"b", "board:build", Tool::kBuild},
                                           {"r", "board:demolish", Tool::kDemolish}}) {
    if (!ui.key(key, meaning)) continue;
    scene.study.tool = tool;
    ui.navigated();
  }
  for (int mason = 0; mason < scene.position().mason_count; ++mason) {
    if (!ui.key(kMasonKeys[mason], "board:key_mason")) continue;
    select(scene, mason);
    ui.navigated();
  }
  for (std::size_t direction = 0; direction < kDirectionKeys.size(); ++direction) {
    const char* meaning = direction == 0 ? "board:key_stay" : "board:key_direction";
    if (!ui.key(kDirectionKeys[direction], meaning)) continue;
    const std::optional<int> mason = selected_mason(scene);
    if (mason) give(scene, *mason, action_toward(scene, static_cast<Direction>(direction)));
  }
}

}  // namespace

bool has_orders(const study::TerritoryStudy& study) {
  return count_orders(study.pending, study.staying) > 0;
}

void draw_turn_status(Ui& ui, const Message& status, Color tint, bool cramped) {
  if (!cramped) return callout(ui, status, tint);
  ui.announce(status);
  paragraph(ui, status,
            {.size = kSmallText, .bold = true, .color = mix(tint, ui.theme.text, 0.2F)});
}

bool OrderPad::draw_controls(Scene& scene, const Message& end_label, bool active,
                             const std::optional<Orders>& orders) {
  Ui& ui = scene.ui;
  study::TerritoryStudy& study = scene.study;
  if (active) take_keys(scene);
  const std::array<Choice, 3> actions{{{"move", "board:move", icon::kArrowRight},
                                       {"build", "board:build", icon::kBrickWall},
                                       {"demolish", "board:demolish", icon::kHammer}}};
  if (int tool = static_cast<int>(study.tool); segmented(ui, "action", actions, tool)) {
    study.tool = static_cast<Tool>(tool);
    ui.navigated();
  }

  Rect row = ui.place({0, control_height(ui)});
  const bool cleared = button(ui, "clear-orders", "board:clear_orders",
                              {.icon = icon::kX,
                               .icon_only = true,
                               .enabled = has_orders(study),
                               .at = row.cut_right(control_height(ui))});
  if (ui.key("Backspace", "board:clear_orders") || cleared) study::clear_orders(study);
  row.cut_right(kGap);
  const std::optional<int> mason = active ? selected_mason(scene) : std::nullopt;
  if (button(ui, "stay", "board:key_stay",
             {.icon = icon::kHand,
              .icon_only = true,
              .enabled = mason.has_value(),
              .at = row.cut_right(control_height(ui))})) {
    give(scene, *mason, {});
  }
  row.cut_right(kGap);
  const int given = count_orders(orders.value_or(study.pending), study.staying);
  const bool ended = button(
      ui, "end-turn", {"board:with_orders", end_label, given, scene.position().mason_count},
      {.icon = icon::kCheck, .look = ButtonStyle::Look::kPrimary, .enabled = active, .at = row});
  if (!active || (!ui.key("Enter", "board:end_turn") && !ended)) return false;
  if (selected_mason(scene)) study.selected.reset();
  return true;
}

bool OrderPad::handle(Scene& scene, const BoardInput& input) {
  pointed_ = input.cell;
  if (input.pressed) grabbed_ = mason_on(scene.position(), input.cell) ? input.cell : std::nullopt;
  if (!input.clicked && !input.dropped) return input.held && grabbed_;

  const std::optional<Cell> from = input.dropped ? grabbed_ : scene.study.selected;
  grabbed_.reset();
  const std::optional<int> mason = mason_on(scene.position(), from);
  if (!mason || !input.cell) return false;
  if (const std::optional<Action> action = action_at(scene, *mason, *input.cell)) {
    give(scene, *mason, *action);
    return true;
  }
  // A second click on a mason takes its order back.
  if (input.cell == from) {
    scene.study.pending[*mason] = {};
    scene.study.staying[*mason] = false;
  }
  return false;
}

void OrderPad::draw_overlay(Scene& scene, const BoardGeometry& board, const Orders& orders) const {
  Ui& ui = scene.ui;
  Marks marks(ui, board);
  const Position& position = scene.position();
  const Outcomes outcomes = outcomes_of(scene, orders);
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Cell from = position.masons[position.mover][mason];
    const bool fails = outcomes[mason] != Outcome::kSucceeded;
    marks.action(from, orders[mason], fails ? ui.theme.bad : ui.theme.accent);
    if (scene.study.staying[mason]) marks.badge(from, icon::kHand, ui.theme.accent);
    if (!fails) continue;
    marks.badge(from, "!", ui.theme.bad);
    if (pointed_ == from)
      ui.explain(board.cell_rect(from), explain(orders[mason], outcomes[mason]));
  }

  const std::optional<int> mason = mason_on(position, grabbed_ ? grabbed_ : scene.study.selected);
  if (!mason) return;
  const Cell from = position.masons[position.mover][*mason];
  for (const Direction direction : kAllDirections) {
    const Cell cell = neighbour(from, direction);
    const Action action = action_toward(scene, direction);
    const Outcome outcome = outcome_of(scene, *mason, action);
    if (pointed_ == cell && !ui.touch()) {
      ui.explain(board.cell_rect(cell), outcome == Outcome::kSucceeded
                                            ? Message("board:click_to", action_name(action))
                                            : explain(action, outcome));
    }
    if (outcome != Outcome::kSucceeded) continue;
    const Color color = faded(ui.theme.accent, pointed_ == cell ? 1 : 0.7F);
    if (action.type == ActionType::kMove) marks.dot(cell, color);
    if (action.type == ActionType::kBuild) marks.planned_wall(cell, color);
    if (action.type == ActionType::kDemolish) marks.cross(cell, color);
  }
}

}  // namespace plyground::web
