#include "plyground/territory/planner/split.h"

namespace plyground::territory::planner {

Split split_team(std::span<const Circuit> circuits, std::span<const int> fallback_gains) {
  std::vector<Split> best(Crew{1} << fallback_gains.size());
  for (std::size_t mason = 0; mason < fallback_gains.size(); ++mason) {
    best[Crew{1} << mason].gain = fallback_gains[mason];
  }
  for (int index = 0; index < std::ssize(circuits); ++index) {
    const Circuit& circuit = circuits[index];
    if (circuit.gain > best[circuit.crew].gain) best[circuit.crew] = {circuit.gain, {index}};
  }
  for (Crew crew = 1; crew < best.size(); ++crew) {
    for (Crew part = (crew - 1) & crew; part > crew - part; part = (part - 1) & crew) {
      const Split& rest = best[crew - part];
      if (best[part].gain + rest.gain <= best[crew].gain) continue;
      best[crew] = best[part];
      best[crew].gain += rest.gain;
      best[crew].circuits.insert(best[crew].circuits.end(), rest.circuits.begin(),
                                 rest.circuits.end());
    }
  }
  return best.back();
}

}  // namespace plyground::territory::planner
