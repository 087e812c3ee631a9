#include "web/views/invisible/panels/play_panel.h"

#include "plyground/invisible/explain.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/panels/moves.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr int kMistakesInView = 5;

void draw_sides(const Scene& scene) {
  const Row row(scene.ui);
  const bool playing = scene.study.challenge().has_value();
  for (const Player side : kPlayers) {
    if (button(scene.ui, "play-as/" + std::to_string(number_of(side)),
               {"invisible:play_as", number_of(side)},
               {.look = playing ? ButtonStyle::Look::kPlain : ButtonStyle::Look::kPrimary})) {
      scene.study.start_challenge(scene.analysis.solution(), side);
    }
  }
  if (playing && button(scene.ui, "stop-playing", "invisible:stop_playing", {.icon = icon::kX})) {
    scene.study.end_challenge();
  }
}

void draw_turn(const Scene& scene, Player side) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const int cursor = analysis.cursor();
  const Position& position = analysis.state().position;
  title(ui, position.mover == side ? "invisible:your_move" : "invisible:their_move",
        scene.color_of(position.mover));
  if (position.mover == side) {
    draw_choices(scene);
  } else if (button(ui, "reply", "invisible:let_reply", {.icon = icon::kBot})) {
    scene.study.let_opponent_move(analysis.solution());
  }
  if (cursor > 0) {
    paragraph(ui, explain_move(analysis.decks(), analysis.states()[cursor - 1].position,
                               analysis.line()[cursor - 1]));
  }
  callout(ui, explain_ending(position), ui.theme.highlight);
}

void draw_mistakes(Scene& scene, const std::vector<Mistake>& mistakes) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const auto current = std::ranges::find(mistakes, analysis.cursor() - 1, &Mistake::ply);
  const ListStyle style{
      .label = "invisible:mistakes",
      .count = static_cast<int>(mistakes.size()),
      .selected = current == mistakes.end() ? -1 : static_cast<int>(current - mistakes.begin())};
  const auto draw_row = [&](int index, const Rect& rect) {
    const Mistake& mistake = mistakes[index];
    const Rect row = rect.inset(kGap, 0);
    const Message move = move_phrase(analysis.decks(), analysis.states()[mistake.ply].position,
                                     analysis.line()[mistake.ply]);
    const Rect cost = draw_text(ui, row.point(1, 0.5F), ui.say({"invisible:costs", mistake.cost}),
                                {.bold = true, .color = ui.theme.bad, .anchor = kRightMiddle});
    draw_text(ui, row.point(0, 0.5F), ui.say({"invisible:mistake", mistake.ply + 1, move}),
              {.anchor = kLeftMiddle, .max_width = cost.min.x - row.min.x - kGap});
  };
  if (const std::optional<int> chosen =
          short_list(ui, "mistakes", kMistakesInView, style, draw_row)) {
    scene.study.seek(mistakes[*chosen].ply + 1);
    ui.navigated();
  }
  if (current != mistakes.end()) draw_why_not(scene, current->ply, analysis.line()[current->ply]);
}

void draw_review(Scene& scene, Player side) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const State& end = analysis.states().back();
  title(ui, "invisible:review");
  paragraph(ui, explain_state(end, lead(end.banked)));
  std::vector<Mistake> mistakes = analysis.mistakes();
  std::erase_if(mistakes, [&](const Mistake& mistake) { return mistake.player != side; });
  if (mistakes.empty()) {
    callout(ui, "invisible:flawless", ui.theme.good);
    return;
  }
  Points lost = 0;
  for (const Mistake& mistake : mistakes) lost += mistake.cost;
  callout(ui,
          {"invisible:review_total", mistakes.size(), lost,
           result_phrase(analysis.solution().answer())},
          ui.theme.bad);
  draw_mistakes(scene, mistakes);
}

}  // namespace

void draw_play_panel(Scene& scene) {
  Ui& ui = scene.ui;
  const std::optional<InvisibleStudy::Challenge> challenge = scene.study.challenge();
  if (!challenge) {
    title(ui, "invisible:challenge");
    paragraph(ui, "invisible:challenge_note");
    draw_sides(scene);
    return;
  }
  if (scene.analysis.line_is_unfolded()) {
    draw_review(scene, challenge->side);
  } else {
    draw_turn(scene, challenge->side);
    bool hints = challenge->hints;
    if (toggle(ui, "hints", "invisible:hints", hints)) scene.study.show_hints(hints);
  }
  heading(ui, "invisible:new_game");
  draw_sides(scene);
}

}  // namespace plyground::web::explorer
