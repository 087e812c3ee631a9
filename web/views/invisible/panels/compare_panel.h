#pragma once

#include "plyground/invisible/hunt/printout.h"
#include "web/views/invisible/scene.h"

namespace plyground::web::explorer {

/// Someone's own output against the truth: the misreadings that would explain it, and their game
/// beside the true one from the first difference on. It serves one pair of decks.
class ComparePanel {
 public:
  void draw(const Scene& scene);

 private:
  struct Contrast {
    invisible::Departure departure;
    invisible::Steps theirs;  // both from the start of the game
    invisible::Steps truth;
  };

  void take_output(const Scene& scene);
  void compare(const Scene& scene, std::string output, std::optional<invisible::Reading> suspect);
  void refresh(const Scene& scene);
  bool search(const Scene& scene, invisible::Points claimed);
  void draw_diagnosis(const Scene& scene, invisible::Points claimed);
  void draw_contrast(const Scene& scene) const;

  std::optional<Shared<std::string>> claim_;
  std::optional<invisible::Reading> suspect_;
  Result<invisible::Printout> printout_;
  std::optional<Contrast> contrast_;
  std::optional<int> slip_;

  std::vector<invisible::Misreading> untried_;
  std::vector<invisible::Misreading> fitting_;
  bool just_typed_ = false;
  std::optional<Message> refusal_;
};

}  // namespace plyground::web::explorer
