#include "web/views/invisible/steps/details.h"

#include "web/ui/labels.h"
#include "web/ui/list.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/steps/narration.h"
#include "web/views/invisible/tree/viewport.h"

namespace plyground::web::explorer {
namespace {

using namespace invisible;

constexpr float kCardRow = 23;
constexpr float kFrameRow = 21;
constexpr float kCallWidth = 132;

/// As many cards as fit, the top one first, after a label.
void draw_cards(const Scene& scene, Rect row, const Message& label,
                std::span<const StackedCard> cards) {
  constexpr float kLabelWidth = 56;
  Ui& ui = scene.ui;
  draw_text(ui, row.cut_left(kLabelWidth).point(0, 0.5F), ui.say(label),
            {11, false, ui.theme.muted, kLeftMiddle, kLabelWidth - 2, true});
  if (cards.empty())
    draw_text(ui, row.point(0, 0.5F), "–", {.color = ui.theme.muted, .anchor = kLeftMiddle});
  for (const StackedCard& card : cards) {
    const MoveChip chip(scene, card.owner, card.card);
    if (chip.size().x + kPadding > row.width()) {
      draw_text(ui, row.point(0, 0.5F), "…", {.color = ui.theme.muted, .anchor = kLeftMiddle});
      return;
    }
    const Rect place = Rect::around(row.cut_left(chip.size().x).centre(), chip.size());
    chip.draw(place);
    if (card.is_blocked())
      ui.paint().AddLine(place.point(0, 0.8F), place.point(1, 0.2F), ui.theme.text, 1.5F);
    row.cut_left(3);
  }
}

void draw_key(const Scene& scene, Rect row, const Position& position, KeyParts marked) {
  Ui& ui = scene.ui;
  const auto parts = key_parts(position);
  const float width = row.width() / parts.size();
  for (int part = 0; part < std::ssize(parts); ++part) {
    const Rect box = row.cut_left(width).inset(1, 0);
    const bool lit = (marked >> part & 1) != 0;
    if (lit) ui.paint().AddRectFilled(box.min, box.max, faded(ui.theme.bad, 0.18F), 4);
    draw_text(ui, box.point(0.5F, 0.26F), ui.say(part_name(part)),
              {10, false, lit ? ui.theme.bad : ui.theme.muted, kCentred, box.width(), true});
    draw_text(ui, box.point(0.5F, 0.7F), parts[part], {13, true, lit ? ui.theme.bad : 0, kCentred});
  }
}

void draw_collision(const Scene& scene, const MemoHit& collision) {
  Ui& ui = scene.ui;
  const KeyParts differing = differing_parts(collision.stored, collision.asked);
  const TextStyle style{.size = kSmallText, .bold = true};
  paragraph(ui,
            {"steps:stored_position", collision.stored_step, signed_text(collision.stored_value)},
            style);
  draw_position(scene, collision.stored, differing);
  paragraph(ui, {"steps:asked_position", signed_text(collision.true_value)}, style);
  draw_position(scene, collision.asked, differing);
}

void draw_frame_row(const Scene& scene, const Moment& moment, const Frame& frame, Rect row) {
  Ui& ui = scene.ui;
  std::string call;
  for (const std::string& part : key_parts(frame.position))
    call += (call.empty() ? "value(" : ", ") + part;
  const Rect name = draw_text(ui, row.point(0, 0.5F), call + ')',
                              {11.5F, false, scene.color_of(frame.position.mover), kLeftMiddle});
  std::string state = frame.best ? signed_text(*frame.best) : "";
  if (moment.is(Algorithm::kAlphaBeta)) {
    state = '[' + limit_text(frame.window.alpha) + ", " + limit_text(frame.window.beta) + ']';
  }
  draw_text(ui, row.point(1, 0.5F), state,
            {11.5F, true, 0, kRightMiddle, row.max.x - name.max.x - 2, true});
  if (ui.pointing_at(row)) {
    ui.explain(
        row, {"steps:then", tell_position(frame.position), Message("steps:tip_open", frame.step)});
  }
}

}  // namespace

const char* part_name(int part) {
  constexpr std::array kNames{"steps:part_used1", "steps:part_used2", "steps:part_height",
                              "steps:part_mover", "steps:part_passes"};
  return kNames[part];
}

void draw_position(const Scene& scene, const Position& position, KeyParts marked) {
  constexpr float kKeyRow = 34;
  Ui& ui = scene.ui;
  const Decks& decks = scene.analysis.decks();
  Rect rect = ui.place({0, kKeyRow + 3 * kCardRow + kPadding});
  ui.output.prose += ui.say(tell_position(position)) + '\n';
  ui.paint().AddRect(rect.min, rect.max, ui.theme.line, kControlRounding);
  rect = rect.inset(kGap - 2);
  draw_key(scene, rect.cut_top(kKeyRow), position, marked);
  rect.cut_top(2);
  for (const Player player : kPlayers) {
    std::vector<StackedCard> left;
    for (int index = position.used[player]; index < sizes(decks)[player]; ++index) {
      left.push_back({player, index, decks[player][index]});
    }
    draw_cards(scene, rect.cut_top(kCardRow), {"steps:deck", number_of(player)}, left);
  }
  std::vector<StackedCard> stack = stack_of(decks, position);
  std::ranges::reverse(stack);
  draw_cards(scene, rect.cut_top(kCardRow), "steps:stack", stack);
}

// Only the order of the two matters, so the line is not to scale.
void draw_window_line(const Scene& scene, const Window& window) {
  Ui& ui = scene.ui;
  const bool open = window.alpha < window.beta;
  caption(ui, open ? "steps:window_open" : "steps:window_closed");
  const Rect rect = ui.place({0, 46}).inset(kGap, 0);
  const float apart = window.alpha == window.beta ? 0 : open ? 0.2F : -0.2F;
  const float alpha = window.alpha == -Window::kInfinity ? 0 : 0.5F - apart;
  const float beta = window.beta == Window::kInfinity ? 1 : 0.5F + apart;
  ui.paint().AddRectFilled(rect.point(std::min(alpha, beta), 0.33F),
                           rect.point(std::max(alpha, beta), 0.67F),
                           faded(open ? ui.theme.good : ui.theme.bad, 0.22F), 3);
  const auto draw_ray = [&](Player player, float from, float to, float down,
                            const std::string& text) {
    const Color color = scene.color_of(player);
    ui.paint().AddLine(rect.point(from, down), rect.point(to, down), color, 2);
    ui.paint().AddCircleFilled(rect.point(from, down), 4, color);
    draw_text(ui, rect.point(from, to == 1 ? 0 : 1), text,
              {kSmallText, true, color, {from, 1 - to}});
  };
  draw_ray(Player::kFirst, alpha, 1, 0.42F, "α " + limit_text(window.alpha));
  draw_ray(Player::kSecond, beta, 0, 0.58F, "β " + limit_text(window.beta));
}

float call_stack_width(const Scene& scene, const Moment& moment) {
  const float value = node_width_for(scene);
  return kCallWidth + 4 * kGap + (moment.is(Algorithm::kAlphaBeta) ? 2 * value - 3 * kGap : value);
}

void draw_stack_or_collision(const Scene& scene, const Moment& moment, float height) {
  if (moment.collides()) return draw_collision(scene, *moment.hit);
  Ui& ui = scene.ui;
  const std::vector<Frame>& stack = moment.search->stack;
  const int depth = std::ssize(stack);
  Rect rect = ui.place({0, height});
  const Rect head = rect.cut_top(kFrameRow).inset(kGap, 0);
  const Message label("steps:call_stack", depth);
  draw_text(ui, head.point(0, 0.5F), ui.say(label),
            {kSmallText, true, ui.theme.muted, kLeftMiddle});
  draw_text(ui, head.point(1, 0.5F), moment.is(Algorithm::kAlphaBeta) ? "[α, β]" : "best",
            {11, false, ui.theme.muted, kRightMiddle});
  const std::optional<int> chosen =
      list(ui, "call-stack", rect, {label, depth, depth - 1, kFrameRow},
           [&](int index, const Rect& row) { draw_frame_row(scene, moment, stack[index], row); });
  if (chosen) seek_step(scene, stack[*chosen].step);
}

}  // namespace plyground::web::explorer
