#include "web/views/territory/live/live_mode.h"

#include <algorithm>
#include <string>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/board/pass_guard.h"
#include "web/views/territory/live/live_match.h"
#include "web/views/territory/stage/situation.h"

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

void draw_status(Ui& ui, const LiveReport& report, bool cramped) {
  const auto& [record, position] = report.progress;
  if (report.phase == LivePhase::kFinished) {
    const Moment end{.position = position, .scores = scores_of(record.match.field, position)};
    return callout(ui, {"live:result", standing(record, end)}, ui.theme.highlight);
  }
  if (report.phase == LivePhase::kWaiting) {
    return callout(
        ui, report.ms_left ? Message("live:starts_in", seconds_left(report)) : "live:waiting",
        ui.theme.highlight);
  }
  const int turn = position.turn + 1;
  const int limit = record.match.turn_limit;
  const Message status =
      report.is_own_turn()
          ? Message("live:your_turn", turn, limit)
          : Message("board:to_move", shown_name(record, position.mover), turn, limit);
  const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetContentRegionAvail().x, 0);
  draw_turn_status(ui, status, ui.theme.player[position.mover], cramped);
  if (cramped && report.ms_left) {
    draw_text(ui, corner, icon::kTimer + (' ' + ui.say({"live:seconds", seconds_left(report)})),
              {.size = kSmallText, .bold = true, .anchor = {1, 0}});
    return;
  }
  if (!report.ms_left) return;
  fact(ui, "live:time_left", ui.say({"live:seconds", seconds_left(report)}));
  progress_bar(ui, static_cast<float>(*report.ms_left) /
                       static_cast<float>(std::max(record.turn_seconds, 1) * kMsPerSecond));
}

void draw_delivery(const Scene& scene, const LiveFeed& feed, bool can_give_orders) {
  Ui& ui = scene.ui;
  switch (feed.delivery()) {
    case Delivery::kNone:
      if (feed.report()->fast) return caption(ui, "live:fast_hint");
      // Such orders were given in another tab, to try them.
      if (can_give_orders && scene.study.pending != Orders{}) {
        return callout(ui, "live:unsent", ui.theme.highlight);
      }
      return caption(ui, "live:clock_hint");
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

void draw_role(const Scene& scene, const LiveReport& report) {
  const Record& live = report.progress.record;
  caption(scene.ui, report.team ? Message("live:playing_as", shown_name(live, *report.team))
                                : "live:watching");
  const auto has_same_id = [&live](const study::Analysis& analysis) {
    return analysis.record->id == live.id && analysis.tree->served_end();
  };
  if (std::ranges::count_if(scene.study.matches, has_same_id) > 1) {
    caption(scene.ui, {"live:earlier_match", live.id});
  }
}

class LiveMode final : public Mode {
 public:
  void update(Scene& scene) override {
    match_.update(scene);
    follow_connection(scene);
  }

  void draw_panel(Scene& scene, const Panel& panel) override {
    Ui& ui = scene.ui;
    const LiveFeed& feed = match_.feed();
    if (feed.match_ids().empty()) return draw_introduction(ui);
    const bool cramped = is_cramped(ui, panel);
    if (feed.is_out_of_touch()) draw_turn_status(ui, "live:out_of_touch", ui.theme.bad, cramped);
    if (const std::optional<LiveReport>& report = feed.report()) {
      if (!match_.is_at_live_turn(scene)) draw_way_back(scene, *report);
      if (!cramped || !feed.is_out_of_touch()) draw_status(ui, *report, cramped);
      if (report->team && report->phase != LivePhase::kFinished) draw_orders(scene);
      heading(ui, "live:connection");
      draw_role(scene, *report);
    } else {
      paragraph(ui, "live:connecting");
    }
    draw_connection(ui);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    return match_.can_give_orders(scene) && pad_.handle(scene, input);
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    if (match_.can_give_orders(scene)) pad_.draw_overlay(scene, board, scene.study.pending);
  }

 private:
  /// A link from a live match comes without its server, so it opens on its moves. A reload looks
  /// the same until the server answers, and then comes back here.
  void follow_connection(Scene& scene) {
    using enum study::TerritoryTab;
    study::TerritoryTab& tab = scene.study.tab;
    const bool connected = !match_.feed().match_ids().empty();
    const bool opening = !std::exchange(has_opened_, true);
    awaits_server_ &= tab == kMoves;
    if (opening && tab == kLive && !connected && scene.analysis().tree->served_end()) {
      tab = kMoves;
      awaits_server_ = true;
      scene.ui.followed_up();
    } else if (connected && std::exchange(awaits_server_, false)) {
      tab = kLive;
      scene.ui.followed_up();
      scene.ui.keep_drawing();
    }
  }

  /// Says what the board and the scores show, since the rest of the panel tells of the server.
  void draw_way_back(Scene& scene, const LiveReport& report) {
    Ui& ui = scene.ui;
    const bool is_served = (*scene.analysis().tree)[scene.node()].served;
    const Message turn{is_served ? "live:shows_earlier_turn" : "live:shows_variation",
                       scene.turn()};
    caption(ui, match_.is_on_screen(scene) ? turn : "live:shows_other_match");
    if (button(ui, "live-return",
               report.phase == LivePhase::kFinished ? "live:return_to_end" : "live:return",
               {.icon = icon::kRadio, .look = ButtonStyle::Look::kPrimary})) {
      match_.go_to_live_turn(scene);
    }
    heading(ui, "live:on_server");
  }

  void draw_orders(Scene& scene) {
    const bool active = match_.can_give_orders(scene);
    const bool pressed = OrderPad::draw_controls(scene, "live:send", active);
    if (active && pass_.confirms(scene, pressed, scene.study.pending)) match_.send_orders(scene);
    draw_delivery(scene, match_.feed(), active);
  }

  void draw_connection(Ui& ui) {
    const LiveFeed& feed = match_.feed();
    const Row row(ui);
    if (feed.match_ids().size() > 1) {
      for (const int id : feed.match_ids()) {
        if (button(ui, "live-match/" + std::to_string(id), {"live:match", id},
                   {.on = feed.match_id() == id})) {
          match_.switch_to(ui.host, id);
        }
      }
    }
    if (button(ui, "live-token", "live:change_token", {.icon = icon::kUser})) {
      feed.ask_for_token(ui.host);
    }
  }

  LiveMatch match_;
  OrderPad pad_;
  PassGuard pass_;
  bool has_opened_ = false;
  bool awaits_server_ = false;  // in the Moves tab, in place of this one
};

}  // namespace

std::unique_ptr<Mode> make_live_mode() { return std::make_unique<LiveMode>(); }

}  // namespace plyground::web
