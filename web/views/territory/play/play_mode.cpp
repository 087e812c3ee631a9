#include "web/views/territory/play/play_mode.h"

#include "plyground/study/territory/workshop.h"
#include "plyground/text/scanner.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/order_pad.h"
#include "web/views/territory/board/pass_guard.h"
#include "web/views/territory/field_request.h"
#include "web/views/territory/play/bot_output.h"
#include "web/views/territory/play/bot_seat.h"
#include "web/views/territory/play/seat_picker.h"
#include "web/views/territory/play/work_painter.h"
#include "web/views/territory/play/workshop_feed.h"
#include "web/views/territory/stage/situation.h"

namespace plyground::web {
namespace {

using namespace territory;

/// How long a turn stays on screen before a bot, or work that carries on, plays the next.
constexpr float kPauseSeconds = 0.35F;

bool is_bot(const Scene& scene, Team team) { return !scene.study.seating.bots[team].empty(); }
bool bot_to_move(const Scene& scene) { return is_bot(scene, scene.position().mover); }
bool program_to_move(const Scene& scene) {
  return scene.study.seating.bots[scene.position().mover] == study::kProgramSeat;
}
bool person_to_move(const Scene& scene) {
  return study::can_play(scene.study) && !bot_to_move(scene);
}

bool is_looking_back(const Scene& scene) {
  return scene.turn() < study::last_turn(scene.analysis());
}

/// The team whose work a person is painting: the one to move, else the one that waits for a bot.
std::optional<Team> painting_team(const Scene& scene) {
  if (!study::can_play(scene.study)) return std::nullopt;
  const Team mover = scene.position().mover;
  for (const Team team : {mover, other(mover)}) {
    if (!is_bot(scene, team)) return team;
  }
  return std::nullopt;
}

class PlayMode final : public Mode {
 public:
  void update(Scene& scene) override {
    for (const HostMessage& command : scene.ui.host.receive("workshop")) obey(scene, command);
    question_.update(scene);
    if (running_at_) run(scene);
    feed_.update(scene, running_at_.has_value(), question_);
  }

  void draw_panel(Scene& scene, const Panel& panel) override {
    Ui& ui = scene.ui;
    if (ask_for_missing_field(scene)) return;
    if (question_.answer()) return question_.draw_panel(scene);
    // Once a game is under way, its controls must be in reach without scrolling.
    const bool faces_bot = person_to_move(scene) && is_bot(scene, other(scene.position().mover));
    const bool under_way =
        running_at_ || faces_bot || scene.mason_selected() || has_orders(scene.study);
    const bool cramped = is_cramped(ui, panel);
    const bool orders_first = cramped && under_way;
    if (cramped) draw_status(scene, cramped);
    if (orders_first) draw_orders(scene, cramped);
    if (cramped) draw_recent_output(scene);
    if (const std::optional<Team> team = seats_.draw(scene, cramped)) {
      interrupt();
      if (scene.study.seating.bots[*team] == study::kProgramSeat)
        ui.host.send({"workshop", 0, "open"});
    }
    draw_game_buttons(scene);
    if (!cramped) draw_status(scene, cramped);
    if (study::can_play(scene.study) && is_looking_back(scene)) {
      caption(ui, {"board:looking_back", study::last_turn(scene.analysis())});
    }
    if (!cramped) draw_recent_output(scene);
    if (!orders_first) draw_orders(scene, cramped);
    if ((!is_bot(scene, 0) && !is_bot(scene, 1)) || study::seats_program(scene.study)) return;
    toggle(ui, "show-intentions", "board:show_intentions", scene.study.show_intentions);
    for (const BotSeat& bot : bots_) bot.list_intentions(scene);
  }

  bool handle(Scene& scene, const BoardInput& input) override {
    if (question_.answer()) return false;
    const std::optional<Team> team = painting_team(scene);
    if (team && work_.handle(scene, *team, input)) return true;
    return person_to_move(scene) && pad_.handle(scene, input);
  }

  void draw_overlay(Scene& scene, const BoardGeometry& board) override {
    if (question_.answer()) return question_.draw_overlay(scene, board);
    draw_recent_marks(scene, board);
    for (const Team team : kTeams) {
      if (!is_bot(scene, team)) {
        work_.draw_overlay(scene, board, team);
      } else if (!study::seats_program(scene.study)) {  // whose own marks should stand alone
        bots_[team].draw_intentions(scene, board);
      }
    }
    if (person_to_move(scene)) pad_.draw_overlay(scene, board, work_.orders(scene));
  }

  std::optional<TurnRemark> remark_on(const Scene& scene, study::NodeId node) override {
    return output_remark(scene, node);
  }

  void interrupt() override {
    running_at_.reset();
    decided_.reset();
    answer_.reset();
    carrying_on_ = hurries_ = has_asked_program_ = false;
    for (BotSeat& bot : bots_) bot.stop();
    program_.stop();
    question_.drop();
  }

 private:
  /// web/workshop/feed.ts lists the workshop's commands.
  void obey(Scene& scene, const HostMessage& command) {
    const std::string& name = command.name;
    if (scene.ui.question) return;
    if (name == "adopt") return question_.adopt(scene);
    if (name == "hurry") {
      hurries_ = true;
      return;
    }
    interrupt();
    if (name == "stop") return;
    if (name == "seek" || name == "ask") {
      scene.seek(static_cast<int>(parse_integer(command.body).value_or(0)));
      if (name == "seek" || !study::can_play(scene.study)) return;
      scene.study.tab = study::TerritoryTab::kPlay;
      scene.ui.navigated();
      return question_.ask(scene);
    }
    if (name == "play") {
      const std::string& body = command.body;
      const study::BotMatch wanted{body.substr(2), body[0] == '1', body[1] == '1',
                                   scene.ui.say(profile_of(body.substr(2)).title)};
      if (!scene.attempt(study::start_bot_match(scene.study, wanted))) return;
    }
    scene.study.tab = study::TerritoryTab::kPlay;
    may_run_program_ = true;
    resume(scene, name == "play");
  }

  void run(Scene& scene) {
    // Whoever leaves the game to look at another turn or tab has paused it.
    if (scene.study.tab != study::TerritoryTab::kPlay || running_at_ != scene.position() ||
        !study::can_play(scene.study) || (program_to_move(scene) && !may_run_program_)) {
      return interrupt();
    }
    if ((!bot_to_move(scene) && !carrying_on_) || scene.ui.display.covered) return;
    // So that a click while the bot thinks makes no undo step between a turn and the reply.
    if (bot_to_move(scene)) scene.ui.hold_undo();
    if (!decided_) decide(scene);
    if (pause_left_ > 0 && !scene.ui.display.reduced_motion && !hurries_) {
      pause_left_ -= scene.ui.elapsed() * static_cast<float>(scene.study.speed_percent) / 100;
      return scene.ui.keep_drawing();
    }
    if (!decided_) return;
    if (bot_to_move(scene) && follows_edit_) scene.ui.followed_up();
    if (!answer_) return play(scene, *decided_);

    // A fault stops the game, so that its cause is not lost among those that would follow.
    ProgramAnswer answer = *std::exchange(answer_, std::nullopt);
    const bool played = scene.attempt(
        study::play_program_turn(scene.study, answer.orders, std::move(answer.output)));
    played && !answer.is_fault ? resume(scene, true) : interrupt();
  }

  void ask_program(Scene& scene) {
    if (!program_.is_waiting()) program_.ask(scene, !std::exchange(has_asked_program_, true));
    Result<std::optional<ProgramAnswer>> reply = program_.poll();
    if (!reply) {
      scene.attempt(std::unexpected(reply.error()));
      return interrupt();
    }
    answer_ = *std::move(reply);
    if (answer_) decided_ = answer_->orders;
  }

  void resume(const Scene& scene, bool follows_edit) {
    follows_edit_ = follows_edit;
    running_at_ = scene.position();
    decided_.reset();
    pause_left_ = kPauseSeconds;
    scene.ui.keep_drawing();
  }

  void play(Scene& scene, Orders orders) {
    scene.attempt(study::play_turn(scene.study, orders)) ? resume(scene, true) : interrupt();
  }

  void decide(Scene& scene) {
    if (program_to_move(scene)) return ask_program(scene);
    if (bot_to_move(scene)) {
      const Result<std::optional<Orders>> answer = bots_[scene.position().mover].think(scene);
      decided_ = answer.value_or(std::nullopt);
      if (answer) return;
      scene.attempt(std::unexpected(answer.error()));
      return interrupt();
    }
    // The work carries on until it is done or stuck, and then waits for the person.
    const Orders orders = work_.orders(scene);
    carrying_on_ = orders != Orders{} || has_orders(scene.study);
    if (carrying_on_) decided_ = orders;
  }

  void draw_orders(Scene& scene, bool cramped) {
    Ui& ui = scene.ui;
    const std::optional<Team> team = painting_team(scene);
    if (!team) return;
    if (!cramped) heading(ui, "board:by_hand");
    const bool active = person_to_move(scene);
    const bool pressed =
        OrderPad::draw_controls(scene, "board:end_turn", active, work_.orders(scene));
    if (active && pass_.confirms(scene, pressed, work_.orders(scene)))
      play(scene, work_.orders(scene));
    if (cramped) caption(ui, "board:by_hand");
    heading(ui, "board:by_pointing");
    work_.draw_controls(scene, *team);
    if ((*scene.study.seating.tasks)[*team].empty()) return;
    if (toggle(ui, "carry-on", "board:carry_on", carrying_on_)) resume(scene, false);
  }

  void draw_game_buttons(Scene& scene) {
    Ui& ui = scene.ui;
    const Row row(ui);
    const bool waiting = study::can_play(scene.study) && bot_to_move(scene) && !running_at_;
    const bool runs_code = study::seats_program(scene.study);
    const auto look = [](bool next) {
      return next ? ButtonStyle::Look::kPrimary : ButtonStyle::Look::kPlain;
    };
    if (button(ui, "new-game", "board:new_game",
               {.icon = icon::kRotateCcw, .look = look(!study::can_play(scene.study))}) &&
        scene.attempt(study::start_rematch(scene.study))) {
      resume(scene, true);
    }
    if (running_at_ && is_bot(scene, 0) && is_bot(scene, 1)) {
      if (button(ui, "pause-bots", "board:pause", {.icon = icon::kPause})) interrupt();
    } else if (waiting && button(ui, "run-bots", runs_code ? "program:run" : "board:let_bot_play",
                                 {.icon = icon::kPlay, .look = look(!is_looking_back(scene))})) {
      question_.drop();
      may_run_program_ |= runs_code;
      resume(scene, false);
    }
  }

  void draw_status(const Scene& scene, bool cramped) const {
    Ui& ui = scene.ui;
    if (!study::can_play(scene.study)) {
      return callout(ui, standing(scene.record(), scene.moment()), ui.theme.highlight);
    }
    const Team mover = scene.position().mover;
    const char* status = running_at_ && bot_to_move(scene) ? "board:thinking" : "board:to_move";
    draw_turn_status(ui,
                     {status, shown_name(scene.record(), mover), scene.turn() + 1,
                      scene.record().match.turn_limit},
                     ui.theme.player[mover], cramped);
  }

  SeatPicker seats_;
  OrderPad pad_;
  PassGuard pass_;
  WorkPainter work_;
  std::array<BotSeat, 2> bots_;
  ProgramSeat program_;
  Question question_;
  WorkshopFeed feed_;
  std::optional<Position> running_at_;   // where the game stands while it runs
  std::optional<Orders> decided_;        // for that position, waiting for the pause to end
  std::optional<ProgramAnswer> answer_;  // of which that is a part, if the program is to move
  float pause_left_ = 0;
  bool hurries_ = false;
  bool has_asked_program_ = false;  // since the game was last resumed
  bool may_run_program_ = false;    // the person has asked for that; a link alone does not
  bool carrying_on_ = false;
  bool follows_edit_ = false;  // a turn or a new game, with which undo takes back a bot's next turn
};

}  // namespace

std::unique_ptr<Mode> make_play_mode() { return std::make_unique<PlayMode>(); }

}  // namespace plyground::web
