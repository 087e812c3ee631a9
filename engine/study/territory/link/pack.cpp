#include <algorithm>

#include "plyground/study/territory/link/board_codes.h"
#include "plyground/study/territory/link/match_code.h"
#include "plyground/study/territory/territory_study.h"
#include "plyground/territory/bots/roster.h"

namespace plyground::study {

using namespace territory;

namespace {

// Tags 40 to 59 belong to the plan and the review.
constexpr Tag kMatchesTag = 1;
constexpr Tag kTabTag = 2;
constexpr Tag kSelectionTag = 3;
constexpr Tag kOrdersTag = 4;
constexpr Tag kSeatingTag = 5;
constexpr Tag kEditorTag = 6;
constexpr Tag kSpeedTag = 7;
constexpr Tag kHideIntentionsTag = 8;
constexpr Tag kShowRecordedTag = 9;

constexpr int kMaxSpeedPercent = 10'000;

template <typename Enum>
void write_choice(BitWriter& out, Enum choice) {
  out.number(static_cast<int>(choice));
}

/// As a number rather than in the fewest bits, so that a later version can add choices.
template <typename Enum>
Enum read_choice(BitReader& in, int choices) {
  return static_cast<Enum>(in.number(choices - 1));
}

void write_matches(BitWriter& out, const TerritoryStudy& study) {
  out.number(std::ssize(study.matches) - 1);
  out.below(study.current, std::ssize(study.matches));
  for (const Analysis& analysis : study.matches) write_analysis(out, analysis);
}

void read_matches(BitReader& in, TerritoryStudy& study) {
  const int count = 1 + in.count(kMaxStudyMatches - 1);
  study.current = in.below(count);
  int frames_left = kMaxStudyFrames;
  while (std::ssize(study.matches) < count && in.ok()) {
    study.matches.push_back(read_analysis(in, frames_left));
    frames_left -= std::ssize(study.matches.back().record->frames);
  }
}

void write_seating(BitWriter& out, const Field& field, const Seating& seating) {
  for (const Team team : kTeams) {
    out.text(seating.bots[team]);
    const Tasks& tasks = (*seating.tasks)[team];
    for (const Bitboard* cells : {&tasks.build, &tasks.demolish, &tasks.ring}) {
      write_cells(out, field, *cells);
    }
  }
}

Seating read_seating(BitReader& in, const Field& field) {
  std::array<std::string, 2> bots;
  std::array<Tasks, 2> tasks;
  for (const Team team : kTeams) {
    bots[team] = in.text(kMaxNameBytes);
    in.require(bots[team].empty() ||
               std::ranges::count(bot_profiles(), bots[team], &BotProfile::name) != 0);
    for (Bitboard* cells : {&tasks[team].build, &tasks[team].demolish, &tasks[team].ring}) {
      *cells = read_cells(in, field);
    }
  }
  return {bots, tasks};
}

void write_editor(BitWriter& out, const Editor& editor) {
  write_choice(out, editor.brush.paint);
  out.below(editor.brush.team, 2);
  write_choice(out, editor.brush.mirror);
  out.number(editor.seed);
  out.flag(editor.draft.has_value());
  if (!editor.draft) return;
  const Draft& draft = **editor.draft;
  write_terrain(out, draft.field);
  out.below(draft.turn_limit - 1, kMaxTurns);
  out.below(draft.first, 2);
  for (const auto* layer : {&draft.masons, &draft.walls, &draft.territory}) {
    for (const Bitboard& cells : *layer) write_cells(out, draft.field, cells);
  }
}

Editor read_editor(BitReader& in) {
  Editor editor;
  editor.brush.paint = read_choice<Paint>(in, kPaints);
  editor.brush.team = in.below(2);
  editor.brush.mirror = read_choice<Mirror>(in, kMirrors);
  editor.seed = static_cast<int>(in.number(kMaxFieldSeed));
  if (!in.flag()) return editor;
  Draft draft{read_terrain(in)};
  draft.turn_limit = 1 + in.below(kMaxTurns);
  draft.first = in.below(2);
  for (auto* layer : {&draft.masons, &draft.walls, &draft.territory}) {
    for (Bitboard& cells : *layer) cells = read_cells(in, draft.field);
  }
  editor.draft = draft;
  return editor;
}

int mason_count(const TerritoryStudy& study) {
  return study.analysis().record->match.start.mason_count;
}

}  // namespace

Sections pack(const TerritoryStudy& study) {
  const Field& field = field_of(study.analysis());
  Sections sections;
  const auto section = [&](Tag tag, bool in_use, auto write) {
    if (in_use) write_section(sections, tag, write);
  };
  section(kMatchesTag, true, [&](BitWriter& out) { write_matches(out, study); });
  section(kTabTag, study.tab != TerritoryTab::kMoves,
          [&](BitWriter& out) { write_choice(out, study.tab); });
  section(kSelectionTag, study.selected.has_value(),
          [&](BitWriter& out) { write_cell(out, field, *study.selected); });
  section(kOrdersTag, study.tool != Tool::kMove || study.pending != Orders{}, [&](BitWriter& out) {
    write_choice(out, study.tool);
    write_orders(out, study.pending, mason_count(study));
  });
  section(kSeatingTag, study.seating != Seating{},
          [&](BitWriter& out) { write_seating(out, field, study.seating); });
  section(kEditorTag, study.editor != Editor{},
          [&](BitWriter& out) { write_editor(out, study.editor); });
  section(kSpeedTag, study.speed_percent != kNormalTerritorySpeed,
          [&](BitWriter& out) { out.number(study.speed_percent - 1); });
  section(kHideIntentionsTag, !study.show_intentions, [](BitWriter&) {});
  section(kShowRecordedTag, study.show_recorded, [](BitWriter&) {});
  pack_plan_settings(study.plan, sections);
  pack_review_settings(study.review, sections);
  return sections;
}

Result<TerritoryStudy> unpack_territory(Sections sections) {
  TerritoryStudy study;
  SectionReader link(std::move(sections));
  link.required(kMatchesTag, [&](BitReader& in) { read_matches(in, study); });
  link.optional(kTabTag,
                [&](BitReader& in) { study.tab = read_choice<TerritoryTab>(in, kTerritoryTabs); });
  link.optional(kSelectionTag,
                [&](BitReader& in) { study.selected = read_cell(in, field_of(study.analysis())); });
  link.optional(kOrdersTag, [&](BitReader& in) {
    study.tool = read_choice<Tool>(in, kTools);
    study.pending = read_orders(in, mason_count(study));
  });
  link.optional(kSeatingTag, [&](BitReader& in) {
    study.seating = read_seating(in, field_of(study.analysis()));
  });
  link.optional(kEditorTag, [&](BitReader& in) { study.editor = read_editor(in); });
  link.optional(kSpeedTag, [&](BitReader& in) {
    study.speed_percent = 1 + static_cast<int>(in.number(kMaxSpeedPercent - 1));
  });
  link.optional(kHideIntentionsTag, [&](BitReader&) { study.show_intentions = false; });
  link.optional(kShowRecordedTag, [&](BitReader&) { study.show_recorded = true; });
  study.plan = unpack_plan_settings(link);
  study.review = unpack_review_settings(link);
  PLY_CHECK(link.finish());
  return study;
}

}  // namespace plyground::study
