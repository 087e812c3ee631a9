#include "plyground/study/territory/workshop.h"

#include "plyground/territory/generate.h"

namespace plyground::study {

using namespace territory;

Result<void> start_bot_match(TerritoryStudy& study, const BotMatch& wanted) {
  if (needs_field(study) && !wanted.on_new_field) return fail("board:needs_field");
  const Analysis& shown = study.analysis();
  Record record{.id = match_seed(shown) + (wanted.on_new_field ? 1 : 0),
                .turn_seconds = std::max(shown.record->turn_seconds, 1)};
  record.match = wanted.on_new_field ? generate_field(record.id) : match_to(shown, kRootNode);

  const Team own = wanted.moves_first ? record.match.start.mover : other(record.match.start.mover);
  std::array<std::string, 2> bots;
  bots[own] = kProgramSeat;
  bots[other(own)] = wanted.opponent;
  const bool is_python = *study.code && (*study.code)->language == CodeLanguage::kPython;
  for (const Team team : kTeams) {
    if (bots[team] == kProgramSeat) {
      record.names[team] = is_python ? "main.py" : "main.cpp";
    } else if (!bots[team].empty()) {
      record.names[team] = wanted.opponent_title;
    }
  }
  PLY_CHECK(add_match(study, std::move(record)));
  study.seating.bots = std::move(bots);
  study.tab = TerritoryTab::kPlay;
  return {};
}

bool seats_program(const TerritoryStudy& study) {
  return study.seating.bots[0] == kProgramSeat || study.seating.bots[1] == kProgramSeat;
}

int match_seed(const Analysis& analysis) { return analysis.record->id % kMaxFieldSeed; }

int request_seed(const Analysis& analysis) {
  const std::vector<NodeId> path = analysis.tree->path(analysis.line);
  for (int turn = analysis.turn % 2 + 1; turn < std::ssize(path); turn += 2) {
    if (const auto& output = (*analysis.tree)[path[turn]].output) return (*output)->seed;
  }
  const Team mover = (analysis.record->match.start.mover + analysis.turn) % 2;
  return 2 * match_seed(analysis) + mover;
}

Result<void> play_program_turn(TerritoryStudy& study, const Orders& orders, BotOutput output) {
  PLY_CHECK(play_turn(study, orders));
  Analysis& analysis = study.analysis();
  MoveTree tree = *analysis.tree;
  tree.set_output(cursor_node(analysis), std::move(output));
  analysis.tree = std::move(tree);
  return {};
}

}  // namespace plyground::study
