#include "web/views/speed/table/nameplate.h"

#include "web/ui/icons.h"
#include "web/ui/text.h"
#include "web/views/speed/table/felt.h"

namespace plyground::web::speed_view {
namespace {

void draw_gauge(Ui& ui, const Rect& rect, float share, Color color) {
  ui.paint().AddRectFilled(rect.min, rect.max, faded(kChalk, 0.14F), 2);
  if (share > 0) ui.paint().AddRectFilled(rect.min, rect.point(share, 1), color, 2);
}

}  // namespace

void draw_nameplate(Ui& ui, const Rect& room, const Scene& scene, Robot robot, int unplayed,
                    int time_ms) {
  const Color color = player_color(on_felt(), robot);
  const speed::Bar* job = scene.job_at(robot, time_ms);
  const bool has_won = job == nullptr && scene.outcome->winner == robot;
  const std::string left = ui.say({"speed:cards_left", unplayed});
  if (ui.pointing_at(room))
    ui.explain(room, job != nullptr ? scene.why(*job, time_ms) : scene.why_won());
  if (room.width() <= kRoomyNameplate) {
    const Rect token =
        draw_token(ui, room.point(0.5F, 0.33F), 14, has_won ? icon::kTrophy : name(robot), color);
    draw_text(ui, token.point(0.5F, 1.15F), left,
              {.size = 11, .color = kChalk, .anchor = {0.5F, 0}});
    return;
  }

  Rect plate = Rect::around(room.centre(), {std::min(room.width(), 200.0F), 68});
  ui.paint().AddRectFilled(plate.min, plate.max, faded(rgb(0), 0.22F), kCardRounding);
  plate = plate.inset(10, 9);
  draw_gauge(ui, plate.cut_bottom(4), static_cast<float>(unplayed) / scene.trace.deal.counts[robot],
             color);
  plate.cut_bottom(kGap);
  // On a narrow plate the token shares the first line, and the deed has all of the second.
  constexpr float kWidthForLargeToken = 150;
  const bool wide = plate.width() >= kWidthForLargeToken;
  Rect line = plate;
  draw_token(ui, wide ? line.cut_left(32).centre() : line.cut_left(20).point(0.5F, 0.22F),
             wide ? 16 : 10, name(robot), color);
  line.cut_left(wide ? kGap : 5);
  if (wide) plate = line;
  const Rect count = draw_text(ui, plate.point(1, 0.25F), left,
                               {.size = 11.5F, .color = kFaintChalk, .anchor = {1, 0.5F}});
  const TextStyle title{.bold = true, .color = kChalk, .anchor = {0, 0.5F}};
  const std::string who = ui.say(player_name(robot, scene.duel));
  if (line.min.x + text_size(ui, who, title).x < count.min.x)
    draw_text(ui, line.point(0, 0.25F), who, title);
  if (job == nullptr && !has_won) return;
  draw_text(ui, plate.point(0, 0.78F),
            ui.say(deed(has_won ? scene.trace.events.back() : job->start)),
            {.size = 12.5F,
             .color = kFaintChalk,
             .anchor = {0, 0.5F},
             .max_width = plate.width(),
             .shrinks = true});
}

}  // namespace plyground::web::speed_view
