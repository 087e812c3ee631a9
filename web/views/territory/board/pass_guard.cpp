#include "web/views/territory/board/pass_guard.h"

#include <utility>

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/views/territory/board/order_pad.h"

namespace plyground::web {

bool PassGuard::confirms(Scene& scene, bool pressed, const territory::Orders& orders) {
  Ui& ui = scene.ui;
  const bool is_pass = orders == territory::Orders{} && !has_orders(scene.study);
  if (pressed) {
    if (!std::exchange(has_ended_a_turn_, true) || !is_pass) return true;
    asking_at_ = scene.position();
  }
  if (!is_pass || asking_at_ != scene.position()) asking_at_.reset();
  if (!asking_at_) return false;

  ui.announce("board:ask_to_pass");
  const Rect rect = ui.place({0, control_height(ui)});
  // To the middle of a low panel, not to its edge, where the finger is.
  if (pressed && rect.max.y > ui.paint().GetClipRectMax().y) ImGui::SetScrollHereY();
  const bool clicked =
      button(ui, "pass", "board:ask_to_pass", {.icon = icon::kSkipForward, .at = rect});
  if (!ui.key("p", "board:key_pass") && !clicked) return false;
  asking_at_.reset();
  return true;
}

}  // namespace plyground::web
