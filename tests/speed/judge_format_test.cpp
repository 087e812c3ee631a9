#include "plyground/speed/judge_format.h"

#include <gtest/gtest.h>

#include "tests/speed/twin/samples.h"

namespace plyground::speed {
namespace {

TEST(SpeedFormat, ReadsWhatItWrites) {
  Random random(1);
  std::vector<Deal> deals(500);
  for (Deal& deal : deals) deal = test::any_deal(random);
  const DealList list = read_deals(write_deals(deals)).value();
  ASSERT_EQ(list.size(), std::ssize(deals));
  for (int index = 0; index < list.size(); ++index) ASSERT_EQ(list[index], deals[index]);
}

TEST(SpeedFormat, ReadsInputAsPeopleHaveIt) {
  const DealList clean = read_deals("2\nSX H2\n1\nDA\n0\n").value();
  for (const char* text : {
           "\ufeff2\r\nSX H2\r\n1\r\nDA\r\n0\r\n",
           "2\rSX H2\r1\rDA\r0\r",
           "2\nSX H2\n1\nDA",
           "\n\n2 \n\tSX\t H2  \n\n1\nDA\n\n0\n\n",
           "2 SX H2 1 DA 0",
           "2\nsx h2\n1\nda\n0\n",
           "2\nS10 H2\n1\nDA\n0\n",
           "2\nST H2\n1\nDA\n0\n",
           "2\n♠10 ♡2\n1\n♦️A\n0\n",
           "２\nＳＸ　Ｈ２\n１\nＤＡ\n０\n",
           "Sample Input 1\n```text\n2\nSX H2\n1\nDA\n0\n```\n",
           "入力例 1\n2\nSX H2\n1\nDA\n0\n",
       }) {
    EXPECT_EQ(read_deals(text), clean) << text;
  }
}

TEST(SpeedFormat, NamesThePlaceAndTheCauseOfAFault) {
  const std::pair<const char*, Error> faults[] = {
      {" \n", {"speed:empty"}},
      {"2\nS2 S2\n1\nH3\n", {{"speed:duplicate_card", 1, "S2"}, {2, 4}}},
      {"1\nS2\n1\nH3\n1\nSX\n2\nH3 st\n", {{"speed:duplicate_card", 2, "SX"}, {8, 4}}},
      {"3\nS2 S3\n1\nH3\n", {{"speed:missing_card", 1, "A", 3, 2}, {3, 1}}},
      {"1\nS2\n2\nH3\n", {{"speed:missing_card", 1, "B", 2, 1}, {4, 3}}},
      {"1\nS2 S3\n1\nH3\n", {{"speed:extra_card", 1, "A", 1, "S3"}, {2, 4}}},
      {"1\nS2\n1\nH3 H4\n0\n", {{"speed:extra_card", 1, "B", 1, "H4"}, {4, 4}}},
      {"1\nS1\n1\nH3\n", {{"speed:not_a_card", "S1"}, {2, 1}}},
      {"2\nS2,S3\n1\nH3\n", {{"speed:not_a_card", "S2,S3"}, {2, 1}}},
      {"1\nS22\n1\nH3\n", {{"speed:not_a_card", "S22"}, {2, 1}}},
      {"S2 S3\n", {{"speed:not_a_count", 1, "A", "S2"}, {1, 1}}},
      {"1\nS2\n", {{"speed:missing_deck", 1}, {2, 3}}},
      {"1\nS2\n0\n", {{"speed:no_cards", 1, "B"}, {3, 1}}},
      {"-1\n", {{"speed:no_cards", 1, "A"}, {1, 1}}},
      {"52\n", {{"speed:too_many_cards", 1, 52}, {1, 1}}},
      {"1\nS2\n99999999999999999999\n", {{"speed:too_many_cards", 1, 52}, {3, 1}}},
      {"1\nS2\n1\nH3\n0\n1\nS2\n", {{"speed:after_end", "1"}, {6, 1}}},
  };
  for (const auto& [text, error] : faults) {
    EXPECT_EQ(read_deals(text), std::unexpected(error)) << text;
  }
}

TEST(SpeedFormat, GeneratesValidCasesThatFollowTheSeed) {
  EXPECT_EQ(read_deals(generate_case(7, 30)).value().size(), 30);
  EXPECT_EQ(generate_case(7, 3), generate_case(7, 3));
  EXPECT_NE(generate_case(7, 3), generate_case(8, 3));
}

}  // namespace
}  // namespace plyground::speed
