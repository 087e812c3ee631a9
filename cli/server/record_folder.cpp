#include "cli/server/record_folder.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include <fcntl.h>

#include "cli/process/descriptor.h"
#include "plyground/text/scanner.h"

namespace plyground::cli::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kMaxRun = 1'000'000'000;

std::string file_name(int id, std::int64_t run) {
  return "match-" + std::to_string(id) + (run == 1 ? "" : '-' + std::to_string(run)) + ".json";
}

std::string path_of(const std::string& folder, int id, std::int64_t run) {
  return (fs::path(folder) / file_name(id, run)).lexically_normal().string();
}

/// 0 if there has been none.
std::int64_t latest_run(const std::string& folder, int id) {
  std::int64_t latest = 0;
  std::error_code missing;
  for (const fs::path& file : fs::directory_iterator(folder, missing)) {
    const std::string stem = file.stem().string();
    const std::int64_t suffix = parse_integer(stem.substr(stem.rfind('-') + 1)).value_or(1);
    for (const std::int64_t run : {std::int64_t{1}, std::min(suffix, kMaxRun)}) {
      if (file.filename() == file_name(id, run)) latest = std::max(latest, run);
    }
  }
  return latest;
}

}  // namespace

Result<std::string> claim_record_path(const std::string& folder, int id) {
  std::error_code shows_below;
  fs::create_directories(folder, shows_below);
  for (std::int64_t run = latest_run(folder, id) + 1;; ++run) {
    std::string path = path_of(folder, id, run);
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR));
    if (file.is_open()) return path;
    if (errno != EEXIST) return fail({"server:cannot_save", path, std::strerror(errno)});
  }
}

std::optional<std::string> latest_record_path(const std::string& folder, int id) {
  const std::int64_t run = latest_run(folder, id);
  return run == 0 ? std::nullopt : std::optional(path_of(folder, id, run));
}

std::string tokens_path(const std::string& record_path) {
  return fs::path(record_path).replace_extension(".tokens").string();
}

}  // namespace plyground::cli::server
