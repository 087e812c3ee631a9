#include "web/views/speed/speed_view.h"

#include "plyground/speed/what_if.h"
#include "plyground/study/game.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/speed/operations.h"
#include "plyground/text/scanner.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/ui/transport.h"
#include "web/views/speed/bars/timing_bars.h"
#include "web/views/speed/moments.h"
#include "web/views/speed/panels/check_panel.h"
#include "web/views/speed/panels/deals_panel.h"
#include "web/views/speed/panels/header.h"
#include "web/views/speed/panels/play_panel.h"
#include "web/views/speed/panels/what_if_panel.h"
#include "web/views/speed/panels/why_panel.h"
#include "web/views/speed/steps/steps_tab.h"
#include "web/views/speed/table/card_table.h"
#include "web/views/speed/table/deck_editor.h"

namespace plyground::web::speed_view {
namespace {

using study::SpeedTab;

constexpr PanelStyle kFelt{.card = false, .scrolls = false, .padding = 0};

/// The parts of a study that its scene depends on.
auto sources_of(const SpeedStudy& study) {
  return std::tie(study.originals, study.edits, study.durations, study.current, study.duels,
                  study.tab, study.printout, study.stress_summary, study.misreading);
}

Track track_of(const Ui& ui, const SpeedStudy& study, const Scene& scene) {
  Track track{.length = scene.length_ms(),
              .units_per_second = 1000,
              .label = ui.say({"speed:time_of", study.cursor_ms, scene.length_ms()})};
  track.step = [&scene](int from_ms, int direction) {
    return nearest(scene.timeline.instants_ms, from_ms, direction)
        .value_or(direction > 0 ? scene.length_ms() : 0);
  };
  for (const int time_ms : scene.timeline.dead_ends_ms)
    track.ticks.push_back({time_ms, ui.theme.muted});
  for (const speed::Race& race : scene.timeline.races)
    track.ticks.push_back({race.time_ms, ui.theme.highlight});
  return track;
}

/// Whether a text, though faulty, is meant as a case or a link.
bool looks_like_input(std::string_view text) {
  if (study::looks_like_link(text) || study::detect_game(text) == study::Game::kTerritory) {
    return true;
  }
  Scanner scanner(text);
  if (!parse_integer(scanner.next())) return false;
  return scanner.at_line_end() || speed::parse_card(scanner.peek()) ||
         parse_integer(scanner.peek());
}

class SpeedView final : public View<SpeedStudy> {
 public:
  void draw(Ui& ui, SpeedStudy& study) override {
    if (std::exchange(question_, ui.question) != ui.question) scene_.reset();
    if (study.duel() == nullptr) duel_.stop();
    if (duel_.live()) duel_.advance(ui, study);
    if (is_checking(study) && check_.update(ui, study)) scene_.reset();
    const Layout layout = layout_for(ui, study);
    const int cursor_before_ms = study.cursor_ms;

    ui.output.picture = layout.stage;
    const bool stepping = is_stepping(ui, study);
    if (stepping) {
      steps_.draw_transport(ui, layout.transport, study, scene_of(study), transport_);
      steps_.draw_stage(ui, layout.stage, study, scene_of(study), transport_.playing());
    } else {
      draw_transport(ui, layout.transport, study);
      draw_stage(ui, layout, study);
    }
    draw_side(ui, layout, study);
    if (stepping != is_stepping(ui, study)) transport_.pause();

    if (duel_.live()) {
      if (!ui.display.covered) ui.keep_drawing();
      ui.sheet.uncover_picture();
      ui.hold_undo();
      ui.output.explanation.clear();  // it would cover the cards of someone who is playing
    }
    if (study.cursor_ms != cursor_before_ms) drop_passed_selection(study);
    if (ui.key("Escape", "speed:deselect")) {
      study.selected_bar.reset();
      study.picked_card.reset();
      ui.navigated();
    }
  }

  std::vector<Message> summary(const SpeedStudy& study) override {
    const Scene& scene = scene_of(study);
    std::vector<Message> sentences{{"speed:in_deal", study.current + 1, scene.result()}};
    std::ranges::move(tell_moment(study, scene), std::back_inserter(sentences));
    if (scene.remark) sentences.push_back(*scene.remark);
    if (scene.ghost) sentences.push_back(scene.difference());
    return sentences;
  }

  bool take_paste(SpeedStudy& study, std::string_view text) override {
    constexpr std::size_t kBytesJudged = 16 << 10;
    const std::string_view start = text.substr(0, kBytesJudged);
    const bool expected = study.tab == SpeedTab::kCheck && !looks_like_input(start);
    if (!expected && !speed::looks_like_printout(start)) return false;
    std::ignore = take_output(study, text);  // the panel shows a refusal
    return true;
  }

  Result<void> take_output(SpeedStudy& study, std::string_view text) override {
    interrupt();
    study.tab = SpeedTab::kCheck;
    if (study.duel() != nullptr) leave_duel(study);
    return check_.take(study, text);
  }

  void follow_output() override { check_.follow_output(); }

  void interrupt() override {
    transport_.pause();
    duel_.stop();
    editor_.interrupt();
    bars_.interrupt();
    check_.interrupt();
    scene_.reset();
  }

 private:
  static bool is_editing(const SpeedStudy& study) {
    return study.tab == SpeedTab::kWhatIf && study.duel() == nullptr;
  }

  static bool is_stepping(const Ui& ui, const SpeedStudy& study) {
    return study.tab == SpeedTab::kSteps && study.duel() == nullptr && !ui.question;
  }

  static bool is_checking(const SpeedStudy& study) {
    return study.tab == SpeedTab::kCheck && study.duel() == nullptr &&
           study.durations == speed::Durations{};
  }

  /// A phone's stage has no room for the bars when it is sideways, or fingers need large cards.
  static bool has_bars_in_stage(const Ui& ui, const SpeedStudy& study) {
    constexpr float kLeastHeightForBoth = 380;
    if (ui.display.parts != Display::Parts::kAll) return ui.display.height >= kLeastHeightForBoth;
    if (!ui.display.upright()) return !ui.display.phone();
    constexpr float kLeastUprightHeight = 440;  // there is less under a lesson's bar
    if (ui.question || ui.display.height < kLeastUprightHeight) return false;
    return study.tab != SpeedTab::kPlay && !is_editing(study);
  }

  /// On an upright phone the table comes first, but it gives way to a tab that is all reading.
  Layout layout_for(Ui& ui, const SpeedStudy& study) {
    constexpr float kLeastTableHeight = 190;
    constexpr float kLeastToRead = 160;
    constexpr float kRoomAroundPanel = 128;  // the transport, the sheet's head and the gaps
    if (is_stepping(ui, study)) return lay_out(ui, {0.58F});
    if (!has_bars_in_stage(ui, study)) return lay_out(ui, {duel_.live() ? 0.72F : 0.58F});
    const float spare =
        ui.display.height - kRoomAroundPanel - 4 - TimingBars::height(ui, scene_of(study), true);
    const float beside_table =
        std::max(kTouchTarget, std::min(spare - kLeastTableHeight, spare * 0.42F));
    const bool no_table = study.tab == SpeedTab::kDeals ||
                          (study.tab == SpeedTab::kCheck && beside_table < kLeastToRead);
    return lay_out(ui, {1, no_table ? spare : beside_table});
  }

  /// Stays valid until the next call.
  const Scene& scene_of(const SpeedStudy& study) {
    if (!scene_ || sources_of(study) != sources_of(source_)) {
      if (study.current != source_.current) shown_ms_.reset();
      scene_.emplace(study, question_);
      swaps_.clear();
      if (is_editing(study)) swaps_ = decisive_swaps(scene_->trace.deal, study.durations);
      if (is_checking(study) && study.printout) scene_->ghost = check_.ghost(study, scene_->trace);
      source_ = study;
    }
    return *scene_;
  }

  void draw_transport(Ui& ui, const Rect& rect, SpeedStudy& study) {
    if (duel_.live()) {
      transport_.pause();
      duel_.draw_bar(ui, rect, study);
      return;
    }
    const Scene& scene = scene_of(study);
    const bool paused =
        scene.unfinished() && study.cursor_ms >= scene.length_ms() && !transport_.playing();
    transport_.draw(ui, rect, track_of(ui, study, scene), study.cursor_ms, study.speed_percent);
    // Where a duel was paused, Play goes on with it. The bar itself would start a replay, or do
    // nothing if no time has passed.
    const bool space = ui.input.control.empty() && ui.input.key == " ";
    if (!paused || !(transport_.playing() || space)) return;
    transport_.pause();
    study.tab = SpeedTab::kPlay;
    study.cursor_ms = scene.length_ms();
    branch_duel(study);
    duel_.start();
  }

  void draw_stage(Ui& ui, const Layout& layout, SpeedStudy& study) {
    constexpr float kLeastRoomyHeight = 520;
    constexpr float kLeastHeightForCards = 90;
    const Scene& scene = scene_of(study);
    // Cards glide to where a step leads, but follow a clock or a drag exactly.
    const auto cursor_ms = static_cast<float>(study.cursor_ms);
    const bool driven =
        transport_.playing() || duel_.live() || ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (!shown_ms_ || driven) shown_ms_ = cursor_ms;
    ui.approach(*shown_ms_, cursor_ms);

    Rect table = layout.stage;
    if (has_bars_in_stage(ui, study)) {
      const bool compact = layout.narrow || layout.stage.height() < kLeastRoomyHeight;
      const float height = TimingBars::height(ui, scene, compact);
      const bool alone = table.height() - height < kLeastHeightForCards;
      draw_bars(ui, alone ? table : table.cut_bottom(height), study, compact);
      if (alone) return;
      table.cut_bottom(layout.narrow ? kGap / 2 : kGap);
    }
    if (is_editing(study)) return draw_editor(ui, table, study);
    const Panel felt(ui, "table", table, kFelt);
    draw_table(ui, table, scene, *shown_ms_);
    if (duel_.live()) duel_.draw_on_table(ui, table, study, scene);
  }

  void draw_bars(Ui& ui, const Rect& rect, SpeedStudy& study, bool compact) {
    const TimingBars::Frame frame{rect, ui.output.picture,
                                  shown_ms_.value_or(static_cast<float>(study.cursor_ms)), compact,
                                  duel_.live()};
    if (bars_.draw(ui, frame, study, scene_of(study))) transport_.pause();
  }

  /// What a phone's stage has no room for.
  void place_bars(Ui& ui, SpeedStudy& study) {
    if (has_bars_in_stage(ui, study)) return;
    draw_bars(ui, ui.place({0, TimingBars::height(ui, scene_of(study), true)}), study, true);
  }

  void draw_editor(Ui& ui, const Rect& rect, SpeedStudy& study) {
    const Panel felt(ui, "table", rect, kFelt);
    editor_.draw(ui, rect, study, swaps_);
  }

  void draw_side(Ui& ui, const Layout& layout, SpeedStudy& study) {
    const Panel side(ui, "side", layout.side, {.scrolls = false});
    draw_tabs(ui, study);
    if (study.tab != SpeedTab::kPlay) duel_.stop();
    constexpr std::array kPanelIds{"why", "what-if", "deal-list", "duel", "check", "steps"};
    const Panel panel(ui, kPanelIds[static_cast<int>(study.tab)], side.remaining(),
                      {.card = false, .padding = 0});
    if (is_stepping(ui, study)) {
      if (!layout.narrow) draw_headline(ui, study, scene_of(study), index_, false);
      if (steps_.draw_panel(ui, panel, study, scene_of(study))) transport_.pause();
      if (layout.narrow) draw_headline(ui, study, scene_of(study), index_, false);
      return;
    }
    // A phone's list of deals, or its buttons for a duel, need the room.
    const bool crowded =
        study.tab == SpeedTab::kDeals || (study.tab == SpeedTab::kPlay && study.duel() == nullptr);
    if (!layout.narrow || !crowded) draw_headline(ui, study, scene_of(study), index_, duel_.live());

    const Scene& scene = scene_of(study);
    if (scene.remark && study.tab != SpeedTab::kPlay) caption(ui, *scene.remark);
    if (study.tab == SpeedTab::kWhy) {
      place_bars(ui, study);
      if (draw_why_panel(ui, panel, study, scene_of(study))) transport_.pause();
    } else if (study.tab == SpeedTab::kDeals) {
      draw_deals_panel(ui, panel, study, index_, scene.unfinished());
    } else if (study.tab == SpeedTab::kPlay) {
      draw_play_panel(ui, study, scene, duel_);
    } else if (scene.duel) {
      paragraph(ui, "speed:duel_in_the_way", {.size = 13});
      if (button(ui, "leave-duel", "speed:leave_duel", {.icon = icon::kBot})) {
        leave_duel(study);
        ui.navigated();
      }
    } else if (is_editing(study)) {
      draw_what_if_panel(ui, study, scene, swaps_);
    } else {
      check_.draw(ui, panel, study, scene);
    }
    if (!layout.narrow || duel_.live() || study.tab == SpeedTab::kDeals) return;
    if (study.tab != SpeedTab::kWhy) place_bars(ui, study);
    if (bars_.place_tools(ui, study, scene_of(study))) transport_.pause();
  }

  void drop_passed_selection(SpeedStudy& study) {
    const Scene& scene = scene_of(study);
    const int event = study.selected_bar.value_or(-1);
    if (event < 0 || event >= std::ssize(scene.trace.events)) return;
    const int start_ms = scene.trace.events[event].time_ms;
    const speed::Bar* bar = scene.timeline.find(event);
    const bool within =
        bar != nullptr && study.cursor_ms > start_ms && study.cursor_ms < bar->end_ms;
    if (!within && study.cursor_ms != start_ms) study.selected_bar.reset();
  }

  SpeedStudy source_;  // of the scene
  std::optional<int> question_;
  std::optional<Scene> scene_;
  std::vector<int> swaps_;
  study::DealIndex index_;

  std::optional<float> shown_ms_;
  Transport transport_;
  TimingBars bars_;
  DeckEditor editor_;
  DuelControls duel_;
  CheckPanel check_;
  StepsTab steps_;
};

}  // namespace
}  // namespace plyground::web::speed_view

std::unique_ptr<plyground::web::View<plyground::study::SpeedStudy>>
plyground::web::make_speed_view() {
  return std::make_unique<speed_view::SpeedView>();
}
