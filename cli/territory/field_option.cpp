#include "cli/territory/field_option.h"

#include <filesystem>

#include "cli/command.h"
#include "cli/territory/field_files.h"

namespace plyground::cli {
namespace {

using namespace territory;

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

}  // namespace

CLI::Option* add_field_option(CLI::App& command, std::string& path) {
  return command
      .add_option("--field", path,
                  "The field of an official record, or a folder in which to find it")
      ->type_name("CSV");
}

Result<MatchFile> put_on_field(MatchFile file, const std::string& path) {
  std::error_code error;
  const bool folder = std::filesystem::is_directory(path, error);
  PLY_TRY(const Match field, folder ? find_field(path, file) : load_field(path));
  Result<MatchFile> result = with_field(std::move(file), field);
  if (!result) return fail({"file:located", path, result.error().cause});
  return result;
}

}  // namespace plyground::cli
