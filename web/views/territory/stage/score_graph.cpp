#include "web/views/territory/stage/score_graph.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/territory/engine/engine_panel.h"
#include "web/views/territory/engine/engine_run.h"
#include "web/views/territory/review/grades.h"
#include "web/views/territory/review/review_run.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kLeastCaptionedHeight = 62;
constexpr float kLeastKeyedHeight = 100;
constexpr float kKeyHeight = 15;

/// Team 0's expected final margin at each turn of the slider's line, where one is known.
using Margins = std::vector<std::optional<int>>;

bool is_reviewed(const Scene& scene, int turn) {
  const MatchReview* const review = scene.review->shown();
  return review != nullptr && scene.line().path[turn] == turn && turn < std::ssize(review->values);
}

/// The review's along the main line, and elsewhere what the engine has seen. Empty if neither is
/// on.
Margins expected_margins(const Scene& scene) {
  const MatchReview* const review = scene.review->shown();
  if (review == nullptr && !scene.engine->active()) return {};
  const LineCache& line = scene.line();
  Margins margins(line.timeline.size());
  for (int turn = 0; turn < std::ssize(margins); ++turn) {
    if (is_reviewed(scene, turn)) {
      margins[turn] = review->values[turn];
    } else if (scene.engine->active()) {
      const Evaluation* const evaluation = scene.engine->find(line.timeline[turn].position);
      if (evaluation != nullptr) margins[turn] = evaluation->value;
    }
  }
  return margins;
}

/// The review of the turn that leaves `turn` along the slider's line.
const TurnReview* review_from(const Scene& scene, int turn) {
  const std::vector<study::NodeId>& path = scene.line().path;
  const bool on_main_line = turn >= 0 && turn + 1 < std::ssize(path) && path[turn + 1] == turn + 1;
  return on_main_line ? scene.review->turn_after(scene, turn) : nullptr;
}

/// Maps turns and leads to the screen.
class Plot {
 public:
  /// With room for a branch that leaves the timeline at `cursor`.
  Plot(const Rect& rect, const Timeline& timeline, const Margins& margins, int cursor,
       std::span<const Scores> branch)
      : rect_(rect),
        timeline_(timeline),
        turns_(std::max({1, last_turn(), cursor + static_cast<int>(branch.size())})) {
    const auto include = [&](float points) {
      highest_ = std::max(highest_, points);
      lowest_ = std::min(lowest_, points);
    };
    for (const Moment& moment : timeline) include(lead(moment.scores));
    for (const Scores& scores : branch) include(lead(scores));
    for (const std::optional<int>& margin : margins)
      include(static_cast<float>(margin.value_or(0)));
    // Even a one-sided match leaves the other team some room.
    constexpr float kLeastShare = 0.2F;
    highest_ = std::max(highest_, -lowest_ * kLeastShare);
    lowest_ = std::min(lowest_, -highest_ * kLeastShare);
  }

  int last_turn() const { return static_cast<int>(timeline_.size()) - 1; }
  float level() const { return y(0); }
  ImVec2 point(int turn, const Scores& scores) const {
    const float share = static_cast<float>(turn) / static_cast<float>(turns_);
    return {rect_.point(share, 0).x, y(lead(scores))};
  }
  ImVec2 point(int turn) const { return point(turn, timeline_[turn].scores); }
  ImVec2 expected(int turn, int margin) const {
    return {point(turn).x, y(static_cast<float>(margin))};
  }
  int turn_at(float x) const {
    const float share = std::clamp((x - rect_.min.x) / rect_.width(), 0.0F, 1.0F);
    return std::min(last_turn(), static_cast<int>(std::lround(share * static_cast<float>(turns_))));
  }

 private:
  static constexpr float kLeastSpan = 50;

  static float lead(const Scores& scores) {
    return static_cast<float>(scores[0].total()) - static_cast<float>(scores[1].total());
  }
  float y(float points) const {
    return rect_.point(0, (highest_ - points) / (highest_ - lowest_)).y;
  }

  Rect rect_;
  const Timeline& timeline_;
  int turns_;  // across
  float highest_ = kLeastSpan;
  float lowest_ = -kLeastSpan;
};

/// Draws the whole curve in each team's colour, clipped to that team's side of the level.
void draw_curve(Ui& ui, const Rect& rect, const Plot& plot, float opacity) {
  ImDrawList& paint = ui.paint();
  std::vector<ImVec2> points(plot.last_turn() + 1);
  for (int turn = 0; turn <= plot.last_turn(); ++turn) points[turn] = plot.point(turn);
  const float level = std::round(plot.level());
  paint.AddRectFilled({rect.min.x, level}, {rect.max.x, level + 1}, ui.theme.line);
  for (const Team team : kTeams) {
    const float far = team == 0 ? rect.max.y : rect.min.y;
    paint.PushClipRect({rect.min.x, team == 0 ? rect.min.y : level},
                       {rect.max.x, team == 0 ? level : rect.max.y}, true);
    // Smoothed edges would show as seams between the strips.
    const ImDrawListFlags flags = std::exchange(paint.Flags, ImDrawListFlags_None);
    for (std::size_t turn = 1; turn < points.size(); ++turn) {
      paint.AddQuadFilled(points[turn - 1], points[turn], {points[turn].x, far},
                          {points[turn - 1].x, far},
                          faded(ui.theme.player[team], 0.22F * (1 + opacity) / 2));
    }
    paint.Flags = flags;
    paint.AddPolyline(points.data(), static_cast<int>(points.size()),
                      faded(ui.theme.player[team], opacity), 0, 1.5F);
    paint.PopClipRect();
  }
}

/// A line through the review's values. The engine's stand as dots, since some are far rougher than
/// their neighbours.
void draw_expected(const Scene& scene, const Plot& plot, const Margins& margins) {
  Ui& ui = scene.ui;
  std::vector<ImVec2> line;
  for (int turn = 0; turn < std::ssize(margins); ++turn) {
    if (!margins[turn]) continue;
    const ImVec2 at = plot.expected(turn, *margins[turn]);
    if (is_reviewed(scene, turn)) {
      line.push_back(at);
    } else {
      ui.paint().AddCircleFilled(at, turn == scene.turn() ? 3 : 1.5F, ui.theme.text);
    }
  }
  ui.paint().AddPolyline(line.data(), static_cast<int>(line.size()), ui.theme.text, 0, 1.75F);
}

void draw_graph_key(Ui& ui, Rect row) {
  const TextStyle style{.size = 10.5F, .color = ui.theme.muted, .anchor = {0, 0.5F}};
  const Rect stroke = row.cut_left(16).inset(2, row.height() / 2 - 1);
  ui.paint().AddRectFilled(stroke.min, stroke.max, ui.theme.text);
  row.min.x =
      draw_text(ui, row.point(0, 0.5F), ui.say("engine:graph_expected"), style).max.x + kGap;
  for (const Team team : kTeams) {
    const Rect swatch = row.cut_left(6).inset(0, 3.5F);
    ui.paint().AddRectFilled(swatch.min, swatch.max, faded(ui.theme.player[team], 0.4F));
  }
  draw_text(ui, row.point(0, 0.5F) + ImVec2(3, 0), ui.say("engine:graph_points"), style);
}

/// Each stands where its turn begins, and those that decided the match bear their symbols. Returns
/// the turn of the one nearest to the pointer, if one is within reach.
std::optional<int> draw_graph_marks(const Scene& scene, const Plot& plot, const Margins& margins,
                                    ImVec2 pointer) {
  Ui& ui = scene.ui;
  const MatchReview* const review = scene.review->shown();
  if (review == nullptr) return std::nullopt;
  std::optional<int> nearest;
  float reach = ui.touch() ? 16 : 8;
  const auto draw = [&](int turn, bool decides) {
    const TurnReview* const mark = review_from(scene, turn);
    if (mark == nullptr || !mark->is_marked()) return;
    const ImVec2 at = plot.expected(turn, margins[turn].value_or(0));
    if (decides) {
      draw_grade(ui, at, 7, mark->grade);
    } else {
      const float radius = 1.75F + 0.6F * static_cast<float>(mark->grade);
      ui.paint().AddCircleFilled(at, radius + 1, ui.theme.surface);
      ui.paint().AddCircleFilled(at, radius, color_of(ui, mark->grade));
    }
    const float distance = std::hypot(at.x - pointer.x, at.y - pointer.y);
    if (distance < reach) nearest = turn;
    reach = std::min(reach, distance);
    if (ui.probing()) ui.mark("graph-mark/" + std::to_string(turn), Rect::around(at, {8, 8}));
  };
  for (int turn = 0; turn < plot.last_turn(); ++turn) draw(turn, false);
  for (const int turn : review->deciding) draw(turn, true);
  return nearest;
}

void draw_turning_point(Ui& ui, const Plot& plot, const TurningPoint& point, float scale) {
  const Color color = ui.theme.player[point.team];
  const ImVec2 at = plot.point(point.turn);
  if (point.kind == TurningPoint::Kind::kLeadChange) {
    ui.paint().AddNgonFilled({at.x, plot.level()}, 5 * scale, ui.theme.surface, 4);
    ui.paint().AddNgon({at.x, plot.level()}, 5 * scale, color, 4, 1.5F);
    return;
  }
  const float radius =
      scale * std::min(1.5F + std::sqrt(static_cast<float>(point.cells)) * 0.7F, 5.5F);
  ui.paint().AddCircleFilled(at, radius + 1, ui.theme.surface);
  ui.paint().AddCircleFilled(at, radius, color);
}

void draw_playhead(Ui& ui, const Rect& rect, float x, Color color) {
  ui.paint().AddRectFilled({x - 0.75F, rect.min.y}, {x + 0.75F, rect.max.y}, color);
}

/// From the cursor's point to that of the board on screen, with a ring there.
void draw_branch(Ui& ui, const Plot& plot, int cursor, const Situation& shown) {
  std::vector<ImVec2> points{plot.point(cursor)};
  for (const Scores& scores : shown.branch) points.push_back(plot.point(++cursor, scores));
  ui.paint().AddPolyline(points.data(), static_cast<int>(points.size()), ui.theme.accent, 0, 2);
  const ImVec2 end = plot.point(shown.turn, shown.scores);
  ui.paint().AddCircleFilled(end, 4, ui.theme.surface);
  ui.paint().AddCircle(end, 4, ui.theme.accent, 0, 2);
}

Message turn_tip(const Scene& scene, int turn, const Margins& margins) {
  const Scores& scores = scene.line().timeline[turn].scores;
  Message tip =
      qualified({"board:graph_turn", turn, scores[0].total(), scores[1].total()}, scene.record());
  for (const TurningPoint& point : scene.line().turning_points) {
    if (point.turn == turn) tip = {"ui:two_lines", tip, describe(point)};
  }
  if (!margins.empty() && margins[turn] && turn < scene.record().match.turn_limit) {
    tip = {"ui:two_lines", tip,
           Message("engine:graph_value", expected_margin(scene, *margins[turn]))};
  }
  if (const TurnReview* const next = review_from(scene, turn)) {
    tip = {"ui:two_lines", tip, loss_sentence(*next)};
  }
  return tip;
}

}  // namespace

std::optional<int> draw_score_graph(const Scene& scene, const Rect& rect, const Situation& shown) {
  Ui& ui = scene.ui;
  Rect area = rect.inset(kGap, kGap - 2);
  const bool captioned = rect.height() >= kLeastCaptionedHeight;
  const std::string words = ui.say(shown.caption);
  const TextStyle bold{.size = kSmallText, .bold = true};
  const Rect caption =
      area.cut_top(captioned ? wrapped_height(ui, words, area.width(), bold) + 2 : 0);
  ui.paint().AddRectFilled(rect.min, rect.max, faded(ui.theme.sunken, 0.6F), kControlRounding);
  if (captioned) draw_wrapped(ui, caption, words, bold);
  if (shown.is_draft) {
    draw_wrapped(ui, area, ui.say("board:draft_has_no_graph"),
                 {.size = kSmallText, .color = ui.theme.muted});
    return std::nullopt;
  }

  const Margins margins = expected_margins(scene);
  const bool evaluated = !margins.empty();
  const bool keyed = evaluated && rect.height() >= kLeastKeyedHeight;
  if (keyed) draw_graph_key(ui, area.cut_bottom(kKeyHeight));
  if (evaluated) area = area.inset(0, 3);
  const Plot plot(area, scene.line().timeline, margins, scene.turn(), shown.branch);
  draw_curve(ui, rect, plot, evaluated ? 0.45F : 1);
  const Rect lane{{rect.min.x, captioned ? caption.max.y : rect.min.y},
                  keyed ? area.max : rect.max};
  draw_playhead(ui, lane, plot.point(shown.turn, shown.scores).x, ui.theme.accent);
  for (const TurningPoint& point : scene.line().turning_points) {
    if (!evaluated) draw_turning_point(ui, plot, point, captioned ? 1 : 0.7F);
  }
  draw_expected(scene, plot, margins);
  if (!shown.branch.empty() || shown.scores != scene.moment().scores) {
    draw_branch(ui, plot, scene.turn(), shown);
  }

  const Gesture gesture = surface(ui, "score-graph", rect);
  show_hand(gesture);
  const std::optional<int> mark = draw_graph_marks(scene, plot, margins, gesture.pointer);
  if (!gesture.hovered && !gesture.held) return std::nullopt;
  const int pointed = mark && !gesture.dragging ? *mark : plot.turn_at(gesture.pointer.x);
  if (gesture.hovered) {
    const float x = plot.point(pointed).x;
    draw_playhead(ui, lane, x, faded(ui.theme.muted, 0.4F));
    ui.explain({{x, rect.min.y}, {x, rect.max.y}}, turn_tip(scene, pointed, margins));
  }
  return gesture.held ? std::optional(pointed) : std::nullopt;
}

}  // namespace plyground::web
