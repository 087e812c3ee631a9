#pragma once

#include <optional>

#include "plyground/territory/plans/bot_profiles.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// Of whoever has a seat, by the name in `study::Seating`.
const territory::BotProfile& profile_of(std::string_view name);

/// A row for each team that says who plays it, and unfolds into the choices.
/// Tests find them as "seat/<team from 1>", then "player/person" or "player/<bot>".
class SeatPicker {
 public:
  /// Returns the team whose seat changed. If `cramped`, the choices take the other row's room.
  std::optional<territory::Team> draw(Scene& scene, bool cramped);

 private:
  std::optional<territory::Team> open_;
};

}  // namespace plyground::web
