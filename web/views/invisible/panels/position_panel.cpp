#include "web/views/invisible/panels/position_panel.h"

#include "plyground/invisible/counts.h"
#include "plyground/invisible/dot.h"
#include "plyground/invisible/explain.h"
#include "plyground/invisible/routes.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/views/invisible/panels/moves.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

void draw_reasons(Scene& scene) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const int cursor = analysis.cursor();
  if (cursor > 0) {
    caption(ui, explain_move(analysis.decks(), analysis.states()[cursor - 1].position,
                             analysis.line()[cursor - 1]));
  }
  paragraph(ui, scene.concealed
                    ? scene.why_concealed()
                    : explain_state(analysis.state(), analysis.outcome(analysis.selected())));
  if (!ui.display.phone()) draw_choices(scene);  // there they come before the table
  callout(ui, explain_ending(analysis.state().position), ui.theme.highlight);
  if (scene.concealed) return;
  if (cursor > 0 && draw_why_not(scene, cursor - 1, analysis.line()[cursor - 1])) return;
  for (const Move move : kMoves) draw_why_not(scene, cursor, move);
}

/// Goes round the unfolded nodes with this position, after unfolding a second if there is none.
void draw_twins(const Scene& scene) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  const Position& position = analysis.state().position;
  if (position.is_over() || scene.concealed) return;
  const std::optional<Line> route =
      another_route(position, std::span(analysis.line()).first(analysis.cursor()));
  if (!route) return;
  const int twin = analysis.next_twin(analysis.selected());
  heading(ui, "invisible:transposition");
  caption(ui, "invisible:transposition_note");
  const bool clicked = button(ui, "twin", "invisible:other_path", {.icon = icon::kGitMerge});
  if (ui.key("t", "invisible:other_path") || clicked) {
    scene.select(twin == analysis.selected() ? *route : analysis.tree().path_to(twin));
  }
}

void draw_counts(const Scene& scene) {
  Ui& ui = scene.ui;
  const PerPlayer<int> cards = sizes(scene.analysis.decks());
  const Magnitude nodes = count_tree_nodes(cards);
  const auto count = [&](const char* label, const std::string& value, const char* meaning) {
    const Rect rect = fact(ui, label, value);
    if (ui.pointing_at(rect)) ui.explain(rect, meaning);
  };
  heading(ui, "invisible:tree_size");
  count("invisible:tree_nodes",
        nodes.is_exact() ? grouped(static_cast<std::int64_t>(nodes.digits)) : scientific(nodes),
        "invisible:tree_nodes_note");
  count("invisible:positions", grouped(count_positions(cards)), "invisible:positions_note");
  count("invisible:unfolded", grouped(scene.analysis.tree().size()), "invisible:unfolded_note");
}

}  // namespace

void draw_position_panel(Scene& scene, const Rect& picture) {
  Ui& ui = scene.ui;
  const Analysis& analysis = scene.analysis;
  draw_reasons(scene);
  draw_twins(scene);
  draw_counts(scene);

  const bool open = !scene.concealed;
  int levels = scene.study.levels();
  if (stepper(ui, "levels", "invisible:levels", levels, {1, InvisibleStudy::kMaxLevels})) {
    scene.study.set_levels(levels);
  }
  const bool clicked = button(ui, "unfold-levels", {"invisible:unfold_levels", levels},
                              {.icon = icon::kUnfoldVertical, .enabled = open});
  if (open && (ui.key("u", "invisible:key_levels") || clicked)) scene.unfold_levels(levels);

  heading(ui, "invisible:exports");
  caption(ui, "invisible:exports_note");
  const Row row(ui);
  if (button(ui, "export-png", "invisible:export_png", {.icon = icon::kImage})) {
    ui.export_png(picture, "invisible.png");
  }
  if (button(ui, "export-dot", "invisible:export_dot",
             {.icon = icon::kDownload, .enabled = open})) {
    ui.host.download("invisible.dot", write_dot(analysis.solution(), analysis.tree()));
  }
}

}  // namespace plyground::web::explorer
