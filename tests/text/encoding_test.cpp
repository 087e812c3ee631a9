#include "plyground/text/encoding.h"

#include <gtest/gtest.h>

#include "plyground/text/utf8.h"

namespace plyground {
namespace {

using std::string_view_literals::operator""sv;

TEST(Encoding, ReadsUtf16EitherWayRound) {
  for (const std::string_view bytes :
       {"1\0\xce\x57\x42\xd8\xb7\xdf"sv, "\0001\x57\xce\xd8\x42\xdf\xb7"sv}) {
    EXPECT_EQ(from_utf16(bytes, detect_encoding(bytes)), "1城𠮷");
  }
  for (const std::string_view bytes : {"1\0\x42\xd8"sv, "1\0\xb7\xdf"sv, "1\0002"sv}) {
    EXPECT_FALSE(from_utf16(bytes, Encoding::kUtf16LittleEndian));
  }
}

TEST(Encoding, TellsUtf8FromWhatOnlyResemblesIt) {
  EXPECT_EQ(detect_encoding("1 城 \xef\xbf\xbd"), Encoding::kUtf8);
  for (const char* bytes : {"\x8f\xe9", "\xc0\x80", "\xed\xa0\x80", "\xe5\x9f"}) {
    EXPECT_EQ(detect_encoding(bytes), Encoding::kOther) << bytes;
  }
}

TEST(Excerpt, IsShortAndCannotDriveATerminal) { EXPECT_EQ(excerpt("a\x1b[2J城城", 6), "a�[2J城…"); }

}  // namespace
}  // namespace plyground
