#include "plyground/study/speed/speed_study.h"

#include <algorithm>

#include "plyground/speed/batch.h"
#include "plyground/speed/judge_format.h"

namespace plyground::study {
namespace {

Message compare_with_sample(const SpeedStudy& study) {
  const std::vector<speed::Robot>& winners = *study.sample_output;
  if (std::ssize(winners) != study.size()) {
    return {"speed:sample_length", winners.size(), study.size()};
  }
  for (int index = 0; index < study.size(); ++index) {
    if (play(study.deal(index), study.durations).winner != winners[index]) {
      return {"speed:sample_differs", index + 1, name(winners[index])};
    }
  }
  return "speed:sample_agrees";
}

}  // namespace

speed::Deal SpeedStudy::deal(int index) const {
  const auto edit = edits->find(index);
  return edit == edits->end() ? (*originals)[index] : edit->second;
}

const PlayedDuel* SpeedStudy::duel() const {
  for (const Shared<PlayedDuel>& played : duels) {
    if (played->index == current && played->on_table) return &*played;
  }
  return nullptr;
}

speed::Trace SpeedStudy::trace() const {
  return duel() != nullptr ? duel()->trace() : speed::trace(deal(current), durations);
}

Result<SpeedStudy> read_speed(std::string_view text) {
  PLY_TRY(speed::DealList deals, speed::read_deals(text));
  if (deals.empty()) return fail("speed:empty");
  PLY_TRY(std::vector<speed::Robot> sample_output, speed::read_sample_output(text));
  return SpeedStudy{.originals = std::move(deals), .sample_output = std::move(sample_output)};
}

int count_work(const SpeedStudy& study) {
  const auto duels = static_cast<int>(study.duels.size());
  if (!study.printout) return duels;
  for (int index = 0; index < study.size(); ++index) {
    if (!study.printout->of(index).empty()) return duels + 1;
  }
  return duels;
}

std::string input_text(const SpeedStudy& study) {
  std::string text;
  for (int index = 0; index < study.size(); ++index) speed::append_deal(text, study.deal(index));
  text += speed::kClosingLine;
  return text;
}

std::string answer(const SpeedStudy& study) { return answer(study, 0, study.size()); }

std::string answer(const SpeedStudy& study, int first, int count) {
  std::string text;
  speed::Batch batch(study.durations, [&text](const speed::Outcome& outcome) {
    if (!text.empty()) text += '\n';
    text += speed::answer_line(outcome.winner);
  });
  for (int index = first; index < study.size() && index - first < count; ++index) {
    batch.add(study.deal(index));
  }
  batch.finish();
  return text;
}

std::vector<Message> notes(const SpeedStudy& study) {
  std::vector<Message> found;
  if (study.durations != speed::Durations{}) {
    const auto& [flip, right, left, draw, back] = study.durations;
    found.emplace_back("speed:other_durations", flip, right, left, draw, back);
  }
  if (!study.sample_output->empty()) found.push_back(compare_with_sample(study));
  return found;
}

SpeedStudy current_deal_alone(const SpeedStudy& study) {
  SpeedStudy alone = study;
  alone.current = 0;

  speed::DealList original;
  original.push_back((*study.originals)[study.current]);
  alone.originals = std::move(original);

  std::map<int, speed::Deal> edits;
  if (study.edits->contains(study.current)) edits[0] = study.deal(study.current);
  alone.edits = std::move(edits);

  alone.sample_output = {};
  if (std::ssize(*study.sample_output) == study.size()) {
    alone.sample_output = std::vector{(*study.sample_output)[study.current]};
  }

  alone.duels.clear();
  for (const Shared<PlayedDuel>& duel : study.duels) {
    if (duel->index != study.current) continue;
    alone.duels.push_back(duel.with([](PlayedDuel& moved) { moved.index = 0; }));
  }

  alone.set_aside = study.set_aside.with([&alone](std::vector<SetAsideOutput>& outputs) {
    std::erase_if(outputs, [&alone](const SetAsideOutput& output) {
      return output.deal != (*alone.originals)[0];
    });
  });
  if (study.printout) {
    alone.printout = speed::Printout{.winners = {std::nullopt}};
    alone.printout->set(0, study.printout->of(study.current));
  }
  return alone;
}

}  // namespace plyground::study
