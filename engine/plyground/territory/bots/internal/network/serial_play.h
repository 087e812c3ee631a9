// A match played one mason at a time, so that a choice is among 13 actions and not 13 to the sixth.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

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

int land_points(const Bonus& bonus, const Bitboard& castles, const Bitboard& land);

inline int place_count(const Field& field) { return 2 * field.width * field.height; }

/// Must not outlive its field. A turn's allowed choices all succeed when given as its orders.
class SerialPlay {
 public:
  explicit SerialPlay(const Situation& situation);

  const Field& field() const { return field_; }
  std::span<const Cell> castles() const { return *castles_; }
  /// With the actions so far of the turn in progress.
  const Position& position() const { return position_; }
  /// Which of the mover's masons is to act.
  int mason() const { return mason_; }
  Cell place() const { return position_.masons[position_.mover][mason_]; }
  /// A number below `place_count` for that cell and the mover.
  int place_index() const { return 2 * (place().y * field_.width + place().x) + position_.mover; }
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
  /// What a new wall of the mover's on a cell would enclose, beyond what it does already.
  Bitboard closed_by(Cell cell) const;
  /// What would cease to be enclosed by a team without its wall on a cell.
  Bitboard opened_by(Team owner, Cell cell) const;
  /// Plays an allowed choice, and returns the points that it adds to the mover's lead.
  int act(Choice choice);

 private:
  void begin_turn();
  void look_around();
  int build(Cell cell);
  int demolish(Cell cell);
  int share_out_land();

  const Field& field_;
  Bitboard cells_;
  std::shared_ptr<const std::vector<Cell>> castles_;  // shared, as each simulation plays a copy
  Position position_;
  int turn_limit_;
  int mason_ = 0;
  std::array<Bitboard, 2> occupied_;  // by each team's masons, at any time in this turn
  Bitboard built_;                    // in this turn
  /// Land changes hands only as a turn ends, so once a ring has changed, this is the land before.
  std::optional<std::array<Bitboard, 2>> earlier_land_;
  // Around the mason who is to act.
  Window own_walls_ = 0;
  Window opposing_walls_ = 0;
  unsigned allowed_ = 0;  // a bit for each choice
};

}  // namespace plyground::territory::network
