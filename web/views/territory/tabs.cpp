#include "web/views/territory/tabs.h"

#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/text.h"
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

enum class Purpose : std::uint8_t { kAnalyse, kPlay, kSetUp };

struct PurposeTab {
  const char* id;
  const char* label;
  const char* icon;
};

constexpr std::array kPurposes = std::to_array<PurposeTab>({
    {"moves", "board:purpose_analyse", icon::kSearch},
    {"play", "board:tab_play", icon::kSwords},
    {"edit", "board:purpose_set_up", icon::kPaintbrush},
});

struct Tab {
  Purpose purpose;  // which opens on the first of its tabs
  TerritoryTab tab;
  const char* id;
  const char* label;
  const char* icon;
  std::unique_ptr<Mode> (*make)();
};

constexpr std::array kTabs = std::to_array<Tab>({
    {Purpose::kAnalyse, TerritoryTab::kMoves, "move-list", "board:tab_moves", icon::kList,
     make_moves_mode},
    {Purpose::kAnalyse, TerritoryTab::kReview, "review", "review:tab", icon::kSearch,
     make_review_mode},
    {Purpose::kAnalyse, TerritoryTab::kPlan, "plan", "plan:tab", icon::kRoute, make_plan_mode},
    {Purpose::kPlay, TerritoryTab::kPlay, "game", "board:tab_game", icon::kSwords, make_play_mode},
    {Purpose::kPlay, TerritoryTab::kLive, "live", "live:tab", icon::kRadio, make_live_mode},
    {Purpose::kSetUp, TerritoryTab::kEdit, "field", "board:tab_edit", icon::kPaintbrush,
     make_edit_mode},
    {Purpose::kSetUp, TerritoryTab::kFiles, "files", "board:tab_files", icon::kFolderOpen,
     make_files_mode},
});

std::size_t index_of(TerritoryTab tab) {
  return (std::ranges::find(kTabs, tab, &Tab::tab) - kTabs.begin()) % kTabs.size();
}

void open_tab(Scene& scene, TerritoryTab tab) {
  scene.study.tab = tab;
  scene.attempt({});
  scene.ui.navigated();
}

bool draw_purpose(Ui& ui, const PurposeTab& purpose, Rect rect, bool chosen) {
  const std::string label = ui.say(purpose.label);
  const Pressable state = pressable(ui, {std::string("tab/") + purpose.id, label, rect,
                                         Control::Role::kToggle, true, chosen ? 1 : 0});
  const Color resting = state.hovered ? ui.theme.text : ui.theme.muted;
  draw_text(ui, rect.centre(), purpose.icon + ("  " + label),
            {.bold = true, .color = chosen ? ui.theme.accent : resting, .anchor = {0.5F, 0.5F}});
  const Rect rule = rect.cut_bottom(chosen ? 2 : 1);
  ui.paint().AddRectFilled(rule.min, rule.max, chosen ? ui.theme.accent : ui.theme.line);
  return state.clicked;
}

void draw_purposes(Scene& scene) {
  const Purpose current = kTabs[index_of(scene.study.tab)].purpose;
  Rect row = scene.ui.place({0, kControlHeight});
  const float width = row.width() / kPurposes.size();
  for (std::size_t index = 0; index < kPurposes.size(); ++index) {
    const auto purpose = static_cast<Purpose>(index);
    if (draw_purpose(scene.ui, kPurposes[index], row.cut_left(width), purpose == current)) {
      open_tab(scene, std::ranges::find(kTabs, purpose, &Tab::purpose)->tab);
    }
  }
}

/// A phone has room for one row, in which the chosen purpose stands unfolded into its tabs.
void draw_single_row(Scene& scene) {
  const Tab& current = kTabs[index_of(scene.study.tab)];
  std::vector<Choice> choices;
  std::array<TerritoryTab, kTabs.size()> targets{};
  int chosen = 0;
  for (const Tab& tab : kTabs) {
    const PurposeTab& purpose = kPurposes[static_cast<std::size_t>(tab.purpose)];
    const bool is_first = &tab == &*std::ranges::find(kTabs, tab.purpose, &Tab::purpose);
    const bool unfolded = tab.purpose == current.purpose;
    if (!unfolded && !is_first) continue;
    if (&tab == &current) chosen = static_cast<int>(choices.size());
    targets[choices.size()] = tab.tab;
    choices.push_back({is_first ? purpose.id : tab.id, unfolded ? tab.label : purpose.label,
                       unfolded ? tab.icon : purpose.icon});
  }
  if (tab_bar(scene.ui, choices, chosen)) open_tab(scene, targets[chosen]);
}

}  // namespace

Tabs::Tabs() {
  for (const Tab& tab : kTabs) modes_.push_back(tab.make());
}

void Tabs::update(Scene& scene) {
  for (const auto& mode : modes_) mode->update(scene);
}

void Tabs::draw_bar(Scene& scene) {
  Ui& ui = scene.ui;
  if (ui.question) return;  // on a phone, the orders' tools are then the sheet's head
  if (ui.display.phone()) return draw_single_row(scene);
  draw_purposes(scene);
  const std::size_t current = index_of(scene.study.tab);
  const Purpose purpose = kTabs[current].purpose;
  const auto first = std::ranges::find(kTabs, purpose, &Tab::purpose) - kTabs.begin();
  std::vector<Choice> choices;
  for (const Tab& tab : kTabs) {
    if (tab.purpose == purpose) choices.push_back({tab.id, tab.label});
  }
  auto chosen = static_cast<int>(current - first);
  if (segmented(ui, "tab", choices, chosen)) open_tab(scene, kTabs[first + chosen].tab);
}

Mode& Tabs::current(const study::TerritoryStudy& study) { return *modes_[index_of(study.tab)]; }

void Tabs::interrupt() {
  for (const auto& mode : modes_) mode->interrupt();
}

}  // namespace plyground::web
