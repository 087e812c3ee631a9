#pragma once

#include "plyground/speed/hunt/findings.h"
#include "web/ui/job.h"
#include "web/ui/layout.h"
#include "web/views/speed/scene.h"

namespace plyground::web::speed_view {

/// Takes the output of the visitor's program, lists the deals that it gets wrong, and names the
/// rule that it misread.
class CheckPanel {
 public:
  /// Keeps the findings in step with the study. Returns whether they changed.
  bool update(Ui& ui, SpeedStudy& study);

  void draw(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene);

  /// The program's game of the current deal: its own trace, or else what its misreading gives.
  std::optional<Ghost> ghost(const SpeedStudy& study, const speed::Trace& game) const;

  void interrupt() { just_pasted_ = false; }

 private:
  std::optional<speed::Reading> reading(const SpeedStudy& study) const;
  void draw_input(Ui& ui, SpeedStudy& study);
  void draw_diagnosis(Ui& ui, SpeedStudy& study) const;
  void draw_wrong_deals(Ui& ui, const Panel& panel, SpeedStudy& study) const;
  void go_to_fault(Ui& ui, SpeedStudy& study, int index) const;

  std::string draft_;  // kept when it is refused, to be mended
  std::optional<Error> error_;
  bool just_pasted_ = false;

  std::optional<Shared<speed::Printout>> examined_;
  Shared<std::map<int, speed::Deal>> examined_edits_;
  Job job_;
  int claims_ = 0;
  std::optional<speed::Findings> findings_;
};

}  // namespace plyground::web::speed_view
