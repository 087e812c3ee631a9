#pragma once

#include <optional>
#include <string>

#include <emscripten/val.h>

#include "web/app/editor.h"
#include "web/app/lesson_control.h"
#include "web/app/solving_ahead.h"
#include "web/page/canvas.h"

namespace plyground::web {

/// All that web/shell calls, in types that Embind carries; web/shell/session.ts describes the
/// values. Sentences leave in the page's language. With nothing open, the study's texts are empty.
class Page {
 public:
  using Value = emscripten::val;

  Canvas canvas;
  Workspace workspace;
  Editor editor{workspace, canvas.screen.host};
  LessonControl lesson{workspace, canvas.screen.host};
  ListNumbers list_numbers;
  SolvingAhead solving;

  /// While there is one, frames show it instead, so that an export leaves the person's own alone.
  std::optional<Workspace> recorded;

  /// Returns undefined, or a Refusal.
  Value load(std::string name, std::string text, const std::string& field_csv, Origin origin);

  /// Takes an array of {name, text}.
  void load_files(const Value& files);

  /// A line for each text that the last load refused.
  std::string problems() const;

  /// The UnreadText, or undefined.
  Value unread() const;

  /// The StoredCode, or undefined.
  Value code() const;

  /// These take a Code, and return undefined or a Fault.
  Value type_code(const Value& code, bool continues_run);
  Value open_code(const Value& code, const std::string& game, bool follows_up);
  Value open_failure(const std::string& link);

  /// A Code if the text is a program that a study can hold, and else undefined.
  Value read_source(const std::string& text, const std::string& file_name) const;

  /// The game that a program solves and a sentence on why, as {game, evidence}, or undefined.
  Value infer_game(const std::string& source) const;

  /// These take the Content in two parts: its StoredCode, or undefined, comes apart.
  bool restore(StoredDocument document, const Value& code);
  bool adopt(StoredDocument document, const Value& code, Adoption how);

  std::string game() const;
  std::string state() const;
  std::string notes() const;
  /// A few lines to stand in for a Territory match's text. The other games have none.
  std::string input_summary() const;
  std::string summary() const { return lines_of(workspace.summary()); }

  std::string link(const std::string& address, bool current_alone, bool with_its_code) const;
  std::string link_advice(std::size_t characters) const;

  std::string say(const std::string& kind, const Value& values) const;
  Value take_messages();

  std::string lines_of(const std::vector<Message>& messages) const;

  /// Undefined, or a Fault.
  Value fault_of(const Result<void>& result) const;

 private:
  const Catalogue& catalogue() const;
  Value to_value(const Error& error) const;

  std::vector<Importer::Problem> problems_;
};

}  // namespace plyground::web
