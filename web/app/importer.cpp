#include "web/app/importer.h"

#include <algorithm>
#include <utility>

#include "plyground/study/link/envelope.h"
#include "web/views/territory/field_memory.h"

namespace plyground::web {
namespace {

using Import = Importer::Import;

bool is_territory_file(const study::NamedText& file) {
  return !study::looks_like_link(file.text) &&
         study::detect_game(file.text) == study::Game::kTerritory;
}

std::optional<Import> import_territory(std::span<const study::NamedText> files,
                                       const study::Study* on_screen, bool adds,
                                       std::string& library,
                                       std::vector<Importer::Problem>& problems) {
  std::optional<study::TerritoryStudy> matches;
  if (const auto* current = std::get_if<study::TerritoryStudy>(on_screen)) matches = *current;
  const bool had_matches = matches.has_value();
  study::ImportReport report =
      import_files(matches, files, library, adds ? study::Listed::kKept : study::Listed::kReplaced);
  const bool extends = had_matches && (adds || report.supplied_field);
  problems = std::move(report.problems);
  if (!report.changed) return std::nullopt;
  return Import{std::move(*matches), !extends && files.size() == 1, extends};
}

Result<Import> import_text(const study::NamedText& file, std::string_view field_csv,
                           const study::Study* on_screen, bool adds, std::string& library) {
  if (std::max(file.text.size(), field_csv.size()) > std::size_t{kTextLimitMib} << 20) {
    return fail({"text:too_large", kTextLimitMib});
  }
  if (!field_csv.empty() || !is_territory_file(file)) {
    PLY_TRY(study::Study study, study::read_study(file.text, field_csv));
    return Import{std::move(study), !study::looks_like_link(file.text)};
  }
  std::vector<Importer::Problem> problems;
  std::optional<Import> import = import_territory({&file, 1}, on_screen, adds, library, problems);
  if (!problems.empty()) return std::unexpected(problems.front().error);
  return import ? *std::move(import) : Import{*on_screen, false, true};  // it was open already
}

}  // namespace

Result<Import> Importer::read(const study::NamedText& file) const {
  std::string library(fields());
  return import_text(file, {}, nullptr, false, library);
}

Result<Import> Importer::open(const study::NamedText& file, std::string_view field_csv,
                              const study::Study* on_screen, bool adds) {
  std::string library(fields());
  Result<Import> import = import_text(file, field_csv, on_screen, adds, library);
  remember(std::move(library));
  return import;
}

std::optional<Import> Importer::open_together(std::vector<study::NamedText> files,
                                              const study::Study* on_screen, bool adds,
                                              std::vector<Problem>& problems) {
  std::vector<study::NamedText> territory;
  std::vector<study::NamedText> others;
  for (study::NamedText& file : files) {
    (is_territory_file(file) ? territory : others).push_back(std::move(file));
  }
  std::optional<Import> opened;
  if (!territory.empty()) {
    std::string library(fields());
    opened = import_territory(territory, on_screen, adds, library, problems);
    remember(std::move(library));
  }
  for (const study::NamedText& file : others) {
    Result<Import> import = opened ? fail("page:one_at_a_time") : read(file);
    if (import) {
      opened = *std::move(import);
    } else {
      problems.push_back({file.name, import.error()});
    }
  }
  if (opened) opened->is_input = false;
  return opened;
}

std::string_view Importer::fields() const { return host_.recall(kFieldLibraryKey); }

void Importer::remember(std::string library) {
  if (library != fields()) host_.remember(kFieldLibraryKey, std::move(library));
}

}  // namespace plyground::web
