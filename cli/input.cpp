#include "cli/input.h"

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "plyground/api/open.h"
#include "plyground/text/utf8.h"

// The C library's converter. <iconv.h> would find the toolchain's GNU libiconv first, and that
// shared library is not on users' machines.
extern "C" {
void* iconv_open(const char* to, const char* from);
std::size_t iconv(void* converter, const char** in, std::size_t* in_left, char** out,
                  std::size_t* out_left);
int iconv_close(void* converter);
}

namespace plyground::cli {
namespace {

constexpr std::size_t kLimitMib = 256;
constexpr std::size_t kLimitBytes = kLimitMib << 20;
constexpr std::size_t kBytesAtStart = 4096;

#ifdef MAP_POPULATE
constexpr int kReadAtOnce = MAP_POPULATE;  // cheaper than a page fault at a time
#else
constexpr int kReadAtOnce = 0;
#endif

struct Bytes {
  std::shared_ptr<const void> storage;
  std::string_view view;
};

Bytes own(std::string text) {
  const auto storage = std::make_shared<const std::string>(std::move(text));
  return {storage, *storage};
}

Result<Bytes> read_stream(int descriptor, const std::string& name) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  while (const ssize_t count = ::read(descriptor, block.data(), block.size())) {
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) return fail({"file:unreadable", name, std::strerror(errno)});
    if (bytes.size() + count > kLimitBytes) return fail({"text:too_large", kLimitMib});
    bytes.append(block.data(), count);
  }
  return own(std::move(bytes));
}

/// Maps a regular file, because copying a large one takes as long as solving it.
Result<Bytes> read_all(int descriptor, const std::string& name) {
  struct stat status{};
  const bool whole_file = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) &&
                          lseek(descriptor, 0, SEEK_CUR) == 0;
  if (!whole_file) return read_stream(descriptor, name);
  const auto size = static_cast<std::size_t>(status.st_size);
  if (size > kLimitBytes) return fail({"text:too_large", kLimitMib});
  void* address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | kReadAtOnce, descriptor, 0);
  if (address == MAP_FAILED) return read_stream(descriptor, name);
  return Bytes{std::shared_ptr<void>(address, [size](void* mapped) { munmap(mapped, size); }),
               {static_cast<const char*>(address), size}};
}

/// Every input has ASCII near its start, which in UTF-16 has zero bytes; a few may be strays.
/// Without a byte order mark, the side on which most of them lie gives the order. Only this choice
/// is ours: uchardet, ICU, compact_enc_det, chardetng, libguess and nkf each take some short
/// Shift_JIS for another encoding.
Result<Bytes> as_utf8(Bytes bytes) {
  const std::string_view start = bytes.view.substr(0, kBytesAtStart);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t at = 0; at < start.size(); ++at) zeros[at % 2] += start[at] == '\0';
  const std::size_t all_zeros = zeros[0] + zeros[1];
  if (4 * all_zeros <= start.size() && is_utf8(bytes.view)) return bytes;
  const char* encoding = zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) encoding = "UTF-16";
  std::optional<std::string> text = to_utf8(bytes.view, all_zeros > 0 ? encoding : "CP932");
  if (!text) return fail("text:unknown_encoding");
  return own(std::move(*text));
}

/// A second reader would find it empty, and blame the input.
Result<Bytes> read_standard_input() {
  static std::atomic_flag is_taken;
  if (is_taken.test_and_set()) return fail("file:one_standard_input");
  return read_all(STDIN_FILENO, "stdin");
}

Result<Bytes> read_path(const std::string& path) {
  if (path.empty()) return read_standard_input();
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return fail({"file:unreadable", path, std::strerror(errno)});
  Result<Bytes> bytes = read_all(descriptor, path);
  close(descriptor);
  return bytes;
}

}  // namespace

Result<Input> Input::read(const std::string& path) {
  Input input;
  if (path != "-") input.path_ = path;
  PLY_TRY(Bytes bytes, read_path(input.path_));
  PLY_TRY(bytes, input.named(as_utf8(std::move(bytes))));
  input.storage_ = std::move(bytes.storage);
  input.text_ = bytes.view;
  return input;
}

Input Input::of(std::string text) {
  Bytes bytes = own(std::move(text));
  Input input;
  input.storage_ = std::move(bytes.storage);
  input.text_ = bytes.view;
  return input;
}

Error Input::named(const Error& error) const { return api::in_file(path_, error); }

std::optional<std::string> to_utf8(std::string_view bytes, const char* encoding) {
  constexpr std::size_t kMostGrowth = 3;  // of a half-width kana
  std::string text(kMostGrowth * bytes.size(), '\0');
  void* converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  const char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t room = text.size();
  iconv(converter, &in, &in_left, &out, &room);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - room);
  return text;
}

}  // namespace plyground::cli
