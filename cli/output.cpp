#include "cli/output.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include <unistd.h>

#include "language/catalogue.h"

namespace plyground::cli {
namespace {

const Catalogue& catalogue() {
  const char* setting = std::getenv("PLYGROUND_LANG");
  const bool japanese = setting != nullptr && std::string_view(setting).starts_with("ja");
  return Catalogue::of(japanese ? Language::kJapanese : Language::kEnglish);
}

bool write(std::FILE* file, std::string_view text) {
  return text.empty() || std::fwrite(text.data(), 1, text.size(), file) == text.size();
}

bool write_whole(const std::string& path, std::string_view contents) {
  std::FILE* file = std::fopen(path.c_str(), "wbe");
  if (file == nullptr) return false;
  // EINVAL comes from what is no disk, and so has nothing to sync.
  const bool written = write(file, contents) && std::fflush(file) == 0 &&
                       (fsync(fileno(file)) == 0 || errno == EINVAL);
  return std::fclose(file) == 0 && written;
}

bool replace(const std::string& path, std::string_view contents) {
  const std::string draft = path + ".part";
  if (write_whole(draft, contents) && std::rename(draft.c_str(), path.c_str()) == 0) return true;
  const int reason = errno;
  std::remove(draft.c_str());
  errno = reason;
  return false;
}

}  // namespace

std::string say(const Message& message) { return catalogue()(message); }

void print(std::string_view text) { write(stdout, text); }

Result<void> flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return {};
  return fail({"file:unwritable", "stdout", std::strerror(errno)});
}

void print_status(const Message& message) { write(stderr, say(message) + '\n'); }

void print_note(const Message& note) { print_status({"file:note", note}); }

void print_error(const Error& error) {
  write(stderr, "plyground: " + catalogue().describe(error) + '\n');
}

Result<void> write_file(const std::string& path, std::string_view contents) {
  namespace fs = std::filesystem;
  // Renaming would put a file in the place of a symbolic link, a pipe or a device.
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(path, missing);
  const bool in_place = fs::exists(status) && !fs::is_regular_file(status);
  if (in_place ? write_whole(path, contents) : replace(path, contents)) return {};
  return fail({"file:unwritable", path, std::strerror(errno)});
}

}  // namespace plyground::cli
