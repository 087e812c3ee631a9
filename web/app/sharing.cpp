#include "web/app/sharing.h"

#include "plyground/study/territory/operations.h"

namespace plyground::web {

bool lacks_field(const study::Study& study) {
  const auto* territory = std::get_if<study::TerritoryStudy>(&study);
  return territory != nullptr && needs_field(*territory);
}

std::optional<study::Study> current_case_alone(const study::Study& study) {
  const auto* speed = std::get_if<study::SpeedStudy>(&study);
  if (speed != nullptr && speed->size() > 1) return current_deal_alone(*speed);
  const auto* territory = std::get_if<study::TerritoryStudy>(&study);
  if (territory != nullptr && territory->matches.size() > 1) return current_match_alone(*territory);
  return std::nullopt;
}

}  // namespace plyground::web
