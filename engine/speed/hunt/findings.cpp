#include "plyground/speed/hunt/findings.h"

#include "plyground/speed/departure.h"
#include "plyground/speed/hunt/diagnosis.h"
#include "plyground/speed/hunt/plain_rules.h"

namespace plyground::speed {
namespace {

bool gives(Reading reading, const Claim& claim) {
  if (claim.winner && winner_under(claim.deal, reading) != claim.winner) return false;
  return claim.events.empty() || !compare(trace_under(claim.deal, reading).events, claim.events);
}

}  // namespace

Findings examine(std::span<const Claim> claims) {
  Findings findings;
  std::vector<Answer> answers;
  for (const Claim& claim : claims) {
    if (!gives({}, claim)) findings.wrong.push_back(claim.index);
    if (claim.winner) answers.push_back({claim.deal, *claim.winner});
  }
  if (findings.wrong.empty()) return findings;

  // A trace can give a misreading away though every verdict is right.
  findings.readings = diagnose(answers);
  if (findings.readings.empty()) {
    for (const Misreading misreading : all_misreadings())
      findings.readings.emplace_back(misreading);
  }
  std::erase_if(findings.readings, [claims](Reading reading) {
    return !std::ranges::all_of(claims,
                                [reading](const Claim& claim) { return gives(reading, claim); });
  });
  return findings;
}

}  // namespace plyground::speed
