#pragma once

#include <span>
#include <vector>

#include "plyground/territory/bots/champion/outlook.h"

namespace plyground::territory::champion {

/// What a wall on each cell is worth to each team beyond its points.
using Stakes = std::array<PerSpot<int>, 2>;

/// One mason's action, while the rest of its team stays.
struct Option {
  std::uint8_t mason = 0;
  Action action;

  bool operator==(const Option&) const = default;
};

/// A position in which only a few masons act, one at a time, and what each turn gains. Turns are
/// made and taken back in place, and only those that can move a border go through the full rules.
class Skirmish {
 public:
  static constexpr int kMaxFighters = 2;  // a team
  using Fighters = std::array<std::vector<int>, 2>;
  using Options =
      std::array<Option, 1 + kMaxFighters*(kSideDirections.size() + kAllDirections.size())>;

  Skirmish(const Outlook& outlook, const Stakes& stakes, Fighters fighters);

  /// Goes to the outlook's position after a whole team's orders, and returns what they gain.
  int open(const Position& after);

  const Position& position() const { return position_; }
  /// The same for equal positions, and almost never for others.
  std::uint64_t key() const { return key_; }

  /// The mover's options that succeed and can matter with `turns` left to look at. Work comes
  /// first.
  std::span<Option> list(int turns, Options& storage) const;

  /// Plays a listed option, and returns what `then` makes of the mover's gain. Then takes it back.
  template <typename Then>
  int with(Option option, Then then) {
    const std::uint64_t key = key_;
    int result = 0;
    if (moves_border(option)) {
      const Position before = position_;
      result = then(play_in_full(option, before));
      position_ = before;
    } else {
      const Cell from = position_.masons[position_.mover][option.mason];
      const int gain = play_in_place(option);
      result = then(gain);
      take_back(option, from);
    }
    key_ = key;
    return result;
  }

 private:
  Cell target_of(Option option) const {
    return neighbour(position_.masons[position_.mover][option.mason], option.action.direction);
  }
  bool moves_border(Option option) const;
  int play_in_full(Option option, const Position& before);
  int play_in_place(Option option);
  void take_back(Option option, Cell from);
  int account_for(const Position& before);
  int wall_worth(Team team, Cell cell) const;

  const Outlook& outlook_;
  const Stakes& stakes_;
  Fighters fighters_;
  Bitboard ground_;
  Bitboard sites_;
  int link_;
  Position position_;
  std::uint64_t key_ = 0;
};

}  // namespace plyground::territory::champion
