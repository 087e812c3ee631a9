#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "web/ui/geometry.h"

namespace plyground::web {

/// The canvas and the visitor's preferences.
struct Display {
  /// All of a view, its picture and transport bar for another site's frame, or its picture alone.
  enum class Parts : std::uint8_t { kAll, kEmbed, kPicture };

  float width = 1280;
  float height = 800;
  float pixel_ratio = 1;
  bool dark = false;
  bool japanese = false;
  bool reduced_motion = false;
  bool covered = false;  // by a dialog or a menu, or the tab is hidden: a game's clock must stop
  Parts parts = Parts::kAll;

  // A phone's two layouts, which any window of that shape gets.
  bool sideways() const { return height < 480 && width >= 520; }
  bool upright() const { return width < 700 && !sideways(); }
  bool phone() const { return sideways() || upright(); }
};

/// What one frame is told beyond ImGui's own mouse state.
struct FrameInput {
  std::string key;      // as in KeyboardEvent.key, after any "Shift+"
  std::string control;  // the control that has the key, if one does
  std::string focused;  // the control that Tab has reached, which acts as if pointed at
  ImVec2 wheel;         // in pixels
  float pinch = 1;
  ImVec2 pinch_pan;
  bool press_cancelled = false;  // the button's release is no click
  float seconds = 0;
  int play_from = -1;  // unless negative, the transport bar goes there and plays to `play_to`
  int play_to = 0;
};

/// Where the transport bar stands.
struct TrackState {
  int position = 0;
  int length = 0;
  float units_per_second = 0;  // at the chosen speed
  std::string label;
};

/// A widget as keyboards and screen readers meet it: the page lays a real element over each.
struct Control {
  enum class Role { kButton, kToggle, kSlider };

  std::string id;
  std::string label;
  Rect rect;
  Role role = Role::kButton;
  bool enabled = true;
  int value = 0;  // 1 for a toggle that is on
  int min = 0;
  int max = 0;

  bool operator==(const Control&) const = default;
};

struct Shortcut {
  const char* key;
  const char* meaning;  // a kind of message

  bool operator==(const Shortcut&) const = default;
};

/// A named part of the picture, for tests to aim at.
struct Mark {
  std::string id;
  Rect rect;
};

/// A rectangle filled by a fragment shader of shaders/.
struct Shading {
  const char* shader = "";
  int width = 0;  // of `texels`, which are RGBA8 and become u_data
  int height = 0;
  std::vector<std::uint8_t> texels;
  std::vector<ImVec4> params;  // u_params
  Rect rect;
};

/// What a frame produces besides ImGui's draw lists.
struct FrameOutput {
  std::vector<Control> controls;
  std::vector<Shortcut> shortcuts;
  std::vector<Mark> marks;
  std::vector<Mark> in_view;  // what is not scrolled away of each control; only for tests
  std::vector<Shading> shadings;
  std::string cut_short;  // the texts that end in an ellipsis, a line each; only for tests
  std::string texts;      // every text drawn, a line each; collected only for tests
  std::string prose;      // the panels' sentences, a line each, for screen readers to browse
  std::string news;       // verdicts and warnings, which they read out as these change
  std::string explanation;
  Rect explained;
  Rect picture;  // the part of the view by which to know a study in a list
  TrackState track;
  bool animating = false;
  bool navigated = false;
  bool followed_up = false;
  bool replaced_work = false;
  bool undo_held = false;
  bool drag_claimed = false;
  bool wheel_claimed = false;
  bool picture_taken = false;
};

}  // namespace plyground::web
