#pragma once

#include <memory>
#include <optional>

#include "plyground/study/history.h"
#include "web/ui/screen.h"
#include "web/views/view.h"

namespace plyground::web {

/// The study on the screen, its view, and its undo history.
class Workspace {
 public:
  using Change = study::History::Change;

  /// Null until something has been opened.
  const study::Study* study() const { return history_ ? &working_ : nullptr; }

  void open(study::Study study, Change change = Change::kEdit);

  /// Lets the view handle the screen's input and draw, and records what it changes.
  void advance(Screen& screen, float seconds);

  bool can_undo() const { return history_ && history_->can_undo(); }
  bool can_redo() const { return history_ && history_->can_redo(); }
  void undo() { travel(&study::History::undo); }
  void redo() { travel(&study::History::redo); }

  std::vector<Message> summary() const;

  /// Counts every change of the study, and those that were more than navigation.
  int revision() const { return revision_; }
  int edits() const { return edits_; }

 private:
  void observe(const FrameOutput& frame);
  void commit_pending();
  void travel(void (study::History::*step)());
  void show(const study::Study& study);

  std::optional<study::History> history_;
  study::Study working_;   // what the view changes
  study::Study observed_;  // the same, as of the last frame
  std::optional<Change> pending_;
  std::unique_ptr<View<study::Study>> view_;
  int revision_ = 0;
  int edits_ = 0;
};

}  // namespace plyground::web
