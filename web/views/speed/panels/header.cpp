#include "web/views/speed/panels/header.h"

#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"

namespace plyground::web::speed_view {

void draw_tabs(Ui& ui, SpeedStudy& study) {
  const std::array tabs{Choice{"why", "speed:tab_why", icon::kLightbulb},
                        Choice{"what-if", "speed:tab_what_if", icon::kPencil},
                        Choice{"deals", "speed:tab_deals", icon::kList},
                        Choice{"play", "speed:tab_play", icon::kSwords},
                        Choice{"check", "speed:tab_check", icon::kBug}};
  int tab = static_cast<int>(study.tab);
  if (!segmented(ui, "tab", tabs, tab)) return;
  study.tab = static_cast<study::SpeedTab>(tab);
  ui.navigated();
}

void draw_headline(Ui& ui, SpeedStudy& study, const Scene& scene, bool live) {
  constexpr float kArrow = 26;
  Rect row = ui.place({0, 28});
  if (study.size() > 1 && !live) {
    const auto offer = [&](const char* id, const char* glyph, const char* key, const char* meaning,
                           int index) {
      const bool exists = index >= 0 && index < study.size();
      if (!tool_button(ui, {id, glyph, key, meaning}, row.cut_right(kArrow), exists)) return;
      go_to_deal(study, index);
      ui.navigated();
    };
    offer("next-deal", icon::kChevronDown, "ArrowDown", "speed:next_deal", study.current + 1);
    offer("previous-deal", icon::kChevronUp, "ArrowUp", "speed:previous_deal", study.current - 1);
    row.max.x = draw_text(ui, row.point(1, 0.5F) - ImVec2(4, 0),
                          ui.say({"speed:deal_number", study.current + 1}),
                          {.size = kSmallText, .color = ui.theme.muted, .anchor = {1, 0.5F}})
                    .min.x;
  }
  draw_text(ui, row.point(0, 0.5F), ui.say(scene.verdict()),
            {.size = kTitleText,
             .bold = true,
             .color = scene.outcome ? player_color(ui.theme, scene.outcome->winner) : 0,
             .anchor = {0, 0.5F},
             .max_width = row.width()});
}

}  // namespace plyground::web::speed_view
