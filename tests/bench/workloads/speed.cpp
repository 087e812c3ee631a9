#include "plyground/speed/batch.h"
#include "plyground/speed/generate.h"
#include "plyground/speed/judge_format.h"
#include "plyground/speed/trace.h"
#include "tests/bench/workload.h"

namespace plyground::bench {
namespace {

using namespace speed;

constexpr int kDeals = 20'000;

std::uint64_t fold_outcome(std::uint64_t digest, const Outcome& outcome) {
  return fold(fold(fold(digest, outcome.end_ms), static_cast<int>(outcome.winner)), outcome.races);
}

/// Calls `take(deal, digest)` for each of the same seeded deals of 26 cards against 26.
template <typename Take>
Workload::Run over_deals(Take take) {
  return [take, deals = *read_deals(generate_case(1, kDeals))] {
    std::uint64_t digest = 0;
    for (int index = 0; index < deals.size(); ++index)
      digest = fold_outcome(digest, take(deals[index]));
    return digest;
  };
}

Workload::Run read_and_play() {
  return [text = generate_case(1, kDeals)] {
    std::uint64_t digest = 0;
    Batch batch({}, [&digest](const Outcome& outcome) { digest = fold_outcome(digest, outcome); });
    const bool read =
        for_each_deal(text, [&batch](const Deal& deal) { batch.add(deal); }).has_value();
    batch.finish();
    return read ? digest : 0;
  };
}

}  // namespace

Workloads speed_workloads() {
  return {
      {"speed/traced", "deal", kDeals,
       [] { return over_deals([](const Deal& deal) { return *outcome(trace(deal)); }); }},
      {"speed/one-at-a-time", "deal", kDeals,
       [] { return over_deals([](const Deal& deal) { return play(deal); }); }, "speed/traced"},
      {"speed/read-and-batch", "deal", kDeals, read_and_play, "speed/one-at-a-time"},
  };
}

}  // namespace plyground::bench
