#include "web/views/speed/table/card_table.h"

#include "web/ui/icons.h"
#include "web/ui/text.h"
#include "web/views/speed/table/felt.h"
#include "web/views/speed/table/flight.h"
#include "web/views/speed/table/nameplate.h"

namespace plyground::web::speed_view {
namespace {

/// The table at one time, drawn part by part.
class Picture {
 public:
  Picture(Ui& ui, const Rect& felt, const Scene& scene, float time_ms)
      : ui_(ui),
        places_(felt),
        scene_(scene),
        time_ms_(std::min(time_ms, static_cast<float>(scene.timeline.end_ms))),
        now_ms_(static_cast<int>(time_ms_)),
        table_(table_at(scene.trace, now_ms_)),
        roomy_(places_.nameplate(Robot::kA).width() > kRoomyNameplate) {}

  void draw() {
    for (const Robot robot : speed::kRobots) {
      draw_nameplate(ui_, places_.nameplate(robot), scene_, robot, table_.seats[robot].unplayed,
                     now_ms_);
      draw_deck(robot);
      draw_hand(robot);
      draw_pile(robot);
      draw_pile_label(robot);
    }
    for (const Robot robot : speed::kRobots) {
      draw_flight(ui_, places_, scene_, table_.seats[robot], time_ms_);
    }
    for (const Robot robot : speed::kRobots) draw_deck_count(robot);
    draw_news();
  }

 private:
  void draw_deck(Robot robot) {
    constexpr int kCardsInALayer = 5;
    const Rect place = places_.deck(robot);
    const std::vector<Card>& deck = table_.seats[robot].deck;
    const auto count = static_cast<int>(deck.size());
    draw_card_place(ui_, place);
    Pose pose{.centre = place.centre(),
              .size = place.size(),
              .face_up = 0,
              .back = player_color(Theme::of(false), robot)};
    for (int drawn = 0; drawn < count; drawn += kCardsInALayer) {
      pose.centre =
          place.centre() + ImVec2(0.2F, 0.3F) * static_cast<float>(count - 1 - drawn) * 0.8F;
      if (drawn + kCardsInALayer >= count) pose.centre = place.centre();
      draw_playing_card(ui_, {}, pose);
    }

    if (!ui_.pointing_at(place)) return;
    ui_.explain(place, count == 0 ? Message("speed:tip_no_deck", name(robot))
                       : scene_.duel
                           ? Message("speed:tip_hidden_deck", name(robot), count)
                           : Message("speed:tip_deck", name(robot), count, card_label(deck[0])));
  }

  void draw_deck_count(Robot robot) {
    const std::size_t count = table_.seats[robot].deck.size();
    const Rect place = places_.deck(robot);
    if (count > 0)
      draw_token(ui_, place.centre(), place.width() * 0.22F, std::to_string(count), kChalk);
  }

  bool fits_pile(Card card, Robot pile) const {
    return !table_.piles[pile].empty() && fits(card, table_.piles[pile].back());
  }

  void draw_hand(Robot robot) {
    for (int slot = 0; slot < speed::kHandSize; ++slot) {
      const Rect place = places_.slot(robot, slot);
      draw_card_place(ui_, place);
      const std::optional<Card> card = table_.seats[robot].hand[slot];
      if (!card) continue;
      const bool right = fits_pile(*card, robot);
      const bool left = fits_pile(*card, other(robot));
      draw_playing_card(ui_, *card,
                        {.centre = place.centre(),
                         .size = place.size(),
                         .outline = right || left ? on_felt().highlight : 0});
      if (right || left) {
        const Robot pile = right ? robot : other(robot);
        const char* arrow = right && left       ? icon::kArrowLeftRight
                            : pile == Robot::kA ? icon::kArrowRight
                                                : icon::kArrowLeft;
        const Rect token =
            draw_token(ui_, place.point(0.5F, robot == Robot::kA ? -0.02F : 1.02F),
                       std::max(7.0F, place.width() * 0.125F), arrow, on_felt().highlight);
        if (ui_.probing()) ui_.mark("fits/" + name(*card), token);
      }
      if (!ui_.pointing_at(place)) continue;
      const char* kind = right && left ? "speed:tip_fits_both"
                         : right       ? "speed:tip_fits_right"
                         : left        ? "speed:tip_fits_left"
                                       : "speed:tip_fits_neither";
      ui_.explain(place, {kind, card_label(*card), name(robot)});
    }
  }

  void draw_pile(Robot robot) {
    constexpr std::size_t kCardsShown = 3;
    const Rect place = places_.pile(robot);
    const std::span<const Card> pile = table_.piles[robot];
    draw_card_place(ui_, place);
    ui_.mark(robot == Robot::kA ? "pile/A" : "pile/B", place);
    for (const Card card : pile.last(std::min(pile.size(), kCardsShown))) {
      draw_playing_card(ui_, card, {place.centre(), place.size(), resting_angle(card)});
    }
    if (ui_.pointing_at(place))
      ui_.explain(place, {"speed:tip_pile", name(robot), name(other(robot))});
  }

  void draw_pile_label(Robot robot) {
    const Rect room = places_.beside_pile(robot);
    const float near_side = robot == Robot::kA ? 0 : 1;
    const ImVec2 at = room.point(near_side, 0.5F);
    draw_text(ui_, at, ui_.say({"speed:pile", name(robot)}),
              {.size = roomy_ ? kBodyText : kSmallText,
               .bold = true,
               .color = kChalk,
               .anchor = {near_side, 1}});
    if (table_.piles[robot].empty()) return;
    const int rank = table_.piles[robot].back().rank();
    const Message takes("speed:pile_takes", rank_label((rank + speed::kRanks - 1) % speed::kRanks),
                        rank_label((rank + 1) % speed::kRanks));
    draw_text(ui_, at + ImVec2(0, 2), ui_.say(takes),
              {.size = kSmallText, .color = kFaintChalk, .anchor = {near_side, 0}});
  }

  /// The win, a race just decided, or a dead end, announced beside the piles.
  void draw_news() {
    const speed::Bar* job = scene_.job_at(Robot::kA, now_ms_);
    if (job == nullptr) {
      const Robot winner = scene_.outcome->winner;
      const bool you = scene_.duel && winner == Robot::kA;
      announce(winner, icon::kTrophy,
               you ? "speed:news_you_win" : Message("speed:news_win", name(winner)),
               player_color(on_felt(), winner), scene_.why_won());
      return;
    }
    if (job->start.action == Action::kFlip && job->start.time_ms > 0) {
      announce(Robot::kA, icon::kBan, "speed:dead_end", kChalk, scene_.reasons[job->event].front());
    }
    for (const Robot robot : speed::kRobots) {
      const speed::Bar& bar = *scene_.job_at(robot, now_ms_);
      if (bar.start.action != Action::kReturn) continue;
      const speed::Race& race = *scene_.timeline.race_of(bar);
      const char* kind = race.margin_ms == 0 ? "speed:news_tie" : "speed:news_race";
      announce(race.pile, icon::kZap, {kind, name(other(robot)), race.margin_ms},
               on_felt().highlight, scene_.why(race));
    }
  }

  void announce(Robot side, const char* glyph, const Message& news, Color color,
                const Message& why) {
    constexpr float kPileLabelWidth = 100;
    Rect room = places_.beside_pile(side);
    if (roomy_)
      side == Robot::kA ? room.cut_left(kPileLabelWidth) : room.cut_right(kPileLabelWidth);
    const Rect banner = draw_banner(ui_, room.point(0.5F, roomy_ ? 0.5F : 0.02F),
                                    glyph + (' ' + ui_.say(news)), color, roomy_ ? 14 : 11);
    if (ui_.pointing_at(banner)) ui_.explain(banner, why);
  }

  Ui& ui_;
  Places places_;
  const Scene& scene_;
  float time_ms_;
  int now_ms_;
  speed::Table table_;
  bool roomy_;
};

}  // namespace

void draw_table(Ui& ui, const Rect& rect, const Scene& scene, float time_ms) {
  draw_felt(ui, rect);
  Picture(ui, rect, scene, time_ms).draw();
}

}  // namespace plyground::web::speed_view
