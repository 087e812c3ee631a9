#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "plyground/invisible/stress/printout.h"
#include "web/views/invisible/panels/contrast.h"

namespace plyground::web::explorer {

/// Whether pasted text is a program's output. Someone who is `debugging` means even unreadable text
/// so, unless it is a faulty case or link.
bool is_meant_as_output(std::string_view text, bool debugging);

/// Someone's own output against the truth: the misreadings that would explain it, and their game
/// beside the true one from the first difference on.
class ComparePanel {
 public:
  void draw(const Scene& scene);

  /// Compares a new output. If it singles out a misreading, the next frames go on to show that.
  Result<void> take(InvisibleStudy& study, const invisible::Solution& solution,
                    std::string_view output);
  void follow_output() { just_taken_ = true; }

 private:
  /// What the findings below were worked out from.
  struct Evidence {
    Shared<invisible::Decks> decks;
    Shared<std::string> claim;
    std::optional<InvisibleStudy::StressSummary> summary;
    std::optional<invisible::Reading> suspect;

    bool operator==(const Evidence&) const = default;
  };

  void draw_field(const Scene& scene);
  void refresh(const Scene& scene);
  bool printed_steps() const { return !printout_->steps.empty() || wrong_value_; }
  bool check_values(const Scene& scene);
  bool search(const Scene& scene);
  void draw_values(const Scene& scene) const;
  void draw_findings(const Scene& scene);
  void draw_suspects(const Scene& scene) const;
  void draw_no_suspect(const Scene& scene) const;

  std::optional<Evidence> evidence_;
  Result<invisible::Printout> printout_;
  std::optional<invisible::WrongValue> wrong_value_;
  std::size_t values_checked_ = 0;
  std::optional<int> slip_;
  std::vector<invisible::Reading> untried_;
  std::vector<invisible::Reading> fitting_;
  std::optional<Contrast> printed_;
  std::optional<Contrast> inferred_;

  bool just_taken_ = false;
  bool refused_ = false;  // and still in the dialog
};

}  // namespace plyground::web::explorer
