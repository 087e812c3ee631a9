#pragma once

#include "web/ui/ui.h"

namespace plyground::web {

/// The three parts that every view has. On a narrow screen the side goes below the stage.
struct Layout {
  Rect stage;
  Rect side;
  Rect transport;
  bool narrow = false;
};

/// `stage_share` is the stage's part of the height on a narrow screen.
Layout lay_out(const Ui& ui, float stage_share = 0.6F);

/// Draws a rounded surface with a hairline round it.
void draw_card(Ui& ui, const Rect& rect);

struct PanelStyle {
  bool card = true;  // drawn as a card
  bool scrolls = true;
  float padding = kPadding;
  bool pages = true;  // Page Up and Page Down scroll it
};

/// While one lives, drawing is clipped to its rectangle, and widgets flow down from its top.
/// Panels nest. The wheel, a finger and the page keys scroll them.
class Panel {
 public:
  Panel(Ui& ui, const char* id, const Rect& rect, PanelStyle style = {});
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  ~Panel();

  /// The room below the widgets placed so far, were the panel scrolled to its top. Were it to grow
  /// with scrolling, a widget that fills it would keep what follows out of sight.
  Rect remaining() const;

 private:
  void scroll();

  Ui& ui_;
  Rect rect_;
  PanelStyle style_;
};

}  // namespace plyground::web
