#include <memory>

#include "plyground/api/search.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/bots/roster.h"
#include "plyground/territory/generate.h"
#include "plyground/territory/rules.h"
#include "tests/bench/workload.h"
#include "tests/web/support/view_harness.h"
#include "web/jobs/payload.h"
#include "web/views/territory/territory_view.h"

namespace plyground::bench {
namespace {

using namespace territory;
using study::TerritoryStudy;
using study::TerritoryTab;

constexpr int kFrames = 100;

/// The contest's largest match, dense with rings, with a variation and a note every few turns,
/// work painted for both teams, and a cell selected.
TerritoryStudy busy_study() {
  Record record{generate_field(1, {.width = 25, .masons = 6, .turns = 200})};
  Match& match = record.match;
  const Bot bot = *find_bot("lattice");
  for (Position position = match.start; position.turn < match.turn_limit;) {
    match.turns.push_back(bot({match.field, position, match.turn_limit}, {}).orders);
    play(match.field, position, match.turns.back());
  }
  TerritoryStudy study = study::study_of(record);
  for (int turn = 195; turn > 0; turn -= 5) {
    const bool added = study::add_line(study, turn, std::span(match.turns).first(4)) &&
                       study::annotate(study, "Another way");
    if (!added) std::abort();
  }
  study::go_to(study, 190);
  Tasks tasks{.ring = match.field.castles};
  for (int x = 0; x < match.field.width; ++x) {
    tasks.build.insert({x, 0});
    tasks.demolish.insert({x, 12});
  }
  study.seating.tasks = std::array{tasks, tasks};
  study.selected = Cell(12, 12);
  return study;
}

/// More to draw than a search would give: both teams may win every cell.
Evaluation busiest_evaluation(const Match& match) {
  Evaluation evaluation{.value = 100, .playouts = 1};
  evaluation.lines.assign(3, {100, match.turns});
  for (auto& team : evaluation.ownership.territory) {
    for (auto& row : team) row.fill(50);
  }
  return evaluation;
}

/// Likewise: every other turn is a blunder, with a quarter of the field at stake.
MatchReview busiest_review(const Match& match) {
  MatchReview review{.finished = true, .values = {0}, .accuracy = {50, 50}, .deciding = {0, 2, 4}};
  for (int turn = 0; turn < match.turn_limit; ++turn) {
    review.values.push_back(turn % 7 * 100);
    review.turns.push_back({.turn = turn,
                            .team = turn % 2,
                            .compared = true,
                            .loss = 500,
                            .grade = turn % 2 == 0 ? Grade::kBlunder : Grade::kUnmarked,
                            .played = match.turns[turn],
                            .benefit = Benefit::kDeniesLand,
                            .area = Bitboard::rectangle(12, 12),
                            .line = {Orders{}}});
  }
  return review;
}

/// Stands in for the workers, whose searches would take minutes to prepare a frame.
void answer_jobs(test::ViewHarness<TerritoryStudy>& harness) {
  for (const web::HostMessage& job : std::exchange(harness.sent, {})) {
    if (job.topic != "job") continue;
    const Match match = study::match_to(harness.study.analysis(), harness.study.analysis().line);
    harness.screen.host.deliver({"job", job.id, "reply",
                                 job.name == "review"
                                     ? web::to_payload(busiest_review(match))
                                     : web::to_payload(busiest_evaluation(match))});
    harness.screen.host.deliver({"job", job.id, "done"});
  }
}

/// Each frame shows another turn, so nothing that depends on the position is cached.
Workload frames(const char* name, TerritoryTab tab, bool analysed = false) {
  return {name, "frame", kFrames, [tab, analysed] {
            const auto harness = std::make_shared<test::ViewHarness<TerritoryStudy>>(
                web::make_territory_view(), busy_study(), web::Display{1440, 900});
            harness->study.tab = tab;
            harness->study.engine.on = harness->study.review.requested = analysed;
            for (int frame = 0; analysed && frame < kFrames; ++frame) {
              study::seek(harness->study, 190 + frame % 2);
              harness->frame();
              answer_jobs(*harness);
            }
            harness->hover(harness->rect("cell/11/11").centre());
            harness->screen.probing = false;
            return [harness] {
              for (int frame = 0; frame < kFrames; ++frame) {
                study::seek(harness->study, 190 + frame % 2);
                harness->frame();
              }
              return static_cast<std::uint64_t>(harness->screen.output().shadings.size());
            };
          }};
}

}  // namespace

Workloads board_workloads() {
  return {frames("frame/territory-moves", TerritoryTab::kMoves),
          frames("frame/territory-engine", TerritoryTab::kMoves, true),
          frames("frame/territory-review", TerritoryTab::kReview, true),
          frames("frame/territory-play", TerritoryTab::kPlay)};
}

}  // namespace plyground::bench
