#include "web/views/speed/panels/header.h"

#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"

namespace plyground::web::speed_view {
namespace {

std::optional<int> next_by_number(const SpeedStudy& study, int direction) {
  const int next = study.current + direction;
  return next >= 0 && next < study.size() ? std::optional(next) : std::nullopt;
}

std::optional<int> next_listed(Ui& ui, const SpeedStudy& study, study::DealIndex& index,
                               int direction) {
  const bool has_rows = index.update(study);
  if (!has_rows || index.is_sorting()) ui.keep_drawing();
  return has_rows ? index.neighbour(direction) : std::nullopt;
}

}  // namespace

void draw_tabs(Ui& ui, SpeedStudy& study) {
  const std::array tabs{Choice{"why", "speed:tab_why", icon::kLightbulb},
                        Choice{"steps", "ui:tab_steps", icon::kFootprints},
                        Choice{"what-if", "speed:tab_what_if", icon::kPencil},
                        Choice{"deals", "speed:tab_deals", icon::kList},
                        Choice{"play", "speed:tab_play", icon::kSwords},
                        Choice{"check", "speed:tab_check", icon::kBug}};
  using enum study::SpeedTab;
  constexpr std::array kOrder{kWhy, kSteps, kWhatIf, kDeals, kPlay, kCheck};
  int tab = static_cast<int>(std::ranges::find(kOrder, study.tab) - kOrder.begin());
  if (!tab_bar(ui, tabs, tab)) return;
  study.tab = kOrder[tab];
  ui.navigated();
}

void draw_headline(Ui& ui, SpeedStudy& study, const Scene& scene, study::DealIndex& index,
                   bool live) {
  Rect row = ui.place({0, target_size(ui, 28)});
  if (study.size() > 1 && !live) {
    // The arrows follow the list of deals. Only a sorted or filtered one needs every deal played.
    const bool listed = study.query != study::DealQuery{};
    const auto offer = [&](const KeyedTool& tool, int direction) {
      const std::optional<int> next =
          listed ? next_listed(ui, study, index, direction) : next_by_number(study, direction);
      if (!tool_button(ui, tool, row.cut_right(target_size(ui, 26)), next.has_value())) return;
      go_to_deal(study, *next);
      ui.navigated();
    };
    offer({"next-deal", icon::kChevronDown, "ArrowDown",
           listed ? "speed:next_listed_deal" : "speed:next_deal"},
          1);
    offer({"previous-deal", icon::kChevronUp, "ArrowUp",
           listed ? "speed:previous_listed_deal" : "speed:previous_deal"},
          -1);
    row.max.x = draw_text(ui, row.point(1, 0.5F) - ImVec2(4, 0),
                          ui.say({"speed:deal_number", study.current + 1}),
                          {.size = kSmallText, .color = ui.theme.muted, .anchor = {1, 0.5F}})
                    .min.x;
  }
  draw_text(ui, row.point(0, 0.5F), ui.say(scene.result()),
            {.size = kTitleText,
             .bold = true,
             .color = scene.outcome ? player_color(ui.theme, scene.outcome->winner) : 0,
             .anchor = {0, 0.5F},
             .max_width = row.width(),
             .shrinks = true});
}

}  // namespace plyground::web::speed_view
