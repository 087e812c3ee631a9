#include "web/views/invisible/tree/breadcrumbs.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

constexpr float kCrumbHeight = 24;
constexpr float kSeparatorWidth = 15;
constexpr float kEllipsisWidth = 16;

}  // namespace

void draw_breadcrumbs(const Scene& scene, Rect rect) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const auto width_of = [&](int ply) {
    const MoveChip chip(scene, analysis.states()[ply].position, analysis.line()[ply]);
    return target_size(ui, chip.size().x * kCrumbHeight / kChipHeight);
  };
  const TextStyle quiet{.size = kSmallText, .color = ui.theme.muted, .anchor = kCentred};

  if (icon_button(ui, "crumb/0", icon::kFlag, "invisible:start", rect.cut_left(rect.height()))) {
    scene.study.seek(0);
  }
  const std::string start = ui.say("invisible:start");
  if (analysis.cursor() == 0 && text_size(ui, start).x + kGap <= rect.width()) {
    draw_text(ui, rect.point(0, 0.5F), start, {.color = ui.theme.muted, .anchor = kLeftMiddle});
  }
  int first = analysis.cursor();
  for (float room = rect.width() - kEllipsisWidth; first > 0; --first) {
    room -= width_of(first - 1) + kSeparatorWidth;
    if (room < 0) break;
  }
  if (first > 0) draw_text(ui, rect.cut_left(kEllipsisWidth).centre(), "…", quiet);
  rect = rect.inset(0, (rect.height() - target_size(ui, kCrumbHeight)) / 2);
  for (int ply = first; ply < analysis.cursor(); ++ply) {
    draw_text(ui, rect.cut_left(kSeparatorWidth).centre(), icon::kChevronRight, quiet);
    if (move_button(scene, "crumb/" + std::to_string(ply + 1), rect.cut_left(width_of(ply)),
                    analysis.states()[ply].position, analysis.line()[ply],
                    ply + 1 == analysis.cursor())) {
      scene.study.seek(ply + 1);
    }
  }
}

}  // namespace plyground::web::explorer
