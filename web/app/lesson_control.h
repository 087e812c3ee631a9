#pragma once

#include <cstdint>

#include "plyground/study/lesson/moments.h"
#include "web/app/turn_marker.h"
#include "web/app/workspace.h"

namespace plyground::web {

/// What writing a lesson, and working through one, do to a workspace. Each operation is one step of
/// undo. All but `add` need a lesson, and a failure changes nothing.
class LessonControl {
 public:
  enum class Text : std::uint8_t { kTitle, kNote, kExplanation };

  LessonControl(Workspace& workspace, Host& host) : workspace_(workspace), host_(host) {}

  Result<void> add();
  Result<void> retake();
  void remove();
  void move(int index);
  Result<void> ask(study::Question question);
  void set_horizon(int horizon);

  /// A keystroke that `continues_run` joins the last one's undo step, if nothing came between.
  Result<void> write(Text which, std::string text, bool continues_run);

  /// A case or work on screen that is in no moment stays behind, in the earlier document.
  Result<void> go(int index, study::Role role);
  Result<void> restart();

  /// Marks a reply to the open question: a value, or the index of a choice. In Territory the reply
  /// is on the board, and the mark comes from `poll`.
  Result<void> reply(std::int64_t reply);
  Result<void> give_up();

  /// Records the planner's mark when that arrives, and gives what it rests on.
  std::optional<TurnMarker::Gains> poll();
  bool marking() const { return marker_.running(); }

 private:
  const study::Study& on_screen() const { return *workspace_.study(); }
  void edit(study::Lesson lesson, Workspace::Change change = Workspace::Change::kEdit);
  Result<void> show(Result<study::Study> shown, Workspace::Change change);
  Result<void> settle(study::Progress progress);
  Result<void> mark(bool right);

  Workspace& workspace_;
  Host& host_;
  TurnMarker marker_;
  Shared<study::Lesson> marked_;  // as it was when the marker started
  int typed_revision_ = -1;
};

}  // namespace plyground::web
