#include "web/views/territory/review/grades.h"

#include "plyground/territory/phrases.h"
#include "web/ui/text.h"
#include "web/views/territory/engine/engine_marks.h"
#include "web/views/territory/line/line_marks.h"
#include "web/views/territory/review/review_run.h"

namespace plyground::web {

using namespace territory;

namespace {

BoardGeometry shifted(BoardGeometry board, ImVec2 by) {
  board.rect = {board.rect.min + by, board.rect.max + by};
  return board;
}

void draw_grade_on(Ui& ui, const BoardGeometry& board, Cell cell, Grade grade) {
  draw_grade(ui, board.cell_rect(cell).point(0, 0),
             std::clamp(board.cell_size * 0.26F, 7.0F, 11.0F), grade);
}

/// Returns the cells drawn on.
Bitboard draw_both_turns(const Scene& scene, const BoardGeometry& board, const TurnReview& turn) {
  Ui& ui = scene.ui;
  Marks marks(ui, board);
  const std::span masons = scene.position().masons_of(turn.team);
  const Color fault = color_of(ui, turn.grade);
  marks.frame(masons[turn.mason], fault);
  Bitboard busy;
  for (int mason = 0; mason < std::ssize(masons); ++mason) {
    const Cell from = masons[mason];
    const Action played = turn.played[mason];
    const Action better = turn.better[mason];
    if (played == better) {
      marks.action(from, played, faded(ui.theme.muted, 0.7F));
    } else {
      const Cell way = neighbour({}, played.direction);
      const float apart = played.direction == better.direction ? 0.2F * board.cell_size : 0;
      const ImVec2 aside = ImVec2(-way.y, way.x) * apart;
      Marks(ui, shifted(board, aside)).action(from, played, fault);
      draw_advice(ui, shifted(board, aside * -1), from, better);
      if (pointed_cell(ui, board) == from) {
        ui.explain(board.cell_rect(from), {"report:instead", mason_name(turn.team, mason),
                                           action_name(played), action_name(better)});
      }
    }
    for (const Direction direction : {Direction::kNone, played.direction, better.direction}) {
      const Cell cell = neighbour(from, direction);
      if (scene.field().contains(cell)) busy.insert(cell);
    }
  }
  draw_grade_on(ui, board, masons[turn.mason], turn.grade);
  return busy;
}

}  // namespace

Color color_of(const Ui& ui, Grade grade) {
  const Theme& theme = ui.theme;
  switch (grade) {
    case Grade::kInaccuracy:
      return rgb(theme.dark ? 0xe3cb5a : 0x8a7400);
    case Grade::kMistake:
      return rgb(theme.dark ? 0xffa347 : 0xb85c00);
    case Grade::kBlunder:
      return theme.bad;
    case Grade::kUnmarked:
      break;
  }
  return theme.muted;
}

const char* symbol_of(Grade grade) {
  constexpr std::array kSymbols{"", "?!", "?", "??"};
  return kSymbols[static_cast<int>(grade)];
}

void draw_grade(Ui& ui, ImVec2 centre, float radius, Grade grade) {
  ui.paint().AddCircleFilled(centre, radius + 1.25F, ui.theme.surface);
  ui.paint().AddCircleFilled(centre, radius, color_of(ui, grade));
  draw_text(ui, centre, symbol_of(grade),
            {.size = std::round(radius * 1.2F),
             .bold = true,
             .color = ui.theme.on_accent,
             .anchor = {0.5F, 0.5F}});
}

Message loss_sentence(const TurnReview& turn) {
  if (turn.is_marked()) return headline(turn);
  if (turn.played == turn.better) return {"report:engine_choice", turn.turn + 1};
  if (turn.loss == 0) return {"report:no_loss", turn.turn + 1};
  return {"report:small_loss", turn.turn + 1, turn.loss, turn.noise};
}

Message reasons(const TurnReview& turn) {
  const std::vector<Message> sentences = explain(turn);
  Message all = sentences.front();
  for (const Message& next : std::span(sentences).subspan(1)) all = {"report:and_then", all, next};
  return all;
}

void go_before(Scene& scene, const TurnReview& turn) {
  // On the main line a node's id is its turn.
  study::go_to(scene.study, turn.turn + 1);
  scene.seek(turn.turn);
  scene.ui.sheet.uncover_picture();
}

void draw_last_grade(const Scene& scene, const BoardGeometry& board) {
  const TurnReview* const turn = scene.review->turn_before(scene, scene.node());
  if (turn == nullptr || !turn->is_marked()) return;
  const Cell cell = scene.position().masons[turn->team][turn->mason];
  draw_grade_on(scene.ui, board, cell, turn->grade);
  if (pointed_cell(scene.ui, board) != cell) return;
  scene.ui.explain(board.cell_rect(cell), {"ui:two_lines", headline(*turn), reasons(*turn)});
}

void draw_better_turn(const Scene& scene, const BoardGeometry& board, const TurnReview& turn,
                      int played) {
  Ui& ui = scene.ui;
  const bool theirs = turn.benefit == Benefit::kDeniesLand || turn.benefit == Benefit::kTakesLand;
  const Color color = ui.theme.player[theirs ? other(turn.team) : turn.team];
  (theirs ? draw_threatened_area : draw_area)(ui, board, turn.area, color);
  if (const auto cell = pointed_cell(ui, board); cell && turn.area.contains(*cell)) {
    ui.explain(board.cell_rect(*cell), explain(turn).back());
  }
  const Bitboard busy = played > 0 ? draw_line_ahead(scene, board, turn.line, played)
                                   : draw_both_turns(scene, board, turn);
  constexpr int kRoomForLabel = 4;
  if ((turn.area - busy).count() < kRoomForLabel) return;
  label_area(ui, board, turn.area, busy | scene.field().castles, ui.say("report:at_stake"), color);
}

}  // namespace plyground::web
