#include "plyground/study/link/bits.h"

#include <gtest/gtest.h>

#include "plyground/base/checksum.h"
#include "plyground/study/link/envelope.h"

namespace plyground::study {
namespace {

TEST(Bits, EveryCodeReadsBack) {
  BitWriter out;
  for (int bound = 1; bound <= 40; ++bound) {
    for (int value = 0; value < bound; ++value) out.below(value, bound);
  }
  for (int shift = 0; shift <= 61; ++shift) out.signed_number(-(std::int64_t{1} << shift));
  out.text("城 a");

  BitReader in(out.bytes());
  for (int bound = 1; bound <= 40; ++bound) {
    for (int value = 0; value < bound; ++value) ASSERT_EQ(in.below(bound), value);
  }
  for (int shift = 0; shift <= 61; ++shift) {
    ASSERT_EQ(in.signed_number(std::int64_t{1} << 61), -(std::int64_t{1} << shift));
  }
  EXPECT_FALSE(in.finished());
  EXPECT_EQ(in.text(5), "城 a");
  EXPECT_TRUE(in.finished());
}

TEST(Bits, ACountThatTheRestCannotHoldIsAFault) {
  BitWriter out;
  out.number(1'000'000);
  BitReader in(out.bytes());
  EXPECT_EQ(in.count(2'000'000), 0);
  EXPECT_FALSE(in.ok());
}

TEST(Bits, TextIsItsLengthAndThenItsBytesAtAnyOffset) {
  const std::string text = "城 a";
  for (int offset = 0; offset < 8; ++offset) {
    BitWriter out;
    out.bits(0x55, offset);
    BitWriter plain = out;
    out.text(text);
    plain.number(std::ssize(text));
    for (const unsigned char byte : text) plain.bits(byte, 8);
    EXPECT_EQ(out.bytes(), plain.bytes());

    const std::string cut = out.bytes().substr(0, out.bytes().size() - 1);
    for (const std::string& bytes : {out.bytes(), cut}) {
      BitReader in(bytes);
      in.bits(offset);
      EXPECT_EQ(in.text(5), bytes == cut ? "" : text);
      EXPECT_EQ(in.finished(), bytes != cut);
    }
  }
}

TEST(Bits, TextMustBeUtf8) {
  BitWriter out;
  out.text("\xff");
  BitReader in(out.bytes());
  EXPECT_EQ(in.text(10), "");
  EXPECT_FALSE(in.ok());
}

TEST(Base64url, MatchesTheStandardAndTakesOnlyOneSpelling) {
  EXPECT_EQ(to_base64url("fooba"), "Zm9vYmE");
  EXPECT_EQ(to_base64url("\xfb\xff"), "-_8");
  EXPECT_EQ(from_base64url("Zm9vYmE"), "fooba");
  for (const char* text : {"Zm9vYmF", "Zm9vA", "Zm9vYmE=", "+/8"})
    EXPECT_FALSE(from_base64url(text));
}

TEST(Crc32, GivesTheStandardCheckValue) { EXPECT_EQ(crc32("123456789"), 0xcbf43926); }

}  // namespace
}  // namespace plyground::study
