#include "plyground/study/territory/plan/review_settings.h"

#include <array>

#include "plyground/study/territory/link/board_codes.h"
#include "plyground/territory/formats/encode.h"
#include "plyground/territory/match.h"
#include "plyground/territory/plans/plan.h"
#include "plyground/text/json.h"

namespace plyground::study {

using namespace territory;

namespace {

constexpr Tag kReviewTag = 50;
constexpr Tag kBetterLineTag = 52;
constexpr Tag kRetryTag = 53;

constexpr std::array kHelpNames{"none", "hint", "solution"};
constexpr std::array kRetiredKinds{"missed_enclosure", "stoppable_enclosure", "unanswered_threat",
                                   "wasted_actions"};

int read_up_to(BitReader& in, std::int64_t limit) { return static_cast<int>(in.number(limit)); }

void add_retired(Json& data, const RetiredFindings& retired) {
  Json& hidden = data["hidden"] = Json::array();
  for (std::size_t kind = 0; kind < kRetiredKinds.size(); ++kind) {
    if ((retired.hidden >> kind & 1) != 0) hidden.push_back(kRetiredKinds[kind]);
  }
  Json& choice = data["choice"];
  if (!retired.chosen) return;
  choice["turn"] = retired.turn;
  choice["kind"] = kRetiredKinds[retired.kind];
  choice["played"] = retired.played;
}

void write_retired(BitWriter& out, const RetiredFindings& retired) {
  out.number(retired.hidden);
  out.flag(retired.chosen);
  if (!retired.chosen) return;
  for (const int number : {retired.turn, retired.kind, retired.played}) out.number(number);
}

RetiredFindings read_retired(BitReader& in) {
  RetiredFindings retired{read_up_to(in, (1 << kRetiredKinds.size()) - 1), in.flag()};
  if (!retired.chosen) return retired;
  retired.turn = read_up_to(in, kMaxTurns);
  retired.kind = read_up_to(in, kRetiredKinds.size() - 1);
  retired.played = read_up_to(in, 2 * kMaxHorizon);
  return retired;
}

void write_retry(BitWriter& out, const Retry& retry, int mason_count) {
  out.below(retry.team, 2);
  for (const int number : {retry.turn, static_cast<int>(retry.help), retry.solved}) {
    out.number(number);
  }
  out.flag(retry.tried.has_value());
  if (retry.tried) write_orders(out, *retry.tried, mason_count);
}

Retry read_retry(BitReader& in, int mason_count) {
  Retry retry{in.below(2), read_up_to(in, kMaxTurns),
              static_cast<Retry::Help>(read_up_to(in, kHelpNames.size() - 1))};
  retry.solved = read_up_to(in, retry.turn);
  if (in.flag()) retry.tried = read_orders(in, mason_count);
  return retry;
}

}  // namespace

Json describe(const ReviewSettings& settings, int mason_count) {
  Json data;
  data["requested"] = settings.requested;
  data["horizon"] = settings.horizon;
  add_retired(data, settings.retired);
  data["played"] = settings.played;
  Json& retry = data["retry"];
  if (!settings.retry) return data;
  retry["team"] = settings.retry->team + 1;
  retry["turn"] = settings.retry->turn;
  retry["help"] = kHelpNames[static_cast<int>(settings.retry->help)];
  retry["solved"] = settings.retry->solved;
  retry["tried"] =
      settings.retry->tried ? orders_json(*settings.retry->tried, mason_count) : Json();
  return data;
}

void pack_review_settings(const ReviewSettings& settings, int mason_count, Sections& sections) {
  if (settings == ReviewSettings{}) return;
  write_section(sections, kReviewTag, [&](BitWriter& out) {
    out.flag(settings.requested);
    out.number(settings.horizon - 1);
    write_retired(out, settings.retired);
  });
  if (settings.played > 0) {
    write_section(sections, kBetterLineTag, [&](BitWriter& out) { out.number(settings.played); });
  }
  if (settings.retry) {
    write_section(sections, kRetryTag,
                  [&](BitWriter& out) { write_retry(out, *settings.retry, mason_count); });
  }
}

ReviewSettings unpack_review_settings(SectionReader& link, int mason_count) {
  ReviewSettings settings;
  link.optional(kReviewTag, [&](BitReader& in) {
    settings.requested = in.flag();
    settings.horizon = 1 + read_up_to(in, kMaxHorizon - 1);
    settings.retired = read_retired(in);
  });
  link.optional(kBetterLineTag,
                [&](BitReader& in) { settings.played = read_up_to(in, 2 * kMaxHorizon); });
  link.optional(kRetryTag, [&](BitReader& in) { settings.retry = read_retry(in, mason_count); });
  return settings;
}

}  // namespace plyground::study
