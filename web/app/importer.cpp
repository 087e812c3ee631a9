#include "web/app/importer.h"

#include "plyground/study/link/envelope.h"
#include "web/views/territory/field_memory.h"

namespace plyground::web {
namespace {

bool is_territory_file(const study::NamedText& file) {
  return !study::looks_like_link(file.text) &&
         study::detect_game(file.text) == study::Game::kTerritory;
}

}  // namespace

Result<bool> Importer::open(study::NamedText file, std::string_view field_csv,
                            Workspace::Change change) {
  if (std::max(file.text.size(), field_csv.size()) > std::size_t{kTextLimitMib} << 20) {
    return fail({"text:too_large", kTextLimitMib});
  }
  if (field_csv.empty() && is_territory_file(file)) {
    const bool waited = territory_on_screen() != nullptr && needs_field(*territory_on_screen());
    const std::vector<Problem> problems = import_territory({&file, 1}, change);
    if (!problems.empty()) return std::unexpected(problems.front().error);
    return !waited;
  }
  PLY_TRY(study::Study study, study::read_study(file.text, field_csv));
  workspace_.open(std::move(study), change);
  return !study::looks_like_link(file.text);
}

std::vector<Importer::Problem> Importer::open_together(std::vector<study::NamedText> files) {
  std::vector<study::NamedText> territory;
  std::vector<study::NamedText> others;
  for (study::NamedText& file : files) {
    (is_territory_file(file) ? territory : others).push_back(std::move(file));
  }
  std::vector<Problem> problems;
  bool opened = !territory.empty();
  if (opened) problems = import_territory(territory, Workspace::Change::kEdit);
  for (const study::NamedText& file : others) {
    const Result<bool> result =
        opened ? fail("page:one_at_a_time") : open(file, {}, Workspace::Change::kEdit);
    if (!result) problems.push_back({file.name, result.error()});
    opened |= result.has_value();
  }
  return problems;
}

std::vector<Importer::Problem> Importer::import_territory(std::span<const study::NamedText> files,
                                                          Workspace::Change change) {
  std::optional<study::TerritoryStudy> matches;
  if (const auto* current = territory_on_screen()) matches = *current;
  std::string library(host_.recall(kFieldLibraryKey));
  study::ImportReport report = import_files(matches, files, library);
  // Every keystroke in a field would otherwise be a field to remember.
  if (change != Workspace::Change::kTyping && library != host_.recall(kFieldLibraryKey)) {
    host_.remember(kFieldLibraryKey, std::move(library));
  }
  if (report.changed) workspace_.open(std::move(*matches), change);
  return std::move(report.problems);
}

const study::TerritoryStudy* Importer::territory_on_screen() const {
  return std::get_if<study::TerritoryStudy>(workspace_.study());
}

}  // namespace plyground::web
