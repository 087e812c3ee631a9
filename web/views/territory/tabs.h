#pragma once

#include <memory>
#include <vector>

#include "web/ui/buttons.h"
#include "web/views/territory/mode.h"

namespace plyground::web {

/// The view's modes, with the bar that picks one. Tests find a tab as "tab/<name>".
class Tabs {
 public:
  Tabs();

  void update(Scene& scene);
  void draw_bar(Scene& scene);
  Mode& current(const study::TerritoryStudy& study) { return *modes_[index_of(study.tab)]; }
  void interrupt();

 private:
  static int index_of(study::TerritoryTab tab);

  std::vector<std::unique_ptr<Mode>> modes_;
  std::vector<Choice> choices_;
};

}  // namespace plyground::web
