#include "cli/shift_jis.h"

#include <array>
#include <cerrno>
#include <cstdint>

// The C library's converter. <iconv.h> would find the toolchain's GNU libiconv first, and that
// shared library is not on users' machines.
extern "C" {
void* iconv_open(const char* to, const char* from);
std::size_t iconv(void* converter, const char** in, std::size_t* in_left, char** out,
                  std::size_t* out_left);
int iconv_close(void* converter);
}

namespace plyground::cli {

std::optional<std::string> from_shift_jis(std::string_view bytes) {
  void* converter = iconv_open("UTF-8", "CP932");
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text;
  const char* in = bytes.data();
  std::size_t in_left = bytes.size();
  for (bool stopped_for_room = true; stopped_for_room;) {
    std::array<char, 1 << 14> block;
    char* out = block.data();
    std::size_t room = block.size();
    stopped_for_room = iconv(converter, &in, &in_left, &out, &room) == SIZE_MAX && errno == E2BIG;
    text.append(block.data(), out);
  }
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  return text;
}

}  // namespace plyground::cli
