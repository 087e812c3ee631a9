#include "plyground/territory/bots/champion/race.h"

#include <algorithm>

namespace plyground::territory::champion {

Race::Race(std::span<const Candidate> candidates, const Front& front) {
  for (int candidate = 0; candidate < std::ssize(candidates); ++candidate) {
    const Orders& orders = candidates[candidate].decision.orders;
    const auto is_alike = [&](const Runner& runner) {
      const Orders& earlier = candidates[runner.candidate].decision.orders;
      return std::ranges::all_of(front.masons,
                                 [&](int mason) { return orders[mason] == earlier[mason]; });
    };
    if (std::ranges::none_of(runners_, is_alike)) runners_.push_back({candidate});
  }
}

void Race::line_up(int heats, Random& random) {
  line_up_.resize(heats);
  for (int heat = 0; heat < heats; ++heat) line_up_[heat] = runners_[heat % size()].candidate;
  // So that no runner always meets the same choices on the other fronts.
  random.shuffle(line_up_);
}

void Race::record(int heat, int outcome) {
  const int candidate = line_up_[heat];
  std::ranges::find(runners_, candidate, &Runner::candidate)->total +=
      outcome / std::ranges::count(line_up_, candidate);
}

void Race::end_round(int places) {
  std::ranges::stable_sort(runners_, std::greater(), &Runner::total);
  if (places < size()) runners_.resize(places);
}

}  // namespace plyground::territory::champion
