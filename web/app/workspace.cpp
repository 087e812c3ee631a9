#include "web/app/workspace.h"

#include <utility>

#include "web/app/input_start.h"
#include "web/app/question_texts.h"
#include "web/app/study_view.h"

namespace plyground::web {
namespace {

/// Territory's input is the match and the line on screen, so merely looking can change it.
bool shows_other_input(const study::Study& now, const study::Study& before) {
  const auto* matches = std::get_if<study::TerritoryStudy>(&now);
  if (matches == nullptr) return false;
  const auto& earlier = std::get<study::TerritoryStudy>(before);
  return matches->current != earlier.current || matches->analysis().line != earlier.analysis().line;
}

bool same_but_for_code(const study::Study& a, const study::Study& b) {
  return with_code(a, code_of(b)) == b;
}

bool same_game(study::Study a, const study::Study& b) {
  a.lesson = b.lesson;
  return same_but_for_code(a, b);
}

}  // namespace

void Workspace::commit(Snapshot next, Change change) {
  commit_pending();
  typing_code_ &= change == Change::kNavigation;
  show(next, next.document != working_.document || !same_game(next.study, working_.study));
  if (history_) {
    history_->commit(std::move(next), change);
  } else {
    history_.emplace(std::move(next));
  }
}

void Workspace::fork(Snapshot next, Change change) {
  next.document = new_document();
  commit(std::move(next), change);
}

void Workspace::type_code(study::SharedCode code, bool continues_run) {
  if (!history_ || code == code_of(working_.study)) return;
  commit_pending();
  Snapshot next = working_;
  next.own = true;
  next.study = with_code(next.study, std::move(code));
  const Change change = continues_run && typing_code_ ? Change::kTyping : Change::kEdit;
  commit(std::move(next), change);
  typing_code_ = true;
}

bool Workspace::offer_paste(std::string_view text) {
  if (!view_ || working_.study.lesson->asked_at) return false;
  commit_pending();
  if (!view_->take_paste(working_.study, text)) return false;
  observe({});
  return true;
}

Result<void> Workspace::take_output(std::string_view text) {
  PLY_CHECK(view_->take_output(working_.study, text));
  observe({});
  return {};
}

bool Workspace::would_take_paste(std::string_view text) const {
  study::Study trial = working_.study;
  return view_ && !trial.lesson->asked_at && make_view(game_of(trial))->take_paste(trial, text);
}

void Workspace::advance(Screen& screen, float seconds) {
  screen.advance(
      seconds,
      [this](Ui& ui) {
        ui.question = working_.study.lesson->asked_at;
        if (view_) view_->draw(ui, working_.study);
      },
      [&] { observe(screen.output()); });
  // Text that no view wanted would otherwise answer the next dialog.
  screen.host.discard("typed");
}

std::vector<Message> Workspace::summary() const {
  if (working_.study.lesson->asked_at && game_of(working_.study) != study::Game::kTerritory) {
    return tell_position(working_.study);
  }
  return view_ ? view_->summary(working_.study) : std::vector<Message>();
}

std::string_view Workspace::input_text(std::size_t most_bytes) {
  const bool is_too_short = most_bytes > input_bytes_ && input_.size() == input_bytes_;
  if (history_ && (std::exchange(input_edits_, edits_) != edits_ || is_too_short)) {
    input_ = input_start(working_.study, most_bytes);
    input_bytes_ = most_bytes;
  }
  return std::string_view(input_).substr(0, most_bytes);
}

void Workspace::observe(const FrameOutput& frame) {
  if (working_.study != observed_) {
    const Change change = frame.followed_up ? Change::kFollowUp
                          : frame.navigated ? Change::kNavigation
                                            : Change::kEdit;
    if (frame.replaced_work && !left_behind_) {
      left_behind_ = observed_;
      working_.document = new_document();
    }
    ++revision_;
    if (change != Change::kNavigation || shows_other_input(working_.study, observed_)) ++edits_;
    typing_code_ &= change == Change::kNavigation;
    working_.own |= change == Change::kEdit;
    if (!pending_ || pending_ == Change::kNavigation || change == Change::kEdit) pending_ = change;
  }
  // Even an equal study is taken over, so that its shared parts compare by address next time.
  observed_ = working_.study;
  if (!frame.undo_held) commit_pending();
}

void Workspace::commit_pending() {
  if (pending_) history_->commit(working_, *std::exchange(pending_, std::nullopt));
}

void Workspace::travel(void (History::*step)()) {
  if (!history_) return;
  commit_pending();
  (*history_.*step)();
  typing_code_ = false;
  view_->interrupt();
  show(history_->present(), history_->present().document != working_.document);
}

void Workspace::show(const Snapshot& snapshot, bool new_view) {
  if (new_view) {
    view_ = make_view(game_of(snapshot.study));
    ++views_;
  }
  const bool new_code = code_of(snapshot.study) != code_of(working_.study);
  const bool only_code = new_code && !new_view && snapshot.unread == working_.unread &&
                         same_but_for_code(snapshot.study, working_.study);
  if (snapshot.study.lesson != working_.study.lesson) ++lesson_edits_;
  working_ = snapshot;
  observed_ = snapshot.study;
  ++revision_;
  if (new_code) ++code_edits_;
  if (!only_code) ++edits_;
}

}  // namespace plyground::web
