#pragma once

#include <optional>

#include "web/jobs/program_turn.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// One question to the study's own program, which the workshop runs in its sandbox.
class ProgramSeat {
 public:
  ProgramSeat() = default;
  ProgramSeat(const ProgramSeat&) = delete;
  ProgramSeat& operator=(const ProgramSeat&) = delete;
  ~ProgramSeat() { stop(); }

  /// About the cursor's position. A match goes on with the version that began it, unless this is
  /// the `latest_code`.
  void ask(const Scene& scene, bool latest_code);

  /// Fails if the program could not be run. The workshop says why.
  Result<std::optional<ProgramAnswer>> poll();

  void stop();
  bool is_waiting() const { return host_ != nullptr; }

 private:
  Host* host_ = nullptr;
  int id_ = 0;
};

}  // namespace plyground::web
