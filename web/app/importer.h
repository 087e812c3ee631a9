#pragma once

#include <span>
#include <vector>

#include "plyground/study/study.h"
#include "plyground/study/territory/import.h"
#include "web/ui/host.h"

namespace plyground::web {

inline constexpr int kTextLimitMib = 32;

/// Makes studies of what a visitor pastes, types or drops. Territory's files go through the fields
/// that this browser remembers.
class Importer {
 public:
  using Problem = study::ImportReport::Problem;

  struct Import {
    study::Study study;
    bool is_input = false;  // the text is the study's input, which a link is not
    bool extends = false;   // it is the study on screen, with a field or matches more
  };

  explicit Importer(Host& host) : host_(host) {}

  /// Reads a text by itself, and remembers nothing: each keystroke in a field would be a field.
  Result<Import> read(const study::NamedText& file) const;

  /// Also lets a field complete the records of `on_screen` and, if `adds`, matches join its own.
  Result<Import> open(const study::NamedText& file, std::string_view field_csv,
                      const study::Study* on_screen, bool adds);

  /// The same for several files, of which those left out join `problems`.
  std::optional<Import> open_together(std::vector<study::NamedText> files,
                                      const study::Study* on_screen, bool adds,
                                      std::vector<Problem>& problems);

  /// The text of the library of fields.
  std::string_view fields() const;
  void remember(std::string library);

 private:
  Host& host_;
};

}  // namespace plyground::web
