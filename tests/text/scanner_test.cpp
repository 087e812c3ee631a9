#include "plyground/text/scanner.h"

#include <limits>

#include <gtest/gtest.h>

namespace plyground {
namespace {

std::string words_of(std::string_view text) {
  Scanner scanner(text);
  std::string words;
  while (!scanner.peek().empty()) words.append(scanner.next()).append("|");
  return words;
}

TEST(Scanner, ReadsTextAsPeopleSaveAndTypeIt) {
  for (const char* text :
       {"2 -1\nSA", "\ufeff2\t-1\r\n\r\nSA\r\n", "２　−１\rＳＡ", "2\u00a0ー1 SA\x1a",
        "```text\n2 -1\nSA\n```\n", "## Sample Input 1\n2 -1\nSA", "入力例１\n2 -1\nSA",
        "**Input:**\n~~~\n2 -1\nSA\n~~~", "入力例 1 Copy\n2 -1 SA"}) {
    EXPECT_EQ(words_of(text), "2|-1|SA|") << text;
  }
}

TEST(Scanner, KeepsDataThatSharesALineWithAHeadingOrFence) {
  EXPECT_EQ(words_of("Input 2 2"), "Input|2|2|");
  EXPECT_EQ(words_of("Input: 2"), "Input:|2|");
  EXPECT_EQ(words_of("```2 2"), "```2|2|");
}

TEST(Scanner, LocatesWordsAsInTheOriginal) {
  Scanner scanner("\xef\xbb\xbf入力例\r\n１２　あ x\n\n");
  EXPECT_EQ(scanner.locate(scanner.next()), (Location{2, 1}));
  EXPECT_EQ(scanner.locate(scanner.next()), (Location{2, 4}));
  EXPECT_FALSE(scanner.at_line_end());
  EXPECT_EQ(scanner.locate(scanner.next()), (Location{2, 6}));
  EXPECT_TRUE(scanner.at_line_end());
  EXPECT_EQ(scanner.locate(scanner.next()), (Location{2, 7}));
}

TEST(TidyText, LeavesQuotedNamesAlone) {
  const TidyText tidy(R"({"チーム\"Ａ"：１})", TidyText::Keep::kQuoted);
  EXPECT_EQ(tidy.text(), R"({"チーム\"Ａ":1})");
}

TEST(ParseInteger, TakesOnlyWholeNumbersAndSaturates) {
  EXPECT_EQ(parse_integer("+007"), 7);
  EXPECT_EQ(parse_integer("-1"), -1);
  EXPECT_EQ(parse_integer("99999999999999999999"), std::numeric_limits<std::int64_t>::max());
  for (const char* word : {"", "-", "1.0", "1e3", "1,000"}) EXPECT_FALSE(parse_integer(word));
}

}  // namespace
}  // namespace plyground
