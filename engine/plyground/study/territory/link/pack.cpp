#include <algorithm>

#include "plyground/study/territory/link/board_codes.h"
#include "plyground/study/territory/link/match_code.h"
#include "plyground/study/territory/link/output_code.h"
#include "plyground/study/territory/link/paintwork_code.h"
#include "plyground/study/territory/territory_study.h"
#include "plyground/territory/plans/bot_profiles.h"

namespace plyground::study {

using namespace territory;

namespace {

// Tags 40 to 59 belong to the plan and the review, and 60 to the bots' output.
constexpr Tag kMatchesTag = 1;
constexpr Tag kTabTag = 2;
constexpr Tag kSelectionTag = 3;
constexpr Tag kOrdersTag = 4;
constexpr Tag kSeatingTag = 5;
constexpr Tag kEditorTag = 6;
constexpr Tag kSpeedTag = 7;
constexpr Tag kHideIntentionsTag = 8;
constexpr Tag kShowRecordedTag = 9;
constexpr Tag kBeyondEdgesTag = 10;
constexpr Tag kSetAsideTag = 11;
constexpr Tag kFieldNamesTag = 12;
constexpr Tag kExportsMatchTag = 13;
constexpr Tag kServedTag = 14;
constexpr Tag kStayingTag = 15;
constexpr Tag kAssumedTag = 16;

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
    write_tasks(out, field, (*seating.tasks)[team]);
  }
}

Seating read_seating(BitReader& in, const Field& field) {
  std::array<std::string, 2> bots;
  std::array<Tasks, 2> tasks;
  for (const Team team : kTeams) {
    bots[team] = in.text(kMaxNameBytes);
    in.require(bots[team].empty() || bots[team] == kProgramSeat ||
               std::ranges::count(bot_profiles(), bots[team], &BotProfile::name) != 0);
    tasks[team] = read_tasks(in, field);
  }
  return {bots, tasks};
}

void write_editor(BitWriter& out, const Editor& editor) {
  write_choice(out, editor.brush.paint);
  out.below(editor.brush.team, 2);
  write_choice(out, editor.brush.mirror);
  out.number(editor.seed);
  out.flag(editor.draft.has_value());
  if (editor.draft) write_draft(out, **editor.draft);
}

Editor read_editor(BitReader& in) {
  Editor editor;
  editor.brush.paint = read_choice<Paint>(in, kPaints);
  editor.brush.team = in.below(2);
  editor.brush.mirror = read_choice<Mirror>(in, kMirrors);
  editor.seed = static_cast<int>(in.number(kMaxFieldSeed));
  if (in.flag()) editor.draft = read_draft(in);
  return editor;
}

/// Adds a section that has a flag for each match, and after it the part that the match `has`.
/// There is no section if no match has the part.
void write_parts(Sections& sections, Tag tag, const TerritoryStudy& study, auto has, auto write) {
  if (std::ranges::none_of(study.matches, has)) return;
  write_section(sections, tag, [&](BitWriter& out) {
    for (const Analysis& match : study.matches) {
      out.flag(has(match));
      if (has(match)) write(out, match);
    }
  });
}

void read_parts(SectionReader& link, Tag tag, TerritoryStudy& study, auto read) {
  link.optional(tag, [&](BitReader& in) {
    for (Analysis& match : study.matches) {
      if (in.flag()) read(in, match);
    }
  });
}

void pack_match_parts(const TerritoryStudy& study, Sections& sections) {
  write_parts(
      sections, kSetAsideTag, study,
      [](const Analysis& match) { return match.set_aside.has_value(); },
      [](BitWriter& out, const Analysis& match) {
        write_paintwork(out, field_of(match), *match.set_aside);
      });
  write_parts(
      sections, kFieldNamesTag, study,
      [](const Analysis& match) { return match.field_name.has_value(); },
      [](BitWriter& out, const Analysis& match) { out.text(*match.field_name); });
  write_parts(
      sections, kServedTag, study,
      [](const Analysis& match) { return match.tree->served_end().has_value(); },
      [](BitWriter& out, const Analysis& match) {
        out.below(*match.tree->served_end(), match.tree->size());
      });
  write_parts(
      sections, kAssumedTag, study,
      [](const Analysis& match) {
        return match.record->assumed.turns || match.record->assumed.bonus;
      },
      [](BitWriter& out, const Analysis& match) {
        out.flag(match.record->assumed.turns);
        out.flag(match.record->assumed.bonus);
      });
}

void unpack_match_parts(SectionReader& link, TerritoryStudy& study) {
  read_parts(link, kSetAsideTag, study, [&](BitReader& in, Analysis& match) {
    in.require(&match != &study.analysis());
    match.set_aside = read_paintwork(in, field_of(match));
  });
  read_parts(link, kFieldNamesTag, study, [](BitReader& in, Analysis& match) {
    in.require(match.record->has_field);
    match.field_name = in.text(kMaxNameBytes);
  });
  read_parts(link, kServedTag, study, [](BitReader& in, Analysis& match) {
    match.tree = match.tree.with([&](MoveTree& tree) { tree.mark_served(in.below(tree.size())); });
  });
  read_parts(link, kAssumedTag, study, [](BitReader& in, Analysis& match) {
    match.record = match.record.with([&](Record& record) {
      record.assumed.turns = in.flag();
      record.assumed.bonus = in.flag();
    });
  });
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
  section(kStayingTag, study.staying != Flags{}, [&](BitWriter& out) {
    for (int mason = 0; mason < mason_count(study); ++mason) out.flag(study.staying[mason]);
  });
  section(kSeatingTag, study.seating != Seating{},
          [&](BitWriter& out) { write_seating(out, field, study.seating); });
  const Editor& editor = study.editor;
  section(kEditorTag, editor != Editor{.exports_match = editor.exports_match},
          [&](BitWriter& out) { write_editor(out, editor); });
  section(kBeyondEdgesTag, editor.draft && cropped(**editor.draft) != **editor.draft,
          [&](BitWriter& out) { write_beyond_edges(out, **editor.draft); });
  section(kExportsMatchTag, editor.exports_match, [](BitWriter&) {});
  section(kSpeedTag, study.speed_percent != kNormalTerritorySpeed,
          [&](BitWriter& out) { out.number(study.speed_percent - 1); });
  section(kHideIntentionsTag, !study.show_intentions, [](BitWriter&) {});
  section(kShowRecordedTag, study.show_recorded, [](BitWriter&) {});
  pack_match_parts(study, sections);
  pack_bot_outputs(study, sections);
  pack_plan_settings(study.plan, sections);
  pack_review_settings(study.review, mason_count(study), sections);
  pack_engine_settings(study.engine, mason_count(study), sections);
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
  link.optional(kStayingTag, [&](BitReader& in) {
    for (int mason = 0; mason < mason_count(study); ++mason) study.staying[mason] = in.flag();
  });
  link.optional(kSeatingTag, [&](BitReader& in) {
    study.seating = read_seating(in, field_of(study.analysis()));
  });
  link.optional(kEditorTag, [&](BitReader& in) { study.editor = read_editor(in); });
  link.optional(kBeyondEdgesTag, [&](BitReader& in) {
    auto& draft = study.editor.draft;
    if (in.require(draft.has_value())) draft = read_beyond_edges(in, **draft);
  });
  link.optional(kExportsMatchTag, [&](BitReader&) { study.editor.exports_match = true; });
  link.optional(kSpeedTag, [&](BitReader& in) {
    study.speed_percent = 1 + static_cast<int>(in.number(kMaxSpeedPercent - 1));
  });
  link.optional(kHideIntentionsTag, [&](BitReader&) { study.show_intentions = false; });
  link.optional(kShowRecordedTag, [&](BitReader&) { study.show_recorded = true; });
  unpack_match_parts(link, study);
  unpack_bot_outputs(link, study);
  study.plan = unpack_plan_settings(link);
  // After a fault, the match on screen may not have been read.
  if (study.current < std::ssize(study.matches)) {
    study.review = unpack_review_settings(link, mason_count(study));
    study.engine = unpack_engine_settings(link, mason_count(study));
  }
  PLY_CHECK(link.finish());
  return study;
}

}  // namespace plyground::study
