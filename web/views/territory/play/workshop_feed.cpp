#include "web/views/territory/play/workshop_feed.h"

#include "plyground/study/territory/workshop.h"
#include "plyground/territory/explain/cell_story.h"
#include "plyground/territory/plans/bot_profiles.h"
#include "web/views/territory/stage/situation.h"

namespace plyground::web {

using namespace territory;

namespace {

void add_field(std::string& body, std::string_view text) { body.append(text) += '\0'; }
void add_field(std::string& body, int number) { add_field(body, std::to_string(number)); }

void add_entry(std::string& body, const Scene& scene, const Position& before,
               const BotOutput& output, std::string_view notes) {
  add_field(body, before.turn + 1);
  add_field(body, before.mover);
  add_field(body, scene.ui.say(shown_name(scene.record(), before.mover)));
  add_field(body, output.milliseconds);
  add_field(body, output.problem);
  add_field(body, output.errors);
  add_field(body, notes);
}

/// An entry for each turn of the line that a program played, with the actions that failed.
std::string log_of(const Scene& scene) {
  const LineCache& line = scene.line();
  std::string body;
  for (int turn = 1; turn < std::ssize(line.path); ++turn) {
    const auto& output = (*scene.analysis().tree)[line.path[turn]].output;
    if (!output) continue;
    const Position& before = line.timeline[turn - 1].position;
    std::string failures;
    for (int mason = 0; mason < before.mason_count; ++mason) {
      if (line.timeline[turn].outcomes[mason] == Outcome::kSucceeded) continue;
      failures += scene.ui.say(action_report(scene.field(), before, line.timeline[turn], mason));
      failures += '\n';
    }
    add_entry(body, scene, before, **output, failures);
  }
  return body;
}

std::string status_of(const Scene& scene, bool is_running, const Question& question) {
  const Ui& ui = scene.ui;
  const bool can_play = study::can_play(scene.study);
  const bool is_at_end = scene.turn() == study::last_turn(scene.analysis());
  std::string body;
  add_field(body, is_running                                                   ? "running"
                  : question.is_waiting()                                      ? "asking"
                  : can_play && is_at_end && study::seats_program(scene.study) ? "paused"
                                                                               : "idle");
  add_field(body, scene.turn());
  add_field(body, scene.record().match.turn_limit);
  add_field(body, can_play ? 1 : 0);
  add_field(body, scene.record().has_field ? 1 : 0);
  add_field(body, ui.say(standing(scene.record(), scene.line().timeline.back())));
  for (const BotProfile& bot : bot_profiles()) body.append(bot.name) += ' ';
  add_field(body, "");
  if (!question.answer()) return body;
  add_field(body, ui.say(question.verdict(scene)));
  std::string actions;
  for (const Message& line : question.actions(scene)) actions.append(ui.say(line)) += '\n';
  add_entry(body, scene, scene.position(), question.answer()->output, actions);
  return body;
}

}  // namespace

void WorkshopFeed::update(const Scene& scene, bool is_running, const Question& question) {
  Host& host = scene.ui.host;
  if (host.recall("workshop").empty()) return;
  const study::Analysis& analysis = scene.analysis();
  if (scene.ui.question) {  // the log and the result would give a lesson's answer away
    if (std::exchange(logged_, std::nullopt)) host.send({"workshop", 0, "log"});
    return;
  }
  if (!logged_ || logged_->tree != analysis.tree || logged_->line != analysis.line ||
      logged_->record != analysis.record || logged_in_japanese_ != scene.ui.display.japanese) {
    host.send({"workshop", 0, "log", log_of(scene)});
  }
  logged_ = analysis;
  logged_in_japanese_ = scene.ui.display.japanese;
  if (std::string status = status_of(scene, is_running, question); status != status_) {
    status_ = std::move(status);
    host.send({"workshop", 0, "status", status_});
  }
}

}  // namespace plyground::web
