#include "web/views/territory/live/live_mode.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/live/live_feed.h"
#include "web/views/territory/live/live_line.h"
#include "web/views/territory/stage/scoreboard.h"

namespace plyground::web {
namespace {

using namespace territory;
using Delivery = LiveFeed::Delivery;

constexpr int kMsPerSecond = 1000;

std::int64_t seconds_left(const LiveReport& report) {
  return (*report.ms_left + kMsPerSecond / 2) / kMsPerSecond;
}

void draw_introduction(Ui& ui) {
  title(ui, "live:title");
  paragraph(ui, "live:introduction");
  callout(ui, verbatim("plyground territory serve --seed 7 --bot2 casual --wait"), ui.theme.accent);
  paragraph(ui, "live:then_open");
}

void draw_status(Ui& ui, const LiveReport& report) {
  const auto& [record, position] = report.progress;
  if (report.phase == LivePhase::kFinished) {
    const Moment end{.position = position, .scores = scores_of(record.match.field, position)};
    return callout(ui, standing(record, end), ui.theme.highlight);
  }
  if (report.phase == LivePhase::kWaiting) {
    return callout(
        ui, report.ms_left ? Message("live:starts_in", seconds_left(report)) : "live:waiting",
        ui.theme.highlight);
  }
  const int turn = position.turn + 1;
  const int limit = record.match.turn_limit;
  callout(ui,
          report.is_own_turn()
              ? Message("live:your_turn", turn, limit)
              : Message("board:to_move", shown_name(record, position.mover), turn, limit),
          ui.theme.player[position.mover]);
  if (!report.ms_left) return;
  fact(ui, "live:time_left", ui.say({"live:seconds", seconds_left(report)}));
  progress_bar(ui, static_cast<float>(*report.ms_left) /
                       static_cast<float>(std::max(record.turn_seconds, 1) * kMsPerSecond));
}

class LiveMode final : public Mode {
 public:
  void update(Scene& scene) override {
    const bool has_news = feed_.update(scene.ui.host);
    if (!feed_.report()) shown_.reset();
    if (has_news) show(scene, feed_.report()->progress.record);
    keep_orders_in_step(scene);
  }

  void draw_panel(Scene& scene, const Panel& /*panel*/) override {
    Ui& ui = scene.ui;
    if (feed_.match_ids().empty()) return draw_introduction(ui);
    if (feed_.is_out_of_touch()) callout(ui, "live:out_of_touch", ui.theme.bad);
    if (const std::optional<LiveReport>& report = feed_.report()) {
      draw_status(ui, *report);
      draw_way_back(scene, *report);
      if (report->team && report->phase != LivePhase::kFinished) draw_orders(scene, *report);
      heading(ui, "live:connection");
      caption(ui, report->team ? Message("live:playing_as",
                                         shown_name(report->progress.record, *report->team))
                               : "live:watching");
    } else {
      paragraph(ui, "live:connecting");
    }
    draw_connection(scene);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    return can_give_orders(scene) && pad_.handle(scene, input);
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    if (can_give_orders(scene)) pad_.draw_overlay(scene, board, scene.study.pending);
  }

 private:
  /// The cursor follows the match unless the visitor has moved it.
  void show(Scene& scene, const Record& live) {
    if (shown_ == live) return;
    if (!std::exchange(has_shown_any_, true)) {
      // What the shell loaded to bring up this view has no names, and is of no further use.
      scene.study = study::study_of(live);
      scene.study.tab = study::TerritoryTab::kLive;
    }
    const bool follows = !shown_ || is_at_live_turn(scene.study, *shown_);
    scene.attempt(follows ? go_to_live_turn(scene.study, live) : add_live_turns(scene.study, live));
    scene.ui.navigated();
    shown_ = live;
  }

  void keep_orders_in_step(Scene& scene) {
    const bool could_give_orders = std::exchange(
        gives_orders_, can_give_orders(scene) && scene.study.tab == study::TerritoryTab::kLive);
    if (!gives_orders_ || scene.study.pending == feed_.sent_orders()) return;
    if (!could_give_orders) {
      // Moving the cursor cleared them, but the server still has those that were sent.
      scene.study.pending = feed_.sent_orders();
    } else if (!feed_.report()->fast) {
      // By the clock the last plan counts, so each order goes at once and none is lost to time.
      feed_.send(scene.ui.host, scene.study.pending);
    }
  }

  bool can_give_orders(const Scene& scene) const {
    const std::optional<LiveReport>& report = feed_.report();
    return report && report->is_own_turn() && is_at_live_turn(scene.study, report->progress.record);
  }

  void draw_way_back(Scene& scene, const LiveReport& report) const {
    const Record& live = report.progress.record;
    if (report.phase == LivePhase::kFinished || is_at_live_turn(scene.study, live)) return;
    if (!button(scene.ui, "live-return", "live:return",
                {.icon = icon::kRadio, .look = ButtonStyle::Look::kPrimary})) {
      return;
    }
    scene.attempt(go_to_live_turn(scene.study, live));
    scene.ui.navigated();
  }

  void draw_orders(Scene& scene, const LiveReport& report) {
    Ui& ui = scene.ui;
    if (OrderPad::draw_controls(scene, "live:send", can_give_orders(scene))) {
      feed_.send(ui.host, scene.study.pending);
    }
    switch (feed_.delivery()) {
      case Delivery::kNone:
        return caption(ui, report.fast ? "live:fast_hint" : "live:clock_hint");
      case Delivery::kSending:
        return caption(ui, "live:sending");
      case Delivery::kAccepted:
        return callout(ui, "live:accepted", ui.theme.good);
      case Delivery::kRefused:
        return callout(ui, "live:refused", ui.theme.bad);
      case Delivery::kLost:
        return callout(ui, "live:lost", ui.theme.bad);
    }
  }

  void draw_connection(Scene& scene) {
    Ui& ui = scene.ui;
    const Row row(ui);
    if (feed_.match_ids().size() > 1) {
      for (const int id : feed_.match_ids()) {
        const bool is_watched = shown_ && shown_->id == id;
        if (button(ui, "live-match/" + std::to_string(id), {"live:match", id},
                   {.on = is_watched})) {
          feed_.watch(ui.host, id);
          shown_.reset();
        }
      }
    }
    if (button(ui, "live-token", "live:change_token", {.icon = icon::kUser})) {
      feed_.ask_for_token(ui.host);
    }
  }

  LiveFeed feed_;
  OrderPad pad_;
  std::optional<Record> shown_;  // the server's match as the study last had it
  bool has_shown_any_ = false;
  bool gives_orders_ = false;  // as of the last `update`
};

}  // namespace

std::unique_ptr<Mode> make_live_mode() { return std::make_unique<LiveMode>(); }

}  // namespace plyground::web
