#pragma once

#include "web/app/importer.h"
#include "web/app/workspace.h"

namespace plyground::web {

/// Where a text to be opened comes from.
enum class Origin {
  kDefault,  // the example that stands in where there is no work to show
  kExample,
  kPaste,
  kFile,
  kScript,
};

/// A change that the person has made in the text box.
struct Keystroke {
  std::string text;            // all of it, afterwards
  bool replaced_all = false;   // it was all selected, so this is another case
  bool continues_run = false;  // it joins the last keystroke's undo step
};

/// A document as the browser stores it.
struct StoredDocument {
  std::string link;  // without the code, so that typing does not cost a pass over the case
  bool own = false;
  std::optional<std::string> source;
  std::optional<std::string> unread;
  bool unread_starts_document = false;
  std::optional<study::Code> code;
  int deals_number = 0;  // of the LongDeals that the link leaves out, if any
};

/// How a document that another editor has opened meets the one on screen.
struct Adoption {
  bool joins = false;  // it is the same document, with a field, matches or an output more
  bool brings_output = false;
  bool keeps_code = false;
};

/// Decides what text does to a workspace: which text starts a document, which edits the one on
/// screen, and which waits in the box until it can be read.
class Editor {
 public:
  Editor(Workspace& workspace, Host& host) : workspace_(workspace), importer_(host) {}

  /// While someone writes a lesson, it goes on to each case of its game that they open.
  bool carries_lesson = false;

  /// Text that is refused waits in the box, unless it is a link. Another case of the game on screen
  /// keeps its code, but a link is a whole study.
  Result<void> open(study::NamedText file, std::string_view field_csv, Origin origin);

  /// Returns the files that were left out.
  std::vector<Importer::Problem> open_together(std::vector<study::NamedText> files);

  bool can_read(std::string text) const {
    return study::decks_in(text) || importer_.read({"", std::move(text)});
  }
  void type(Keystroke keystroke);
  void erase();

  /// Brings the study's input back in place of unread text.
  void discard_unread();

  /// What the text box holds, or its start.
  std::string_view text(std::size_t most_bytes = std::string::npos);

  /// Needs something to be open.
  StoredDocument store();

  Result<void> restore(const StoredDocument& document);

  /// Takes what another editor has opened, as `open` would have, without reading the text again.
  Result<void> adopt(const StoredDocument& document, Adoption how);

  /// Has `store` leave out the deals on screen and their output, and returns their text, if any.
  std::string set_deals_apart(int number);

  /// Reads the next piece of such a text, for the document that `restore` or `adopt` will get.
  /// Returns how much it took, which is nothing if the text is damaged.
  std::size_t take_deals(int number, std::string_view piece);

  /// Of the deals on screen, or 0 if they are not apart.
  int deals_number() const;

  Importer& importer() { return importer_; }

 private:
  /// Where a run of typing began. Each keystroke edits that, so that a slip loses nothing.
  struct Run {
    explicit Run(study::Study study);

    study::Study start;
    std::shared_ptr<const invisible::Solution> solution;  // held, since each keystroke asks for it
    int revision = 0;  // the workspace's, after the last keystroke
    bool forked = false;
  };

  /// Its study and its LongDeals.
  Result<Snapshot> read(const StoredDocument& document);
  void note_deals(std::optional<LongDeals> deals);
  void start(study::Study study, bool own, std::optional<std::string> source,
             Workspace::Change change = Workspace::Change::kEdit);
  void accept(Importer::Import import, std::string text, bool own);
  void keep_code(study::Study& next) const;
  void edit(study::Study edited, std::string text, Workspace::Change change);
  void hold(UnreadText unread, Workspace::Change change);
  const std::string* source() const;

  Workspace& workspace_;
  Importer importer_;
  std::optional<Run> run_;
  std::vector<DealTextReader> arriving_deals_;  // by number
};

}  // namespace plyground::web
