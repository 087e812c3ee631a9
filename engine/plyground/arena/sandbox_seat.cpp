#include "plyground/arena/sandbox_seat.h"

#include <algorithm>
#include <cassert>

namespace plyground::arena {
namespace {

territory::Record first_turns(territory::Record record, int count) {
  record.match.turns.resize(count);
  return record;
}

}  // namespace

bool SandboxSeat::begin(territory::Record record, int seed, bool catches_up) {
  const int played = static_cast<int>(record.match.turns.size());
  const int last_asked = next_ - 2;
  const bool goes_on = seed == seed_ && last_asked >= 0 && next_ <= played &&
                       next_ % 2 == played % 2 &&
                       first_turns(record, last_asked) == first_turns(record_, last_asked);
  if (!goes_on) {
    session_ = {};
    next_ = played % 2;
  }
  if (!catches_up) next_ = played;
  record_ = std::move(record);
  seed_ = seed;
  return goes_on;
}

int SandboxSeat::requests_left() const {
  return (static_cast<int>(record_.match.turns.size()) + 2 - next_) / 2;
}

std::string SandboxSeat::next_request() {
  assert(requests_left() > 0);
  territory::Record record = first_turns(record_, next_);
  const territory::Position position = position_after(record.match, next_);
  next_ += 2;
  return session_.ask({{std::move(record), position}, time(), seed_});
}

std::chrono::milliseconds SandboxSeat::time() const {
  return std::chrono::seconds(std::max(record_.turn_seconds, 1));
}

}  // namespace plyground::arena
