#include "web/views/speed/table/deck_editor.h"

#include <cmath>

#include "plyground/speed/what_if.h"
#include "plyground/study/speed/operations.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/surface.h"
#include "web/ui/text.h"
#include "web/views/speed/table/card_art.h"
#include "web/views/speed/table/felt.h"

namespace plyground::web::speed_view {
namespace {

using Group = DeckEditor::Group;

constexpr std::array<std::optional<Robot>, 3> kOwners{Robot::kB, Robot::kA, std::nullopt};
constexpr float kHeadingHeight = 22;
constexpr float kCardShare = 0.86F;   // of its cell's width
constexpr float kCellAspect = 0.76F;  // width over height
constexpr float kUnusedScale = 0.68F;
constexpr float kWidestCell = 66;

std::vector<Card> cards_of(const speed::Deal& deal, std::optional<Robot> owner) {
  if (!owner) return unused_cards(deal);
  return {deal.deck(*owner).begin(), deal.deck(*owner).end()};
}

/// Stacks the groups from the top of `room`, each with a place for one card more.
std::array<Group, 3> stack_groups(const Rect& room, const speed::Deal& deal, int columns) {
  std::array<Group, 3> groups;
  float top = room.min.y;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    Group& group = groups[at];
    group.owner = kOwners[at];
    group.columns = group.owner ? columns : static_cast<int>(columns / kUnusedScale);
    const int count = group.owner ? deal.counts[*group.owner] : speed::kPackSize - deal.size();
    const int rows = count / group.columns + 1;
    const float width = room.width() / group.columns;
    group.cell = {width, width / kCellAspect};
    group.heading = Rect::at({room.min.x, top}, {room.width(), kHeadingHeight});
    group.area = Rect::at(group.heading.point(0, 1), {room.width(), group.cell.y * rows});
    top = group.area.max.y;
  }
  return groups;
}

/// The largest cards that fit, with the height that is left shared out between the groups.
std::array<Group, 3> arrange(const Rect& room, const speed::Deal& deal) {
  int columns = std::max(1, static_cast<int>(std::ceil(room.width() / kWidestCell)));
  while (columns < speed::kPackSize &&
         stack_groups(room, deal, columns).back().area.max.y > room.max.y) {
    ++columns;
  }
  std::array<Group, 3> groups = stack_groups(room, deal, columns);
  const ImVec2 gap{0, std::max(0.0F, room.max.y - groups.back().area.max.y) / groups.size()};
  for (ImVec2 shift = gap / 2; Group& group : groups) {
    for (Rect* part : {&group.heading, &group.area}) *part = {part->min + shift, part->max + shift};
    shift += gap;
  }
  return groups;
}

Message title_of(const Group& group, int count) {
  return group.owner ? Message("speed:cards_of", name(*group.owner), count)
                     : Message("speed:unused_cards", count);
}

/// The title, and a tray under the four cards that start in the hand.
void draw_ground(Ui& ui, const Group& group, int count) {
  const Color color = group.owner ? player_color(on_felt(), *group.owner) : kFaintChalk;
  draw_text(ui, group.heading.point(0, 0.5F) + ImVec2(3, 0), ui.say(title_of(group, count)),
            {.size = kSmallText,
             .bold = true,
             .color = mix(color, kChalk, 0.45F),
             .anchor = {0, 0.5F},
             .max_width = group.heading.width()});
  if (group.owner) {
    const ImVec2 size = group.cell * ImVec2(std::min(group.columns, speed::kHandSize), 1);
    ui.paint().AddRectFilled(group.area.min, group.area.min + size, faded(color, 0.4F),
                             kControlRounding);
  }
  draw_card_place(ui, group.place(count));
}

Message tip_for(const Group& group, Card card, int index) {
  if (!group.owner) return {"speed:tip_unused", card_label(card)};
  if (index < speed::kHandSize) return {"speed:tip_dealt", card_label(card), name(*group.owner)};
  return {"speed:tip_in_deck", card_label(card), name(*group.owner), index - speed::kHandSize + 1};
}

void draw_swaps(Ui& ui, const Group& group, SpeedStudy& study, const std::vector<int>& swaps) {
  const speed::Deal deal = study.deal(study.current);
  const int first = group.owner == Robot::kA ? 0 : deal.counts[Robot::kA];
  for (const int swap : swaps) {
    if (swap < first || swap >= first + deal.counts[*group.owner]) continue;
    const Rect left = group.place(swap - first);
    const ImVec2 at{left.centre().x + group.cell.x / 2, left.point(0, 0.86F).y};
    const Rect token = draw_token(ui, at, std::clamp(group.cell.x * 0.2F, 6.5F, 11.0F),
                                  icon::kArrowLeftRight, on_felt().highlight);
    const Gesture gesture =
        surface(ui, "swap-mark/" + std::to_string(swap), token, {.drags = false});
    show_hand(gesture);
    if (gesture.hovered) {
      ui.explain(token, {"speed:tip_swap", card_label(deal.cards[swap]),
                         card_label(deal.cards[swap + 1])});
    }
    if (gesture.clicked) edit_deal(study, with_neighbours_swapped(deal, swap));
  }
}

}  // namespace

Rect Group::place(int index) const {
  const int row = index / columns;
  const ImVec2 centre = area.min + cell * ImVec2(index % columns + 0.5F, row + 0.5F);
  const float width = std::round(cell.x * kCardShare);
  return Rect::around(centre, {width, std::round(width / kCardAspect)});
}

int Group::index_at(ImVec2 point) const {
  const ImVec2 cells = (point - area.min) / cell;
  const auto clamped = [](float value, int count) {
    return static_cast<int>(std::clamp(value, 0.0F, count - 1.0F));
  };
  return clamped(cells.y, speed::kPackSize) * columns + clamped(cells.x, columns);
}

void DeckEditor::draw(Ui& ui, const Rect& rect, SpeedStudy& study, const std::vector<int>& swaps) {
  draw_felt(ui, rect);
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_.reset();
  if (!dragged_) groups_ = arrange(rect.inset(kPadding, kGap), study.deal(study.current));
  for (const Group& group : groups_) draw_group(ui, group, study);
  if (!dragged_) {
    for (const Group& group : groups_) {
      if (group.owner) draw_swaps(ui, group, study, swaps);
    }
    return;
  }

  const ImVec2 pointer = ImGui::GetMousePos();
  if (!ImGui::IsMousePosValid()) return;
  drop_at(pointer, study);
  shown_at_[dragged_->strength] = pointer;
  draw_playing_card(ui, *dragged_,
                    {.centre = pointer,
                     .size = groups_[0].place(0).size(),
                     .angle = 0.06F,
                     .lift = 1,
                     .outline = on_felt().accent});
}

void DeckEditor::draw_group(Ui& ui, const Group& group, SpeedStudy& study) {
  const std::vector<Card> cards = cards_of(study.deal(study.current), group.owner);
  const auto count = static_cast<int>(cards.size());
  draw_ground(ui, group, count);

  const auto picked = static_cast<int>(std::ranges::find(cards, study.picked_card) - cards.begin());
  const int position = picked == count ? -1 : picked;
  const std::string_view key =
      ui.expose({group.owner ? "cards/" + std::string(name(*group.owner)) : "cards/unused",
                 ui.say(title_of(group, count)),
                 {group.heading.min, group.area.max},
                 Control::Role::kSlider,
                 count > 0,
                 std::max(position, 0) + 1,
                 1,
                 std::max(count, 1)});
  if (const int next = key.empty() ? position : adjusted(position, {0, count - 1}, key);
      next != position) {
    study.picked_card = cards[next];
    ui.navigated();
  }

  for (int index = 0; const Card card : cards) {
    const Rect place = group.place(index++);
    const Gesture gesture = surface(ui, "card/" + name(card), place);
    show_hand(gesture);
    if (gesture.pressed) {
      study.picked_card = card;
      ui.navigated();
    }
    if (gesture.dragging) dragged_ = card;
    if (card == dragged_) {
      draw_card_place(ui, place);
      continue;
    }
    if (gesture.hovered && !gesture.held) ui.explain(place, tip_for(group, card, index - 1));
    std::optional<ImVec2>& shown = shown_at_[card.strength];
    if (!shown) shown = place.centre();
    ui.approach(shown->x, place.centre().x);
    ui.approach(shown->y, place.centre().y);
    const bool is_picked = card == study.picked_card;
    draw_playing_card(ui, card,
                      {.centre = *shown,
                       .size = place.size(),
                       .outline = is_picked ? on_felt().accent : 0,
                       .dimmed = group.owner || is_picked || gesture.hovered ? 0 : 0.35F});
  }
}

// The deal changes during the drag, so that the result can be watched before letting go.
void DeckEditor::drop_at(ImVec2 point, SpeedStudy& study) const {
  const Group* target = &groups_.front();
  for (const Group& group : groups_) {
    if (point.y >= group.heading.min.y) target = &group;
  }
  const speed::Deal deal = study.deal(study.current);
  const std::optional<speed::Deal> changed =
      target->owner ? with_card_at(deal, *dragged_, *target->owner, target->index_at(point))
                    : without_card(deal, *dragged_);
  if (changed) edit_deal(study, *changed);
}

}  // namespace plyground::web::speed_view
