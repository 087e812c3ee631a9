#include "web/views/invisible/table/table.h"

#include "plyground/invisible/explain.h"
#include "plyground/invisible/format.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kHeaderHeight = 22;
constexpr float kCardGap = 4;
constexpr float kStagger = 5;  // of a stacked card toward its owner
constexpr const char* kEditDialog = "card";

void draw_player(const Scene& scene, Rect rect, Player player) {
  Ui& ui = scene.ui;
  const State& state = scene.analysis.state();
  const Color color = scene.color_of(player);
  ui.mark(player == Player::kFirst ? "player/1" : "player/2", rect);
  if (ui.pointing_at(rect)) {
    const int left = sizes(scene.analysis.decks())[player] - state.position.used[player];
    ui.explain(rect, {"invisible:player_state", number_of(player), state.banked[player], left});
  }
  draw_player_mark(scene, rect.cut_left(16).point(0.35F, 0.5F), 11, player);
  const Rect name =
      draw_text(ui, rect.point(0, 0.5F), ui.say({"invisible:player", number_of(player)}),
                {.bold = true, .color = color, .anchor = kLeftMiddle});
  const Rect score = draw_text(ui, rect.point(1, 0.5F), grouped(state.banked[player]),
                               {.size = kTitleText, .bold = true, .anchor = kRightMiddle});
  const TextStyle note{.size = kSmallText, .color = ui.theme.muted, .anchor = kRightMiddle};
  draw_text(ui, score.point(0, 0.55F) - ImVec2(6, 0), ui.say("invisible:banked"), note);
  if (state.position.mover == player && !state.position.is_over()) {
    draw_text(ui, name.point(1, 0.55F) + ImVec2(kGap, 0), ui.say("invisible:to_move"),
              {.size = kSmallText, .color = color, .anchor = kLeftMiddle});
  }
}

/// What a pass would bank, and the count toward the end as two pips.
void draw_stakes(const Scene& scene, Rect rect) {
  constexpr float kPipPitch = 13;
  Ui& ui = scene.ui;
  const Position& position = scene.analysis.state().position;
  const Rect pips = rect.cut_right(kPipPitch * kEmptyPassesToEnd);
  for (int pip = 0; pip < kEmptyPassesToEnd; ++pip) {
    const ImVec2 centre = pips.point((static_cast<float>(pip) + 0.5F) / kEmptyPassesToEnd, 0.5F);
    if (pip < position.empty_passes) ui.paint().AddCircleFilled(centre, 4.5F, ui.theme.highlight);
    ui.paint().AddCircle(centre, 4.5F, ui.theme.muted);
  }
  ui.mark("ending", pips);
  if (ui.pointing_at(pips)) ui.explain(pips, explain_ending(position));

  TextStyle style{.size = kSmallText, .color = ui.theme.muted, .anchor = kLeftMiddle};
  if (position.stack_height == 0) {
    style.anchor = kRightMiddle;
    draw_text(ui, rect.point(1, 0.5F) - ImVec2(4, 0), ui.say("invisible:passes_counted"), style);
    return;
  }
  if (ui.pointing_at(rect)) {
    ui.explain(rect, {"invisible:stakes", position.at_stake.first, position.at_stake.second});
  }
  float x = draw_text(ui, rect.point(0, 0.5F), ui.say("invisible:pass_would_bank"), style).max.x;
  for (const Player player : kPlayers) {
    draw_player_mark(scene, {x + 12, rect.centre().y}, 8, player);
    x = draw_text(ui, {x + 19, rect.centre().y}, grouped(position.at_stake[player]),
                  {.size = kSmallText,
                   .bold = true,
                   .color = scene.color_of(player),
                   .anchor = kLeftMiddle})
            .max.x;
  }
}

/// A bracket from a jammer to a card that it blocks, on the jammer's side of the stack.
void draw_block(const Scene& scene, const Rect& blocked, float jammer_x, Player jammer) {
  const bool above = jammer == Player::kFirst;
  const float edge = above ? blocked.min.y : blocked.max.y;
  const float rail = edge + (above ? -1.0F : 1.0F) * (2 * kStagger + 4);
  ImDrawList& paint = scene.ui.paint();
  paint.PathLineTo({blocked.centre().x, edge});
  paint.PathBezierQuadraticCurveTo({blocked.centre().x, rail}, {blocked.centre().x + kGap, rail});
  paint.PathLineTo({jammer_x - kGap / 2, rail});
  paint.PathBezierQuadraticCurveTo({jammer_x, rail}, {jammer_x, (rail + edge) / 2});
  paint.PathStroke(scene.color_of(jammer), 0, 1.5F);
}

}  // namespace

void Table::draw(Scene& scene, Rect rect) {
  const float margin = rect.height() < kHeight ? 1.5F : kGap / 2;
  draw_player(scene, rect.cut_top(kHeaderHeight), Player::kFirst);
  draw_deck(scene, rect.cut_top(kCardHeight + 2 * margin).inset(0, margin), Player::kFirst);
  const Rect second_header = rect.cut_bottom(kHeaderHeight);
  const Rect second_deck = rect.cut_bottom(kCardHeight + 2 * margin).inset(0, margin);
  draw_stack(scene, rect.inset(0, 1.5F * margin));
  draw_deck(scene, second_deck, Player::kSecond);
  draw_player(scene, second_header, Player::kSecond);
  take_edit(scene);
}

void Table::draw_deck(const Scene& scene, Rect row, Player owner) {
  Ui& ui = scene.ui;
  const Deck& deck = scene.analysis.decks()[owner];
  const Position& position = scene.analysis.state().position;
  const int cards = std::ssize(deck);
  const int used = position.used[owner];
  const float width = card_width(scene);
  const std::string id = "deck/" + std::to_string(number_of(owner));
  const auto [first, shown] =
      deck_pagers_[owner].page(ui, id, row, width + kCardGap, cards + 1, used);

  for (int index = first; index < first + shown; ++index) {
    const Rect rect = row.cut_left(width);
    row.cut_left(kCardGap);
    const bool exists = index < cards;
    const Message name = exists ? Message("invisible:deck_card", number_of(owner), index + 1, cards,
                                          code_of(deck[index]))
                                : Message("invisible:add_card", number_of(owner));
    const Pressable state = pressable(
        ui, {.id = id + '/' + std::to_string(index + 1), .label = ui.say(name), .rect = rect});
    if (exists) {
      const bool next = index == used && position.mover == owner && !position.is_over();
      draw_card_face(scene, rect, owner, deck[index],
                     {.spent = index < used, .raised = next || state.hovered});
    } else {
      draw_card_slot(scene, rect, icon::kPlus);
    }
    if (state.hovered) ui.explain(rect, name);
    if (!state.clicked) continue;
    editing_ = {owner, index};
    ask_text(ui, kEditDialog, {"invisible:edit_card", number_of(owner), index + 1},
             exists ? std::to_string(code_of(deck[index])) : "");
  }
}

void Table::draw_stack(const Scene& scene, Rect well) {
  Ui& ui = scene.ui;
  const Position& position = scene.analysis.state().position;
  ui.paint().AddRectFilled(well.min, well.max, faded(ui.theme.sunken, 0.6F), kControlRounding);
  Rect row = well.inset(kGap, 2);
  draw_stakes(scene, row.cut_bottom(kHeaderHeight));
  if (std::exchange(stack_height_, position.stack_height) == position.stack_height - 1)
    landing_ = 0;
  ui.approach(landing_, 1);
  row = row.inset(0, (row.height() - kCardHeight) / 2);
  if (position.stack_height == 0) {
    draw_text(ui, row.centre(), ui.say("invisible:empty_stack"),
              {.color = ui.theme.muted, .anchor = kCentred});
    return;
  }

  const std::vector<StackedCard> stack = stack_of(scene.analysis.decks(), position);
  const float width = card_width(scene);
  const float pitch = width + kCardGap;
  const auto [first, shown] =
      stack_pager_.page(ui, "stack", row, pitch, position.stack_height, position.stack_height);
  for (int height = first; height < first + shown; ++height) {
    const StackedCard& stacked = stack[height];
    const bool top = height == position.stack_height - 1;
    const float lift = kStagger + (top ? (1 - landing_) * kCardHeight : 0);
    const ImVec2 shift{static_cast<float>(height - first) * pitch,
                       stacked.owner == Player::kFirst ? -lift : lift};
    const Rect rect = Rect::at(row.min + shift, {width, kCardHeight});
    if (stacked.is_blocked()) {
      const float jammer_x =
          rect.centre().x + static_cast<float>(stacked.blocked_by - height) * pitch;
      draw_block(scene, rect, std::min(jammer_x, row.max.x), opponent(stacked.owner));
    }
    draw_card_face(scene, rect, stacked.owner, stacked.card, {.blocked = stacked.is_blocked()});
    ui.mark("stack/" + std::to_string(height + 1), rect);
    if (ui.pointing_at(rect)) ui.explain(rect, explain_card(stacked));
  }
}

void Table::take_edit(Scene& scene) const {
  typed(scene.ui, kEditDialog, [&](std::string_view text) -> Result<void> {
    PLY_TRY(scene.edited, edit_card(scene.analysis.decks(), editing_.owner, editing_.index, text));
    return {};
  });
}

}  // namespace plyground::web::explorer
