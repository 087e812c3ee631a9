#pragma once

#include <optional>
#include <vector>

#include "plyground/api/search.h"
#include "web/ui/job.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

inline constexpr int kEngineLines = 3;

/// Whether the engine could speak now: there is a position, and no question that it would answer.
bool engine_available(const Scene& scene);

/// The engine's evaluations of the cursor's position and its neighbours, in one worker.
///
/// Stepping must not wait for it. So it first gives the cursor a rough answer, then the turns on
/// either side, and deepens only once the cursor has rested. A rough job is short, and is left to
/// finish even if the cursor moves on, since cancelling costs the worker.
class EngineRun {
 public:
  /// Call it once in every frame, after the cursor has moved. It also has the switch's key.
  void update(Scene& scene);

  bool active() const { return active_; }
  /// Until it is switched off.
  bool failed() const { return failed_; }

  /// The best so far. The pointer lasts until the next update.
  const territory::Evaluation* find(const territory::Position& position) const;

  /// The cursor's, or while that is awaited the last one shown, so that nothing flickers.
  const territory::Evaluation* latest(const Scene& scene) const;

  /// How often the cursor's evaluation has been improved.
  int rounds(const Scene& scene) const;

  /// Whether the cursor's position has had all the work that was asked for.
  bool settled(const Scene& scene) const;
  bool can_deepen(const Scene& scene) const;
  void deepen() { budget_ *= kDeepening; }

  /// The line whose row is pointed at in this frame.
  std::optional<int> pointed_line;

 private:
  static constexpr int kRough = 0;
  static constexpr int kDeepening = 4;
  static constexpr int kFirstBudget = kDeepening * territory::kStandardBudget;

  struct Entry {
    territory::Position position;
    territory::Evaluation evaluation;
    int rounds = 0;
    int finished_budget = -1;
  };

  const Entry* entry_of(const territory::Position& position) const;
  int finished_budget(const territory::Position& position) const;
  void follow_cursor(Scene& scene);
  void take_replies();
  void schedule(const Scene& scene);
  bool start_rough(const Scene& scene, int offset);
  void start(Host& host, const territory::Position& position, int budget);

  Job job_;
  api::AnalysisRequest request_;  // the last; all entries have its field and turn limit
  int replies_ = 0;               // to it
  std::vector<Entry> entries_;    // oldest first
  territory::Position cursor_;
  territory::Position last_shown_;
  float rested_seconds_ = 0;
  int budget_ = kFirstBudget;
  bool active_ = false;
  bool failed_ = false;
};

}  // namespace plyground::web
