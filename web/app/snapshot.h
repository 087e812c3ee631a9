#pragma once

#include <optional>
#include <string>

#include "plyground/base/shared.h"
#include "plyground/study/study.h"
#include "web/app/input_start.h"
#include "web/app/long_deals.h"

namespace plyground::web {

/// A study's input as the person wrote it. It stands in the text box until the input changes.
struct SourceText {
  std::string text;
  study::Study study;  // that it was read as

  bool operator==(const SourceText& other) const {
    return text == other.text && same_input(study, other.study);
  }
};

/// Text in the box that is not a case yet. Nothing but the person replaces it.
struct UnreadText {
  std::string text;
  std::optional<Error> error;    // none for a blank
  bool starts_document = false;  // it is a new case, and not an edit of the one on screen

  bool operator==(const UnreadText&) const = default;
};

/// All that undo brings back.
struct Snapshot {
  int document = 0;  // numbered within this visit
  bool own = false;  // false for an example that has only been looked at
  study::Study study;
  Shared<std::optional<SourceText>> source;
  Shared<std::optional<UnreadText>> unread;
  Shared<std::string> found_input;  // a case that a stress test put here, and the next may replace
  std::optional<LongDeals> long_deals;

  bool operator==(const Snapshot&) const = default;
};

}  // namespace plyground::web
