#include "cli/territory/load.h"

#include <algorithm>

#include "cli/case_input.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/territory/field_option.h"
#include "plyground/territory/validate.h"

namespace plyground::cli {
namespace {

using namespace territory;

std::string list_ids(const MatchFile& file) {
  std::string ids;
  for (const Record& record : file.records)
    ids += (ids.empty() ? "" : ", ") + std::to_string(record.id);
  return ids;
}

Result<MatchFile> load_file(const MatchArguments& arguments) {
  PLY_TRY(const Input input, read_case(arguments.path, study::Game::kTerritory));
  PLY_TRY(MatchFile file, input.named(read_match_file(input.text())));
  if (const std::optional<int> id = arguments.match_id) {
    const auto chosen = std::ranges::find(file.records, *id, &Record::id);
    if (chosen == file.records.end()) return fail({"territory:no_such_match", *id, list_ids(file)});
    file.records = {*chosen};
  }
  if (arguments.field_path.empty()) return file;
  return put_on_field(std::move(file), arguments.field_path);
}

}  // namespace

void add_match_arguments(CLI::App& command, MatchArguments& arguments) {
  add_file_argument(command, arguments.path);
  add_field_option(command, arguments.field_path);
  command.add_option("--match", arguments.match_id, "Which match of a list; by default the first")
      ->type_name("ID");
}

void add_turn_option(CLI::App& command, MatchArguments& arguments) {
  command.add_option("--turn", arguments.turn, "The position after N turns; by default the last")
      ->type_name("N");
}

Result<LoadedMatch> load_match(const MatchArguments& arguments, MissingField missing_field) {
  PLY_TRY(MatchFile file, load_file(arguments));
  Record& record = file.records.front();
  if (!record.has_field && missing_field == MissingField::kRefuse)
    return fail({"territory:needs_field"});
  const int played = static_cast<int>(record.match.turns.size());
  const int turn = arguments.turn.value_or(played);
  if (turn < 0 || turn > played) return fail({"territory:no_such_turn", turn, played});

  if (file.records.size() > 1)
    print_note({"territory:several_matches", file.records.size(), list_ids(file)});
  for (const Message& note : file_notes(file)) print_note(note);
  for (const Message& note : contest_notes(record.match)) print_note(note);
  return LoadedMatch{std::move(record), turn};
}

}  // namespace plyground::cli
