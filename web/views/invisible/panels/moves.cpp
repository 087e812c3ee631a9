#include "web/views/invisible/panels/moves.h"

#include <algorithm>

#include "plyground/invisible/explain.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kChoiceHeight = 50;
constexpr int kRefutingMovesShown = 10;

Points outcome_of(const Analysis& analysis, int ply, Move move) {
  const Points before = analysis.outcome(analysis.line_nodes()[ply]);
  return analysis.solution().outcome_after(analysis.states()[ply], before, move);
}

Points cost_of(const Analysis& analysis, int ply, Move move) {
  const Points best = analysis.outcome(analysis.line_nodes()[ply]);
  return seen_by(analysis.states()[ply].position.mover, best - outcome_of(analysis, ply, move));
}

Message choice_label(const Decks& decks, const Position& position, Move move) {
  if (move == Move::kPass) return "invisible:choose_pass";
  if (!is_legal(decks, position, move)) return "invisible:no_card";
  return {"invisible:choose_play", face_of(next_card(decks, position))};
}

void draw_choice(const Scene& scene, const Rect& rect, Move move) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const Position& position = analysis.state().position;
  const bool legal = is_legal(analysis.decks(), position, move);
  const Message label = choice_label(analysis.decks(), position, move);
  const Message meaning = legal ? explain_move(analysis.decks(), position, move) : label;
  const Pressable state = pressable(ui, {.id = std::string("move/") + name_of(move),
                                         .label = ui.say(meaning),
                                         .rect = rect,
                                         .enabled = legal});
  const bool judged = legal && !scene.concealed;
  const Points cost = judged ? cost_of(analysis, analysis.cursor(), move) : 0;
  const bool best = judged && cost == 0;
  const Color ground = best ? mix(ui.theme.surface, ui.theme.highlight, 0.13F) : ui.theme.sunken;
  ui.paint().AddRectFilled(rect.min, rect.max,
                           mix(ground, ui.theme.text, state.hovered ? 0.07F : 0), kControlRounding);
  if (best)
    ui.paint().AddRect(rect.min, rect.max, faded(ui.theme.highlight, 0.7F), kControlRounding);

  const float room = rect.width() - kGap;
  draw_text(ui, rect.point(0.5F, judged ? 0.32F : 0.5F), ui.say(label),
            {.bold = legal,
             .color = legal ? scene.color_of(position.mover) : ui.theme.muted,
             .anchor = kCentred,
             .max_width = room});
  if (judged) {
    const Message grade = best ? Message("invisible:best") : Message("invisible:costs", cost);
    draw_text(ui, rect.point(0.5F, 0.7F), ui.say(grade),
              {.size = kSmallText,
               .color = best ? ui.theme.muted : ui.theme.bad,
               .anchor = kCentred,
               .max_width = room});
  }
  if (state.hovered) ui.explain(rect, meaning);
  if (state.clicked) scene.study.make_move(analysis.solution(), move);
}

void draw_way_back(const Scene& scene) {
  Ui& ui = scene.ui;
  const Line& game = *scene.study.challenge()->moves;
  if (std::ranges::equal(scene.study.path(), game)) return;
  paragraph(ui, {"invisible:looking_elsewhere", game.size()});
  const bool may_take_back = scene.study.may_take_back();
  const Row row(ui);
  if (button(ui, "back-to-game", "invisible:back_to_game", {.look = ButtonStyle::Look::kPrimary})) {
    scene.study.resume_game(scene.analysis.solution());
  }
  if (may_take_back && button(ui, "take-back", "invisible:take_back")) scene.study.take_back();
}

}  // namespace

void draw_choices(const Scene& scene) {
  if (!scene.study.may_move()) {
    draw_way_back(scene);
    return;
  }
  // Where a question is asked, they would be taken for its replies.
  if (scene.analysis.state().position.is_over() || scene.ui.question == scene.study.cursor())
    return;
  Rect row = scene.ui.place({0, kChoiceHeight});
  const float width = (row.width() - kGap) / 2;
  draw_choice(scene, row.cut_left(width), Move::kPlay);
  draw_choice(scene, row.cut_right(width), Move::kPass);
}

bool draw_why_not(Scene& scene, int ply, Move move) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const Decks& decks = analysis.decks();
  State state = analysis.states()[ply];
  if (!is_legal(decks, state.position, move)) return false;
  const Points cost = cost_of(analysis, ply, move);
  if (cost == 0) return false;

  heading(ui, {"invisible:why_not", move_phrase(decks, state.position, move)});
  paragraph(ui, {"invisible:refuted", number_of(state.position.mover), cost,
                 result_phrase(outcome_of(analysis, ply, move)),
                 result_phrase(outcome_of(analysis, ply, other(move)))});
  Line refutation = analysis.solution().best_line(after(decks, state, move));
  refutation.insert(refutation.begin(), move);
  const auto go_along = [&](int moves) {
    Line path(analysis.line().begin(), analysis.line().begin() + ply);
    path.insert(path.end(), refutation.begin(), refutation.begin() + moves);
    scene.select(path);
    ui.sheet.uncover_picture();
  };

  const Row row(ui);
  const int shown = std::min<int>(std::ssize(refutation), kRefutingMovesShown);
  for (int index = 0; index < shown; ++index) {
    const Move next = refutation[index];
    const ImVec2 size = MoveChip(scene, state.position, next).size() * 1.2F;
    const Rect rect = ui.place({target_size(ui, size.x), target_size(ui, size.y)});
    if (move_button(scene, "refutation/" + std::to_string(index + 1), rect, state.position, next)) {
      go_along(index + 1);
    }
    state = after(decks, state, next);
  }
  if (shown < std::ssize(refutation)) {
    draw_text(ui, ui.place({kPadding, target_size(ui, kChipHeight)}).centre(), "…",
              {.anchor = kCentred});
  }
  const bool clicked =
      button(ui, "refute", "invisible:show_refutation", {.icon = icon::kGitBranch});
  if (ui.key("w", "invisible:show_refutation") || clicked) {
    go_along(1);
    scene.unfold_best_line();
  }
  return true;
}

void handle_move_keys(const Scene& scene) {
  if (!scene.study.may_move()) return;
  const Analysis& analysis = scene.analysis;
  const auto offer = [&](Move move, const char* key, const char* meaning) {
    if (is_legal(analysis.decks(), analysis.state().position, move) && scene.ui.key(key, meaning)) {
      scene.study.make_move(analysis.solution(), move);
    }
  };
  offer(Move::kPlay, "c", "invisible:key_play");
  offer(Move::kPass, "p", "invisible:choose_pass");
}

}  // namespace plyground::web::explorer
