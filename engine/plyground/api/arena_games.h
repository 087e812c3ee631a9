// A list of games to look through: a tournament's, or the matches of a study.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "plyground/arena/league.h"
#include "plyground/study/territory/import.h"
#include "plyground/territory/review/diagnosis.h"

namespace plyground::api {

struct JoinedResults {
  arena::Results results;
  std::vector<Message> notes;
};

/// One results file, or the parts of one tournament. It must hold a whole pair.
Result<JoinedResults> join_results(std::span<const study::NamedText> files);

/// `league_json`, with "planned_pairs" and, in "games", a row for each.
Json list_games(const arena::Results& results);

/// `standings_json` and the same rows, of the matches that have begun. Teams of one name are one
/// bot, and a game's number is its place in the study.
Json list_games(const study::TerritoryStudy& study, const arena::Translate& translate);

/// Gives each record that lacks its field the one of a FieldLibrary that fits it, if any does.
void supply_fields(study::TerritoryStudy& study, std::string_view field_library);

/// The game that a link holds, for the bot on one side: 0 if it moved first.
Result<territory::DiagnosisRequest> diagnosis_request(std::string_view link, int side,
                                                      std::string opponent);

/// Opens a game just after an example of `diagnosis_json`, with its sentence as a note and the
/// better turn as a variation.
Result<void> show_example(study::TerritoryStudy& game, std::string_view example_json);

/// The study in a link, which must be to Territory.
Result<study::TerritoryStudy> open_game(std::string_view link);

}  // namespace plyground::api
