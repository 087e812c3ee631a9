#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "web/app/history.h"
#include "web/ui/screen.h"
#include "web/views/view.h"

namespace plyground::web {

/// The document on the screen, its view, and the undo history.
class Workspace {
 public:
  using Change = History::Change;

  /// Both are null until something has been opened.
  const Snapshot* present() const { return history_ ? &working_ : nullptr; }
  const study::Study* study() const { return history_ ? &working_.study : nullptr; }

  /// The number for a snapshot that starts a document.
  int new_document() { return ++documents_; }

  void commit(Snapshot next, Change change = Change::kEdit);

  /// Commits a change that drops some of the person's work. The work stays behind in the present
  /// document, and the change starts a new one.
  void fork(Snapshot next, Change change = Change::kEdit);

  /// The study that a view's fork has left behind, once. Nothing could save it before that frame.
  std::optional<study::Study> take_left_behind() { return std::exchange(left_behind_, {}); }

  /// Changes nothing but the code of a study that can have some, at no cost from the case's size.
  /// A keystroke that `continues_run` joins the last one's undo step, if no other edit came
  /// between.
  void type_code(study::SharedCode code, bool continues_run);

  /// Offers the view text that is no case, and returns whether it took it.
  bool offer_paste(std::string_view text);

  /// Whether it would. Nothing changes, so the start of a long text can stand in for all of it.
  bool would_take_paste(std::string_view text) const;

  /// Takes such a text whole, in a worker. The page then adopts the study, and follows its output.
  Result<void> take_output(std::string_view text);
  void follow_output() { view_->follow_output(); }

  /// Lets the view handle the screen's input and draw, and records what it changes.
  void advance(Screen& screen, float seconds);

  bool can_undo() const { return history_ && history_->can_undo(); }
  bool can_redo() const { return history_ && history_->can_redo(); }
  void undo() { travel(&History::undo); }
  void redo() { travel(&History::redo); }

  std::vector<Message> summary() const;

  /// The study's input as the engine writes it, or its start.
  std::string_view input_text(std::size_t most_bytes = std::string::npos);

  bool has_input(std::string_view text) { return input_text(text.size() + 1) == text; }

  /// Counts every change, those that may have changed the input, those of the code and of the
  /// lesson, and the views made so far.
  int revision() const { return revision_; }
  int edits() const { return edits_; }
  int code_edits() const { return code_edits_; }
  int lesson_edits() const { return lesson_edits_; }
  int views() const { return views_; }

 private:
  void observe(const FrameOutput& frame);
  void commit_pending();
  void travel(void (History::*step)());
  void show(const Snapshot& snapshot, bool new_view);

  std::optional<History> history_;
  Snapshot working_;       // whose study the view changes
  study::Study observed_;  // the same, as of the last frame
  std::optional<Change> pending_;
  std::optional<study::Study> left_behind_;
  std::unique_ptr<View<study::Study>> view_;
  int documents_ = 0;
  int revision_ = 0;
  int edits_ = 0;
  int code_edits_ = 0;
  int lesson_edits_ = 0;
  int views_ = 0;
  bool typing_code_ = false;  // the last edit was a keystroke in it

  // The text of a large input is costly, and only an edit can change it.
  std::string input_;
  std::size_t input_bytes_ = 0;  // that were asked for
  int input_edits_ = -1;
};

}  // namespace plyground::web
