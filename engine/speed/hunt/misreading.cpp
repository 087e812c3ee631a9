#include "plyground/speed/hunt/misreading.h"

#include <algorithm>
#include <array>

namespace plyground::speed {
namespace {

struct Entry {
  std::string_view id;
  const char* mistake;
  const char* rule;
};

/// In the order of Misreading.
constexpr auto kCatalogue = std::to_array<Entry>({
    {"no-ace-two", "hunt:no_ace_two", "hunt:no_ace_two_rule"},
    {"no-ace-king", "hunt:no_ace_king", "hunt:no_ace_king_rule"},
    {"equal-ranks-fit", "hunt:equal_ranks_fit", "hunt:equal_ranks_fit_rule"},
    {"ace-weakest", "hunt:ace_weakest", "hunt:ace_weakest_rule"},
    {"suits-reversed", "hunt:suits_reversed", "hunt:suits_reversed_rule"},
    {"strongest-first", "hunt:strongest_first", "hunt:strongest_first_rule"},
    {"rightmost-first", "hunt:rightmost_first", "hunt:rightmost_first_rule"},
    {"left-pile-first", "hunt:left_pile_first", "hunt:left_pile_first_rule"},
    {"card-before-pile", "hunt:card_before_pile", "hunt:card_before_pile_rule"},
    {"play-before-draw", "hunt:play_before_draw", "hunt:play_before_draw_rule"},
    {"instant-draw", "hunt:instant_draw", "hunt:instant_draw_rule"},
    {"times-swapped", "hunt:times_swapped", "hunt:times_swapped_rule"},
    {"tie-to-right", "hunt:tie_to_right", "hunt:tie_to_right_rule"},
    {"tie-to-stronger", "hunt:tie_to_stronger", "hunt:tie_to_stronger_rule"},
    {"tie-to-a", "hunt:tie_to_a", "hunt:tie_to_a_rule"},
    {"no-cancel", "hunt:no_cancel", "hunt:no_cancel_rule"},
    {"instant-return", "hunt:instant_return", "hunt:instant_return_rule"},
    {"return-from-start", "hunt:return_from_start", "hunt:return_from_start_rule"},
    {"return-from-arrival", "hunt:return_from_arrival", "hunt:return_from_arrival_rule"},
    {"a-skips-return", "hunt:a_skips_return", "hunt:a_skips_return_rule"},
    {"a-decides-first", "hunt:a_decides_first", "hunt:a_decides_first_rule"},
    {"flip-leftmost", "hunt:flip_leftmost", "hunt:flip_leftmost_rule"},
    {"flip-weakest", "hunt:flip_weakest", "hunt:flip_weakest_rule"},
    {"hand-slides", "hunt:hand_slides", "hunt:hand_slides_rule"},
    {"win-on-lifting", "hunt:win_on_lifting", "hunt:win_on_lifting_rule"},
    {"finish-to-weaker", "hunt:finish_to_weaker", "hunt:finish_to_weaker_rule"},
    {"finish-to-a", "hunt:finish_to_a", "hunt:finish_to_a_rule"},
});
static_assert(kCatalogue.size() == static_cast<int>(Misreading::kFinishToA) + 1);

const Entry& entry(Misreading misreading) { return kCatalogue[static_cast<int>(misreading)]; }

}  // namespace

std::vector<Misreading> all_misreadings() {
  std::vector<Misreading> all(kCatalogue.size());
  for (int index = 0; index < std::ssize(all); ++index) all[index] = static_cast<Misreading>(index);
  return all;
}

std::string_view id(Misreading misreading) { return entry(misreading).id; }

Message mistake(Misreading misreading) { return {entry(misreading).mistake}; }

Message true_rule(Misreading misreading) { return {entry(misreading).rule}; }

std::string id(Reading reading) {
  std::string ids;
  for (const Misreading misreading : reading.misreadings()) {
    ids.append(ids.empty() ? "" : "+").append(id(misreading));
  }
  return ids;
}

std::optional<Reading> find_reading(std::string_view ids) {
  Reading reading;
  while (!ids.empty()) {
    const std::string_view name = ids.substr(0, ids.find('+'));
    const auto found = std::ranges::find(kCatalogue, name, &Entry::id);
    if (found == kCatalogue.end()) return std::nullopt;
    reading = reading.with(static_cast<Misreading>(found - kCatalogue.begin()));
    ids.remove_prefix(std::min(name.size() + 1, ids.size()));
  }
  return reading;
}

}  // namespace plyground::speed
