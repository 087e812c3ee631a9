#include "tests/bench/workloads.h"

namespace plyground::bench {

Workloads all_workloads() {
  Workloads all;
  const auto add = [&all](const Workloads& more) {
    all.insert(all.end(), more.begin(), more.end());
  };
#include "workloads.inc"
  return all;
}

}  // namespace plyground::bench
