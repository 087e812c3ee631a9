#include "web/views/territory/engine/engine_panel.h"

#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/engine/engine_run.h"
#include "web/views/territory/line/line_controls.h"
#include "web/views/territory/previews.h"
#include "web/views/territory/stage/scoreboard.h"
#include "web/views/territory/stage/situation.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kLineHeight = 28;
constexpr float kValueWidth = 62;
constexpr float kWidestOrder = 54;
constexpr float kNumberedOrder = 42;
/// A line is adopted this far, or as far as it has been previewed.
constexpr int kTurnsAdopted = 10;

/// The chance of the team that the value favours. Playouts never make it certain.
int favourite_percent(const Evaluation& evaluation) {
  const int chance = evaluation.value >= 0 ? evaluation.win : kCertain - evaluation.win;
  return std::clamp((100 * chance + kCertain / 2) / kCertain, 1, 99);
}

/// Whether luck alone could explain the lead.
bool is_level(const Evaluation& evaluation) {
  return std::abs(evaluation.value) <= evaluation.noise && favourite_percent(evaluation) < 55;
}

void draw_direction(Ui& ui, ImVec2 centre, Direction direction, Color color) {
  const Cell offset = neighbour({}, direction);
  const ImVec2 way = ImVec2(offset.x, offset.y) * (is_side(direction) ? 5.5F : 4.2F);
  const ImVec2 across = ImVec2(-way.y, way.x) * 0.62F;
  const std::array shaft{centre - way, centre + way * 0.2F};
  ui.paint().AddPolyline(shaft.data(), 2, color, 0, 1.5F);
  ui.paint().AddTriangleFilled(centre + way, centre + across, centre - across, color);
}

/// The mason's number if it fits, the icon that the order pad has for its work, and the direction.
void draw_order(Ui& ui, Rect rect, int mason, Action action, Color color) {
  TextStyle style{.size = 10.5F, .color = ui.theme.muted, .anchor = {0, 0.5F}};
  if (rect.width() >= kNumberedOrder) {
    draw_text(ui, rect.cut_left(8).point(0, 0.5F), std::to_string(mason + 1), style);
  }
  style = {.size = 13, .color = color, .anchor = {0, 0.5F}};
  if (action.type != ActionType::kMove) {
    draw_text(ui, rect.cut_left(14).point(0, 0.5F),
              action.type == ActionType::kBuild      ? icon::kBrickWall
              : action.type == ActionType::kDemolish ? icon::kHammer
                                                     : icon::kHand,
              style);
  }
  if (action.type != ActionType::kStay) {
    draw_direction(ui, rect.cut_left(13).centre(), action.direction, color);
  }
}

Message line_sentence(const Scene& scene, int index, const Line& line) {
  Message sentence{"engine:line", index + 1, expected_margin(scene, line.value)};
  for (int mason = 0; mason < scene.position().mason_count; ++mason) {
    sentence = {"ui:two_lines", sentence,
                Message("engine:order", mason + 1, action_name(line.turns.front()[mason]))};
  }
  return sentence;
}

void draw_line_value(Ui& ui, Rect rect, int value) {
  const Team leader = value > 0 ? 0 : 1;
  const Rect symbol = rect.cut_left(13);
  if (value != 0) draw_team_symbol(ui, symbol.point(0.3F, 0.5F), 5, leader);
  draw_text(ui, rect.point(0, 0.5F), (value == 0 ? "" : "+") + grouped(std::abs(value)),
            {.size = 13,
             .bold = true,
             .color = value == 0 ? ui.theme.muted : ui.theme.player[leader],
             .anchor = {0, 0.5F}});
}

void draw_engine_line(Scene& scene, Rect rect, const Evaluation& evaluation, int index) {
  Ui& ui = scene.ui;
  study::EngineSettings& settings = scene.study.engine;
  const Line& line = evaluation.lines[index];
  const Orders& first = line.turns.front();
  const Message sentence = line_sentence(scene, index, line);
  const bool chosen = !settings.line.empty() && settings.line.front() == first;
  const Pressable press = pressable(ui, {"engine-line/" + std::to_string(index), ui.say(sentence),
                                         rect, Control::Role::kToggle, true, chosen ? 1 : 0});
  if (chosen || press.hovered) {
    ui.paint().AddRectFilled(rect.min, rect.max,
                             faded(chosen ? ui.theme.accent : ui.theme.muted, 0.15F),
                             kControlRounding);
  }
  if (press.hovered && settings.line.empty()) {
    scene.engine->pointed_line = index;
    // Clear of the lines above.
    ui.explain({rect.point(0, static_cast<float>(-index)), rect.max}, sentence);
  }
  if (press.clicked) {
    settings.close_line();
    if (!chosen) settings.line = line.turns;
    ui.sheet.uncover_picture();
    ui.navigated();
  }
  rect.cut_left(kGap);
  draw_line_value(ui, rect.cut_left(kValueWidth), rounded_estimate(line.value));
  const int masons = scene.position().mason_count;
  const float width = std::min(kWidestOrder, rect.width() / static_cast<float>(masons));
  for (int mason = 0; mason < masons; ++mason) {
    // What a line shares with the best one recedes.
    const bool shared = index > 0 && first[mason] == evaluation.lines.front().turns.front()[mason];
    draw_order(ui, rect.cut_left(width), mason, first[mason],
               shared ? faded(ui.theme.muted, 0.55F) : ui.theme.text);
  }
}

/// It has room for every line from the start, so that the move list stands still.
void draw_engine_lines(Scene& scene, const Evaluation* evaluation) {
  Ui& ui = scene.ui;
  const float height = target_size(ui, kLineHeight);
  Rect table = ui.place({0, kEngineLines * height});
  ui.paint().AddRectFilled(table.min, table.max, faded(ui.theme.sunken, 0.7F), kControlRounding);
  if (!study::can_play(scene.study)) {
    draw_wrapped(ui, table.inset(kPadding, height * 0.8F), ui.say("engine:no_turn_left"),
                 {.size = kSmallText, .color = ui.theme.muted, .anchor = {0.5F, 0}});
    return;
  }
  for (int index = 0; index < kEngineLines; ++index) {
    const Rect row = table.cut_top(height);
    if (evaluation == nullptr) {
      const Rect blank = row.inset(kGap, height / 2 - 4);
      ui.paint().AddRectFilled(blank.min, blank.max, faded(ui.theme.muted, 0.1F), 4);
    } else if (index < std::ssize(evaluation->lines)) {
      draw_engine_line(scene, row, *evaluation, index);
    }
  }
}

void draw_engine_tools(Scene& scene, const Evaluation* evaluation) {
  Ui& ui = scene.ui;
  EngineRun& engine = *scene.engine;
  const float side = control_height(ui);
  Rect row = ui.place({0, target_size(ui, 26)});
  bool& shows_land = scene.study.engine.shows_land;
  if (button(ui, "engine-land", "engine:land",
             {.icon = icon::kLayers,
              .icon_only = true,
              .look = ButtonStyle::Look::kQuiet,
              .on = shows_land,
              .at = row.cut_right(side)})) {
    shows_land = !shows_land;
    ui.navigated();
  }
  if (icon_button(ui, "engine-deeper", icon::kPlus, "engine:deeper", row.cut_right(side + 2),
                  engine.can_deepen(scene))) {
    engine.deepen();
  }
  if (evaluation == nullptr || evaluation->playouts == 0) return;
  const Rect work = draw_text(
      ui, row.point(1, 0.5F),
      ui.say({engine.settled(scene) ? "engine:rounds" : "engine:deepening", engine.rounds(scene)}),
      {.size = kSmallText, .color = ui.theme.muted, .anchor = {1, 0.5F}, .max_width = row.width()});
  if (ui.pointing_at(work)) ui.explain(work, {"engine:method", evaluation->playouts});
}

void draw_engine_verdict(Scene& scene, const Evaluation* evaluation) {
  Ui& ui = scene.ui;
  const Rect rect = ui.place({0, 16});
  std::string text = ui.say("engine:thinking");
  if (evaluation != nullptr) {
    const Message sentence = verdict(scene, *evaluation);
    if (scene.engine->settled(scene)) ui.announce(sentence);
    if (ui.pointing_at(rect)) ui.explain(rect, sentence);
    ui.output.prose.append(ui.say(sentence)) += '\n';
    const Message brief = is_level(*evaluation)
                              ? Message("engine:brief_level")
                              : Message("engine:brief", expected_margin(scene, evaluation->value),
                                        favourite_percent(*evaluation));
    text = ui.say(evaluation->lines.empty() ? sentence : brief);
  }
  draw_text(ui, rect.point(0, 0.5F), text,
            {.size = 13,
             .bold = evaluation != nullptr,
             .color = evaluation != nullptr ? ui.theme.text : ui.theme.muted,
             .anchor = {0, 0.5F},
             .max_width = rect.width(),
             .shrinks = true});
}

/// An edit may have shortened the match since the line was chosen.
int line_length(const Scene& scene) {
  return std::min<int>(scene.study.engine.line.size(),
                       scene.record().match.turn_limit - scene.turn());
}

void draw_line_preview(Scene& scene) {
  Ui& ui = scene.ui;
  study::EngineSettings& settings = scene.study.engine;
  step_through(ui, line_length(scene), settings.played);
  const Row row(ui);
  const int shown = scene.turn() + std::max(settings.played, 1);
  std::vector<Orders> turns = settings.line;
  turns.resize(std::min(line_length(scene), std::max(settings.played, kTurnsAdopted)));
  offer_as_variation(scene, turns);
  if (settings.line.empty()) study::seek(scene.study, shown);
  const bool closed =
      button(ui, "close-line", "engine:close_line", {.icon = icon::kX, .icon_only = true});
  if (ui.key("Escape", "engine:close_line") || closed) {
    settings.close_line();
    ui.navigated();
  }
}

}  // namespace

int rounded_estimate(int value) {
  return std::abs(value) < 100 ? value : (value + (value > 0 ? 5 : -5)) / 10 * 10;
}

Message expected_margin(const Scene& scene, int value) {
  if (value == 0) return "engine:level";
  return {"engine:margin", shown_name(scene.record(), value > 0 ? 0 : 1),
          std::abs(rounded_estimate(value))};
}

Message verdict(const Scene& scene, const Evaluation& evaluation) {
  if (evaluation.lines.empty()) return standing(scene.record(), scene.moment());
  const Team team = evaluation.value >= 0 ? 0 : 1;
  return qualified({"engine:verdict", expected_margin(scene, evaluation.value),
                    shown_name(scene.record(), team), favourite_percent(evaluation)},
                   scene.record());
}

void draw_engine_panel(Scene& scene) {
  if (!engine_available(scene)) return;
  Ui& ui = scene.ui;
  study::EngineSettings& settings = scene.study.engine;
  const Evaluation* const evaluation = scene.engine->find(scene.position());
  {
    const Row row(ui);
    if (toggle(ui, "engine", "engine:switch", settings.on)) {
      settings.close_line();
      ui.navigated();
    }
    if (!settings.on) return;
    draw_engine_tools(scene, evaluation);
  }
  if (scene.engine->failed()) return callout(ui, "engine:failed", ui.theme.bad);
  draw_engine_verdict(scene, evaluation);
  draw_engine_lines(scene, evaluation);
  if (!settings.line.empty()) draw_line_preview(scene);
  if (evaluation != nullptr && !evaluation->lines.empty() && ui.key("g", "engine:key_best")) {
    scene.attempt(study::add_line(scene.study, scene.node(),
                                  std::span(evaluation->lines.front().turns).first(1)));
  }
}

std::optional<Preview> engine_preview(const Scene& scene) {
  const study::EngineSettings& settings = scene.study.engine;
  if (!scene.engine->active() || settings.line.empty()) return std::nullopt;
  return line_preview(
      scene, std::span(settings.line).first(std::min(settings.played, line_length(scene))));
}

}  // namespace plyground::web
