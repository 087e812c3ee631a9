#pragma once

#include "web/views/territory/board/geometry.h"
#include "web/views/territory/play/program_seat.h"

namespace plyground::web {

/// "What would the program do here?" The answer changes nothing until it is adopted, and goes
/// when the cursor does.
class Question {
 public:
  void ask(const Scene& scene);
  void update(Scene& scene);
  void drop();

  /// Plays the answer, as a variation if the line goes on otherwise.
  void adopt(Scene& scene);

  bool is_waiting() const { return seat_.is_waiting(); }
  const std::optional<ProgramAnswer>& answer() const { return answer_; }

  /// With an answer: how it compares with the turn that was played, and each mason's action.
  Message verdict(const Scene& scene) const;
  std::vector<Message> actions(const Scene& scene) const;

  void draw_panel(Scene& scene);
  void draw_overlay(const Scene& scene, const BoardGeometry& board) const;

 private:
  ProgramSeat seat_;
  int match_ = 0;
  territory::Position position_;
  std::optional<ProgramAnswer> answer_;
};

}  // namespace plyground::web
