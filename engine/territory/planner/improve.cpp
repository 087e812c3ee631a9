#include "plyground/territory/planner/improve.h"

#include <bit>

#include "plyground/territory/planner/edits.h"
#include "plyground/territory/planner/router.h"

namespace plyground::territory::planner {
namespace {

/// The first temperature, in per cent of an ordinary turn's worth. It falls evenly to nothing.
constexpr int kFirstHeat = 100;

/// The merit that an edit may lose: each multiple of the temperature is half as likely.
std::int64_t tolerance(std::int64_t temperature, Random& random) {
  constexpr int kFractions = 256;
  const std::uint64_t bits = random.next();
  const int halvings = std::countl_zero(bits) * kFractions + static_cast<int>(bits % kFractions);
  return temperature * halvings / kFractions;
}

/// Applies an edit if the result is sound and has at least that merit.
bool try_edit(Draft& draft, const Edit& edit, std::int64_t least_merit, Random& random) {
  Schedule& schedule = draft.schedule;
  std::array<Route, 2> former;
  for (int index = 0; index < edit.count; ++index) {
    former[index] = schedule.route(edit.masons[index]);
    schedule.rewind(edit.masons[index], 0);
  }
  bool sound = true;
  for (int index = 0; index < edit.count && sound; ++index) {
    sound = route_jobs(schedule, edit.masons[index], edit.jobs[index], random);
  }
  if (sound && schedule.can_do_without(former[0]) && schedule.can_do_without(former[1])) {
    const Appraisal appraisal = draft.appraisal.after(schedule);
    if (appraisal.merit() >= least_merit) {
      draft.appraisal = appraisal;
      return true;
    }
  }
  for (int index = 0; index < edit.count; ++index) schedule.rewind(edit.masons[index], 0);
  for (int index = 0; index < edit.count; ++index) {
    schedule.restore(edit.masons[index], former[index]);
  }
  return false;
}

}  // namespace

void improve(Draft& draft, int edits, Random& random) {
  const Site& site = draft.schedule.site();
  const std::int64_t heat = site.turn_points() * Appraisal::kMeritPerPoint * kFirstHeat / 100;
  Routes best_routes = draft.schedule.routes();
  Appraisal best = draft.appraisal;
  for (int left = edits; left > 0; --left) {
    const std::int64_t least = draft.appraisal.merit() - tolerance(heat * left / edits, random);
    const Edit edit = random_edit(draft, random);
    if (try_edit(draft, edit, least, random) && draft.appraisal.merit() > best.merit()) {
      best_routes = draft.schedule.routes();
      best = draft.appraisal;
    }
  }
  for (int mason = 0; mason < site.mason_count(); ++mason) draft.schedule.rewind(mason, 0);
  for (int mason = 0; mason < site.mason_count(); ++mason) {
    draft.schedule.restore(mason, best_routes[mason]);
  }
  draft.appraisal = best;
}

}  // namespace plyground::territory::planner
