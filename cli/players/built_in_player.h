#pragma once

#include "cli/players/player.h"

namespace plyground::cli {

/// One of the engine's bots, run on the calling thread. It always sees itself as team 1, as it does
/// through a server or the line protocol, so that it plays alike wherever it sits.
class BuiltInPlayer final : public Player {
 public:
  BuiltInPlayer(BotSpec spec, Timing timing) : spec_(std::move(spec)), timing_(timing) {}

  Answer think(const Question& question) override;
  Duration retire() override { return cpu_time_; }

 private:
  territory::Decision decide(const Question& question, int budget, Instant deadline) const;

  BotSpec spec_;
  Timing timing_;
  territory::BotMemory memory_;
  Duration cpu_time_{};
};

}  // namespace plyground::cli
