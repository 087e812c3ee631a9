// Reads the five kinds of file that people have. docs/territory.md describes them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "plyground/territory/formats/record.h"

namespace plyground::territory {

inline constexpr int kMaxMatchesInFile = 1000;

enum class FileKind : std::uint8_t {
  kField,         // CSV
  kRecord,        // the official record: every board, log and score
  kMatchState,    // the reply to GET /matches/{id}
  kMatchList,     // the reply to GET /matches
  kServerConfig,  // its tokens are not read
};

struct MatchFile {
  FileKind kind = FileKind::kField;
  std::vector<Record> records;  // at least one, each valid; only a match list has several
  /// A reply of which the logs replay with either team first is read with team 1 first. This is the
  /// other reading, which `with_field` takes if the field bears it out.
  std::optional<Record> other_reading;
};

/// Whether a text is JSON or a grid of cells, and so no other game's input. It may still be wrong.
bool looks_like_territory(std::string_view text);

/// Reads a file of any kind. O(text).
Result<MatchFile> read_match_file(std::string_view text);

/// Reads a file that holds terrain, usually a CSV, as the start of its first match.
Result<Match> read_field(std::string_view text);

/// What a reader should be told of a file beyond `contest_notes`: that its first mover is a guess.
std::vector<Message> file_notes(const MatchFile& file);

/// Applies `with_field` to a file. Of a match list, it keeps the matches on that field.
Result<MatchFile> with_field(MatchFile file, const Match& field);

}  // namespace plyground::territory
