#include "web/views/territory/edit/edit_mode.h"

#include "plyground/territory/generate.h"
#include "plyground/territory/phrases.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/marks.h"
#include "web/views/territory/board/stroke.h"
#include "web/views/territory/previews.h"

namespace plyground::web {
namespace {

using namespace territory;
using study::Draft;
using study::Paint;

constexpr std::size_t kMaxProblemsShown = 3;

Draft draft_in(const Scene& scene) {
  const auto& draft = scene.study.editor.draft;
  return draft ? **draft : study::draft_of(scene.record().match, scene.position());
}

void keep(Scene& scene, const Draft& draft) {
  if (draft == draft_in(scene)) return;
  scene.study.editor.draft = draft;
  scene.study.editor.exports_match = false;
}

/// A field of the draft's size, with its settings and its number of masons.
Draft generated(const Draft& draft, int seed) {
  const int masons = std::max(1, study::cropped(draft).masons[0].count());
  Match match =
      generate_field(seed, {draft.field.width, draft.field.height, masons, draft.turn_limit});
  match.field.bonus = draft.field.bonus;
  match.start.mover = draft.first;
  return study::draft_of(match, match.start);
}

/// Whether the draft has paint that neither the seed nor the match would bring back.
bool is_hand_painted(const Scene& scene, const Draft& draft, int seed) {
  return !study::same_paint(draft, generated(draft, seed)) &&
         !study::same_paint(draft, study::draft_of(scene.record().match, scene.position()));
}

/// A choice among the values of an enumeration, which `choices` lists in order.
template <typename Value>
void choose(Ui& ui, const char* id, std::initializer_list<Choice> choices, Value& value) {
  if (int index = static_cast<int>(value); segmented(ui, id, choices, index)) {
    value = static_cast<Value>(index);
  }
}

void draw_brush(Ui& ui, study::Brush& brush) {
  const study::Brush before = brush;
  choose(ui, "paint",
         {{"pond", "board:pond", icon::kWaves},
          {"castle", "board:castle", icon::kStar},
          {"mason", "board:mason", icon::kHexagon},
          {"wall", "board:wall", icon::kBrickWall},
          {"territory", "board:territory", icon::kGrid},
          {"eraser", "board:eraser", icon::kEraser}},
         brush.paint);
  if (brush.paint == Paint::kMason || brush.paint == Paint::kWall ||
      brush.paint == Paint::kTerritory) {
    choose(ui, "paint-team", {{"1", team_name(0)}, {"2", team_name(1)}}, brush.team);
  }
  choose(ui, "mirror",
         {{"none", "board:mirror_none", icon::kBan},
          {"half-turn", "board:mirror_half_turn", icon::kRotateCw},
          {"left-right", "board:mirror_left_right", icon::kArrowLeftRight},
          {"top-bottom", "board:mirror_top_bottom", icon::kArrowUpDown},
          {"diagonal", "board:mirror_diagonal", icon::kShuffle}},
         brush.mirror);
  if (brush != before) ui.navigated();
}

void draw_sources(Scene& scene, Draft& draft) {
  Ui& ui = scene.ui;
  int& seed = scene.study.editor.seed;
  heading(ui, "board:start_from");
  if (const int before = seed; stepper(ui, "seed", "board:seed", seed, {0, study::kMaxFieldSeed})) {
    if (!is_hand_painted(scene, draft, before)) draft = generated(draft, seed);
  }
  const Row row(ui);
  if (button(ui, "generate", "board:generate", {.icon = icon::kDices})) {
    draft = generated(draft, seed);
  }
  const Match& match = scene.record().match;
  if (button(ui, "from-start", "board:from_start")) draft = study::draft_of(match, match.start);
  if (button(ui, "from-cursor", "board:from_cursor"))
    draft = study::draft_of(match, scene.position());
  if (button(ui, "from-blank", "board:from_blank")) {
    draft = {.field = {draft.field.width, draft.field.height, {}, {}, draft.field.bonus},
             .turn_limit = draft.turn_limit,
             .first = draft.first};
  }
}

void draw_settings(Ui& ui, Draft& draft) {
  heading(ui, "board:settings");
  stepper(ui, "width", "board:width", draft.field.width, {kMinSide, kMaxSide});
  stepper(ui, "height", "board:height", draft.field.height, {kMinSide, kMaxSide});
  int masons = study::cropped(draft).masons[0].count();
  if (stepper(ui, "masons", "board:masons_a_team", masons, {1, kMaxMasons})) {
    study::set_mason_count(draft, masons);
  }
  stepper(ui, "turns", "board:turns", draft.turn_limit, {1, kMaxTurns, 2});
  Bonus& bonus = draft.field.bonus;
  stepper(ui, "wall-points", "board:points_a_wall", bonus.wall, {0, kMaxBonus, 5});
  stepper(ui, "territory-points", "board:points_a_cell", bonus.territory, {0, kMaxBonus, 5});
  stepper(ui, "castle-points", "board:points_a_castle", bonus.castle, {0, kMaxBonus, 10});
  choose(ui, "first",
         {{"1", {"board:moves_first", team_name(0)}}, {"2", {"board:moves_first", team_name(1)}}},
         draft.first);
}

class EditMode final : public Mode {
 public:
  void draw_panel(Scene& scene, const Panel& /*panel*/) override {
    Ui& ui = scene.ui;
    Draft draft = draft_in(scene);
    draw_brush(ui, scene.study.editor.brush);

    const std::vector<Problem> problems = study::find_problems(draft);
    const bool use = button(ui, "use-field", "board:use_field",
                            {.icon = icon::kCheck,
                             .look = ButtonStyle::Look::kPrimary,
                             .enabled = problems.empty(),
                             .at = ui.place({0, control_height(ui)})});
    for (std::size_t index = 0; index < std::min(problems.size(), kMaxProblemsShown); ++index) {
      callout(ui, problems[index].cause, ui.theme.bad);
    }
    draw_sources(scene, draft);
    draw_settings(ui, draft);
    keep(scene, draft);
    if (button(ui, "discard-draft", "board:discard_draft",
               {.icon = icon::kTrash, .enabled = scene.study.editor.draft.has_value()})) {
      scene.study.editor.draft.reset();
    }
    if (use && scene.attempt(study::start_from_draft(scene.study))) {
      scene.study.tab = study::TerritoryTab::kPlay;
    }
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    pointed_ = input.cell;
    Draft draft = draft_in(scene);
    const study::Brush& brush = scene.study.editor.brush;
    const bool on_paint = input.cell && study::is_painted(draft, brush, *input.cell);
    for (const Cell cell : stroke_.advance(input, on_paint)) {
      // Masons are placed one at a time.
      if (brush.paint != Paint::kMason || input.pressed)
        study::paint(draft, brush, cell, stroke_.adds());
    }
    keep(scene, draft);
    return true;
  }

  std::optional<Preview> preview(const Scene& scene) override {
    // Until the first stroke the board is still the match's, and the graph picks the turn.
    if (!scene.study.editor.draft) return line_preview(scene, {});
    return draft_preview(**scene.study.editor.draft);
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    Ui& ui = scene.ui;
    Marks marks(ui, board);
    const Draft draft = draft_in(scene);
    for (const Problem& problem : study::find_problems(draft)) {
      if (!problem.cell) continue;
      marks.frame(*problem.cell, ui.theme.bad);
      marks.badge(*problem.cell, "!", ui.theme.bad);
      if (pointed_ == problem.cell) ui.explain(board.cell_rect(*pointed_), problem.cause);
    }
    if (!pointed_ || ui.touch()) return;
    if (const auto image = study::mirrored(draft, scene.study.editor.brush.mirror, *pointed_)) {
      marks.frame(*image, faded(ui.theme.text, 0.3F));
    }
  }

 private:
  Stroke stroke_;
  std::optional<Cell> pointed_;
};

}  // namespace

std::unique_ptr<Mode> make_edit_mode() { return std::make_unique<EditMode>(); }

}  // namespace plyground::web
