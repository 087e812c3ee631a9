#include "web/views/invisible/steps/moment.h"

#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {

using namespace invisible;

Moment::Moment(const Runs& all, const Stepping& stepping) : runs(all), at(stepping) {
  if (is(Algorithm::kTable)) {
    table = runs.table().step(at.step);
    return;
  }
  search = run().step(at.step);
  if (returns(Ending::kMemoHit)) hit = run().entry_read(*search);
}

Magnitude Moment::nodes_below(const Position& from) const {
  Magnitude nodes = runs.subtrees().of(from);
  if (nodes.is_exact()) --nodes.digits;
  return nodes;
}

void seek_step(const Scene& scene, int step) {
  Stepping stepping = scene.study.stepping();
  stepping.step = step;
  scene.study.set_stepping(stepping);
}

std::string count_text(Magnitude count) {
  constexpr std::uint64_t kTooLongToRead = 1'000'000'000;
  const bool in_full = count.is_exact() && count.digits < kTooLongToRead;
  return in_full ? grouped(static_cast<std::int64_t>(count.digits)) : scientific(count);
}

std::string limit_text(Points limit) {
  if (std::abs(limit) != Window::kInfinity) return signed_text(limit);
  return limit > 0 ? "+∞" : "−∞";
}

std::string result_text(const Returned& result) {
  constexpr std::array kSigns{"", "≥ ", "≤ "};
  return kSigns[static_cast<int>(result.bound)] + signed_text(result.value);
}

std::array<std::string, kKeyPartNames.size()> key_parts(const Position& position) {
  return {grouped(position.used.first), grouped(position.used.second),
          grouped(position.stack_height), 'P' + grouped(number_of(position.mover)),
          grouped(position.empty_passes)};
}

}  // namespace plyground::web::explorer
