#include "web/views/speed/steps/queue_card.h"

#include "web/ui/labels.h"

namespace plyground::web::speed_view {
namespace {

using speed::Event;
using speed::Step;

constexpr ImVec2 kAtLeft{0, 0.5F};

/// Keeps the clock at one place, with room for the longest job on either side.
struct ClockAxis {
  Rect rect;
  float clock_ms;
  float reach_ms;

  float x(int time_ms) const {
    return rect.point(0.5F + 0.5F * (static_cast<float>(time_ms) - clock_ms) / reach_ms, 0).x;
  }
};

void draw_jumps(Ui& ui, const ClockAxis& axis, float base, std::span<const Step> past) {
  constexpr int kSegments = 16;
  ImDrawList& paint = ui.paint();
  const float rise = base - axis.rect.min.y - kPadding;
  paint.AddLine({axis.rect.min.x, base}, {axis.rect.max.x, base}, ui.theme.line);
  for (const Step& step : past.subspan(1)) {
    const float from = axis.x(step.from_ms);
    const float to = axis.x(step.time_ms);
    if (step.event || to < axis.rect.min.x) continue;
    const bool latest = step.jumps == past.back().jumps;
    const Color color = latest ? ui.theme.accent : faded(ui.theme.muted, 0.6F);
    paint.AddBezierQuadratic({from, base}, {(from + to) / 2, base - 2 * rise}, {to, base}, color,
                             latest ? 2 : 1.2F, kSegments);
    paint.AddCircleFilled({from, base}, 2.5F, color);
    if (!latest) continue;
    draw_text(ui, {(from + to) / 2, base - rise - 1},
              '+' + ui.say(milliseconds(step.time_ms - step.from_ms)),
              {11, true, color, {0.5F, 1}});
  }
}

enum class JobState { kPending, kJustAdded, kEnded, kCancelled };

void draw_job(Ui& ui, Rect row, const ClockAxis& axis, const Event& job, JobState state) {
  const bool gone = state >= JobState::kEnded;
  const Color color = player_color(ui.theme, job.robot);
  const Color ink = gone ? ui.theme.muted : ui.theme.text;
  ImDrawList& paint = ui.paint();
  if (state == JobState::kJustAdded) {
    paint.AddRectFilled(row.min - ImVec2(4, 0), row.max, faded(ui.theme.highlight, 0.2F), 5);
  }
  const Rect bar = Rect{{axis.x(job.time_ms), row.min.y}, {axis.x(job.due_ms), row.max.y}}.inset(
      0, row.height() * 0.28F);
  paint.PushClipRect(axis.rect.min, axis.rect.max, true);
  paint.AddRectFilled(bar.min, bar.max, faded(color, gone ? 0.15F : 0.45F), 3);
  paint.AddCircleFilled(bar.point(1, 0.5F), bar.height() * 0.6F, faded(color, gone ? 0.3F : 1));
  paint.PopClipRect();

  const Message tip(state == JobState::kCancelled ? "simulation:job_cancelled" : "simulation:job",
                    name(job.robot), deed(job), job.time_ms, job.due_ms);
  if (ui.pointing_at(row)) ui.explain(row, tip);
  if (!gone) ui.output.prose += ui.say(tip) + '\n';
  if (!gone && ui.probing()) ui.mark("pending/" + std::string(name(job.robot)), row);

  row.max.x = axis.rect.min.x - 4;
  const ImVec2 start = row.point(0, 0.5F);
  draw_text(ui, row.cut_left(48).point(0, 0.5F), grouped(job.due_ms),
            {13, true, ink, kAtLeft, 47, true});
  draw_chip(ui, row.cut_left(27).point(0, 0.5F), name(job.robot), color, kAtLeft);
  const Rect text = draw_text(ui, row.point(0, 0.5F), ui.say(deed(job)),
                              {kSmallText, false, ink, kAtLeft, row.width(), true});
  if (gone)
    paint.AddLine(start, text.point(1, 0.5F), state == JobState::kCancelled ? ui.theme.bad : ink);
}

}  // namespace

void draw_queue(Ui& ui, Rect rect, std::span<const Step> steps, int index, float clock_ms,
                const speed::Durations& durations) {
  const Step& step = steps[index];
  const bool compact = rect.height() < kQueueHeight;
  const float row_height = compact ? 22 : 27;
  rect = rect.inset(compact ? kGap + 2 : kPadding, compact ? 2 : 5);
  int longest_ms = 0;
  for (const auto job : speed::kDurationFields) longest_ms = std::max(longest_ms, durations.*job);
  ClockAxis axis{rect, clock_ms, 1.08F * static_cast<float>(longest_ms)};
  axis.rect.cut_left(rect.width() < 420 ? 192 : 224);

  const Rect head = rect.cut_top(rect.height() - 2 * row_height);
  const float label_width = axis.rect.min.x - head.min.x;
  draw_text(ui, head.point(0, 0.28F), ui.say({"simulation:clock", step.time_ms}),
            {compact ? 13 : kTitleText, true, 0, kAtLeft, label_width, true});
  draw_text(ui, head.point(0, 0.78F), ui.say({"simulation:queue", step.queue.size()}),
            {11, false, ui.theme.muted, kAtLeft, label_width, true});
  ui.paint().PushClipRect(axis.rect.min, axis.rect.max, true);
  draw_jumps(ui, axis, head.max.y - 3, steps.first(index + 1));
  ui.paint().PopClipRect();

  // A job that has just left the queue keeps its row for this step.
  const bool cancelled = step.event && step.event->action == Action::kCancel;
  if (step.ended && !cancelled)
    draw_job(ui, rect.cut_top(row_height), axis, *step.ended, JobState::kEnded);
  for (const Event& job : step.queue) {
    draw_job(ui, rect.cut_top(row_height), axis, job,
             job == step.event ? JobState::kJustAdded : JobState::kPending);
  }
  if (cancelled) draw_job(ui, rect.cut_top(row_height), axis, *step.ended, JobState::kCancelled);

  const float now = axis.rect.centre().x;
  ui.paint().AddLine({now, head.max.y - 3}, {now, axis.rect.max.y}, ui.theme.text, 1.5F);
  ui.paint().AddCircleFilled({now, head.max.y - 3}, 4, ui.theme.text);
}

}  // namespace plyground::web::speed_view
