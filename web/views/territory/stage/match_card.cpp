#include "web/views/territory/stage/match_card.h"

#include "plyground/study/territory/match_summary.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/labels.h"
#include "web/views/territory/stage/legend.h"

namespace plyground::web {

void MatchCard::draw(Scene& scene) {
  Ui& ui = scene.ui;
  if (!shows_key_) {
    const std::vector<Message> lines = study::match_summary(scene.analysis());
    paragraph(ui, lines[0], {.bold = true});
    caption(ui, {"ui:two_lines", lines[1], lines[2]});
  }
  {
    const Row row(ui);
    if (button(ui, "show-key", "board:show_key", {.on = shows_key_})) shows_key_ = !shows_key_;
    if (button(ui, "show-text", "board:show_text")) ui.host.send({.topic = "show-input"});
    const bool offers_game = scene.record().has_field &&
                             scene.study.tab == study::TerritoryTab::kMoves && !ui.question &&
                             !shows_key_;
    if (offers_game && button(ui, "play-a-bot", "board:play_a_bot",
                              {.icon = icon::kSwords, .look = ButtonStyle::Look::kPrimary})) {
      scene.attempt(study::play_a_bot(scene.study));
      ui.sheet.uncover_picture();
    }
  }
  if (shows_key_) draw_legend(ui);
}

}  // namespace plyground::web
