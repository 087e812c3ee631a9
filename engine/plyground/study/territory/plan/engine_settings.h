// What the engine's analysis keeps in a study. Its values follow from the position.
#pragma once

#include <vector>

#include "plyground/study/link/sections.h"
#include "plyground/territory/action.h"
#include "plyground/text/json_fwd.h"

namespace plyground::study {

struct EngineSettings {
  bool on = false;
  bool shows_land = true;
  /// The line being previewed from the cursor. It is a copy, since the engine's own change as they
  /// deepen, and a better engine must not change an old link.
  std::vector<territory::Orders> line;
  int played = 0;  // of its turns, on the board

  void close_line() {
    line.clear();
    played = 0;
  }

  bool operator==(const EngineSettings&) const = default;
};

Json describe(const EngineSettings& settings, int mason_count);
void pack_engine_settings(const EngineSettings& settings, int mason_count, Sections& sections);
EngineSettings unpack_engine_settings(SectionReader& link, int mason_count);

}  // namespace plyground::study
