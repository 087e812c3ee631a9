#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "web/ui/layout.h"
#include "web/views/territory/board/geometry.h"
#include "web/views/territory/scene.h"

namespace plyground::web {

/// A board to show in place of the cursor's. The score cards, the graph and its caption follow.
struct Preview {
  enum class Source : std::uint8_t {
    kFile,   // the record's own board of the cursor's turn
    kLine,   // turns that are not in the match, played from the cursor
    kDraft,  // a start of its own
  };

  territory::Field field;
  territory::Position position;
  std::array<territory::Bitboard, 2> unnumbered_masons{};  // drawn besides the position's own
  Source source = Source::kFile;
  std::vector<territory::Scores> steps;  // after each turn of a line

  bool operator==(const Preview&) const = default;
};

/// What the pointer, or the keyboard's cell cursor, does on the board in this frame.
struct BoardInput {
  std::optional<territory::Cell> cell;  // under it
  bool pressed = false;                 // went down
  bool held = false;                    // is down; true in the frame of `pressed` too
  bool clicked = false;                 // came up without a drag
  bool dropped = false;                 // came up after one
};

/// What a mode adds to a turn's row of the move list, such as a mark or a bot's output.
struct TurnRemark {
  std::string chip;  // a few characters, or an icon
  Color color = 0;
  Message sentence;  // the chip's tip, which also stands below the list at the cursor's turn
  std::string text;  // if any, its first line is shown in the row
};

/// Whether a panel is so low, as on a phone, that what is needed now must come first.
/// On a phone it stays so while the sheet is raised, so that nothing changes places.
inline bool is_cramped(const Ui& ui, const Panel& panel) {
  constexpr float kRoomyHeight = 300;
  return ui.display.phone() || panel.remaining().height() < kRoomyHeight;
}

/// One tab of the Territory view. Each frame calls these in the order in which they stand.
class Mode {
 public:
  virtual ~Mode() = default;

  /// Runs even while another tab is shown: the place to poll jobs.
  virtual void update(Scene& /*scene*/) {}

  /// Fills the side panel, below the tabs. It scrolls if the widgets need more room.
  virtual void draw_panel(Scene& scene, const Panel& panel) = 0;

  /// Returns whether the mode has a use for the pointer. If not, a click selects the cell.
  virtual bool handle(Scene& /*scene*/, const BoardInput& /*input*/) { return false; }

  virtual std::optional<Preview> preview(const Scene& /*scene*/) { return std::nullopt; }

  /// Draws over the board; board/marks.h has the shapes.
  virtual void draw_overlay(Scene& /*scene*/, const BoardGeometry& /*board*/) {}

  /// Asked of every mode, for each row of the move list that is in view.
  virtual std::optional<TurnRemark> remark_on(const Scene& /*scene*/, study::NodeId /*node*/) {
    return std::nullopt;
  }

  /// Undo or redo has replaced the study: stop whatever would go on changing it.
  virtual void interrupt() {}
};

}  // namespace plyground::web
