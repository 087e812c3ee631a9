#include "web/views/territory/review/review_run.h"

#include "web/jobs/payload.h"

namespace plyground::web {

using namespace territory;

namespace {

constexpr std::size_t kMostReviewsKept = 16;

}  // namespace

bool can_review(const Scene& scene) {
  return !study::needs_field(scene.study) && scene.analysis().tree->size() > 1;
}

void ReviewRun::update(const Scene& scene) {
  wanted_ = scene.study.review.requested && can_review(scene) && !scene.ui.question;
  if (!wanted_) return stop();
  if (const std::vector<std::string> replies = job_.poll(); !replies.empty()) {
    review_ = from_payload<MatchReview>(replies.back());
    if (review_.finished) {
      if (finished_.size() == kMostReviewsKept) finished_.erase(finished_.begin());
      finished_.push_back({request_, review_});
    }
  }
  follow_main_line(scene);
  const study::TerritoryTab tab = scene.study.tab;
  const bool analysing = tab == study::TerritoryTab::kReview || tab == study::TerritoryTab::kMoves;
  if (started_ || review_.finished || !analysing) return;
  job_.start(scene.ui.host, "review", to_payload(request_));
  started_ = true;
}

void ReviewRun::follow_main_line(const Scene& scene) {
  const study::Analysis& analysis = scene.analysis();
  const int horizon = scene.study.review.horizon;
  const bool same = source_ && source_->tree == analysis.tree &&
                    source_->record == analysis.record && request_.options.horizon == horizon;
  source_ = analysis;
  if (same) return;
  api::ReviewRequest request{study::match_to(analysis, analysis.tree->line_end(study::kRootNode)),
                             {.horizon = horizon}};
  if (request == request_) return;
  request_ = std::move(request);
  review_ = {};
  stop();
  for (const Finished& known : finished_) {
    if (known.request == request_) review_ = known.review;
  }
}

void ReviewRun::stop() {
  job_.cancel();
  started_ = false;
  if (!review_.finished) review_ = {};
}

const MatchReview* ReviewRun::shown() const {
  return wanted_ && !review_.values.empty() ? &review_ : nullptr;
}

const TurnReview* ReviewRun::turn_after(const Scene& scene, study::NodeId node) const {
  // An edit earlier in this frame may have changed the tree since the update.
  if (shown() == nullptr || source_->tree != scene.analysis().tree) return nullptr;
  if (!source_->tree->on_main_line(node) || node >= std::ssize(review_.turns)) return nullptr;
  return review_.turns[node].compared ? &review_.turns[node] : nullptr;
}

const TurnReview* ReviewRun::turn_before(const Scene& scene, study::NodeId node) const {
  const bool has_one = node != study::kRootNode && scene.analysis().tree->on_main_line(node);
  return has_one ? turn_after(scene, node - 1) : nullptr;
}

const TurnReview* ReviewRun::mark_at_cursor(const Scene& scene) const {
  const TurnReview* const turn = turn_after(scene, scene.node());
  return turn != nullptr && turn->is_marked() ? turn : nullptr;
}

}  // namespace plyground::web
