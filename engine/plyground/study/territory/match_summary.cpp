#include "plyground/study/territory/match_summary.h"

#include "plyground/territory/phrases.h"

namespace plyground::study {

using namespace territory;

Message shown_name(const Record& record, Team team) {
  return record.names[team].empty() ? team_name(team) : Message("ui:verbatim", record.names[team]);
}

Message match_title(const Analysis& analysis) {
  const Record& record = *analysis.record;
  if (!analysis.file_name.empty() && record.names[0].empty() && record.names[1].empty()) {
    return {"ui:verbatim", analysis.file_name};
  }
  const Message teams{"board:versus", shown_name(record, 0), shown_name(record, 1)};
  return record.id == 0 ? teams : Message("board:numbered_match", record.id, teams);
}

std::vector<Message> match_summary(const Analysis& analysis) {
  const Record& record = *analysis.record;
  const Field& field = record.match.field;
  const Message size{"board:summary_size", field.width, field.height,
                     record.match.start.mason_count};
  const int played = last_turn(analysis);
  return {match_title(analysis),
          record.has_field ? Message("board:summary_field", size, field.castles.count()) : size,
          record.assumed.turns ? Message("board:summary_played", played)
                               : Message("board:summary_turns", played, record.match.turn_limit)};
}

}  // namespace plyground::study
