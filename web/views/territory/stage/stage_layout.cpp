#include "web/views/territory/stage/stage_layout.h"

#include <cmath>

#include "web/ui/theme.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {
namespace {

constexpr float kStandingHeight = 19;
constexpr float kLeastGraphHeight = 64;
constexpr float kBareGraphHeight = 60;  // too low for a caption
constexpr float kTallStage = 440;

float board_side(const StageLayout& layout) {
  return std::min(layout.board.width(), layout.board.height());
}

StageLayout with_column(Rect room, bool long_standing) {
  constexpr float kGreatestWidth = 320;
  constexpr float kGreatestGraphHeight = 170;
  constexpr float kLeastInspectorHeight = 150;
  const bool tall = room.height() >= kTallStage;
  room = tall ? room.inset(10) : room.inset(4);
  const float spare = std::floor(room.width() - room.height()) - kGap;
  const float width = std::clamp(spare, tall ? 210.0F : 132.0F, kGreatestWidth);
  Rect column = room.cut_left(width);
  room.cut_left(tall ? kGap : 2);
  StageLayout layout{.board = room};
  const bool has_cards = column.height() >= 4.8F * kScoreCardHeight;
  const float low = width >= 190 ? kScoreStripHeight : kScoreLineHeight;
  for (Rect& score : layout.scores) {
    score = column.cut_top(has_cards ? kScoreCardHeight : low);
    column.cut_top(tall ? kGap : 4);
  }
  if (!tall) {
    layout.standing = column.cut_top((long_standing ? 5 : 2) * kStandingHeight);
    if (column.height() >= kLeastGraphHeight / 2) layout.graph = column.cut_top(kBareGraphHeight);
    return layout;
  }
  layout.graph = column.cut_top(
      std::min(kGreatestGraphHeight, std::round(column.height() - kLeastInspectorHeight - kGap)));
  column.cut_top(kGap);
  layout.inspector = column;
  return layout;
}

StageLayout with_rows(Rect room, bool long_standing) {
  constexpr float kGreatestGraphHeight = 110;
  const bool tall = room.height() >= kTallStage;
  room = tall ? room.inset(kGap) : room.inset(4);
  StageLayout layout;
  Rect scores = room.cut_top(tall ? kScoreStripHeight : kScoreLineHeight);
  const float half = (scores.width() - kGap) / 2;
  layout.scores = {scores.cut_left(half), scores.cut_right(half)};
  const float spare = std::floor(room.height() - room.width()) - 4;
  if (tall || spare >= kLeastGraphHeight) {
    layout.graph = room.cut_bottom(std::clamp(spare, kLeastGraphHeight, kGreatestGraphHeight));
    room.cut_bottom(4);
  } else {
    layout.standing = room.cut_bottom((long_standing ? 2 : 1) * kStandingHeight);
  }
  layout.board = room;
  return layout;
}

}  // namespace

StageLayout lay_out_stage(const Rect& stage, bool long_standing) {
  const StageLayout beside = with_column(stage, long_standing);
  const StageLayout stacked = with_rows(stage, long_standing);
  return board_side(beside) >= board_side(stacked) ? beside : stacked;
}

}  // namespace plyground::web
