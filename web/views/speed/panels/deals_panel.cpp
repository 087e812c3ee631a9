#include "web/views/speed/panels/deals_panel.h"

#include "plyground/study/speed/operations.h"
#include "web/ui/buttons.h"
#include "web/ui/icons.h"
#include "web/ui/inputs.h"
#include "web/ui/labels.h"
#include "web/ui/list.h"

namespace plyground::web::speed_view {
namespace {

using study::DealQuery;

struct Column {
  DealQuery::Key key;
  const char* id;
  const char* title;
  float from;  // shares of the row's width
  float to;
};

constexpr std::array kColumns{
    Column{DealQuery::Key::kNumber, "sort/number", "speed:column_deal", 0, 0.24F},
    Column{DealQuery::Key::kWinner, "sort/winner", "speed:column_winner", 0.24F, 0.48F},
    Column{DealQuery::Key::kLength, "sort/length", "speed:column_length", 0.48F, 0.77F},
    Column{DealQuery::Key::kRaces, "sort/races", "speed:column_races", 0.77F, 1},
};

void draw_filters(Ui& ui, DealQuery& query) {
  const std::array choices{Choice{"all", "speed:all_deals"}, Choice{"A", {"speed:news_win", "A"}},
                           Choice{"B", {"speed:news_win", "B"}}};
  int chosen = query.winner ? 1 + static_cast<int>(*query.winner) : 0;
  if (segmented(ui, "winner", choices, chosen)) {
    query.winner = chosen == 0 ? std::nullopt : std::optional(speed::kRobots[chosen - 1]);
  }
  stepper(ui, "least-races", "speed:least_races", query.least_races, {0, speed::kPackSize});
}

void draw_titles(Ui& ui, DealQuery& query, bool sorts) {
  constexpr float kScrollBar = 10;
  Rect row = ui.place({0, target_size(ui, 26)});
  row.cut_right(kScrollBar);
  for (const Column& column : kColumns) {
    const bool sorted = query.key == column.key;
    const Rect cell{row.point(column.from, 0), row.point(column.to, 1)};
    const Pressable state =
        pressable(ui, {column.id, ui.say({"speed:sort_by", Message(column.title)}), cell,
                       Control::Role::kToggle, sorts, sorted ? 1 : 0});
    std::string text = ui.say(column.title);
    if (sorted) text += query.descending ? icon::kChevronDown : icon::kChevronUp;
    const Color resting = state.hovered ? ui.theme.text : ui.theme.muted;
    draw_text(ui, cell.centre(), text,
              {.size = kSmallText,
               .bold = true,
               .color = sorted ? ui.theme.accent : resting,
               .anchor = {0.5F, 0.5F},
               .max_width = cell.width(),
               .shrinks = true});
    if (!state.clicked) continue;
    query.descending = sorted ? !query.descending : column.key >= DealQuery::Key::kLength;
    query.key = column.key;
    ui.navigated();
  }
  ui.paint().AddLine(row.point(0, 1), row.point(1, 1), ui.theme.line);
}

void draw_row(Ui& ui, const Rect& inner, int deal, const speed::Outcome* outcome, bool edited) {
  const Rect row = inner.inset(-kGap, 0);
  const auto at = [&row](int column, float across) {
    const Column& place = kColumns[column];
    return row.point(place.from + (place.to - place.from) * across, 0.5F);
  };
  const TextStyle number{.size = 13, .anchor = {1, 0.5F}};
  draw_text(ui, at(0, 0.82F),
            edited ? icon::kPencil + (' ' + grouped(deal + 1)) : grouped(deal + 1), number);
  if (outcome == nullptr) {
    ui.mark("concealed-deal",
            draw_text(ui, at(1, 0.5F), "?", {.bold = true, .anchor = {0.5F, 0.5F}}));
    return;
  }
  draw_chip(ui, at(1, 0.5F), name(outcome->winner), player_color(ui.theme, outcome->winner),
            {0.5F, 0.5F});
  draw_text(ui, at(2, 0.88F), ui.say(milliseconds(outcome->end_ms)), number);
  draw_text(ui, at(3, 0.62F), std::to_string(outcome->races), number);
}

/// Works on the index for a frame. Until it has rows, shows its progress and returns false.
bool await_index(Ui& ui, const SpeedStudy& study, study::DealIndex& index) {
  const bool has_rows = index.update(study);
  if (!has_rows || index.is_sorting()) ui.keep_drawing();
  if (has_rows) return true;
  caption(ui, {"speed:playing_deals", study.size()});
  progress_bar(ui, static_cast<float>(index.outcomes().size()) / study.size());
  return false;
}

void draw_list(Ui& ui, const Panel& panel, SpeedStudy& study, study::DealIndex& index,
               bool conceals_current) {
  constexpr float kLeastListHeight = 180;
  constexpr float kRoomForFilters = 2 * (kTouchTarget + kGap);
  if (!await_index(ui, study, index)) return;
  const std::vector<int>& rows = index.rows();
  caption(ui, {"speed:deals_shown", rows.size(), study.size()});
  draw_titles(ui, study.query, !conceals_current);
  const float room = panel.remaining().height() - 1;
  const Rect rect =
      ui.place({0, ui.display.phone() ? std::max(room - kRoomForFilters, 3 * kTouchTarget)
                                      : std::max(room, kLeastListHeight)});
  const std::optional<int> chosen = list(
      ui, "deals", rect, {"speed:tab_deals", static_cast<int>(rows.size()), index.current_row()},
      [&](int row, const Rect& place) {
        const int deal = rows[row];
        const bool concealed = conceals_current && deal == study.current;
        draw_row(ui, place, deal, concealed ? nullptr : &index.outcomes()[deal],
                 study.edits->contains(deal));
      });
  if (!chosen) return;
  go_to_deal(study, rows[*chosen]);
  ui.navigated();
}

}  // namespace

void draw_deals_panel(Ui& ui, const Panel& panel, SpeedStudy& study, study::DealIndex& index,
                      bool conceals_current) {
  if (ui.display.phone()) draw_list(ui, panel, study, index, conceals_current);
  const DealQuery before = study.query;
  if (!conceals_current) draw_filters(ui, study.query);  // they would tell
  if (study.query != before) ui.navigated();
  if (!ui.display.phone()) draw_list(ui, panel, study, index, conceals_current);
}

}  // namespace plyground::web::speed_view
