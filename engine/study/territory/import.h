#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "plyground/study/territory/territory_study.h"

namespace plyground::study {

struct NamedText {
  std::string name;  // empty for a paste
  std::string text;
};

struct ImportReport {
  struct Problem {
    std::string name;  // of the file that was left out
    Error error;
  };

  bool changed = false;  // whether the study did
  std::vector<Problem> problems;
};

/// Loads Territory files of any kinds, in any order.
/// 1. Field CSVs join `field_library`, the text of a FieldLibrary, which the caller keeps.
/// 2. If there are other files, their matches replace the study, each record finding its field.
/// 3. Fields alone complete the records of `study` that wait for one. If none waits, they replace
/// it. `study` is empty while another game is on screen. It stays as it is if no file can be used.
ImportReport import_files(std::optional<TerritoryStudy>& study, std::span<const NamedText> files,
                          std::string& field_library);

}  // namespace plyground::study
