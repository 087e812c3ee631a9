#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/screen.h"

namespace plyground::test {

/// Drives a Screen on ImGui's null backend, with the real fonts. Every action ends in a frame.
class Driver {
 public:
  explicit Driver(std::function<void(web::Ui&)> draw, web::Display display = {});

  web::Screen screen;

  void frame(float seconds = 1.0F / 60);

  /// Draws frames until the view stops asking for them. Throws if it never does.
  void settle();

  /// Whether the last frame had a control or a mark of this id, and where. `rect` throws if not.
  bool has(std::string_view id) const;
  web::Rect rect(std::string_view id) const;

  /// Whether the last frame drew a text that contains this.
  bool shows(std::string_view text) const { return screen.output().texts.contains(text); }
  const std::string& explanation() const { return screen.output().explanation; }

  void hover(ImVec2 point);
  void click(ImVec2 point);
  void drag(ImVec2 from, ImVec2 to, bool touch = false);
  void swipe(ImVec2 from, ImVec2 to) { drag(from, to, true); }
  void key(std::string name);

  /// Scrolls a control into view, and clicks its centre. Works for a mark too.
  void click(std::string_view id);

  /// Answers the text dialog that is open. Returns why it was refused, or "" if it was not.
  std::string type(std::string text);

  /// Runs the jobs that the view has started, on this thread, until it starts no more.
  void run_jobs();

  /// What the view has sent to the browser, such as downloads, oldest first.
  std::vector<web::HostMessage> sent;

 private:
  std::function<void(web::Ui&)> draw_;
  std::optional<int> open_dialog_;
  std::string refusal_;
};

}  // namespace plyground::test
