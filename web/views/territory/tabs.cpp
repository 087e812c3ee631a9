#include "web/views/territory/tabs.h"

#include "web/ui/icons.h"
#include "web/views/territory/edit/edit_mode.h"
#include "web/views/territory/files/files_mode.h"
#include "web/views/territory/live/live_mode.h"
#include "web/views/territory/moves/moves_mode.h"
#include "web/views/territory/plan/plan_mode.h"
#include "web/views/territory/play/play_mode.h"
#include "web/views/territory/review/review_mode.h"

namespace plyground::web {
namespace {

using study::TerritoryTab;

struct Tab {
  TerritoryTab tab;
  const char* id;
  const char* label;
  const char* icon;
  std::unique_ptr<Mode> (*make)();
};

constexpr std::array kTabs = std::to_array<Tab>({
    {TerritoryTab::kMoves, "moves", "board:tab_moves", icon::kList, make_moves_mode},
    {TerritoryTab::kPlan, "plan", "plan:tab", icon::kRoute, make_plan_mode},
    {TerritoryTab::kReview, "review", "review:tab", icon::kSearch, make_review_mode},
    {TerritoryTab::kPlay, "play", "board:tab_play", icon::kSwords, make_play_mode},
    {TerritoryTab::kEdit, "edit", "board:tab_edit", icon::kPaintbrush, make_edit_mode},
    {TerritoryTab::kFiles, "files", "board:tab_files", icon::kFolderOpen, make_files_mode},
    {TerritoryTab::kLive, "live", "live:tab", icon::kRadio, make_live_mode},
});

}  // namespace

Tabs::Tabs() {
  for (const Tab& tab : kTabs) {
    modes_.push_back(tab.make());
    choices_.push_back({tab.id, tab.label, tab.icon});
  }
}

void Tabs::update(Scene& scene) {
  for (const auto& mode : modes_) mode->update(scene);
}

void Tabs::draw_bar(Scene& scene) {
  int index = index_of(scene.study.tab);
  if (!segmented(scene.ui, "tab", choices_, index)) return;
  scene.study.tab = kTabs[index].tab;
  scene.attempt({});
  scene.ui.navigated();
}

void Tabs::interrupt() {
  for (const auto& mode : modes_) mode->interrupt();
}

int Tabs::index_of(TerritoryTab tab) {
  const auto* found = std::ranges::find(kTabs.data(), kTabs.data() + kTabs.size(), tab, &Tab::tab);
  return static_cast<int>((found - kTabs.data()) % kTabs.size());
}

}  // namespace plyground::web
