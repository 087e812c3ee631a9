#include "web/views/territory/play/bot_seat.h"

#include "plyground/api/search.h"
#include "plyground/study/territory/workshop.h"
#include "plyground/territory/phrases.h"
#include "plyground/territory/plans/bot_profiles.h"
#include "web/jobs/payload.h"
#include "web/ui/labels.h"
#include "web/views/territory/board/marks.h"

namespace plyground::web {

using namespace territory;

BotSeat::Question BotSeat::question_at(const Scene& scene, int turn) {
  const Position& position = scene.past()[turn].position;
  return {scene.study.seating.bots[position.mover], scene.study.current, scene.field(), position};
}

Result<std::optional<Orders>> BotSeat::think(const Scene& scene) {
  const Question question = question_at(scene, scene.turn());
  if (answered_ == question) return decision_.orders;
  if (!job_.running() || asked_ != question) {
    asked_ = question;
    // A bot remembers its last turn only if that was in this game, and on this line.
    if (scene.turn() < 2 || answered_ != question_at(scene, scene.turn() - 2)) {
      answered_.reset();
      decision_ = {};
    }
    // The seed differs from match to match of the list, so that a rematch is another game.
    const int seed =
        study::seats_program(scene.study) ? study::match_seed(scene.analysis()) : question.match;
    job_.start(scene.ui.host, "bot_turn",
               to_payload(api::TurnRequest{question.bot, question.field, question.position,
                                           scene.record().match.turn_limit,
                                           static_cast<std::uint64_t>(seed), decision_.memory}));
  }
  const std::vector<std::string> replies = job_.poll();
  if (replies.empty()) {
    if (job_.running()) return std::nullopt;
    return fail("board:bot_failed");
  }
  job_.cancel();
  decision_ = from_payload<Decision>(replies.back());
  answered_ = question;
  return decision_.orders;
}

bool BotSeat::is_recent(const Scene& scene) const {
  if (!answered_ || !scene.study.show_intentions) return false;
  const int turn = answered_->position.turn;
  const int age = scene.turn() - turn;
  if ((age != 1 && age != 2) || answered_ != question_at(scene, turn)) return false;
  return scene.past()[turn + 1].orders == decision_.orders;
}

void BotSeat::list_intentions(const Scene& scene) const {
  if (!is_recent(scene)) return;
  for (int mason = 0; mason < answered_->position.mason_count; ++mason) {
    caption(scene.ui, {"board:intention", mason_name(answered_->position.mover, mason),
                       describe(decision_.intentions[mason])});
  }
}

void BotSeat::draw_intentions(const Scene& scene, const BoardGeometry& board) const {
  if (!is_recent(scene)) return;
  const Team team = answered_->position.mover;
  const Color color = scene.ui.theme.player[team];
  const Position& position = scene.position();
  Marks marks(scene.ui, board);
  for (int mason = 0; mason < position.mason_count; ++mason) {
    const Intention& intention = decision_.intentions[mason];
    if (intention.aim == Aim::kWait) continue;
    for (const Cell cell : intention.later) {
      if (!position.walls[team].contains(cell)) marks.planned_wall(cell, faded(color, 0.35F));
    }
    if (intention.aim == Aim::kDemolish) {
      if (position.has_wall(intention.target)) marks.cross(intention.target, color);
    } else if (intention.aim == Aim::kWalk) {
      if (!position.has_mason(team, intention.target))
        marks.dot(intention.target, faded(color, 0.6F));
    } else if (!position.walls[team].contains(intention.target)) {
      marks.planned_wall(intention.target, faded(color, 0.8F));
    }
    if (const Rect cell = board.cell_rect(position.masons[team][mason]);
        scene.ui.pointing_at(cell)) {
      scene.ui.explain(cell, {"board:intention", mason_name(team, mason), describe(intention)});
    }
  }
}

}  // namespace plyground::web
