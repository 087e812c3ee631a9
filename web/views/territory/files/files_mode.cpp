#include "web/views/territory/files/files_mode.h"

#include "plyground/study/territory/exports.h"
#include "plyground/study/territory/field_library.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/territory/caveats.h"
#include "web/views/territory/field_memory.h"
#include "web/views/territory/field_request.h"
#include "web/views/territory/files/export_panel.h"
#include "web/views/territory/previews.h"

namespace plyground::web {
namespace {

using namespace territory;

constexpr float kMatchRowHeight = 44;
constexpr float kFieldRowHeight = 28;
constexpr int kMostRowsInView = 6;

Message size_of(const Match& match) {
  return {"board:field_size", match.field.width, match.field.height, match.start.mason_count};
}

struct Warning {
  const char* kind;
  Color color;
};

std::vector<Warning> warnings_of(const Theme& theme, const study::Analysis& analysis,
                                 bool has_draft) {
  const Record& record = *analysis.record;
  std::vector<Warning> warnings;
  if (!record.has_field) warnings.push_back({"board:no_field", theme.muted});
  if (study::doubts_field(analysis)) {
    warnings.push_back({"board:doubtful_field", theme.highlight});
  } else if (diverges(record)) {
    warnings.push_back({"board:diverges", theme.bad});
  }
  if (record.assumed.bonus || record.assumed.turns) {
    warnings.push_back({"board:has_assumptions", theme.highlight});
  }
  if (has_draft) warnings.push_back({"board:draft", theme.accent});
  return warnings;
}

/// From the right of `rect`: in words if all fit in `room`, and else as signs with tips.
void draw_warnings(Ui& ui, Rect& rect, float room, std::span<const Warning> warnings) {
  constexpr float kChipMargins = 20;
  for (const Warning& warning : warnings) {
    room -= text_size(ui, ui.say(warning.kind), {.size = kSmallText}).x + kChipMargins;
  }
  for (const Warning& warning : warnings) {
    const std::string text = room >= 0 ? ui.say(warning.kind) : icon::kTriangleAlert;
    const Rect chip = draw_chip(ui, rect.point(1, 0.5F), text, warning.color, {1, 0.5F});
    if (room < 0 && ui.pointing_at(chip)) ui.explain(chip, warning.kind);
    rect.max.x = chip.min.x - kGap / 2;
  }
}

void draw_match_row(Ui& ui, const Rect& rect, const study::Analysis& analysis, bool has_draft) {
  constexpr float kRoomForName = 125;
  const Record& record = *analysis.record;
  Rect top = rect.inset(0, 4);
  const Rect bottom = top.cut_bottom(top.height() / 2);
  const std::string name = ui.say(study::match_title(analysis));
  const float kept = std::min(kRoomForName, text_size(ui, name, {.bold = true}).x);
  draw_warnings(ui, top, top.width() - kept, warnings_of(ui.theme, analysis, has_draft));
  draw_text(ui, top.point(0, 0.5F), name,
            {.bold = true, .anchor = {0, 0.5F}, .max_width = top.width(), .shrinks = true});
  const int turns = analysis.tree->line_end(study::kRootNode);
  const Scores scores =
      record.has_field
          ? scores_of(record.match.field, position_after(study::match_to(analysis, turns), turns))
          : record.frames.back().scores;
  const Rect result = draw_text(ui, bottom.point(1, 0.5F),
                                grouped(scores[0].total()) + " – " + grouped(scores[1].total()),
                                {.size = kSmallText, .anchor = {1, 0.5F}});
  draw_text(
      ui, bottom.point(0, 0.5F),
      ui.say({"board:match_facts", record.match.field.width, record.match.field.height, turns}),
      {.size = kSmallText,
       .color = ui.theme.muted,
       .anchor = {0, 0.5F},
       .max_width = result.min.x - bottom.min.x - kGap});
}

void draw_matches(Scene& scene) {
  Ui& ui = scene.ui;
  study::TerritoryStudy& study = scene.study;
  const auto count = static_cast<int>(study.matches.size());
  const std::optional<int> chosen = short_list(
      ui, "matches", kMostRowsInView, {"board:match_list", count, study.current, kMatchRowHeight},
      [&](int index, const Rect& row) {
        const study::Analysis& match = study.matches[index];
        const bool has_draft = index == study.current ? study.editor.draft.has_value()
                                                      : match.set_aside && match.set_aside->draft;
        draw_match_row(ui, row, match, has_draft);
      });
  if (chosen && chosen != study.current) {
    study::open_match(study, *chosen);
    ui.navigated();
  }
  const Row row(ui);
  if (button(ui, "open-files", "board:open_files", {.icon = icon::kFolderOpen}))
    ui.host.pick_files();
  if (button(ui, "remove-match", "board:remove_match",
             {.icon = icon::kTrash, .enabled = count > 1})) {
    study::remove_match(study, study.current);
  }
}

class FilesMode final : public Mode {
 public:
  void draw_panel(Scene& scene, const Panel& /*panel*/) override {
    draw_matches(scene);
    ask_for_missing_field(scene);
    picture_wanted_ = draw_exports(scene);
    draw_match_settings(scene);
    draw_library(scene);
  }

  bool handle(Scene& scene, const BoardInput& /*input*/) override {
    return study::exports_draft(scene.study);  // a click must not select the match's cell
  }

  std::optional<Preview> preview(const Scene& scene) override {
    if (!study::exports_draft(scene.study)) return std::nullopt;
    return draft_preview(**scene.study.editor.draft);
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    if (!std::exchange(picture_wanted_, false)) return;
    scene.ui.export_png(board.visible, export_name(scene.study, ".png"));
  }

 private:
  void draw_library(Scene& scene) {
    Ui& ui = scene.ui;
    if (const std::string_view text = ui.host.recall(kFieldLibraryKey); text != library_text_) {
      library_text_ = text;
      library_ = study::FieldLibrary(text);
    }
    const std::span fields = library_.fields();
    heading(ui, "board:remembered_fields");
    if (fields.empty()) return caption(ui, "board:no_remembered_fields");
    const auto count = static_cast<int>(fields.size());
    field_ = std::min(field_, count - 1);
    const auto name_of = [&](int index) {
      return fields[index].name.empty() ? ui.say("board:pasted_field") : fields[index].name;
    };
    const ListStyle style{{"ui:value", Message("board:remembered_fields"), name_of(field_)},
                          count,
                          field_,
                          kFieldRowHeight};
    const std::optional<int> chosen =
        short_list(ui, "fields", kMostRowsInView, style, [&](int index, const Rect& row) {
          const Rect size =
              draw_text(ui, row.point(1, 0.5F), ui.say(size_of(fields[index].start)),
                        {.size = kSmallText, .color = ui.theme.muted, .anchor = {1, 0.5F}});
          draw_text(ui, row.point(0, 0.5F), name_of(index),
                    {.anchor = {0, 0.5F}, .max_width = size.min.x - row.min.x - kGap});
        });
    field_ = chosen.value_or(field_);
    const Row row(ui);
    if (button(ui, "open-field", "board:use_field", {.icon = icon::kCheck})) {
      scene.attempt(study::add_match(scene.study, Record{.match = fields[field_].start}));
    }
    if (button(ui, "forget-fields", "board:forget_fields", {.icon = icon::kTrash})) {
      ui.host.remember(kFieldLibraryKey, "");
    }
  }

  bool picture_wanted_ = false;
  int field_ = 0;  // the chosen row of the library
  std::string library_text_;
  study::FieldLibrary library_;
};

}  // namespace

std::unique_ptr<Mode> make_files_mode() { return std::make_unique<FilesMode>(); }

}  // namespace plyground::web
