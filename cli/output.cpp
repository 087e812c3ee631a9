#include "cli/output.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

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
  const std::string draft = path + ".part";
  std::FILE* file = std::fopen(draft.c_str(), "wbe");
  bool written = file != nullptr;
  if (written) {
    written = write(file, contents) && std::fflush(file) == 0 && fsync(fileno(file)) == 0;
    written = std::fclose(file) == 0 && written && std::rename(draft.c_str(), path.c_str()) == 0;
  }
  if (written) return {};
  const std::string reason = std::strerror(errno);
  std::remove(draft.c_str());
  return fail({"file:unwritable", path, reason});
}

}  // namespace plyground::cli
