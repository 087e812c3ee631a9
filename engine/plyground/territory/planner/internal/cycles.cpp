#include "plyground/territory/planner/internal/cycles.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>

#include "plyground/territory/search/parallel.h"

namespace plyground::territory::planner {
namespace {

constexpr int kBlockStarts = 32;
using Values = ValueVector<kBlockStarts>;

constexpr MasonSet bit_for(int mason) { return MasonSet{1} << mason; }

/// The masons who can follow an anchor make this many subsets, so a family of them fits in a word.
constexpr int kSubsets = 1 << (kMaxMasons - 1);
using Family = std::uint32_t;
static_assert(kSubsets <= std::numeric_limits<Family>::digits);

/// For each set of masons, the subsets that leave at least one of them idle.
constexpr auto kLeavingIdle = [] {
  std::array<Family, kSubsets> families{};
  for (MasonSet masons = 0; masons < kSubsets; ++masons) {
    for (MasonSet subset = 0; subset < kSubsets; ++subset) {
      if ((masons & ~subset) != 0) families[masons] |= Family{1} << subset;
    }
  }
  return families;
}();

/// Removes the lowest member of a set or family, and returns it.
int take_lowest(std::uint32_t& set) {
  const int lowest = std::countr_zero(set);
  set &= set - 1;
  return lowest;
}

/// The loops whose highest-numbered mason, the anchor, starts from one of a few groups.
struct StartBlock {
  int anchor = 0;
  std::vector<Group> starts;
};

/// One thread's working space. A subset here is the set of masons who follow the anchor.
class SubsetDp {
 public:
  SubsetDp(std::span<const SegmentTable> tables, int group_count)
      : tables_(tables), group_count_(group_count), builders_(group_count) {
    for (int mason = 0; mason < std::ssize(tables); ++mason) {
      for (int group = 0; group < group_count; ++group) {
        if (!tables[mason].row(group).empty()) builders_[group] |= bit_for(mason);
      }
    }
  }

  std::vector<Cycle> chain(const StartBlock& block) {
    block_ = &block;
    const MasonSet everyone = bit_for(block.anchor) - 1;
    paths_.resize(std::max<std::size_t>(paths_.size(), everyone * group_count_));
    homeward_.resize(std::max<std::size_t>(homeward_.size(), block.anchor * group_count_));
    loops_.assign(everyone + 1, {});
    begin();
    with_widest_vectors([&] [[gnu::always_inline]] {
      for (int size = 0; size < block.anchor; ++size) extend(size, everyone);
    });

    std::vector<Cycle> cycles;
    for (MasonSet subset = 0; subset <= everyone; ++subset) {
      int best = 0;
      for (int lane = 1; lane < kBlockStarts; ++lane) {
        if (loops_[subset][lane] > loops_[subset][best]) best = lane;
      }
      if (loops_[subset][best] > 0) cycles.push_back(trace(subset, best));
    }
    return cycles;
  }

 private:
  /// E(S, v): the best path from each start to a group, built by the anchor and then the subset.
  Values* paths(MasonSet subset) { return &paths_[subset * group_count_]; }
  /// G1 from a group back to each start.
  Values* homeward(int mason) { return &homeward_[mason * group_count_]; }

  void begin() {
    closers_.assign(group_count_, 0);
    if (block_->anchor > 0) std::fill_n(paths(0), group_count_, Values{});
    for (int lane = 0; lane < std::ssize(block_->starts); ++lane) {
      const Group start = block_->starts[lane];
      loops_[0].set(lane, tables_[block_->anchor].alone(start));
      if (block_->anchor == 0) continue;
      for (const auto& entry : tables_[block_->anchor].row(start)) {
        paths(0)[entry.other].set(lane, entry.there);
      }
      for (int mason = 0; mason < block_->anchor; ++mason) {
        for (const auto& entry : tables_[mason].row(start)) {
          if ((closers_[entry.other] & bit_for(mason)) == 0) homeward(mason)[entry.other] = {};
          closers_[entry.other] |= bit_for(mason);
          homeward(mason)[entry.other].set(lane, entry.back);
        }
      }
    }
  }

  /// Finds the paths of all subsets of one size from those of the size before, and closes them.
  /// It leaves out the groups from which no idle mason can go on, which nothing reads.
  [[gnu::always_inline]] void extend(int size, MasonSet everyone) {
    Family subsets = 0;
    std::array<Family, kMaxMasons> ending_with{};
    for (MasonSet subset = 0; subset < everyone; ++subset) {
      if (std::popcount(subset) != size) continue;
      subsets |= Family{1} << subset;
      followers_[subset] = 0;
      for (MasonSet rest = subset; rest != 0;) {
        const int mason = take_lowest(rest);
        if ((followers_[subset - bit_for(mason)] & bit_for(mason)) == 0) continue;
        ending_with[mason] |= Family{1} << subset;
      }
    }
    const std::vector<MasonSet>& able = size + 1 == block_->anchor ? closers_ : builders_;
    for (int group = 0; group < group_count_; ++group) {
      const Family wanted = subsets & kLeavingIdle[able[group] & everyone];
      if (wanted == 0) continue;
      for (Family rest = wanted; size > 0 && rest != 0;) paths(take_lowest(rest))[group] = {};
      for (MasonSet rest = builders_[group] & everyone; rest != 0;) {
        const int mason = take_lowest(rest);
        arrive(wanted & ending_with[mason], mason, group);
      }
      for (Family rest = wanted; rest != 0;) close(take_lowest(rest), everyone, group);
    }
  }

  /// Raises the subsets' paths to a group by those that the mason ends. Reading his row once for
  /// several subsets is quicker, as long as their values stay in registers.
  [[gnu::always_inline]] void arrive(Family subsets, int mason, int group) {
    for (int left = std::popcount(subsets); left > 0; left = std::popcount(subsets)) {
      if (left == 1) {
        arrive<1>(subsets, mason, group);
      } else if (left == 2 || left == 4) {
        arrive<2>(subsets, mason, group);
      } else {
        arrive<3>(subsets, mason, group);
      }
    }
  }

  template <int Count>
  [[gnu::always_inline]] void arrive(Family& subsets, int mason, int group) {
    std::array<Values*, Count> goals{};
    std::array<const Values*, Count> before{};
    std::array<Values, Count> best;
#pragma GCC unroll 3
    for (int index = 0; index < Count; ++index) {
      const MasonSet subset = take_lowest(subsets);
      goals[index] = paths(subset) + group;
      before[index] = paths(subset - bit_for(mason));
    }
    for (const auto& entry : tables_[mason].row(group)) {
#pragma GCC unroll 3
      for (int index = 0; index < Count; ++index) {
        best[index].raise(before[index][entry.other], entry.back);
      }
    }
#pragma GCC unroll 3
    for (int index = 0; index < Count; ++index) goals[index]->raise(best[index], 0);
  }

  /// Lets each idle mason close the subset's paths to a group.
  [[gnu::always_inline]] void close(MasonSet subset, MasonSet everyone, int group) {
    Values& here = paths(subset)[group];
    here.normalise();
    if (here.empty()) return;
    followers_[subset] |= builders_[group];
    for (MasonSet rest = closers_[group] & (everyone - subset); rest != 0;) {
      const int mason = take_lowest(rest);
      loops_[subset | bit_for(mason)].raise(here, homeward(mason)[group]);
    }
  }

  /// The last leg of the subset's best path to a group.
  Cycle::Leg last_leg(MasonSet subset, int lane, Group to) {
    Cycle::Leg leg;
    int best = 2 * kNoValue;
    for (MasonSet rest = subset; rest != 0;) {
      const int mason = take_lowest(rest);
      for (const auto& entry : tables_[mason].row(to)) {
        const int gain = paths(subset - bit_for(mason))[entry.other][lane] + entry.back;
        if (gain <= best) continue;
        best = gain;
        leg = {mason, entry.other, to};
      }
    }
    return leg;
  }

  Cycle trace(MasonSet subset, int lane) {
    Cycle cycle{subset | bit_for(block_->anchor), to_value(loops_[subset][lane])};
    const Group start = block_->starts[lane];
    Group to = start;
    while (subset != 0) {
      cycle.legs.push_back(last_leg(subset, lane, to));
      subset -= bit_for(cycle.legs.back().mason);
      to = cycle.legs.back().from;
    }
    cycle.legs.push_back({block_->anchor, start, to});
    std::ranges::reverse(cycle.legs);
    return cycle;
  }

  std::span<const SegmentTable> tables_;
  int group_count_;
  std::vector<MasonSet> builders_;  // for each group, who has a segment from it
  const StartBlock* block_ = nullptr;
  std::vector<MasonSet> closers_;  // for each group, who has a segment from it to a start
  std::array<MasonSet, kSubsets> followers_{};  // who can continue a path of each subset
  std::vector<Values> paths_;
  std::vector<Values> homeward_;
  std::vector<Values> loops_;
};

/// The longest tasks come first, so that threads finish together.
std::vector<StartBlock> make_blocks(std::span<const SegmentTable> tables, int group_count) {
  std::vector<StartBlock> blocks;
  for (int anchor = static_cast<int>(tables.size()) - 1; anchor >= 0; --anchor) {
    int count = 0;
    for (int group = 0; group < group_count; ++group) {
      if (tables[anchor].row(group).empty() && tables[anchor].alone(group) <= 0) continue;
      if (count++ % kBlockStarts == 0) blocks.push_back({anchor});
      blocks.back().starts.push_back(group);
    }
  }
  return blocks;
}

}  // namespace

std::vector<Cycle> find_cycles(std::span<const SegmentTable> tables, int group_count, int threads) {
  const std::vector<StartBlock> blocks = make_blocks(tables, group_count);
  std::vector<std::vector<Cycle>> found(blocks.size());
  std::vector<SubsetDp> workers(threads, SubsetDp(tables, group_count));
  run_tasks(static_cast<int>(blocks.size()), threads,
            [&](int block, int worker) { found[block] = workers[worker].chain(blocks[block]); });

  std::vector<Cycle> cycles;
  for (auto& some : found) std::ranges::move(some, std::back_inserter(cycles));
  std::ranges::stable_sort(cycles, std::greater{}, &Cycle::gain);
  return cycles;
}

Split split_team(std::span<const Cycle> cycles, std::span<const int> fallback_gains) {
  std::vector<Split> best(MasonSet{1} << fallback_gains.size());
  for (std::size_t mason = 0; mason < fallback_gains.size(); ++mason) {
    best[MasonSet{1} << mason].gain = fallback_gains[mason];
  }
  for (int index = 0; index < std::ssize(cycles); ++index) {
    const Cycle& cycle = cycles[index];
    if (cycle.gain > best[cycle.subset].gain) best[cycle.subset] = {cycle.gain, {index}};
  }
  for (MasonSet subset = 1; subset < best.size(); ++subset) {
    for (MasonSet part = (subset - 1) & subset; part > subset - part; part = (part - 1) & subset) {
      const Split& rest = best[subset - part];
      if (best[part].gain + rest.gain <= best[subset].gain) continue;
      best[subset] = best[part];
      best[subset].gain += rest.gain;
      best[subset].cycles.insert(best[subset].cycles.end(), rest.cycles.begin(), rest.cycles.end());
    }
  }
  return best.back();
}

}  // namespace plyground::territory::planner
