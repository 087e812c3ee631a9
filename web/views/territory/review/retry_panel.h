// "Learn from your mistakes": each marked turn of a team again, until a better one is found.
#pragma once

#include <optional>

#include "plyground/api/search.h"
#include "web/ui/job.h"
#include "web/views/territory/board/order_pad.h"

namespace plyground::web {

/// The team's first marked turn from `turn` on, if it has one.
const territory::TurnReview* next_exercise(const territory::MatchReview& review,
                                           territory::Team team, int turn);

/// Sets up the board for `retry`'s exercise, with the orders that were played, ready to change.
void begin_retry(Scene& scene, const territory::MatchReview& review, study::Retry retry);

/// Takes the Review tab's place while the study has a `retry`.
class RetryPanel {
 public:
  void update();
  void draw(Scene& scene, const territory::MatchReview& review, bool cramped);
  bool handle(Scene& scene, const BoardInput& input);
  void draw_overlay(Scene& scene, const BoardGeometry& board) const;

 private:
  /// Has the orders handed in graded, and says how they fare.
  void draw_verdict(Scene& scene, const territory::TurnReview& turn);
  bool solves(const Scene& scene) const;
  void draw_exercise(Scene& scene, const territory::MatchReview& review,
                     const territory::TurnReview& turn, bool cramped);

  OrderPad pad_;
  Job job_;
  api::RetryRequest request_;
  std::optional<territory::RetryReview> reply_;
};

}  // namespace plyground::web
