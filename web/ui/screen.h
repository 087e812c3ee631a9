#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "web/ui/ui.h"

namespace plyground::web {

/// An ImGui context with its queue of input. It knows no window system and no GL, so it is the
/// whole of the null backend, and the page adds a renderer to it.
class Screen {
 public:
  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  Display display;
  Fonts fonts;
  Host host;
  bool probing = false;  // collects marks and texts for tests

  void move_pointer(ImVec2 position, bool touch = false);
  void leave();
  void press(bool down);
  void cancel_press();
  void send(FrameInput input);

  /// Names the control that shows the keyboard's focus, or none, until the pointer moves.
  void show_focus(std::string control);

  /// Builds frames until the queued input is used up and its effects show, so that the caller
  /// renders once and is never a frame behind. `after` runs after each of them.
  void advance(float seconds, const std::function<void(Ui&)>& draw,
               const std::function<void()>& after = {});

  /// For a new study, which must open on its picture and its panel both.
  void reset_sheet() { sheet_ = {}; }

  const FrameOutput& output() const { return output_; }

 private:
  /// One frame takes one event, because ImGui must see a widget hovered before it is pressed.
  struct Event {
    std::optional<ImVec2> position;
    bool touch = false;
    std::optional<bool> down;
    FrameInput input;
  };

  void build(Event event, const std::function<void(Ui&)>& draw);

  ImGuiContext* context_;
  std::deque<Event> events_;
  std::string focused_;
  Sheet sheet_;
  FrameOutput output_;
  bool taking_picture_ = false;
};

}  // namespace plyground::web
