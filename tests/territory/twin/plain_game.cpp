#include "tests/territory/twin/plain_game.h"

#include <vector>

namespace plyground::test {

using namespace territory;

PlainGame::PlainGame(const Field& field, const Position& start)
    : width_(field.width),
      height_(field.height),
      bonus_(field.bonus),
      structures_(structures_of(field)),
      board_(to_board(start)),
      mason_count_(start.mason_count),
      mover_(start.mover + 1) {}

Frame PlainGame::play(const Orders& orders) {
  constexpr std::array kStepX{0, -1, 0, 1, 1, 1, 0, -1, -1};
  constexpr std::array kStepY{0, -1, -1, -1, 0, 1, 1, 1, 0};
  const Board before = board_;
  const int sign = mover_ == 1 ? 1 : -1;
  const int rival = 3 - mover_;
  Flags done{};
  std::array<Cell, kMaxMasons> homes;
  std::array<Cell, kMaxMasons> targets;
  for (int mason = 0; mason < mason_count_; ++mason) {
    const int direction = static_cast<int>(orders[mason].direction);
    homes[mason] = find_mason(sign * (mason + 1));
    targets[mason] = {homes[mason].x + kStepX[direction], homes[mason].y + kStepY[direction]};
    done[mason] = orders[mason].type == ActionType::kStay && direction == 0;
  }
  const auto tries = [&](int mason, ActionType type) {
    const int direction = static_cast<int>(orders[mason].direction);
    return orders[mason].type == type && direction != 0 && on_board(targets[mason]) &&
           (type == ActionType::kMove || direction % 2 == 0);
  };

  for (int mason = 0; mason < mason_count_; ++mason) {
    if (!tries(mason, ActionType::kDemolish) || before.walls.at(targets[mason]) == 0) continue;
    board_.walls.set(targets[mason], 0);
    done[mason] = true;
  }
  for (int mason = 0; mason < mason_count_; ++mason) {
    const Cell cell = targets[mason];
    if (!tries(mason, ActionType::kBuild) || structures_.at(cell) == kCastleCode) continue;
    if (board_.walls.at(cell) == rival || before.masons.at(cell) * sign < 0) continue;
    board_.walls.set(cell, mover_);
    done[mason] = true;
  }
  for (int mason = 0; mason < mason_count_; ++mason) {
    const Cell cell = targets[mason];
    if (!tries(mason, ActionType::kMove) || structures_.at(cell) == kPondCode) continue;
    int movers = 0;
    for (int any = 0; any < mason_count_; ++any) {
      if (tries(any, ActionType::kMove) && targets[any] == cell) ++movers;
    }
    if (board_.walls.at(cell) == rival || before.masons.at(cell) != 0 || movers > 1) continue;
    board_.masons.set(homes[mason], 0);
    board_.masons.set(cell, sign * (mason + 1));
    done[mason] = true;
  }
  update_territory();
  mover_ = rival;
  return {done, board_, count_scores()};
}

bool PlainGame::on_board(Cell cell) const {
  return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
}

Cell PlainGame::find_mason(int mason) const {
  int index = 0;
  while (board_.masons.at({index % width_, index / width_}) != mason) ++index;
  return {index % width_, index / width_};
}

Grid PlainGame::outside_of(int wall) const {
  std::vector<Cell> pending;
  for (int x = 0; x < width_; ++x) pending.insert(pending.end(), {{x, 0}, {x, height_ - 1}});
  for (int y = 0; y < height_; ++y) pending.insert(pending.end(), {{0, y}, {width_ - 1, y}});
  Grid outside;
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    if (!on_board(cell) || outside.at(cell) != 0 || board_.walls.at(cell) == wall) continue;
    outside.set(cell, 1);
    pending.insert(
        pending.end(),
        {{cell.x - 1, cell.y}, {cell.x + 1, cell.y}, {cell.x, cell.y - 1}, {cell.x, cell.y + 1}});
  }
  return outside;
}

void PlainGame::update_territory() {
  const std::array outside{outside_of(1), outside_of(2)};
  for (int index = 0; index < width_ * height_; ++index) {
    const Cell cell(index % width_, index / width_);
    int owners = 0;
    for (const int team : {1, 2}) {
      if (outside[team - 1].at(cell) == 0 && board_.walls.at(cell) != team) owners += team;
    }
    if (owners != 0 || board_.walls.at(cell) != 0) board_.territories.set(cell, owners);
  }
}

Scores PlainGame::count_scores() const {
  Scores scores;
  for (int index = 0; index < width_ * height_; ++index) {
    const Cell cell(index % width_, index / width_);
    for (const int team : {1, 2}) {
      Score& points = scores[team - 1];
      if (board_.walls.at(cell) == team) points.wall += bonus_.wall;
      if ((board_.territories.at(cell) & team) == 0) continue;
      points.territory += bonus_.territory;
      if (structures_.at(cell) == kCastleCode) points.castle += bonus_.castle;
    }
  }
  return scores;
}

}  // namespace plyground::test
