#include "tests/bench/workloads.h"

namespace plyground::bench {

// One for each file of workloads/.
Workloads speed_workloads();
Workloads invisible_workloads();
Workloads territory_workloads();
Workloads planner_workloads();
Workloads bots_workloads();
Workloads board_workloads();
Workloads table_workloads();

Workloads all_workloads() {
  Workloads all;
  for (const Workloads& area :
       {speed_workloads(), invisible_workloads(), territory_workloads(), planner_workloads(),
        bots_workloads(), board_workloads(), table_workloads()}) {
    all.insert(all.end(), area.begin(), area.end());
  }
  return all;
}

}  // namespace plyground::bench
