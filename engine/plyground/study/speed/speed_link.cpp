// The sections of a link to a Speed study; docs/speed.md gives their layout.

#include <limits>
#include <set>

#include "plyground/speed/steps/steps.h"
#include "plyground/speed/trace.h"
#include "plyground/study/speed/deal_codec.h"
#include "plyground/study/speed/deals_apart.h"
#include "plyground/study/speed/event_codec.h"

namespace plyground::study {
namespace {

using speed::Card;
using speed::kLatestTimeMs;
using speed::kPackSize;
using speed::Robot;

enum SpeedTag : Tag {
  kDeals = 1,
  kCursor = 2,
  kEdits = 3,
  kDurations = 4,
  kView = 5,
  kQuery = 6,
  kHandicap = 7,
  kCurrentDuel = 8,  // only read: kDuels holds this and more
  kPrintout = 9,
  kDuels = 10,
  kSetAside = 11,
  kStressSummary = 12,
  kSampleOutput = 13,
  kPrintoutApart = 14,    // only in a link that leaves the output out
  kPrintoutChanges = 15,  // likewise
  kStep = 20,
};

constexpr int kAnyCount = std::numeric_limits<int>::max();
constexpr int kSlowestPercent = 10;
constexpr int kFastestPercent = 800;
constexpr int kLongestMisreadingId = 64;
constexpr int kQueryKeys = static_cast<int>(DealQuery::Key::kRaces) + 1;

auto view_of(const SpeedStudy& study) {
  return std::tie(study.tab, study.speed_percent, study.window, study.selected_bar,
                  study.picked_card);
}

void write_view(BitWriter& out, const SpeedStudy& study) {
  out.number(static_cast<int>(study.tab));
  out.number(study.speed_percent);
  out.number(study.window.start_ms);
  out.number(study.window.span_ms);
  out.number(study.selected_bar.value_or(-1) + 1);
  out.number(study.picked_card ? study.picked_card->strength + 1 : 0);
}

void read_view(BitReader& in, SpeedStudy& study) {
  study.tab = static_cast<SpeedTab>(in.number(static_cast<int>(SpeedTab::kSteps)));
  study.speed_percent = read_between(in, kSlowestPercent, kFastestPercent);
  study.window.start_ms = read_between(in, 0, kLatestTimeMs);
  study.window.span_ms = read_between(in, 0, kLatestTimeMs);
  if (const int bar = read_between(in, 0, speed::kMostEventsOfADeal)) study.selected_bar = bar - 1;
  if (const int card = read_between(in, 0, kPackSize)) study.picked_card = Card::of(card - 1);
}

void write_query(BitWriter& out, const DealQuery& query) {
  out.number(static_cast<int>(query.key));
  out.flag(query.descending);
  write_winner(out, query.winner);
  out.number(query.least_races);
}

DealQuery read_query(BitReader& in) {
  return {static_cast<DealQuery::Key>(in.number(kQueryKeys - 1)), in.flag(), read_winner(in),
          read_between(in, 0, kPackSize)};
}

void write_durations(BitWriter& out, const speed::Durations& durations) {
  for (const auto field : speed::kDurationFields) out.number(durations.*field);
}

speed::Durations read_durations(BitReader& in) {
  speed::Durations durations;
  for (const auto field : speed::kDurationFields) {
    durations.*field = read_between(in, speed::kShortestJobMs, speed::kLongestJobMs);
  }
  return durations;
}

int read_handicap(BitReader& in) {
  return read_between(in, speed::kNoHandicapPercent, speed::kLargestHandicapPercent);
}

void write_duel(BitWriter& out, const speed::Duel& duel) {
  out.number(duel.handicap_percent);
  out.number(duel.played_ms);
  out.number(std::ssize(duel.orders));
  for (int time_ms = 0; const speed::Order& order : duel.orders) {
    write_time(out, time_ms, order.time_ms);
    out.below(order.card.strength, kPackSize);
    write_robot(out, order.pile);
  }
}

speed::Duel read_duel(BitReader& in) {
  speed::Duel duel{read_handicap(in), read_between(in, 0, speed::kLongestDuelMs)};
  duel.orders.resize(in.count(speed::kMostOrders));
  for (int time_ms = 0; speed::Order& order : duel.orders) {
    order = {read_time(in, time_ms), Card::of(in.below(kPackSize)), read_robot(in)};
    in.require(order.time_ms <= duel.played_ms);
  }
  return duel;
}

void write_duels(BitWriter& out, const SpeedStudy& study) {
  out.number(std::ssize(study.duels));
  for (const Shared<PlayedDuel>& duel : study.duels) {
    out.below(duel->index, study.size());
    out.flag(duel->on_table);
    const bool own_cards = duel->deal != study.deal(duel->index);
    out.flag(own_cards);
    if (own_cards) write_deal(out, duel->deal);
    const bool own_durations = duel->durations != study.durations;
    out.flag(own_durations);
    if (own_durations) write_durations(out, duel->durations);
    write_duel(out, duel->play);
  }
}

void read_duels(BitReader& in, SpeedStudy& study) {
  std::set<int> tables_in_use;
  in.require(study.duels.empty());
  for (int count = in.count(kAnyCount); count > 0 && in.ok(); --count) {
    PlayedDuel duel{.index = in.below(study.size()), .on_table = in.flag()};
    if (duel.on_table) in.require(tables_in_use.insert(duel.index).second);
    duel.deal = in.flag() ? read_deal(in) : study.deal(duel.index);
    duel.durations = in.flag() ? read_durations(in) : study.durations;
    duel.play = read_duel(in);
    study.duels.emplace_back(std::move(duel));
  }
}

/// A value for some of the deals: how many, then each one's index and value.
template <typename Value, typename Write>
void write_by_deal(BitWriter& out, const std::map<int, Value>& values, int deals, Write write) {
  out.number(std::ssize(values));
  for (const auto& [index, value] : values) {
    out.below(index, deals);
    write(out, value);
  }
}

template <typename Read>
auto read_by_deal(BitReader& in, int deals, Read read) {
  std::map<int, decltype(read(in))> values;
  for (int count = in.count(deals); count > 0 && in.ok(); --count) {
    const int index = in.below(deals);
    in.require(values.emplace(index, read(in)).second);
  }
  return values;
}

void write_printout(BitWriter& out, const SpeedStudy& study) {
  const speed::Printout printout = study.printout->whole();
  for (const std::optional<Robot> winner : printout.winners) write_winner(out, winner);
  write_by_deal(out, printout.events, study.size(), write_events);
  out.text(study.misreading);
}

void read_printout(BitReader& in, SpeedStudy& study) {
  speed::Printout printout;
  printout.winners.resize(study.size());
  for (std::optional<Robot>& winner : printout.winners) winner = read_winner(in);
  printout.events = read_by_deal(in, study.size(), read_events);
  study.printout = std::move(printout);
  study.misreading = in.text(kLongestMisreadingId);
}

void write_set_aside(BitWriter& out, const std::vector<SetAsideOutput>& outputs) {
  out.number(std::ssize(outputs));
  for (const SetAsideOutput& output : outputs) {
    write_deal(out, output.deal);
    write_deal_output(out, output.printed);
  }
}

std::vector<SetAsideOutput> read_set_aside(BitReader& in) {
  std::vector<SetAsideOutput> outputs;
  for (int count = in.count(kAnyCount); count > 0 && in.ok(); --count) {
    outputs.push_back({read_deal(in), read_deal_output(in)});
  }
  return outputs;
}

void write_stress_summary(BitWriter& out, const StressSummary& summary) {
  out.flag(summary.diagnosed);
  out.number(std::ssize(summary.suspects));
  for (const speed::Reading suspect : summary.suspects) out.text(id(suspect));
}

StressSummary read_stress_summary(BitReader& in) {
  StressSummary summary{.diagnosed = in.flag()};
  for (int count = in.count(summary.diagnosed ? kAnyCount : 0); count > 0 && in.ok(); --count) {
    const speed::Reading suspect =
        speed::find_reading(in.text(kLongestMisreadingId)).value_or(speed::Reading());
    if (in.require(suspect != speed::Reading())) summary.suspects.push_back(suspect);
  }
  return summary;
}

/// The sections on a program, which mean nothing without its output.
void read_program_sections(SectionReader& reader, SpeedStudy& study) {
  reader.optional(kPrintout, [&](BitReader& in) { read_printout(in, study); });
  reader.optional(kSetAside, [&](BitReader& in) {
    if (in.require(study.printout.has_value())) study.set_aside = read_set_aside(in);
  });
  reader.optional(kStressSummary, [&](BitReader& in) {
    if (in.require(study.printout.has_value())) study.stress_summary = read_stress_summary(in);
  });
}

}  // namespace

Sections pack(const SpeedStudy& study) {
  Sections sections = pack_without(study, {study.originals});
  write_section(sections, kDeals, [&](BitWriter& out) {
    out.number(study.size());
    for (int index = 0; index < study.size(); ++index) write_deal(out, (*study.originals)[index]);
  });
  return sections;
}

Sections pack_without(const SpeedStudy& study, const DealsApart& apart) {
  const SpeedStudy plain;
  Sections sections;
  const auto section = [&sections](Tag tag, bool in_use, auto write) {
    if (in_use) write_section(sections, tag, write);
  };
  section(kCursor, study.current != 0 || study.cursor_ms != 0, [&](BitWriter& out) {
    out.below(study.current, study.size());
    out.number(study.cursor_ms);
  });
  section(kEdits, !study.edits->empty(),
          [&](BitWriter& out) { write_by_deal(out, *study.edits, study.size(), write_deal); });
  section(kDurations, study.durations != plain.durations,
          [&](BitWriter& out) { write_durations(out, study.durations); });
  section(kView, view_of(study) != view_of(plain), [&](BitWriter& out) { write_view(out, study); });
  section(kQuery, study.query != plain.query,
          [&](BitWriter& out) { write_query(out, study.query); });
  section(kHandicap, study.handicap_percent != plain.handicap_percent,
          [&](BitWriter& out) { out.number(study.handicap_percent); });
  const bool is_apart = study.printout && study.printout->base() == apart.printout;
  section(kPrintout, study.printout && !is_apart,
          [&](BitWriter& out) { write_printout(out, study); });
  section(kPrintoutApart, is_apart, [&](BitWriter& out) { out.text(study.misreading); });
  section(kPrintoutChanges, is_apart && !study.printout->changes().empty(), [&](BitWriter& out) {
    write_by_deal(out, study.printout->changes(), study.size(), write_deal_output);
  });
  section(kDuels, !study.duels.empty(), [&](BitWriter& out) { write_duels(out, study); });
  section(kSetAside, !study.set_aside->empty(),
          [&](BitWriter& out) { write_set_aside(out, *study.set_aside); });
  section(kStressSummary, study.stress_summary.has_value(),
          [&](BitWriter& out) { write_stress_summary(out, *study.stress_summary); });
  section(kSampleOutput, !study.sample_output->empty(), [&](BitWriter& out) {
    out.number(std::ssize(*study.sample_output));
    for (const Robot winner : *study.sample_output) write_robot(out, winner);
  });
  section(kStep, study.step != 0, [&](BitWriter& out) { out.number(study.step); });
  return sections;
}

Result<SpeedStudy> unpack_speed(Sections sections) {
  const auto section = sections.extract(kDeals);
  if (section.empty()) return fail("link:damaged");
  BitReader in(section.mapped());
  speed::DealList deals;
  const int count = in.count(kAnyCount);
  while (in.require(count > 0) && deals.size() < count) deals.push_back(read_deal(in));
  if (!in.finished()) return fail("link:damaged");
  return unpack_speed(std::move(sections), {std::move(deals)});
}

Result<SpeedStudy> unpack_speed(Sections sections, DealsApart apart) {
  SpeedStudy study{.originals = std::move(apart.originals)};
  SectionReader reader(std::move(sections));
  reader.optional(kCursor, [&](BitReader& in) {
    study.current = in.below(study.size());
    study.cursor_ms = read_between(in, 0, kLatestTimeMs);
  });
  reader.optional(kEdits,
                  [&](BitReader& in) { study.edits = read_by_deal(in, study.size(), read_deal); });
  reader.optional(kDurations, [&](BitReader& in) { study.durations = read_durations(in); });
  reader.optional(kView, [&](BitReader& in) { read_view(in, study); });
  reader.optional(kQuery, [&](BitReader& in) { study.query = read_query(in); });
  reader.optional(kHandicap, [&](BitReader& in) { study.handicap_percent = read_handicap(in); });
  reader.optional(kCurrentDuel, [&](BitReader& in) {
    study.duels.emplace_back(
        PlayedDuel{study.current, true, study.deal(study.current), study.durations, read_duel(in)});
  });
  reader.optional(kDuels, [&](BitReader& in) { read_duels(in, study); });
  if (apart.printout) {
    reader.optional(kPrintoutApart, [&](BitReader& in) {
      in.require(std::ssize((*apart.printout)->winners) == study.size());
      study.printout.emplace(*apart.printout);
      study.misreading = in.text(kLongestMisreadingId);
    });
    reader.optional(kPrintoutChanges, [&](BitReader& in) {
      if (!in.require(study.printout && study.printout->size() == study.size())) return;
      for (auto& [index, output] : read_by_deal(in, study.size(), read_deal_output)) {
        study.printout->set(index, std::move(output));
      }
    });
  }
  read_program_sections(reader, study);
  reader.optional(kSampleOutput, [&](BitReader& in) {
    std::vector<Robot> winners(in.count(kAnyCount));
    for (Robot& winner : winners) winner = read_robot(in);
    study.sample_output = std::move(winners);
  });
  reader.optional(kStep, [&](BitReader& in) { study.step = read_between(in, 0, speed::kMaxStep); });
  PLY_CHECK(reader.finish());
  return study;
}

}  // namespace plyground::study
