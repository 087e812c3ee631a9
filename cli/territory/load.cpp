#include "cli/territory/load.h"

#include <algorithm>
#include <filesystem>

#include "cli/command.h"
#include "cli/input.h"
#include "cli/output.h"
#include "plyground/study/link/envelope.h"
#include "plyground/study/link/link.h"
#include "plyground/territory/formats/read.h"
#include "plyground/territory/validate.h"

namespace plyground::cli {
namespace {

using namespace territory;

Result<Match> load_field(const std::string& path) {
  PLY_TRY(const Input input, Input::read(path));
  return input.named(read_field(input.text()));
}

std::vector<std::string> csv_files_in(const std::string& folder) {
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path extension = entry.path().extension();
    if (extension == ".csv" || extension == ".CSV") paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Result<Match> find_field(const std::string& folder, const MatchFile& file) {
  std::optional<Match> found;
  std::string found_path;
  for (const std::string& path : csv_files_in(folder)) {
    const Result<Match> field = load_field(path);
    if (!field || !with_field(file, *field)) continue;
    if (found && *found != *field) return fail({"territory:fields_in_folder", found_path, path});
    found = *field;
    found_path = path;
  }
  if (!found) return fail({"territory:no_field_in_folder", folder});
  return *found;
}

Result<MatchFile> put_on_field(MatchFile file, const std::string& path) {
  std::error_code error;
  const bool folder = std::filesystem::is_directory(path, error);
  PLY_TRY(const Match field, folder ? find_field(path, file) : load_field(path));
  Result<MatchFile> result = with_field(std::move(file), field);
  if (!result) return fail({"file:located", path, result.error().cause});
  return result;
}

std::string list_ids(const MatchFile& file) {
  std::string ids;
  for (const Record& record : file.records)
    ids += (ids.empty() ? "" : ", ") + std::to_string(record.id);
  return ids;
}

/// A saved study stands for the line that it shows.
Result<MatchFile> read_match_or_link(std::string_view text) {
  if (!study::looks_like_link(text)) return read_match_file(text);
  PLY_TRY(const study::Study saved, study::read_link(text));
  if (study::game_of(saved) != study::Game::kTerritory)
    return fail({"territory:link_of_another_game"});
  return read_match_file(study::input_text(saved));
}

Result<MatchFile> load_file(const MatchArguments& arguments) {
  if (arguments.field_path == "-" && (arguments.path.empty() || arguments.path == "-")) {
    return fail({"territory:one_standard_input"});
  }
  PLY_TRY(const Input input, Input::read(arguments.path));
  PLY_TRY(MatchFile file, input.named(read_match_or_link(input.text())));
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
  command
      .add_option("--field", arguments.field_path,
                  "The field of an official record, or a folder in which to find it")
      ->type_name("CSV");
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
