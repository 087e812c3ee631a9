#include <memory>

#include "plyground/invisible/generate.h"
#include "tests/bench/workload.h"
#include "tests/web/support/view_harness.h"
#include "web/views/invisible/invisible_view.h"

namespace plyground::bench {
namespace {

using namespace invisible;
using study::InvisibleStudy;
using Explorer = test::ViewHarness<InvisibleStudy>;

constexpr int kFrames = 40;
constexpr int kNodesUnfolded = 5'000;
constexpr int kJammerPercent = 25;

Decks decks_of(int cards) {
  Random random(1);
  Decks decks;
  for (const Player player : kPlayers) {
    decks[player] = random_deck(random, cards, kJammerPercent, kJudgeMaxScore);
  }
  return decks;
}

Workload solving(const char* name, int cards, int times, const char* baseline = "") {
  const auto prepare = [=] {
    return [=, decks = decks_of(cards)] {
      std::uint64_t digest = 0;
      for (int time = 0; time < times; ++time) digest = fold(digest, solve(decks));
      return digest;
    };
  };
  return {name, "pair of cards", std::int64_t{cards} * cards * times, prepare, baseline};
}

/// The longest decks, with whole levels unfolded below the start and the cursor in their midst.
InvisibleStudy bushy_study() {
  InvisibleStudy study{Solution(decks_of(kMaxCardsExplored))};
  for (int levels = 1; study.tree().size() < kNodesUnfolded; ++levels) study.unfold_levels(levels);
  study.seek(6);
  return study;
}

/// The longest decks, all played onto one stack, with every move of that unfolded.
InvisibleStudy deep_study() {
  const Solution solution(decks_of(kMaxCardsExplored));
  InvisibleStudy study(solution);
  study.select(solution, Line(2 * kMaxCardsExplored, Move::kPlay));
  return study;
}

/// Equal cards, where both moves are equally good nearly everywhere, so a value takes longest to
/// find.
InvisibleStudy tied_study() {
  const Deck deck(kMaxCardsExplored, Card{1});
  InvisibleStudy study{Solution({deck, deck})};
  study.unfold_levels(12);
  study.seek(6);
  return study;
}

/// The judge's largest decks, in the middle of the run of an algorithm.
template <Algorithm kAlgorithm>
InvisibleStudy stepping_study() {
  InvisibleStudy study{Solution(decks_of(kJudgeMaxCards))};
  study.set_stepping({kAlgorithm, 0, 400'000});
  return study;
}

/// After the `setup` keys, the two `keys` are pressed in turn, one in each frame.
Workload frames(const char* name, InvisibleStudy (*make_study)(), InvisibleStudy::Panel panel,
                const std::vector<const char*>& setup, std::array<const char*, 2> keys) {
  const auto prepare = [=] {
    const auto explorer = std::make_shared<Explorer>(web::make_invisible_view(), make_study(),
                                                     web::Display{1440, 900});
    explorer->screen.probing = false;
    explorer->study.show_panel(panel);
    explorer->settle();
    for (const char* key : setup) explorer->key(key);
    explorer->settle();
    return [explorer, keys] {
      for (int frame = 0; frame < kFrames; ++frame) explorer->key(keys[frame % 2]);
      return static_cast<std::uint64_t>(explorer->study.cursor());
    };
  };
  return {name, "frame", kFrames, prepare};
}

}  // namespace

Workloads invisible_workloads() {
  using enum InvisibleStudy::Panel;
  const std::array stepping{"ArrowLeft", "ArrowRight"};
  return {solving("invisible/500x500", 500, 100),
          solving("invisible/5000x5000", 5'000, 1, "invisible/500x500"),
          frames("invisible/frame-wide-tree-close", bushy_study, kTable, {"-"}, stepping),
          frames("invisible/frame-wide-tree-whole", bushy_study, kMap, {"a"}, stepping),
          frames("invisible/frame-wide-tree-folding", bushy_study, kTable, {}, {"f", "f"}),
          frames("invisible/frame-tied-tree-folding", tied_study, kTable, {"-"}, {"f", "f"}),
          frames("invisible/frame-search-steps", stepping_study<Algorithm::kMemoised>, kSteps, {},
                 {"End", "Home"}),
          frames("invisible/frame-table-steps", stepping_study<Algorithm::kTable>, kSteps, {},
                 stepping),
          frames("invisible/frame-tallest-stack", deep_study, kTable, {}, stepping)};
}

}  // namespace plyground::bench
