#include "plyground/api/failure_study.h"

#include "plyground/invisible/format.h"
#include "plyground/speed/stress/diagnosis.h"

namespace plyground::api {
namespace {

template <typename Misreading>
std::vector<ReadingOf<Misreading>> suspected_readings(const stress::Counterexample& found) {
  std::vector<ReadingOf<Misreading>> readings;
  for (const stress::SuspectReading& suspect : found.readings) {
    ReadingOf<Misreading>& reading = readings.emplace_back();
    for (const auto& each : suspect.mistakes)
      reading = reading.with(static_cast<Misreading>(each.misreading));
  }
  return readings;
}

study::SpeedStudy speed_failure(const stress::Counterexample& found, bool searched) {
  study::SpeedStudy study = *study::read_speed(found.input);
  if (found.judgement.answers.empty()) return study;
  const std::vector<speed::Reading> suspects = suspected_readings<speed::Misreading>(found);
  std::optional<speed::Reading> reading;
  if (suspects.size() == 1) reading = suspects.front();
  speed::Printout printout;
  for (const stress::AnswerCode answer : found.judgement.answers)
    printout.winners.emplace_back(static_cast<speed::Robot>(answer));
  study.printout = std::move(printout);
  if (searched) study.stress_summary = {found.diagnosed, suspects};
  study.tab = study::SpeedTab::kCheck;
  study.current = static_cast<int>(found.judgement.first_wrong);
  study.cursor_ms = deciding_moment_ms(study.deal(study.current), reading);
  if (reading) study.misreading = id(*reading);
  return study;
}

study::InvisibleStudy::StressSummary::Kind summary_kind(const stress::Counterexample& found) {
  using enum study::InvisibleStudy::StressSummary::Kind;
  switch (found.judgement.verdict) {
    case stress::Verdict::kWrongFormat:
      return kWrongFormat;
    case stress::Verdict::kCrash:
    case stress::Verdict::kTooMuchMemory:
      return kCrash;
    case stress::Verdict::kHang:
      return kHang;
    case stress::Verdict::kFlood:
      return kFlood;
    default:
      return found.diagnosed ? kDiagnosed : kUndiagnosed;
  }
}

study::InvisibleStudy invisible_failure(const stress::Counterexample& found, bool searched) {
  const invisible::Solution solution(*invisible::read_decks(found.input));
  study::InvisibleStudy study(solution);
  // The output may be right, and so there is only the case to show.
  if (found.judgement.verdict == stress::Verdict::kUndefined) return study;
  std::optional<invisible::Points> answer;
  if (!found.judgement.answers.empty()) answer = found.judgement.answers.front();
  if (answer && !searched) {
    std::ignore = study.compare(solution, std::to_string(*answer), std::nullopt);
  } else {
    study.report(solution, answer,
                 {summary_kind(found), suspected_readings<invisible::Misreading>(found)});
  }
  return study;
}

}  // namespace

study::Study failure_study(const stress::Settings& settings, const stress::Counterexample& found) {
  // A single run concludes nothing, so its output is shown as a pasted one would be.
  const bool searched = !settings.only_input;
  if (settings.game == stress::Game::kSpeed) return speed_failure(found, searched);
  return invisible_failure(found, searched);
}

}  // namespace plyground::api
