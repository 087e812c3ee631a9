#include "plyground/study/speed/speed_study.h"

#include "plyground/speed/judge_format.h"
#include "plyground/text/json.h"

namespace plyground::study {

speed::Deal SpeedStudy::deal(int index) const {
  const auto edit = edits->find(index);
  return edit == edits->end() ? (*originals)[index] : edit->second;
}

Result<SpeedStudy> read_speed(std::string_view text) {
  PLY_TRY(speed::DealList deals, speed::read_deals(text));
  if (deals.empty()) return fail("speed:empty");
  return SpeedStudy{.originals = std::move(deals)};
}

std::string input_text(const SpeedStudy& study) {
  std::string text;
  for (int index = 0; index < study.size(); ++index) speed::append_deal(text, study.deal(index));
  text += speed::kClosingLine;
  return text;
}

std::string answer(const SpeedStudy& study) {
  std::string text;
  for (int index = 0; index < study.size(); ++index) {
    text.append(speed::verdict(speed::play(study.deal(index), study.durations).winner)) += '\n';
  }
  text.pop_back();
  return text;
}

std::vector<Message> notes(const SpeedStudy& study) {
  if (study.durations == speed::Durations{}) return {};
  const auto& [flip, right, left, draw, back] = study.durations;
  return {{"speed:other_durations", flip, right, left, draw, back}};
}

Json describe(const SpeedStudy& study) {
  return {{"deals", study.size()}, {"current", study.current + 1}, {"cursor_ms", study.cursor_ms}};
}

SpeedStudy current_deal_alone(const SpeedStudy& study) {
  speed::DealList original;
  original.push_back((*study.originals)[study.current]);
  std::map<int, speed::Deal> edits;
  if (study.edits->contains(study.current)) edits[0] = study.deal(study.current);

  SpeedStudy alone = study;
  alone.originals = std::move(original);
  alone.edits = std::move(edits);
  alone.current = 0;
  return alone;
}

}  // namespace plyground::study
