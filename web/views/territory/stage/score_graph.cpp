#include "web/views/territory/stage/score_graph.h"

#include <cmath>

#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kLeastCaptionedHeight = 62;
constexpr float kCaptionHeight = 17;

/// Maps turns and leads to the screen.
class Plot {
 public:
  Plot(const Rect& rect, const Timeline& timeline) : rect_(rect), timeline_(timeline) {
    for (int turn = 0; turn <= last_turn(); ++turn) {
      highest_ = std::max(highest_, lead(turn));
      lowest_ = std::min(lowest_, lead(turn));
    }
    // Even a one-sided match leaves the other team some room.
    constexpr float kLeastShare = 0.2F;
    highest_ = std::max(highest_, -lowest_ * kLeastShare);
    lowest_ = std::min(lowest_, -highest_ * kLeastShare);
  }

  int last_turn() const { return static_cast<int>(timeline_.size()) - 1; }
  float level() const { return y(0); }
  ImVec2 point(int turn) const {
    const float share = static_cast<float>(turn) / static_cast<float>(std::max(1, last_turn()));
    return {rect_.point(share, 0).x, y(lead(turn))};
  }
  int turn_at(float x) const {
    const float share = std::clamp((x - rect_.min.x) / rect_.width(), 0.0F, 1.0F);
    return static_cast<int>(std::lround(share * static_cast<float>(last_turn())));
  }

 private:
  static constexpr float kLeastSpan = 50;

  float lead(int turn) const {
    const Scores& scores = timeline_[turn].scores;
    return static_cast<float>(scores[0].total()) - static_cast<float>(scores[1].total());
  }
  float y(float points) const {
    return rect_.point(0, (highest_ - points) / (highest_ - lowest_)).y;
  }

  Rect rect_;
  const Timeline& timeline_;
  float highest_ = kLeastSpan;
  float lowest_ = -kLeastSpan;
};

/// Draws the whole curve in each team's colour, clipped to that team's side of the level.
void draw_curve(Ui& ui, const Rect& rect, const Plot& plot) {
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
                          {points[turn - 1].x, far}, faded(ui.theme.player[team], 0.22F));
    }
    paint.Flags = flags;
    paint.AddPolyline(points.data(), static_cast<int>(points.size()), ui.theme.player[team], 0,
                      1.5F);
    paint.PopClipRect();
  }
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

Message turn_tip(const Scene& scene, int turn) {
  const Scores& scores = scene.line().timeline[turn].scores;
  Message tip{"board:graph_turn", turn, scores[0].total(), scores[1].total()};
  for (const TurningPoint& point : scene.line().turning_points) {
    if (point.turn == turn) tip = {"ui:two_lines", tip, describe(point)};
  }
  return tip;
}

}  // namespace

bool draw_score_graph(Scene& scene, const Rect& rect) {
  Ui& ui = scene.ui;
  Rect area = rect.inset(kGap, kGap - 2);
  const bool captioned = rect.height() >= kLeastCaptionedHeight;
  const Rect caption = area.cut_top(captioned ? kCaptionHeight : 0);
  const Plot plot(area, scene.line().timeline);
  const Gesture gesture = surface(ui, "score-graph", rect);
  show_hand(gesture);
  const int pointed = gesture.hovered || gesture.held ? plot.turn_at(gesture.pointer.x) : 0;
  if (gesture.held) scene.seek(pointed);

  ui.paint().AddRectFilled(rect.min, rect.max, faded(ui.theme.sunken, 0.6F), kControlRounding);
  draw_curve(ui, rect, plot);
  const Rect lane{{rect.min.x, captioned ? caption.max.y : rect.min.y}, rect.max};
  draw_playhead(ui, lane, plot.point(scene.turn()).x, ui.theme.accent);
  for (const TurningPoint& point : scene.line().turning_points) {
    draw_turning_point(ui, plot, point, captioned ? 1 : 0.7F);
  }
  if (captioned) {
    draw_text(ui, caption.min, ui.say(standing(scene.record(), scene.moment())),
              {.size = kSmallText, .bold = true, .max_width = caption.width()});
  }
  if (gesture.hovered) {
    const float x = plot.point(pointed).x;
    draw_playhead(ui, lane, x, faded(ui.theme.muted, 0.4F));
    ui.explain({{x, rect.min.y}, {x, rect.max.y}}, turn_tip(scene, pointed));
  }
  return gesture.held;
}

}  // namespace plyground::web
