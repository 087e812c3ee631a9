// A match played one mason at a time, so that a choice is among 13 actions and not 13 to the sixth.
#pragma once

#include <algorithm>

#include "plyground/territory/bots/bot.h"
#include "plyground/territory/window.h"

namespace plyground::territory::network {

/// A step in each of kAllDirections, work on each of kSideDirections, or staying. Work is building
/// where there is no wall, and demolishing where there is one.
using Choice = int;
inline constexpr Choice kFirstWork = kAllDirections.size();
inline constexpr Choice kStay = kFirstWork + kSideDirections.size();
inline constexpr int kChoices = kStay + 1;

inline constexpr auto kChoiceDirections = [] {
  std::array<Direction, kChoices> directions{};
  std::ranges::copy(kSideDirections, std::ranges::copy(kAllDirections, directions.begin()).out);
  return directions;
}();

enum class WorkKind : std::uint8_t { kBuild, kDemolishTheirs, kDemolishOurs };

Choice choice_of(Action action);

/// Must not outlive its field. A turn's allowed choices all succeed when given as its orders.
class SerialPlay {
 public:
  explicit SerialPlay(const Situation& situation);

  const Field& field() const { return field_; }
  /// With the actions so far of the turn in progress.
  const Position& position() const { return position_; }
  /// Which of the mover's masons is to act.
  int mason() const { return mason_; }
  Cell place() const { return position_.masons[position_.mover][mason_]; }
  /// Of both teams, with the one in progress.
  int turns_left() const { return turn_limit_ - position_.turn; }

  bool allows(Choice choice) const { return (allowed_ >> choice & 1) != 0; }
  /// For a choice of work.
  WorkKind work_kind(Choice choice) const {
    const Window cell = bit_of(kChoiceDirections[choice]);
    return static_cast<WorkKind>(((opposing_walls_ & cell) != 0 ? 1 : 0) +
                                 ((own_walls_ & cell) != 0 ? 2 : 0));
  }
  Action action_of(Choice choice) const;
  /// Plays an allowed choice, and returns the points that it adds to the mover's lead.
  int act(Choice choice);

 private:
  void look_around();
  int work(Action action);

  const Field& field_;
  Bitboard cells_;
  Position position_;
  int turn_limit_;
  int mason_ = 0;
  std::array<Cell, kMaxMasons> starts_;  // where the masons who have acted stood
  std::array<Cell, kMaxMasons> built_;   // and where they built, if they did
  // Around the mason who is to act.
  Window own_walls_ = 0;
  Window opposing_walls_ = 0;
  unsigned allowed_ = 0;  // a bit for each choice
};

}  // namespace plyground::territory::network
