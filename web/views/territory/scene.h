#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "plyground/study/territory/match_summary.h"
#include "plyground/study/territory/operations.h"
#include "plyground/territory/explain/turning_points.h"
#include "plyground/territory/formats/divergence.h"
#include "web/ui/ui.h"

namespace plyground::web {

class EngineRun;
class Mode;
class ReviewRun;

/// What follows from the slider's line, kept from frame to frame.
struct LineCache {
  std::optional<study::Analysis> source;
  territory::Timeline timeline;
  std::vector<study::NodeId> path;
  std::vector<territory::TurningPoint> turning_points;
  std::optional<int> recorded_turns;
  std::optional<territory::Divergence> divergence;

  /// O(1) while the line stays the same.
  const LineCache& refreshed(const study::Analysis& analysis);
};

/// The study during one frame, with its boards at hand. The accessors follow each change of the
/// study, so a reference from one of them lasts only until the next change.
class Scene {
 public:
  Scene(Ui& frame, study::TerritoryStudy& shown, LineCache& cache, std::optional<Message>& notice)
      : ui(frame), study(shown), cache_(cache), notice_(notice) {}

  Ui& ui;
  study::TerritoryStudy& study;
  std::span<const std::unique_ptr<Mode>> modes;  // of every tab
  EngineRun* engine = nullptr;
  ReviewRun* review = nullptr;
  bool has_graph = true;  // false where the stage is too small for one

  const study::Analysis& analysis() const { return study.analysis(); }
  const territory::Record& record() const { return *analysis().record; }
  const territory::Field& field() const { return record().match.field; }
  int turn() const { return analysis().turn; }

  const LineCache& line() const { return cache_.refreshed(analysis()); }
  study::NodeId node() const { return line().path[turn()]; }
  const territory::Moment& moment() const { return line().timeline[turn()]; }
  const territory::Position& position() const { return moment().position; }

  /// The moments from the start to the cursor.
  std::span<const territory::Moment> past() const {
    return std::span(line().timeline).first(turn() + 1);
  }

  /// Whether the selected cell holds a mason who can be given an order now.
  bool mason_selected() const;

  /// The file's own account of the cursor's turn, if it has one that diverges from the rules.
  const territory::Frame* diverging_frame() const;

  /// Moves the cursor along the line, as a step that undo merges with its neighbours.
  void seek(int turn);

  /// Whether an operation succeeded. If not, its error is shown above the panel.
  bool attempt(const Result<void>& result);

 private:
  LineCache& cache_;
  std::optional<Message>& notice_;
};

using study::shown_name;

/// One or more phrases as one.
Message listed(std::span<const Message> phrases);

}  // namespace plyground::web
