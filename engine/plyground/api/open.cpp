#include "plyground/api/open.h"

#include <algorithm>
#include <cassert>
#include <iterator>

#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/territory/formats/divergence.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/formats/settings.h"
#include "plyground/territory/validate.h"
#include "plyground/text/json.h"

namespace plyground::api {
namespace {

using namespace territory;

template <typename T>
Result<T> named(const Source& source, Result<T> result) {
  if (!result) return std::unexpected(in_file(source.name, std::move(result).error()));
  return result;
}

/// Calls `read` with a Territory file's text, or with that of the match which a link shows.
template <typename Read>
auto read_text(const Source& source, Read read) -> decltype(read(source.text)) {
  if (!study::looks_like_link(source.text)) return named(source, read(source.text));
  PLY_TRY(const study::Study saved, open_link(source, study::Game::kTerritory));
  return named(source, read(study::input_text(saved)));
}

/// What `put_on(source, field)` makes of the given field, or of the only one in a folder that fits.
template <typename T, typename PutOn>
Result<T> on_field(const OpenOptions& options, PutOn put_on) {
  const auto read_one = [](const Source& source) { return read_text(source, read_field_file); };
  if (options.folder.empty()) {
    assert(options.fields.size() == 1);
    PLY_TRY(const FieldFile field, read_one(options.fields.front()));
    return put_on(options.fields.front(), field);
  }
  Result<T> found = fail({"territory:no_field_in_folder", options.folder});
  FieldFile found_field;
  std::string_view found_name;
  for (const Source& source : options.fields) {
    const Result<FieldFile> field = read_one(source);
    if (!field) continue;
    Result<T> placed = put_on(source, *field);
    if (!placed) continue;
    if (found && found_field != *field) {
      return fail({"territory:fields_in_folder", found_name, source.name});
    }
    found = std::move(placed);
    found_field = *field;
    found_name = source.name;
  }
  return found;
}

bool gives_field(const OpenOptions& options) {
  return !options.fields.empty() || !options.folder.empty();
}

std::string list_ids(const MatchFile& file) {
  std::string ids;
  for (const Record& record : file.records)
    ids += (ids.empty() ? "" : ", ") + std::to_string(record.id);
  return ids;
}

Result<MatchFile> keep_match(MatchFile file, std::optional<int> id) {
  if (!id) return file;
  const auto chosen = std::ranges::find(file.records, *id, &Record::id);
  if (chosen == file.records.end()) return fail({"territory:no_such_match", *id, list_ids(file)});
  file.records = {*chosen};
  return file;
}

/// A file of logs alone, which can be read only on its field.
Result<MatchFile> read_logs(const Source& source, const OpenOptions& options) {
  if (!gives_field(options)) return fail("territory:logs_need_field");
  PLY_TRY(MatchFile file, on_field<MatchFile>(options, [&](const Source&, const FieldFile& field) {
            return named(source, read_match_file(source.text, field));
          }));
  return keep_match(std::move(file), options.match_id);
}

Result<MatchFile> read_on_field(const Source& source, const OpenOptions& options) {
  bool only_logs = false;
  Result<MatchFile> alone = read_text(source, [&](std::string_view text) {
    Result<MatchFile> file = read_match_file(text);
    only_logs = !file && file.error().cause.kind == kLogsNeedField;
    return file;
  });
  if (only_logs) return read_logs(source, options);
  PLY_TRY(MatchFile file, std::move(alone));
  PLY_TRY(file, keep_match(std::move(file), options.match_id));
  if (!gives_field(options)) return file;
  return on_field<MatchFile>(options, [&](const Source& from, const FieldFile& field) {
    return named(from, with_field(file, field.start, field.stated));
  });
}

/// The settings come before any study, as they decide whether a record keeps to the rules.
Result<MatchFile> read_matches(const Source& source, const OpenOptions& options) {
  PLY_TRY(MatchFile file, read_on_field(source, options));
  PLY_CHECK(supply(file, options.settings));
  return file;
}

Result<study::Study> complete(study::TerritoryStudy saved, const OpenOptions& options) {
  const auto put_on = [&](const Source& from, const FieldFile&) -> Result<study::TerritoryStudy> {
    study::TerritoryStudy placed = saved;
    PLY_CHECK(read_text(from, [&](std::string_view text) { return supply_field(placed, text); }));
    return placed;
  };
  if (gives_field(options)) {
    PLY_TRY(saved, on_field<study::TerritoryStudy>(options, put_on));
  }
  if (options.settings != Settings{}) PLY_CHECK(supply_settings(saved, options.settings));
  return saved;
}

}  // namespace

Error in_file(std::string_view name, Error error) {
  if (name.empty()) return error;
  const Location where = error.where;
  if (where.line == 0) return {{"file:located", name, error.cause}};
  return {{"file:located", name, Message("text:located", where.line, where.column, error.cause)}};
}

Result<study::Study> open_study(const Source& source, const OpenOptions& options) {
  if (!study::looks_like_link(source.text) && looks_like_territory(source.text)) {
    PLY_TRY(MatchFile file, read_matches(source, options));
    return study::study_of_file(std::move(file));
  }
  PLY_TRY(study::Study loaded, named(source, study::read_study(source.text)));
  if (auto* match = std::get_if<study::TerritoryStudy>(&loaded)) {
    PLY_TRY(study::Study completed, complete(std::move(*match), options));
    completed.lesson = loaded.lesson;
    return completed;
  }
  if (gives_field(options)) return fail("study:needless_field");
  if (options.settings != Settings{}) return fail("study:needless_settings");
  return loaded;
}

Result<study::Study> open_link(const Source& link, study::Game game) {
  PLY_TRY(study::Study saved, named(link, study::read_link(link.text)));
  if (game_of(saved) == game) return saved;
  return std::unexpected(
      in_file(link.name, {{"link:other_game", name_of(game_of(saved)), name_of(game)}}));
}

Result<std::string> link_to(const study::Study& study, std::string_view address) {
  if (lacks_field(study)) return fail("study:needs_field");
  return write_link(study, address);
}

bool asks_for_field(const Error& error) {
  return error.cause.kind == "study:needs_field" || error.cause.kind == kLogsNeedField;
}

Result<MatchAtTurn> open_match(const Source& source, const OpenOptions& options,
                               std::optional<int> turn, MissingField missing_field) {
  PLY_TRY(MatchFile file, read_matches(source, options));
  MatchAtTurn match;
  if (file.records.size() > 1) {
    match.notes.emplace_back("territory:several_matches", file.records.size(), list_ids(file));
  }
  const Record& record = match.record = std::move(file.records.front());
  if (!record.has_field && missing_field == MissingField::kRefuse) return fail("study:needs_field");
  const int played = static_cast<int>(record.match.turns.size());
  const int wanted = turn.value_or(played);
  if (wanted < 0 || wanted > played) return fail({"territory:no_such_turn", wanted, played});

  if (record.has_field) {
    match.position = position_after(record.match, wanted);
    match.scores = scores_of(record.match.field, match.position);
  } else {
    match.position = recorded_position(record, wanted);
    match.scores = record.frames[wanted].scores;
  }
  std::ranges::move(assumptions(record), std::back_inserter(match.notes));
  std::ranges::move(contest_notes(record.match), std::back_inserter(match.notes));
  return match;
}

Json replay_json(const MatchAtTurn& match, const std::function<std::string(const Message&)>& say) {
  const Record& record = match.record;
  const Field& field = record.match.field;
  Json report;
  report["turn"] = match.position.turn;
  report["board"]["structures"] = record.has_field ? structures_json(field) : Json();
  report["board"].update(grids_json(field, to_board(match.position)));
  report["scores"] = scores_json(match.scores);
  add_assumed(report, record);
  if (const std::optional<Divergence> divergence = first_divergence(record)) {
    Json& place = report["departure"];
    place["turn"] = divergence->turn;
    if (divergence->cell) place["cell"] = cell_json(*divergence->cell);
    place["what"] = say(divergence->what);
    place["rule"] = say(divergence->rule);
  }
  return report;
}

}  // namespace plyground::api
