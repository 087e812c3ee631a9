#pragma once

#include <optional>
#include <vector>

#include "plyground/api/search.h"
#include "web/ui/job.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

bool can_review(const Scene& scene);

/// The review of a match's main line, in a worker. Finished ones are kept, for undo and for a list
/// of matches.
class ReviewRun {
 public:
  /// Call it in every frame. Variations and notes make no difference to a review. One that has
  /// begun goes on behind other tabs, but a game being played does not start one at every turn.
  void update(const Scene& scene);

  /// Of the main line on screen, as far as it has come. The pointer lasts until the next update.
  const territory::MatchReview* shown() const;
  bool failed() const { return started_ && job_.failed(); }

  /// The review of the main line's turn that follows `node`, once it has been compared.
  const territory::TurnReview* turn_after(const Scene& scene, study::NodeId node) const;

  /// The same for the turn that leads to `node`.
  const territory::TurnReview* turn_before(const Scene& scene, study::NodeId node) const;

  /// The turn that follows the cursor, if it is marked.
  const territory::TurnReview* mark_at_cursor(const Scene& scene) const;

 private:
  struct Finished {
    api::ReviewRequest request;
    territory::MatchReview review;
  };

  void follow_main_line(const Scene& scene);
  void stop();

  Job job_;
  std::optional<study::Analysis> source_;
  api::ReviewRequest request_;
  territory::MatchReview review_;
  std::vector<Finished> finished_;  // oldest first
  bool wanted_ = false;
  bool started_ = false;
};

}  // namespace plyground::web
