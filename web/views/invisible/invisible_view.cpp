#include "web/views/invisible/invisible_view.h"

#include "plyground/invisible/explain.h"
#include "plyground/study/invisible/solutions.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/layout.h"
#include "web/ui/transport.h"
#include "web/views/invisible/panels/compare_panel.h"
#include "web/views/invisible/panels/map_panel.h"
#include "web/views/invisible/panels/moves.h"
#include "web/views/invisible/panels/play_panel.h"
#include "web/views/invisible/panels/position_panel.h"
#include "web/views/invisible/steps/steps_tab.h"
#include "web/views/invisible/table/table.h"
#include "web/views/invisible/tree/canvas.h"
#include "web/views/invisible/tree/number_key.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;
using Tab = InvisibleStudy::Panel;

constexpr float kStageShare = 0.56F;
constexpr float kTreeShare = 0.68F;  // where the panel needs to show only a few lines
constexpr float kMovesPerSecond = 1.2F;
constexpr float kLeastHeightForTable = 560;  // to have a card of its own

bool is_blind_game(const InvisibleStudy& study) {
  return study.playing() && !study.challenge()->hints;
}

class Explorer final : public View<InvisibleStudy> {
 public:
  void draw(Ui& ui, InvisibleStudy& study) override {
    const InvisibleStudy before = study;
    draw_parts(ui, study);
    if (study != before && same_work(study, before)) ui.navigated();
  }

  std::vector<Message> summary(const InvisibleStudy& study) override {
    std::vector<Message> lines;
    if (!is_blind_game(study)) {
      lines.emplace_back("invisible:best_play_ends", result_phrase(study.answer()));
    }
    const std::vector<State> states = replay(*study.decks(), study.path());
    const int cursor = study.cursor();
    if (cursor > 0) {
      lines.push_back(
          explain_move(*study.decks(), states[cursor - 1].position, study.path().back()));
    }
    const State& state = states.back();
    lines.emplace_back("invisible:scores", cursor, state.banked.first, state.banked.second);
    lines.push_back(explain_ending(state.position));
    return lines;
  }

  bool take_paste(InvisibleStudy& study, std::string_view text) override {
    return is_meant_as_output(text, study.panel() == Tab::kCompare) && take_output(study, text);
  }

  Result<void> take_output(InvisibleStudy& study, std::string_view text) override {
    transport_.pause();
    return compare_panel_.take(study, *study::solution_of(*study.decks()), text);
  }

  void follow_output() override { compare_panel_.follow_output(); }

  void interrupt() override {
    transport_.pause();
    viewport_.forget_selection();
    edited_.reset();
    compare_panel_ = {};
    steps_.interrupt();
    tree_full_ = false;
    chosen_moves_ = 0;
  }

 private:
  void draw_parts(Ui& ui, InvisibleStudy& study) {
    const bool mostly_picture = study.panel() == Tab::kTable || study.panel() == Tab::kSteps;
    const Layout layout = lay_out(ui, {mostly_picture ? kTreeShare : kStageShare});
    if (!catch_up(ui, study)) {
      draw_progress(ui, {layout.stage.min, layout.transport.max});
      return;
    }
    stepping_ = study.panel() == Tab::kSteps && !StepsTab::obstacle(scene_of(ui, study));
    if (stepping_) {
      steps_.draw_transport(scene_of(ui, study), transport_, layout.transport);
    } else {
      draw_transport(ui, study, layout.transport);
    }
    catch_up(ui, study);

    const InvisibleStudy before = study;
    Scene scene = scene_of(ui, study);
    draw_stage(scene, layout);
    if (!stepping_ || !steps_aside_) draw_side(scene, layout);
    if (!stepping_) handle_move_keys(scene);
    // A reply in the frame of the visitor's move is part of that change already.
    const bool untouched = same_work(study, before);
    if (!ui.display.covered && study.let_opponent_move(analysis_->solution()) && untouched) {
      ui.followed_up();
    }

    tree_full_ = scene.tree_full.value_or(tree_full_);
    edited_ = std::move(scene.edited);
    if (study == before && !edited_) return;
    const bool to_other_track = (study.panel() == Tab::kSteps) != (before.panel() == Tab::kSteps);
    if (to_other_track || study.line() != before.line() || study.cursor() != before.cursor() ||
        study.stepping() != before.stepping()) {
      transport_.pause();
    }
    catch_up(ui, study);
    ui.keep_drawing();
  }

  Scene scene_of(Ui& ui, InvisibleStudy& study) const {
    return {ui, study, *analysis_, ui.question || is_blind_game(study)};
  }

  /// Brings the analysis up to the study, and returns false if that needs more frames. Long decks
  /// are solved a slice a frame: their table is too large to fetch from a worker.
  bool catch_up(Ui& ui, InvisibleStudy& study) {
    const Decks& decks = edited_ ? *edited_ : *study.decks();
    if (!analysis_ || analysis_->decks() != decks) {
      analysis_.reset();
      solution_ = study::solution_of(decks);
      solution_->work_ahead();
      if (!solution_->is_filled()) {
        ui.keep_drawing();
        return false;
      }
      analysis_.emplace(solution_);
    }
    if (edited_) study.replace_decks(analysis_->solution());
    edited_.reset();
    analysis_->refresh(study);
    viewport_.follow(scene_of(ui, study));
    return true;
  }

  void draw_progress(Ui& ui, const Rect& rect) const {
    constexpr ImVec2 kSize{260, 76};
    const Panel panel(ui, "solving", Rect::around(rect.centre(), kSize), {.scrolls = false});
    paragraph(ui, "invisible:solving");
    progress_bar(ui, static_cast<float>(solution_->percent_filled()) / 100);
  }

  void draw_transport(Ui& ui, InvisibleStudy& study, const Rect& rect) {
    // In a challenge the line runs on into best play, which is for the visitor to find.
    const int reached = std::ssize(analysis_->line_nodes()) - 1;
    Track track{.length = study.playing() ? reached : static_cast<int>(study.line()->size()),
                .units_per_second = kMovesPerSecond};
    if (ui.question) track.length = furthest_choice(study);
    track.label = ui.say({"invisible:move_of", study.cursor(), track.length});
    if (!scene_of(ui, study).concealed) {
      for (const Mistake& mistake : analysis_->mistakes()) {
        track.ticks.push_back({mistake.ply + 1, ui.theme.bad});
      }
    }
    int cursor = study.cursor();
    int speed = study.speed_percent();
    if (transport_.draw(ui, rect, track, cursor, speed)) study.seek(cursor);
    study.set_speed(speed);
  }

  /// How far along the line the cursor has been. Beyond that, it is best play.
  int furthest_choice(const InvisibleStudy& study) {
    if (std::exchange(chosen_line_, study.line()) != study.line()) chosen_moves_ = 0;
    return chosen_moves_ = std::max(chosen_moves_, study.cursor());
  }

  static void draw_tabs(const Scene& scene) {
    const std::array<Choice, 5> tabs{{{"table", "invisible:tab_position", icon::kLayers},
                                      {"steps", "ui:tab_steps", icon::kFootprints},
                                      {"map", "invisible:tab_map", icon::kGrid},
                                      {"play", "invisible:tab_play", icon::kSwords},
                                      {"compare", "invisible:tab_compare", icon::kBug}}};
    constexpr std::array kOrder{Tab::kTable, Tab::kSteps, Tab::kMap, Tab::kPlay, Tab::kCompare};
    int tab = static_cast<int>(std::ranges::find(kOrder, scene.study.panel()) - kOrder.begin());
    if (tab_bar(scene.ui, tabs, tab)) scene.study.show_panel(kOrder[tab]);
  }

  void draw_table_card(Scene& scene, const Rect& rect) {
    const Panel panel(scene.ui, "table", rect, {.padding = kGap});
    const float height =
        std::clamp(panel.remaining().height(), Table::kLeastHeight, Table::kHeight);
    table_.draw(scene, scene.ui.place({0, height}).inset(kPadding - kGap, 0));
  }

  void draw_steps(Scene& scene, Rect stage) {
    const std::optional<Rect> aside = cut_aside(scene.ui, stage);
    steps_.draw_stage(scene, stage, transport_.playing());
    steps_aside_ = aside.has_value();
    if (!aside) return;
    const Panel panel(scene.ui, "code", *aside, {.padding = kGap});
    steps_.draw_code(scene, panel);
    steps_.draw_details(scene);
  }

  /// Where there is no room for both, someone who is playing needs the cards more than the tree.
  void draw_stage(Scene& scene, const Layout& layout) {
    const bool in_page = scene.ui.display.parts == Display::Parts::kAll;
    const bool playing = in_page && scene.study.playing() && scene.study.panel() == Tab::kPlay;
    if (stepping_) {
      draw_steps(scene, layout.stage);
    } else if (!in_page && scene.study.panel() == Tab::kMap && !scene.concealed) {
      const Panel card(scene.ui, "map-card", layout.stage, {.scrolls = false});
      draw_map(scene, card.remaining().height());
    } else if (playing && (layout.narrow || layout.side.height() < kLeastHeightForTable)) {
      draw_table_card(scene, layout.stage);
      scene.ui.output.picture = layout.stage;
    } else {
      scene.ui.output.picture = draw_canvas(scene, viewport_, layout.stage, layout.narrow);
    }
  }

  void draw_side(Scene& scene, const Layout& layout) {
    Ui& ui = scene.ui;
    Rect side = layout.side;
    const bool table_apart = !layout.narrow && side.height() >= kLeastHeightForTable;
    if (table_apart) {
      const Rect top = side.cut_top(Table::kHeight + 2 * kGap);
      if (stepping_) {
        steps_.draw_code(scene, Panel(ui, "code", top, {.padding = kGap}));
      } else {
        draw_table_card(scene, top);
      }
      side.cut_top(kGap);
    }

    const Tab tab = scene.study.panel();
    const Panel card(ui, "side", side, {.scrolls = false});
    draw_tabs(scene);
    if (tab != scene.study.panel()) ImGui::SetNextWindowScroll({0, 0});
    const Panel panel(ui, "details", card.remaining(), {.card = false, .padding = 0});
    if (tree_full_) callout(ui, {"invisible:tree_full", Tree::kMaxNodes}, ui.theme.bad);
    if (layout.narrow && tab == Tab::kTable) draw_choices(scene);
    if (ui.display.upright() && tab == Tab::kTable) draw_number_key(scene, ui.place({0, 24}));
    if (!table_apart && tab == Tab::kTable) table_.draw(scene, ui.place({0, Table::kHeight}));
    if (tab == Tab::kTable) draw_position_panel(scene, ui.output.picture);
    if (stepping_) {
      if (!table_apart) steps_.draw_code(scene, panel);
      steps_.draw_details(scene);
    } else if (const auto obstacle = StepsTab::obstacle(scene); obstacle && tab == Tab::kSteps) {
      callout(ui, *obstacle, ui.theme.highlight);
    }
    if (tab == Tab::kMap && ui.display.parts == Display::Parts::kAll) draw_map_panel(scene, panel);
    if (tab == Tab::kPlay) draw_play_panel(scene);
    if (tab == Tab::kCompare) compare_panel_.draw(scene);
  }

  std::shared_ptr<const Solution> solution_;
  std::optional<Analysis> analysis_;
  std::optional<Decks> edited_;
  bool tree_full_ = false;
  Shared<Line> chosen_line_;
  int chosen_moves_ = 0;
  bool stepping_ = false;  // in this frame
  bool steps_aside_ = false;
  StepsTab steps_;
  Viewport viewport_;
  Transport transport_;
  Table table_;
  ComparePanel compare_panel_;
};

}  // namespace
}  // namespace plyground::web::explorer

std::unique_ptr<plyground::web::View<plyground::study::InvisibleStudy>>
plyground::web::make_invisible_view() {
  return std::make_unique<explorer::Explorer>();
}
