#include "web/views/territory/field_request.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"

namespace plyground::web {

bool ask_for_missing_field(Scene& scene) {
  if (!study::needs_field(scene.study)) return false;
  Ui& ui = scene.ui;
  callout(ui, "board:needs_field", ui.theme.highlight);
  if (button(ui, "add-field", "board:add_field",
             {.icon = icon::kUpload, .look = ButtonStyle::Look::kPrimary})) {
    ui.host.pick_files();
  }
  return true;
}

}  // namespace plyground::web
