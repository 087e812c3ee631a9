#include "web/views/territory/stage/score_graph.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "web/ui/surface.h"
#include "web/ui/text.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr float kLeastCaptionedHeight = 62;

/// Maps turns and leads to the screen.
class Plot {
 public:
  /// With room for a branch that leaves the timeline at `cursor`.
  Plot(const Rect& rect, const Timeline& timeline, int cursor, std::span<const Scores> branch)
      : rect_(rect),
        timeline_(timeline),
        turns_(std::max({1, last_turn(), cursor + static_cast<int>(branch.size())})) {
    const auto include = [&](const Scores& scores) {
      highest_ = std::max(highest_, lead(scores));
      lowest_ = std::min(lowest_, lead(scores));
    };
    for (const Moment& moment : timeline) include(moment.scores);
    for (const Scores& scores : branch) include(scores);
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

/// From the cursor's point to that of the board on screen, with a ring there.
void draw_branch(Ui& ui, const Plot& plot, int cursor, const Situation& shown) {
  std::vector<ImVec2> points{plot.point(cursor)};
  for (const Scores& scores : shown.branch) points.push_back(plot.point(++cursor, scores));
  ui.paint().AddPolyline(points.data(), static_cast<int>(points.size()), ui.theme.accent, 0, 2);
  const ImVec2 end = plot.point(shown.turn, shown.scores);
  ui.paint().AddCircleFilled(end, 4, ui.theme.surface);
  ui.paint().AddCircle(end, 4, ui.theme.accent, 0, 2);
}

Message turn_tip(const Scene& scene, int turn) {
  const Scores& scores = scene.line().timeline[turn].scores;
  Message tip =
      qualified({"board:graph_turn", turn, scores[0].total(), scores[1].total()}, scene.record());
  for (const TurningPoint& point : scene.line().turning_points) {
    if (point.turn == turn) tip = {"ui:two_lines", tip, describe(point)};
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

  const Plot plot(area, scene.line().timeline, scene.turn(), shown.branch);
  draw_curve(ui, rect, plot);
  const Rect lane{{rect.min.x, captioned ? caption.max.y : rect.min.y}, rect.max};
  draw_playhead(ui, lane, plot.point(shown.turn, shown.scores).x, ui.theme.accent);
  for (const TurningPoint& point : scene.line().turning_points) {
    draw_turning_point(ui, plot, point, captioned ? 1 : 0.7F);
  }
  if (!shown.branch.empty() || shown.scores != scene.moment().scores) {
    draw_branch(ui, plot, scene.turn(), shown);
  }

  const Gesture gesture = surface(ui, "score-graph", rect);
  show_hand(gesture);
  if (!gesture.hovered && !gesture.held) return std::nullopt;
  const int pointed = plot.turn_at(gesture.pointer.x);
  if (gesture.hovered) {
    const float x = plot.point(pointed).x;
    draw_playhead(ui, lane, x, faded(ui.theme.muted, 0.4F));
    ui.explain({{x, rect.min.y}, {x, rect.max.y}}, turn_tip(scene, pointed));
  }
  return gesture.held ? std::optional(pointed) : std::nullopt;
}

}  // namespace plyground::web
