#include "plyground/territory/bots/champion/areas.h"

#include "plyground/territory/bots/shapes.h"
#include "plyground/territory/enclosure.h"

namespace plyground::territory::champion {
namespace {

// Most areas are small and close by, as most good ones are, and they are the quickest to appraise.
constexpr int kShortReach = 3;
constexpr int kLongReach = 8;
constexpr int kLargestRadius = 8;
constexpr int kShortReachPercent = 70;
constexpr int kPocketPercent = 10;
constexpr int kPrizedPercent = 60;
constexpr int kGrownPercent = 60;
constexpr int kBoxedPercent = 50;
constexpr int kRoundedPercent = 70;
constexpr int kRoundingPasses = 2;
constexpr int kMostThickening = 2;

}  // namespace

Bitboard random_box(Cell centre, int radius, Random& random) {
  const int left = random.below(radius + 1);
  const int up = random.below(radius + 1);
  const int right = random.below(radius + 1);
  const int down = random.below(radius + 1);
  return box({centre.x - left, centre.y - up}, {centre.x + right, centre.y + down});
}

AreaSource::AreaSource(const Outlook& outlook) : outlook_(outlook) {
  // Thickening the walls closes their gaps; what they then enclose grows back to the real ones.
  Bitboard thick = outlook.walls;
  for (int layers = 1; layers <= kMostThickening; ++layers) {
    thick = with_surroundings(thick) & outlook.field.cells();
    pockets_ |= grown(enclosed_by(outlook.field, thick), outlook.enclosable, layers + 1);
  }
}

Bitboard AreaSource::near(Cell centre, Random& random) const {
  const int reach = random.chance(kShortReachPercent) ? kShortReach : kLongReach;
  const Bitboard nearby = outlook_.enclosable & box({centre.x - reach, centre.y - reach},
                                                    {centre.x + reach, centre.y + reach});
  if (nearby.empty()) return {};
  if (const Bitboard pocket = nearby & pockets_; random.chance(kPocketPercent) && !pocket.empty()) {
    return rounded(grown(only(any_of(pocket, random)), pockets_));
  }
  const Bitboard prized = nearby & outlook_.prized;
  const bool seek_prize = !prized.empty() && random.chance(kPrizedPercent);
  const Cell seed = any_of(seek_prize ? prized : nearby, random);
  Bitboard area = only(seed);
  if (random.chance(kGrownPercent)) {
    const int radius = 1 + random.below(1 + random.below(kLargestRadius));
    Bitboard bounds = outlook_.enclosable;
    if (random.chance(kBoxedPercent)) bounds &= random_box(seed, radius + 1, random);
    area = grown(area, bounds, radius);
  }
  return random.chance(kRoundedPercent) ? rounded(area) : area;
}

/// Takes in the border cells that can be had without lengthening the border.
Bitboard AreaSource::rounded(Bitboard area) const {
  for (int pass = 0; pass < kRoundingPasses; ++pass) {
    const Bitboard reach = with_sides(area);
    const Bitboard beyond = outlook_.field.cells() - reach - outlook_.walls;
    area |= (reach & outlook_.enclosable) - twice_beside(beyond);
  }
  return area;
}

}  // namespace plyground::territory::champion
