#include "web/views/territory/live/live_line.h"

#include <algorithm>

#include "plyground/study/territory/operations.h"

namespace plyground::web {
namespace {

using namespace study;
using territory::Record;

bool holds(const Analysis& analysis, Record live) {
  live.match.turns.clear();
  return *analysis.record == live;
}

Result<void> put_on_main_line(TerritoryStudy& study, const Record& live) {
  PLY_CHECK(add_line(study, kRootNode, live.match.turns));
  promote_line(study);
  return {};
}

}  // namespace

bool is_at_live_turn(const TerritoryStudy& study, const Record& live) {
  const Analysis& analysis = study.analysis();
  return holds(analysis, live) && match_to(analysis, cursor_node(analysis)) == live.match;
}

Result<void> go_to_live_turn(TerritoryStudy& study, const Record& live) {
  const auto found = std::ranges::find_if(
      study.matches, [&](const Analysis& analysis) { return holds(analysis, live); });
  if (found == study.matches.end()) return add_match(study, live);
  open_match(study, static_cast<int>(found - study.matches.begin()));
  return put_on_main_line(study, live);
}

Result<void> add_live_turns(TerritoryStudy& study, const Record& live) {
  if (!holds(study.analysis(), live)) return {};
  const Analysis before = study.analysis();
  const territory::Orders pending = study.pending;
  PLY_CHECK(put_on_main_line(study, live));
  // Back to the visitor's line by its moves, since promoting renumbers the nodes.
  PLY_CHECK(add_line(study, kRootNode, match_to(before, before.line).turns));
  seek(study, before.turn);
  study.pending = pending;
  return {};
}

}  // namespace plyground::web
