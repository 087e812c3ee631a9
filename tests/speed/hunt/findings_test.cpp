#include "plyground/speed/hunt/findings.h"

#include <gtest/gtest.h>

#include "plyground/speed/hunt/plain_rules.h"
#include "tests/speed/twin/samples.h"

namespace plyground::speed {
namespace {

std::vector<Claim> verdicts_under(Reading reading) {
  Random random(1);
  std::vector<Claim> claims(300);
  for (int index = 0; Claim& claim : claims) {
    const Deal deal = random_deal(random);
    claim = {index++, deal, winner_under(deal, reading)};
  }
  return claims;
}

TEST(SpeedFindings, ARightProgramHasNone) {
  const Findings findings = examine(verdicts_under({}));
  EXPECT_TRUE(findings.wrong.empty() && findings.readings.empty());
}

TEST(SpeedFindings, NameTheMisreadingBehindVerdicts) {
  EXPECT_EQ(examine(verdicts_under(Misreading::kNoAceTwo)).readings,
            std::vector<Reading>{Misreading::kNoAceTwo});
}

TEST(SpeedFindings, NameNoReadingForAFaultOfAnotherKind) {
  std::vector<Claim> claims = verdicts_under({});
  for (const int index : {3, 14, 159}) claims[index].winner = other(*claims[index].winner);
  const Findings findings = examine(claims);
  EXPECT_EQ(findings.wrong, (std::vector{3, 14, 159}));
  EXPECT_TRUE(findings.readings.empty());
}

TEST(SpeedFindings, ATraceGivesAMisreadingAwayThoughItsVerdictIsRight) {
  const Deal deal = test::deal_of("C4 C5 CK", "H9 H3");
  const Trace misread = trace_under(deal, Misreading::kReturnFromArrival);
  ASSERT_EQ(outcome(misread)->winner, play(deal).winner);
  const std::array claims{Claim{0, deal, play(deal).winner, misread.events}};
  EXPECT_EQ(examine(claims).readings, std::vector<Reading>{Misreading::kReturnFromArrival});
}

}  // namespace
}  // namespace plyground::speed
