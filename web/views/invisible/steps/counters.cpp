#include "web/views/invisible/steps/counters.h"

#include <cmath>

#include "web/ui/buttons.h"
#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/steps/moment.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kTileHeight = 56;
constexpr float kTileGap = 6;
constexpr float kWideTile = 140;

struct AlgorithmTerms {
  const char* name;
  const char* summary;
};

constexpr std::array kAlgorithmTerms{AlgorithmTerms{"steps:minimax", "steps:minimax_note"},
                                     AlgorithmTerms{"steps:memoised", "steps:memoised_note"},
                                     AlgorithmTerms{"steps:alpha_beta", "steps:alpha_beta_note"},
                                     AlgorithmTerms{"steps:table", "steps:table_note"}};

float share_of(Magnitude part, Magnitude whole) {
  double share =
      static_cast<double>(part.digits) / std::max(1.0, static_cast<double>(whole.digits));
  for (int power = part.exponent; power < whole.exponent; ++power) share /= 10;
  return static_cast<float>(share);
}

struct Tile {
  const char* name;
  std::string so_far;
  std::string total;
  float share = 0;
  bool chosen = false;
};

void draw_tile(Ui& ui, const Rect& rect, const Tile& tile, bool hovered) {
  const Theme& theme = ui.theme;
  const Color ground = tile.chosen ? mix(theme.surface, theme.accent, 0.14F) : theme.sunken;
  ui.paint().AddRectFilled(rect.min, rect.max, mix(ground, theme.text, hovered ? 0.06F : 0),
                           kControlRounding);
  if (tile.chosen) ui.paint().AddRect(rect.min, rect.max, theme.accent, kControlRounding, 0, 1.5F);

  const bool wide = rect.width() >= kWideTile;
  Rect inside = rect.inset(wide ? 10 : 5, wide ? 6 : 4);
  const Rect bar = inside.cut_bottom(3);
  ui.paint().AddRectFilled(bar.min, bar.max, theme.line, 2);
  ui.paint().AddRectFilled(bar.min,
                           {bar.min.x + std::max(2.0F, bar.width() * tile.share), bar.max.y},
                           tile.chosen ? theme.accent : theme.muted, 2);
  const auto line = [&](ImVec2 at, const std::string& text, float size, bool bold, Color color) {
    return draw_text(ui, at, text,
                     {size, bold, color, kLeftMiddle, std::max(1.0F, inside.max.x - at.x), true});
  };
  line(inside.point(0, wide ? 0.2F : 0.15F), ui.say(tile.name), wide ? kSmallText : 11, true,
       tile.chosen ? theme.accent : theme.muted);
  const Rect count =
      line(inside.point(0, wide ? 0.64F : 0.49F), tile.so_far, wide ? 14 : 12, true, theme.text);
  line(wide ? count.point(1, 0.55F) + ImVec2(4, 0) : inside.point(0, 0.8F), "/ " + tile.total,
       wide ? 11 : 10, false, theme.muted);
}

void draw_hook(const Scene& scene, const Rect& row) {
  Ui& ui = scene.ui;
  const Rect hook = draw_text(ui, row.point(0, 0.5F), ui.say(size_of_game(scene.analysis.decks())),
                              {.size = kTitleText,
                               .bold = true,
                               .anchor = kLeftMiddle,
                               .max_width = row.width(),
                               .shrinks = true});
  if (ui.pointing_at(hook)) ui.explain(hook, "steps:size_note");
  const std::string legend = ui.say("steps:work_legend");
  const TextStyle style{.size = kSmallText, .color = ui.theme.muted, .anchor = kRightMiddle};
  if (text_size(ui, legend, style).x + kGap < row.max.x - hook.max.x) {
    draw_text(ui, row.point(1, 0.5F), legend, style);
  }
}

}  // namespace

Message size_of_game(const Decks& decks) {
  return {"steps:size", count_text(count_tree_nodes(sizes(decks))), count_positions(sizes(decks))};
}

void draw_counters(const Scene& scene, const Runs& runs, const Stepping& at, bool running,
                   Rect& room) {
  constexpr float kHeightForHook = 380;
  Ui& ui = scene.ui;
  if (room.height() >= kHeightForHook)
    draw_hook(scene, room.cut_top(36).inset(kPadding, 0));
  else
    room.cut_top(kTileGap);
  Rect row = room.cut_top(kTileHeight).inset(kTileGap, 0);
  const float width = (row.width() + kTileGap) / kAlgorithms.size() - kTileGap;

  const auto work = runs.compare(at);
  const auto text = [running](const std::optional<Magnitude>& count) {
    if (count) return count_text(*count);
    return running ? "…" : grouped(kMaxCalls) + '+';
  };
  for (const Algorithm algorithm : kAlgorithms) {
    const int index = static_cast<int>(algorithm);
    const auto& [so_far, total] = work[index];
    const AlgorithmTerms& terms = kAlgorithmTerms[index];
    const Tile tile{terms.name, text(so_far), text(total),
                    so_far && total ? share_of(*so_far, *total) : 0, algorithm == at.algorithm};
    const Message counts(algorithm == Algorithm::kTable ? "steps:entries_of" : "steps:calls_of",
                         tile.so_far, tile.total);
    const Rect rect = row.cut_left(width);
    row.cut_left(kTileGap);
    const Pressable state =
        pressable(ui, {std::string("algorithm/") + kAlgorithmNames[index], ui.say(terms.name), rect,
                       Control::Role::kToggle, true, tile.chosen ? 1 : 0});
    draw_tile(ui, rect, tile, state.hovered);
    ui.output.prose += ui.say({"ui:value", Message(terms.name), counts}) + '\n';
    if (state.hovered) ui.explain(rect, {"steps:then", Message(terms.summary), counts});
    if (state.clicked && !tile.chosen) scene.study.set_stepping({algorithm});
  }
  room.cut_top(kTileGap);
}

}  // namespace plyground::web::explorer
