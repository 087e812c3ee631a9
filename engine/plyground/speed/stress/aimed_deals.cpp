#include "plyground/speed/stress/aimed_deals.h"

#include <algorithm>
#include <cstdlib>

#include "plyground/speed/generate.h"
#include "plyground/speed/stress/plain_rules.h"

namespace plyground::speed {
namespace {

using Rarities = std::bitset<kRarities.size()>;

/// Follows a trace, and notes each rarity that it shows.
class Watcher {
 public:
  explicit Watcher(const Deal& deal) : deal_(deal) {}

  Rarities shown() const { return shown_; }

  void take(const Event& event) {
    const Robot robot = event.robot;
    if (is_start(event.action)) jobs_[robot] = event;
    if (is_move(event.action)) {
      const Card top = tops_[target_pile(robot, event.action)];
      note(Rarity::kWrap, std::abs(event.card.rank() - top.rank()) > 1);
    } else if (event.action == Action::kLand) {
      tops_[target_pile(robot, jobs_[robot].action)] = event.card;
      cancelled_[robot] = false;
      ++landed_[robot];
    } else if (event.action == Action::kDrawn) {
      drew_[robot] = true;
    } else if (event.action == Action::kFlip) {
      note(Rarity::kRestartFromHand,
           drew_[robot] && unplayed(robot) > 1 && unplayed(robot) <= kHandSize);
    } else if (event.action == Action::kCancel) {
      note(Rarity::kDeadHeat, jobs_[robot].due_ms == jobs_[other(robot)].due_ms);
      note(Rarity::kDoubleCancel, cancelled_[robot]);
      note(Rarity::kLastCardCancelled, unplayed(robot) == 1);
      cancelled_[robot] = true;
    } else if (event.action == Action::kWin) {
      note(Rarity::kPhotoFinish, unplayed(other(robot)) == 0);
    }
  }

 private:
  int unplayed(Robot robot) const { return deal_.counts[robot] - landed_[robot]; }

  void note(Rarity rarity, bool shows) {
    if (shows) shown_.set(static_cast<int>(rarity));
  }

  const Deal& deal_;
  Rarities shown_;
  PerRobot<Event> jobs_;
  PerRobot<Card> tops_;
  PerRobot<int> landed_;
  PerRobot<bool> drew_;
  PerRobot<bool> cancelled_;  // since its last landing
};

}  // namespace

std::string_view id(Rarity rarity) {
  constexpr std::array kIds{"photo-finish",        "dead-heat",         "double-cancel",
                            "last-card-cancelled", "restart-from-hand", "wrap"};
  return kIds[static_cast<int>(rarity)];
}

std::bitset<kRarities.size()> rarities_in(const Trace& trace) {
  Watcher watcher(trace.deal);
  for (const Event& event : trace.events) watcher.take(event);
  return watcher.shown();
}

bool shows(const Trace& trace, Rarity rarity) {
  return rarities_in(trace)[static_cast<int>(rarity)];
}

Deal varied_deal(Random& random, int most_cards) {
  constexpr int kSmall = 16;
  const int size = random.between(2, random.chance(75) ? std::min(kSmall, most_cards) : most_cards);
  // Near-equal decks make close finishes, where a moment gained or lost changes the winner.
  const int count_a = random.chance(80)
                          ? std::clamp((size + random.between(-1, 2)) / 2, 1, size - 1)
                          : random.between(1, size - 1);
  const int fewest_ranks = (size + kSuits - 1) / kSuits;
  const int ranks = random.chance(80) ? std::min(kRanks, fewest_ranks + random.below(4)) : kRanks;
  const int lowest = random.below(kRanks) * kSuits;

  Deal deal;
  const auto pool = std::span(deal.cards).first(ranks * kSuits);
  for (int index = 0; index < std::ssize(pool); ++index)
    pool[index] = Card::of((lowest + index) % kPackSize);
  random.shuffle(pool);
  deal.counts = {static_cast<std::uint8_t>(count_a), static_cast<std::uint8_t>(size - count_a)};
  return deal;
}

Deal deal_showing(Random& random, Rarity rarity) {
  constexpr int kMostTries = 2000;
  Deal deal = varied_deal(random);
  for (int tries = 1; tries < kMostTries && !shows(trace(deal), rarity); ++tries)
    deal = varied_deal(random);
  return deal;
}

Deal rare_deal(Random& random) {
  const Rarity rarity = kRarities[random.below(kRarities.size())];
  return deal_showing(random, rarity);
}

Deal aimed_deal(Random& random) {
  if (random.chance(10)) return random_deal(random);
  return random.chance(60) ? varied_deal(random) : rare_deal(random);
}

std::vector<Deal> telling_deals(Random& random, Reading one, Reading another, int count) {
  constexpr int kTriesADeal = 5000;
  std::vector<Deal> deals;
  for (int tries = 0; tries < count * kTriesADeal && std::ssize(deals) < count; ++tries) {
    const Deal deal = varied_deal(random);
    if (winner_under(deal, one) != winner_under(deal, another)) deals.push_back(deal);
  }
  return deals;
}

}  // namespace plyground::speed
