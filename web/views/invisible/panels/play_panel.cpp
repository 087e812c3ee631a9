#include "web/views/invisible/panels/play_panel.h"

#include <algorithm>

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
using Challenge = study::InvisibleChallenge;

constexpr int kMistakesInView = 5;

void draw_sides(const Scene& scene) {
  const Row row(scene.ui);
  const bool again = scene.study.challenge().has_value();
  const bool playing = scene.study.playing();
  for (const Player side : kPlayers) {
    if (button(scene.ui, "play-as/" + std::to_string(number_of(side)),
               {"invisible:play_as", number_of(side)},
               {.look = again ? ButtonStyle::Look::kPlain : ButtonStyle::Look::kPrimary})) {
      if (again && scene.study.challenge()->moves->size() > 1) scene.ui.replaced_work();
      scene.ui.sheet.uncover_picture();
      scene.study.start_challenge(scene.analysis.solution(), side);
    }
  }
  if (playing && button(scene.ui, "stop-playing", "invisible:stop_playing", {.icon = icon::kX})) {
    scene.study.set_game_aside();
  }
}

void draw_turn(const Scene& scene, const Challenge& challenge) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const int cursor = analysis.cursor();
  const Position& position = analysis.state().position;
  if (!std::ranges::equal(std::span(analysis.line()).first(cursor), *challenge.moves)) {
    title(ui, "invisible:game_waits");
  } else {
    title(ui, position.mover == challenge.side ? "invisible:your_move" : "invisible:their_move",
          scene.color_of(position.mover));
  }
  draw_choices(scene);
  if (cursor > 0) {
    paragraph(ui, explain_move(analysis.decks(), analysis.states()[cursor - 1].position,
                               analysis.line()[cursor - 1]));
  }
  callout(ui, explain_ending(position), ui.theme.highlight);
}

void draw_set_aside(const Scene& scene, const Challenge& challenge) {
  Ui& ui = scene.ui;
  title(ui, "invisible:game_waits");
  paragraph(ui, {"invisible:set_aside", number_of(challenge.side), challenge.moves->size()});
  if (button(ui, "back-to-game", "invisible:back_to_game", {.look = ButtonStyle::Look::kPrimary})) {
    scene.study.resume_game(scene.analysis.solution());
  }
}

/// Whether the selected node is one that the game came through.
bool selects_within(const Analysis& analysis, const Line& game) {
  const auto path = std::span(analysis.line()).first(analysis.cursor());
  return std::ranges::mismatch(path, game).in1 == path.end();
}

void draw_mistakes(Scene& scene, const Line& game, const std::vector<Mistake>& mistakes) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const auto current = selects_within(analysis, game)
                           ? std::ranges::find(mistakes, analysis.cursor() - 1, &Mistake::ply)
                           : mistakes.end();
  const ListStyle style{
      .label = "invisible:mistakes",
      .count = static_cast<int>(mistakes.size()),
      .selected = current == mistakes.end() ? -1 : static_cast<int>(current - mistakes.begin())};
  const auto draw_row = [&](int index, const Rect& rect) {
    const Mistake& mistake = mistakes[index];
    const Rect row = rect.inset(kGap, 0);
    const Message move = move_phrase(analysis.decks(), analysis.game_states()[mistake.ply].position,
                                     game[mistake.ply]);
    const Rect cost = draw_text(ui, row.point(1, 0.5F), ui.say({"invisible:costs", mistake.cost}),
                                {.bold = true, .color = ui.theme.bad, .anchor = kRightMiddle});
    draw_text(ui, row.point(0, 0.5F), ui.say({"invisible:mistake", mistake.ply + 1, move}),
              {.anchor = kLeftMiddle, .max_width = cost.min.x - row.min.x - kGap});
  };
  if (const std::optional<int> chosen =
          short_list(ui, "mistakes", kMistakesInView, style, draw_row)) {
    scene.study.show_game(analysis.solution(), mistakes[*chosen].ply + 1);
    // The refuting line follows the list, where a phone would not show it.
    if (ui.display.phone())
      ImGui::SetScrollFromPosY(ImGui::GetItemRectMin().y - ImGui::GetWindowPos().y, 0);
    ui.sheet.move_to(Sheet::Stop::kFull);
  }
  if (current != mistakes.end()) draw_why_not(scene, current->ply, game[current->ply]);
}

void draw_review(Scene& scene, const Challenge& challenge) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const PerPlayer<Points> scores = analysis.game_states().back().banked;
  // Under an upright phone's tree, the first mistake needs the title's room.
  ui.display.upright() ? ui.announce("invisible:review") : title(ui, "invisible:review");
  paragraph(ui, {"invisible:game_ended", scores.first, scores.second, result_phrase(lead(scores))});
  std::vector<Mistake> mistakes = analysis.game_mistakes();
  std::erase_if(mistakes, [&](const Mistake& mistake) { return mistake.player != challenge.side; });
  Points lost = 0;
  for (const Mistake& mistake : mistakes) lost += mistake.cost;
  if (challenge.cards_changed) callout(ui, "invisible:cards_changed", ui.theme.highlight);
  if (!mistakes.empty()) {
    callout(ui,
            {"invisible:review_total", mistakes.size(), lost,
             result_phrase(analysis.solution().answer())},
            ui.theme.bad);
    draw_mistakes(scene, *challenge.moves, mistakes);
  } else if (challenge.cards_changed) {
    paragraph(ui, "invisible:sound_on_these_cards");
  } else {
    callout(ui, "invisible:flawless", ui.theme.good);
  }
  if (selects_within(analysis, *challenge.moves)) return;
  caption(ui, "invisible:outside_the_game");
  if (button(ui, "back-to-game", "invisible:back_to_game")) {
    scene.study.resume_game(analysis.solution());
  }
}

}  // namespace

void draw_play_panel(Scene& scene) {
  Ui& ui = scene.ui;
  const std::optional<Challenge> challenge = scene.study.challenge();
  if (!challenge) {
    title(ui, "invisible:challenge");
    if (ui.display.phone()) draw_sides(scene);
    paragraph(ui, "invisible:challenge_note");
    if (!ui.display.phone()) draw_sides(scene);
    return;
  }
  if (scene.analysis.game_states().back().position.is_over()) {
    draw_review(scene, *challenge);
  } else if (challenge->set_aside) {
    draw_set_aside(scene, *challenge);
  } else {
    draw_turn(scene, *challenge);
    bool hints = challenge->hints;
    if (toggle(ui, "hints", "invisible:hints", hints)) scene.study.show_hints(hints);
  }
  heading(ui, "invisible:new_game");
  draw_sides(scene);
}

}  // namespace plyground::web::explorer
