#pragma once

#include <string>

#include <emscripten/val.h>

#include "web/app/importer.h"
#include "web/page/canvas.h"

namespace plyground::web {

/// All that web/shell calls, in types that Embind carries. Sentences leave in the page's language.
/// With nothing open, the study's texts are empty.
class Page {
 public:
  using Value = emscripten::val;

  Canvas canvas;
  Workspace workspace;

  /// Returns undefined, or a Refusal (see web/shell/session.ts).
  Value load(std::string name, std::string text, const std::string& field_csv, bool typing);

  /// Takes an array of {name, text}, and returns a line for each file that was left out.
  std::string load_files(const Value& files);
  bool loaded_verbatim() const { return loaded_verbatim_; }

  std::string game() const;
  std::string state() const;
  std::string answer(std::size_t max_bytes) const;
  std::string notes() const;
  std::string summary() const { return lines_of(workspace.summary()); }
  std::string input_text(std::size_t max_bytes);
  unsigned input_digest();

  std::string link(const std::string& address, bool current_alone) const;
  std::string link_advice(std::size_t characters) const;

  std::string say(const std::string& kind, const Value& values) const;
  Value take_letters();

 private:
  const Catalogue& catalogue() const;
  std::string lines_of(const std::vector<Message>& messages) const;

  Importer importer_{workspace, canvas.screen.host};
  bool loaded_verbatim_ = false;

  // The text of a large input is costly, and only an edit can change it.
  const std::string& input();
  std::string input_;
  int input_edits_ = -1;
};

}  // namespace plyground::web
