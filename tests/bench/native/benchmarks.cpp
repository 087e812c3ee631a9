// Times the workloads with Google Benchmark or, given --digests, prints each one's digest.
#include <cinttypes>
#include <cstdio>
#include <string_view>

#include <benchmark/benchmark.h>

#include "tests/bench/workloads.h"

int main(int argc, char** argv) {
  using plyground::bench::Workload;
  const plyground::bench::Workloads workloads = plyground::bench::all_workloads();
  if (argc == 2 && std::string_view(argv[1]) == "--digests") {
    for (const Workload& workload : workloads) {
      std::printf("%s %" PRIu64 "\n", workload.name.c_str(), workload.prepare()());
    }
    return 0;
  }

  for (const Workload& workload : workloads) {
    benchmark::RegisterBenchmark(workload.name, [&workload](benchmark::State& state) {
      const Workload::Run run = workload.prepare();
      while (state.KeepRunning()) benchmark::DoNotOptimize(run());
    });
  }
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
