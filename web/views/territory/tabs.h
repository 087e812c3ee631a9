#pragma once

#include <memory>
#include <span>
#include <vector>

#include "web/views/territory/mode.h"

namespace plyground::web {

/// The view's modes, with the bar that picks one: a row of purposes, over the tabs of the chosen
/// purpose. Tests find a tab as "tab/<name>", and a purpose by the name of the tab that it opens.
class Tabs {
 public:
  Tabs();

  void update(Scene& scene);
  static void draw_bar(Scene& scene);
  Mode& current(const study::TerritoryStudy& study);
  std::span<const std::unique_ptr<Mode>> modes() const { return modes_; }
  void interrupt();

 private:
  std::vector<std::unique_ptr<Mode>> modes_;
};

}  // namespace plyground::web
