#include "web/views/invisible/tree/number_key.h"

#include "web/ui/icons.h"
#include "web/views/invisible/glyphs.h"
#include "web/views/invisible/tree/node_art.h"

namespace plyground::web::explorer {
namespace {

enum class Sample { kValue, kCard, kBanked, kCost };

struct KeyEntry {
  Sample sample;
  float width;
  const char* word;
  const char* phrase;
};

constexpr std::array kKeyEntries{
    KeyEntry{Sample::kValue, 28, "steps:key_value", "steps:key_value_long"},
    KeyEntry{Sample::kCard, 20, "steps:key_card", "steps:key_card_long"},
    KeyEntry{Sample::kBanked, 18, "steps:key_banked", "steps:key_banked_long"},
    KeyEntry{Sample::kCost, 26, "steps:key_cost", "steps:key_cost_long"}};

/// Its number is a letter, so that nobody takes it for one of this game's.
void draw_sample(const Scene& scene, Sample sample, const Rect& rect) {
  Ui& ui = scene.ui;
  ImDrawList& paint = ui.paint();
  const Color player = ui.theme.player[0];
  TextStyle style{.size = 10, .bold = true, .color = player, .anchor = kCentred};
  std::string text = "+n";
  if (sample == Sample::kValue) {
    trace_node(paint, rect, {}, 0.5F);
    paint.PathStroke(player, ImDrawFlags_Closed, 1.2F);
    style.color = ui.theme.text;
  } else if (sample == Sample::kCard) {
    paint.AddRectFilled(rect.min, rect.max, faded(player, 0.1F), 3);
    paint.AddRect(rect.min, rect.max, faded(player, 0.55F), 3);
    text = "n";
  } else if (sample == Sample::kCost) {
    paint.AddRectFilled(rect.min, rect.max, ui.theme.bad, rect.height() / 2);
    style.color = ui.theme.on_accent;
    text = icon::kArrowDown + std::string("n");
  }
  draw_text(ui, rect.centre(), text, style);
}

}  // namespace

void draw_number_key(const Scene& scene, Rect row) {
  constexpr float kSampleHeight = 15;
  constexpr float kSpace = 4;
  Ui& ui = scene.ui;
  const TextStyle style{.size = 11, .color = ui.theme.muted, .anchor = kLeftMiddle};
  const auto spare = [&](const char* KeyEntry::* label) {
    float left = row.width();
    for (const KeyEntry& entry : kKeyEntries)
      left -= entry.width + kSpace + text_size(ui, ui.say(entry.*label), style).x;
    return left / (kKeyEntries.size() + 1);
  };
  const auto label = spare(&KeyEntry::phrase) >= kGap ? &KeyEntry::phrase : &KeyEntry::word;
  const float gap = spare(label);
  ui.paint().AddRectFilled(row.min, {row.max.x, row.min.y + 1}, ui.theme.line);
  ui.mark("number-key", row);
  ui.output.prose += ui.say("steps:key_note_tree") + '\n';
  if (ui.pointing_at(row)) ui.explain(row, "steps:key_note_tree");
  for (const KeyEntry& entry : kKeyEntries) {
    row.min.x += gap;
    draw_sample(scene, entry.sample,
                Rect::around(row.cut_left(entry.width).centre(), {entry.width, kSampleHeight}));
    row.cut_left(kSpace);
    row.min.x = draw_text(ui, row.point(0, 0.5F), ui.say(entry.*label), style).max.x;
  }
}

}  // namespace plyground::web::explorer
