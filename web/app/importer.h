#pragma once

#include <span>
#include <vector>

#include "plyground/study/territory/import.h"
#include "web/app/workspace.h"

namespace plyground::web {

inline constexpr int kTextLimitMib = 32;

/// Opens in a workspace what a visitor pastes, types or drops. Territory's files go through the
/// fields that this browser remembers.
class Importer {
 public:
  using Problem = study::ImportReport::Problem;

  Importer(Workspace& workspace, Host& host) : workspace_(workspace), host_(host) {}

  /// Returns whether the text is now the study's input, which a link, or a field that completes a
  /// record, is not.
  Result<bool> open(study::NamedText file, std::string_view field_csv, Workspace::Change change);

  std::vector<Problem> open_together(std::vector<study::NamedText> files);

 private:
  std::vector<Problem> import_territory(std::span<const study::NamedText> files,
                                        Workspace::Change change);
  const study::TerritoryStudy* territory_on_screen() const;

  Workspace& workspace_;
  Host& host_;
};

}  // namespace plyground::web
