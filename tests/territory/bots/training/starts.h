// Where training games begin.
#pragma once

#include <vector>

#include "plyground/base/random.h"
#include "plyground/territory/match.h"

namespace plyground::territory::network {

/// Left to itself, the network seldom builds a large ring, and so would never learn to finish or
/// stop one. So some games begin in the middle of `casual`'s, often with an unfinished ring added.
class Starts {
 public:
  /// A fifth of the games are on the given fields, if there are any, and the rest on generated
  /// ones.
  Starts(std::vector<Match> fields, Random& random) : fields_(std::move(fields)), random_(random) {}

  Match next();

 private:
  Match any_field();
  Match any_middle();
  void add_unfinished_ring(Match& match);

  std::vector<Match> fields_;
  Random& random_;
  std::vector<Match> middles_;  // yet to be used
};

}  // namespace plyground::territory::network
