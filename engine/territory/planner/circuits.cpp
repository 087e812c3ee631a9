#include "plyground/territory/planner/circuits.h"

#include <bit>

#include "plyground/territory/planner/parallel.h"

namespace plyground::territory::planner {
namespace {

constexpr int kBlockStarts = 32;
using Values = Lanes<kBlockStarts>;

constexpr Crew only(int mason) { return Crew{1} << mason; }

/// The loops whose highest-numbered mason, the anchor, starts from one of a few groups.
struct Block {
  int anchor = 0;
  std::vector<Group> starts;
};

/// One thread's working space. A crew here is the set of masons who follow the anchor.
class Chainer {
 public:
  Chainer(std::span<const StretchTable> tables, int group_count)
      : tables_(tables), group_count_(group_count) {}

  std::vector<Circuit> chain(const Block& block) {
    block_ = &block;
    const Crew everyone = only(block.anchor) - 1;
    paths_.assign(everyone * group_count_, {});
    homeward_.assign(block.anchor * group_count_, {});
    loops_.assign(everyone + 1, {});
    begin();
    for (Crew crew = 0; crew < everyone; ++crew) extend(crew, everyone - crew);

    std::vector<Circuit> circuits;
    for (Crew crew = 0; crew <= everyone; ++crew) {
      int best = 0;
      for (int lane = 1; lane < kBlockStarts; ++lane) {
        if (loops_[crew][lane] > loops_[crew][best]) best = lane;
      }
      if (loops_[crew][best] > 0) circuits.push_back(trace(crew, best));
    }
    return circuits;
  }

 private:
  /// E(S, v): the best path from each start to a group, built by the anchor and then the crew.
  Values* paths(Crew crew) { return &paths_[crew * group_count_]; }
  /// G1 from a group back to each start.
  Values* homeward(int mason) { return &homeward_[mason * group_count_]; }

  void begin() {
    for (int lane = 0; lane < std::ssize(block_->starts); ++lane) {
      const Group start = block_->starts[lane];
      loops_[0].set(lane, tables_[block_->anchor].alone(start));
      if (block_->anchor == 0) continue;
      for (const auto& entry : tables_[block_->anchor].row(start)) {
        paths(0)[entry.other].set(lane, entry.there);
      }
      for (int mason = 0; mason < block_->anchor; ++mason) {
        for (const auto& entry : tables_[mason].row(start)) {
          homeward(mason)[entry.other].set(lane, entry.back);
        }
      }
    }
  }

  void extend(Crew crew, Crew idle) {
    for (int group = 0; group < group_count_; ++group) {
      if (paths(crew)[group].empty()) continue;
      paths(crew)[group].normalise();
      const Values here = paths(crew)[group];
      for (Crew rest = idle; rest != 0; rest &= rest - 1) {
        const int mason = std::countr_zero(rest);
        loops_[crew | only(mason)].raise(here, homeward(mason)[group]);
        if (idle == only(mason)) continue;  // the last mason can only close the loop
        Values* const next = paths(crew | only(mason));
        for (const auto entry : tables_[mason].row(group))
          next[entry.other].raise(here, entry.there);
      }
    }
  }

  /// The last leg of the crew's best path to a group.
  Circuit::Leg last_leg(Crew crew, int lane, Group to) {
    Circuit::Leg leg;
    int best = 2 * kNoValue;
    for (Crew rest = crew; rest != 0; rest &= rest - 1) {
      const int mason = std::countr_zero(rest);
      for (const auto& entry : tables_[mason].row(to)) {
        const int gain = paths(crew - only(mason))[entry.other][lane] + entry.back;
        if (gain <= best) continue;
        best = gain;
        leg = {mason, entry.other, to};
      }
    }
    return leg;
  }

  Circuit trace(Crew crew, int lane) {
    Circuit circuit{crew | only(block_->anchor), to_value(loops_[crew][lane])};
    const Group start = block_->starts[lane];
    Group to = start;
    while (crew != 0) {
      circuit.legs.push_back(last_leg(crew, lane, to));
      crew -= only(circuit.legs.back().mason);
      to = circuit.legs.back().from;
    }
    circuit.legs.push_back({block_->anchor, start, to});
    std::ranges::reverse(circuit.legs);
    return circuit;
  }

  std::span<const StretchTable> tables_;
  int group_count_;
  const Block* block_ = nullptr;
  std::vector<Values> paths_;
  std::vector<Values> homeward_;
  std::vector<Values> loops_;
};

/// The longest tasks come first, so that threads finish together.
std::vector<Block> make_blocks(std::span<const StretchTable> tables, int group_count) {
  std::vector<Block> blocks;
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

std::vector<Circuit> find_circuits(std::span<const StretchTable> tables, int group_count,
                                   int threads) {
  const std::vector<Block> blocks = make_blocks(tables, group_count);
  std::vector<std::vector<Circuit>> found(blocks.size());
  std::vector<Chainer> workers(threads, Chainer(tables, group_count));
  run_tasks(static_cast<int>(blocks.size()), threads,
            [&](int block, int worker) { found[block] = workers[worker].chain(blocks[block]); });

  std::vector<Circuit> circuits;
  for (auto& some : found) std::ranges::move(some, std::back_inserter(circuits));
  std::ranges::stable_sort(circuits, std::greater{}, &Circuit::gain);
  return circuits;
}

}  // namespace plyground::territory::planner
