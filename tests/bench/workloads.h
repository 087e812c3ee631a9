#pragma once

#include "tests/bench/workload.h"

namespace plyground::bench {

Workloads all_workloads();

}  // namespace plyground::bench
