#include "plyground/territory/bots/champion/search.h"

#include "plyground/territory/bots/champion/appraisal.h"
#include "plyground/territory/bots/champion/editor.h"
#include "plyground/territory/bots/champion/staffing.h"
#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/enclosure.h"

namespace plyground::territory::champion {
namespace {

constexpr int kEditsPerLookAtClock = 32;

/// How much worse a plan may be and still be taken: about exponentially distributed.
int tolerance(int temperature, Random& random) {
  const int halvings = std::countr_zero(random.next());
  return halvings * temperature + random.below(temperature + 1);
}

/// Tries each wall that a mason can build at once to close a ring: a short search might miss it.
void close_rings_at_hand(Plan& plan, const Outlook& outlook) {
  for (int mason = 0; mason < outlook.position.mason_count; ++mason) {
    for (const Direction side : kSideDirections) {
      const Cell cell = neighbour(outlook.walks.mason(mason), side);
      if (!outlook.buildable.contains(cell) || !may_close_ring(outlook.walls, cell)) continue;
      Plan closing = plan;
      dismiss(closing, only(cell));
      Route& route = closing.change(mason);
      if (route.size == Route::kCapacity) continue;
      route.insert(0, {spot_of(cell)});
      appraise(closing, outlook);
      if (closing.value > plan.value) plan = closing;
    }
  }
}

}  // namespace

Plan resume(const Plan& earlier, const Outlook& outlook, Random& random) {
  Plan plan;
  for (int mason = 0; mason < outlook.position.mason_count; ++mason) {
    Route& route = plan.change(mason);
    for (const Job& job : earlier.routes[mason].jobs()) {
      if (!outlook.allows(job) || plan.jobs.contains(cell_of(job.spot))) continue;
      route.insert(route.size, job);
      plan.jobs.insert(cell_of(job.spot));
    }
  }
  appraise(plan, outlook);

  constexpr int kAttempts = 8;
  Plan best = plan;
  const Bitboard area = (earlier.inside & outlook.enclosable) | plan.inside;
  for (int attempt = 0; attempt < kAttempts && area != plan.inside; ++attempt) {
    Plan mended = plan;
    if (!reshape(mended, area, outlook, random)) continue;
    appraise(mended, outlook);
    if (mended.value > best.value) best = mended;
  }
  close_rings_at_hand(best, outlook);
  return best;
}

Plan improve(Plan plan, const Outlook& outlook, int edits, Random& random,
             const BotSettings& effort) {
  Editor editor(outlook, random);
  Plan best = plan;
  for (int left = edits; left > 0; --left) {
    if (left % kEditsPerLookAtClock == 0 && effort.time_is_up()) break;
    Plan edited = plan;
    if (!editor.edit(edited)) continue;
    appraise(edited, outlook);
    const auto temperature =
        static_cast<int>(std::int64_t{outlook.weights.temperature} * left / edits);
    if (edited.value + tolerance(temperature, random) < plan.value) continue;
    plan = edited;
    if (plan.value > best.value) best = plan;
  }
  return best;
}

}  // namespace plyground::territory::champion
