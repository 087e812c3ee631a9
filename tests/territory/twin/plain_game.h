#pragma once

#include "plyground/territory/formats/record.h"

namespace plyground::test {

/// Territory on plain grids, a clause of the rules at a time, sharing no logic with the engine.
class PlainGame {
 public:
  PlainGame(const territory::Field& field, const territory::Position& start);

  /// Plays the next turn.
  territory::Frame play(const territory::Orders& orders);

 private:
  bool on_board(territory::Cell cell) const;
  territory::Cell find_mason(int mason) const;
  territory::Grid outside_of(int wall) const;
  void update_territory();
  territory::Scores count_scores() const;

  int width_;
  int height_;
  territory::Bonus bonus_;
  territory::Grid structures_;
  territory::Board board_;
  int mason_count_;
  int mover_;  // 1 or 2
};

}  // namespace plyground::test
