#include "web/views/territory/line/line_controls.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"

namespace plyground::web {

bool step_through(Ui& ui, int length, int& played) {
  int wanted = played;
  slider(ui, "preview", "plan:preview", wanted, {0, std::max(length, 1)},
         ui.say({"plan:turn_of", played, length}));
  if (ui.key(",", "plan:key_preview_back")) --wanted;
  if (ui.key(".", "plan:key_preview_on")) ++wanted;
  wanted = std::clamp(wanted, 0, length);
  if (wanted == played) return false;
  played = wanted;
  ui.navigated();
  return true;
}

void offer_as_variation(Scene& scene, std::span<const territory::Orders> turns) {
  const bool pressed = button(scene.ui, "adopt", "plan:adopt",
                              {.icon = icon::kGitBranch, .enabled = !turns.empty()});
  const bool wanted = scene.ui.key("v", "plan:adopt") || pressed;
  if (wanted && !turns.empty() &&
      scene.attempt(study::add_line(scene.study, scene.node(), turns))) {
    scene.study.tab = study::TerritoryTab::kMoves;
  }
}

}  // namespace plyground::web
