#pragma once

#include <string>

#include "tests/study/territory/samples.h"
#include "tests/web/support/view_harness.h"
#include "web/views/territory/territory_view.h"

namespace plyground::test {

/// The Territory view on the null backend, with cells addressed by their coordinates.
class BoardHarness : public ViewHarness<study::TerritoryStudy> {
 public:
  explicit BoardHarness(territory::Record record, web::Display display = {})
      : ViewHarness(web::make_territory_view(), study::study_of(std::move(record)), display) {}

  ImVec2 at(territory::Cell cell) const {
    return rect("cell/" + std::to_string(cell.x) + '/' + std::to_string(cell.y)).centre();
  }
  void click_cell(territory::Cell cell) { click(at(cell)); }

  /// By way of the tab's purpose.
  void open_tab(const std::string& name) {
    const bool plays = name == "play" || name == "live";
    const std::string first = name == "edit" || name == "files" ? "edit" : plays ? "play" : "moves";
    click("tab/" + first);
    if (name != first) click("tab/" + name);
  }

  int turn() const { return study.analysis().turn; }
  territory::Position position() const { return study::cursor_moment(study).position; }

  /// Lets bots and work that carries on play until they wait for a person.
  void play_on() {
    for (int before = -1; before != turn();) {
      before = turn();
      settle();
      run_jobs();
      settle();
    }
  }
};

/// Team 1 can close a ring round the castle by building on (4, 2), and has a pond above it.
inline territory::Record open_ring() {
  territory::Record record{drawn_match({".......",  //
                                        "..AA.~.",  //
                                        ".A*..a.",  //
                                        "..AA...",  //
                                        ".......",  //
                                        ".b..*..",  //
                                        "......."})};
  record.match.turn_limit = 30;
  return record;
}

}  // namespace plyground::test
