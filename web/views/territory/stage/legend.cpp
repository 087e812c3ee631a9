#include "web/views/territory/stage/legend.h"

#include "web/ui/labels.h"
#include "web/views/territory/board/shading.h"

namespace plyground::web {
namespace {

using namespace territory;

/// A board of two cells, the left one for team 1 and the right one for team 2.
Preview legend_sample(study::Paint paint) {
  Preview sample{.field = {.width = 2, .height = 1}};
  for (const Team team : kTeams) {
    const Cell cell{team, 0};
    if (paint == study::Paint::kPond) sample.field.ponds.insert(cell);
    if (paint == study::Paint::kCastle) sample.field.castles.insert(cell);
    if (paint == study::Paint::kMason) sample.unnumbered_masons[team].insert(cell);
    if (paint == study::Paint::kWall) sample.position.walls[team].insert(cell);
    if (paint == study::Paint::kTerritory) sample.position.territory[team].insert(cell);
  }
  sample.position.enclosed = sample.position.territory;
  return sample;
}

void draw_samples(Ui& ui) {
  using enum study::Paint;
  constexpr float kSampleSide = 20;
  const Row samples(ui);
  for (const auto& [paint, label] : {std::pair{kMason, "board:mason"},
                                     {kWall, "board:wall"},
                                     {kTerritory, "board:territory"},
                                     {kCastle, "board:castle"},
                                     {kPond, "board:pond"}}) {
    Rect row = ui.place({2 * kSampleSide + 62, kSampleSide});
    const Preview sample = legend_sample(paint);
    ui.shade(row.cut_left(2 * kSampleSide), board_shading(ui.theme, {sample, sample.position}));
    draw_text(ui, row.point(0, 0.5F) + ImVec2(6, 0), ui.say(label),
              {.size = 12.5F, .anchor = {0, 0.5F}});
  }
}

}  // namespace

void draw_legend(Ui& ui) {
  draw_samples(ui);
  caption(ui, "board:legend_hint");
}

}  // namespace plyground::web
