#pragma once

#include <optional>

#include "web/ui/ui.h"

namespace plyground::web {

/// The three parts that every view has. On an upright phone the side is a `Sheet`, which may cover
/// the stage. On a sideways one the transport is as wide as the stage alone.
struct Layout {
  Rect stage;
  Rect side;
  Rect transport;
  bool narrow = false;  // a phone, either way up
};

struct LayoutWishes {
  /// With the sheet at rest, the stage's part of the height, unless that leaves less than
  /// `least_panel` below the tabs.
  float stage_share = 0.6F;
  float least_panel = 0;
  /// A question is answered with tools at the head of the side, which must then show.
  bool answers_in_side = false;
};

Layout lay_out(Ui& ui, const LayoutWishes& wishes = {});

/// An embed or a film shows no side. Where it is wide enough, this takes a column from its stage
/// for what the picture needs beside it.
std::optional<Rect> cut_aside(const Ui& ui, Rect& stage);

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
  std::size_t first_control_;
  bool under_sheet_;
};

}  // namespace plyground::web
