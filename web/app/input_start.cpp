#include "web/app/input_start.h"

#include "plyground/speed/judge_format.h"
#include "plyground/territory/formats/write.h"

namespace plyground::web {
namespace {

std::string first_deals(const study::SpeedStudy& study, std::size_t least_bytes) {
  std::string text;
  for (int index = 0; index < study.size() && text.size() < least_bytes; ++index) {
    speed::append_deal(text, study.deal(index));
  }
  return text += speed::kClosingLine;
}

std::string first_turns(const study::TerritoryStudy& study, std::size_t least_bytes) {
  constexpr int kLeastBytesOfACell = 6;  // a digit and a comma, in each of a turn's three grids
  territory::Record record = line_record(study.analysis());
  const territory::Field& field = record.match.field;
  const std::size_t turns = least_bytes / (kLeastBytesOfACell * field.width * field.height) + 1;
  if (turns >= record.match.turns.size()) return input_text(study);
  record.match.turns.resize(turns);
  if (!record.frames.empty()) record.frames.resize(turns + 1);
  return write_record(record);
}

}  // namespace

std::string input_start(const study::Study& study, std::size_t most_bytes) {
  const auto* deals = std::get_if<study::SpeedStudy>(&study);
  const auto* matches = std::get_if<study::TerritoryStudy>(&study);
  std::string text = deals != nullptr     ? first_deals(*deals, most_bytes)
                     : matches != nullptr ? first_turns(*matches, most_bytes)
                                          : input_text(study);
  if (text.size() > most_bytes) text.resize(most_bytes);
  return text;
}

}  // namespace plyground::web
