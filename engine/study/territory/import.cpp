#include "plyground/study/territory/import.h"

#include "plyground/study/territory/field_library.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/formats/read.h"
#include "plyground/text/utf8.h"

namespace plyground::study {

using namespace territory;

namespace {

/// Even in four-byte characters, with an ellipsis, it stays within kMaxNameBytes.
constexpr int kMaxFileNameCharacters = 48;

struct Entry {
  const NamedText* file;
  Record record;
  std::optional<Record> other_reading;  // as in MatchFile
};

std::string short_name(const NamedText& file) { return excerpt(file.name, kMaxFileNameCharacters); }

/// A field gives a record its terrain, and settles who moved first in a reply that leaves it open.
void consult(const FieldLibrary& library, Entry& entry) {
  if (!entry.record.has_field) entry.record = library.complete(entry.record).value_or(entry.record);
  for (const NamedField& field : library.fields()) {
    if (!entry.other_reading) return;
    const MatchFile reply{FileKind::kMatchState, {entry.record}, entry.other_reading};
    if (const Result<MatchFile> settled = with_field(reply, field.start)) {
      entry = {entry.file, settled->records.front()};
    }
  }
}

bool complete_waiting_records(TerritoryStudy& study, const FieldLibrary& library) {
  bool any = false;
  for (int index = 0; index < std::ssize(study.matches); ++index) {
    const Record& waiting = *study.matches[index].record;
    if (waiting.has_field) continue;
    if (std::optional<Record> record = library.complete(waiting)) {
      complete_match(study, index, *std::move(record));
      any = true;
    }
  }
  return any;
}

TerritoryStudy list_of(const std::vector<Entry>& entries, ImportReport& report) {
  TerritoryStudy study;
  for (const Entry& entry : entries) {
    const std::size_t known = study.matches.size();
    if (Result<void> added = add_match(study, entry.record); !added) {
      report.problems.push_back({entry.file->name, std::move(added).error()});
    } else if (study.matches.size() > known) {
      if (entries.size() > 1) study.analysis().file_name = short_name(*entry.file);
      study.analysis().first_mover_guessed = entry.other_reading.has_value();
    }
  }
  open_match(study, 0);
  if (study.matches.size() > 1) study.tab = TerritoryTab::kFiles;
  return study;
}

}  // namespace

ImportReport import_files(std::optional<TerritoryStudy>& study, std::span<const NamedText> files,
                          std::string& field_library) {
  ImportReport report;
  FieldLibrary library(field_library);
  std::vector<Entry> fields;
  std::vector<Entry> matches;
  for (const NamedText& file : files) {
    Result<MatchFile> read = read_match_file(file.text);
    if (!read) {
      report.problems.push_back({file.name, std::move(read).error()});
      continue;
    }
    const bool is_field = read->kind == FileKind::kField;
    for (Record& record : read->records) {
      if (is_field) library.remember({short_name(file), record.match});
      (is_field ? fields : matches).push_back({&file, std::move(record), read->other_reading});
    }
  }
  field_library = library.text();
  if (fields.empty() && matches.empty()) return report;

  for (Entry& entry : matches) consult(library, entry);
  const bool completed = matches.empty() && study && complete_waiting_records(*study, library);
  const bool lone_record = matches.size() == 1 && !matches.front().record.has_field;
  const bool still_waiting = matches.empty() && !completed && study && needs_field(*study);
  if (!completed && !still_waiting) study = list_of(matches.empty() ? fields : matches, report);
  // A field that was plainly meant for the record on screen, and does not fit, needs a reason.
  if ((lone_record || still_waiting) && !fields.empty()) {
    const Entry& field = fields.front();
    if (Result<Record> fit = with_field(*study->analysis().record, field.record.match); !fit) {
      report.problems.push_back({field.file->name, std::move(fit).error()});
    }
  }
  report.changed = !still_waiting;
  return report;
}

}  // namespace plyground::study
