#pragma once

#include "web/ui/job.h"
#include "web/ui/layout.h"
#include "web/views/speed/panels/diagnosis.h"

namespace plyground::web::speed_view {

/// Takes the output of the visitor's program, lists the deals that it gets wrong, and says what it
/// can of the cause.
class CheckPanel {
 public:
  /// Keeps the findings in step with the study. Returns whether `ghost` may have changed.
  bool update(Ui& ui, SpeedStudy& study);

  void draw(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene);

  /// Reads an output into the study. A refused one is kept to be mended, and its error is shown.
  Result<void> take(SpeedStudy& study, std::string_view text);
  void follow_output() { just_pasted_ = true; }

  /// The program's game of the current deal: its own trace, or else what a misreading would play.
  std::optional<Ghost> ghost(const SpeedStudy& study, const speed::Trace& game) const;

  void interrupt();

 private:
  struct Refusal {
    std::string text;
    Error error;
  };

  /// None until they are in, and none while the latest output stands refused.
  const speed::Findings* findings(const SpeedStudy& study) const;

  /// Sends a slice a frame, and starts the job with the last.
  void gather_claims(Ui& ui, const SpeedStudy& study);

  void draw_input(Ui& ui, SpeedStudy& study);
  void draw_findings(Ui& ui, const Panel& panel, SpeedStudy& study, const Scene& scene) const;
  void draw_wrong_deals(Ui& ui, const Panel& panel, SpeedStudy& study) const;
  void go_to_fault(SpeedStudy& study, int index) const;

  std::optional<Refusal> refusal_;
  bool ghost_hidden_ = false;  // by a refusal, as of the last update
  bool just_pasted_ = false;

  SpeedStudy examined_;
  Job job_;
  int gathered_ = 0;  // deals
  int claims_ = 0;
  std::optional<speed::Findings> findings_;
};

}  // namespace plyground::web::speed_view
