#include "tests/web/support/driver.h"

#include <optional>

#include "tests/support/files.h"
#include "web/jobs/jobs.h"

namespace plyground::test {
namespace {

using Face = web::Fonts::Face;

constexpr int kMostRounds = 2000;

std::optional<web::Rect> find(const web::FrameOutput& frame, std::string_view id) {
  for (const web::Control& control : frame.controls) {
    if (control.id == id) return control.rect;
  }
  for (const web::Mark& mark : frame.marks) {
    if (mark.id == id) return mark.rect;
  }
  return std::nullopt;
}

}  // namespace

Driver::Driver(std::function<void(web::Ui&)> draw, web::Display display) : draw_(std::move(draw)) {
  const std::string fonts = "node_modules/@expo-google-fonts/";
  screen.display = display;
  screen.probing = true;
  screen.fonts.set(Face::kRegular, read_file(fonts + "inter/400Regular/Inter_400Regular.ttf"));
  screen.fonts.set(Face::kBold, read_file(fonts + "inter/600SemiBold/Inter_600SemiBold.ttf"));
  screen.fonts.set(Face::kIcons, read_file("node_modules/lucide-static/font/lucide.ttf"));
  screen.fonts.set(Face::kAllJapanese,
                   read_file(fonts + "noto-sans-jp/400Regular/NotoSansJP_400Regular.ttf"));
}

void Driver::frame(float seconds) {
  screen.advance(seconds, draw_);
  for (web::HostMessage& message : screen.host.take_outbox()) {
    if (message.topic.starts_with("ask-")) open_dialog_ = message.id;
    if (message.topic != "refusal") {
      sent.push_back(std::move(message));
      continue;
    }
    refusal_ = std::move(message.name);
    if (refusal_.empty()) open_dialog_.reset();
  }
}

void Driver::settle() {
  for (int round = 0; round < kMostRounds; ++round) {
    frame(0.1F);
    if (!screen.output().animating) return;
  }
  fault("the view never comes to rest");
}

bool Driver::has(std::string_view id) const { return find(screen.output(), id).has_value(); }

web::Rect Driver::rect(std::string_view id) const {
  if (!has(id)) fault("nothing is called " + std::string(id));
  return *find(screen.output(), id);
}

void Driver::hover(ImVec2 point) {
  screen.move_pointer(point);
  frame();
}

void Driver::click(ImVec2 point) {
  screen.move_pointer(point);
  screen.press(true);
  screen.press(false);
  frame(screen.output().animating ? 1.0F / 60 : 1);  // too late for a double click
}

void Driver::click(std::string_view id) {
  screen.send({.control = std::string(id)});
  frame();
  click(rect(id).centre());
}

void Driver::drag(ImVec2 from, ImVec2 to, bool touch) {
  screen.move_pointer(from, touch);
  screen.press(true);
  screen.move_pointer(web::lerp(from, to, 0.5F), touch);
  screen.move_pointer(to, touch);
  screen.press(false);
  frame();
}

void Driver::key(std::string name) {
  screen.send({.key = std::move(name)});
  frame();
}

std::string Driver::type(std::string text) {
  if (!open_dialog_) fault("no text was asked for");
  screen.host.deliver({.topic = "typed", .id = *open_dialog_, .body = std::move(text)});
  frame();
  return refusal_;
}

void Driver::run_jobs() {
  for (int round = 0; round < kMostRounds; ++round) {
    const auto next = std::ranges::find(sent, "job", &web::HostMessage::topic);
    if (next == sent.end()) return;
    const web::HostMessage job = std::move(*next);
    sent.erase(next);
    const auto cancels = [&job](const web::HostMessage& message) {
      return message.topic == "cancel" && message.id == job.id;
    };
    if (std::ranges::any_of(sent, cancels)) continue;
    std::string request;
    for (const web::HostMessage& part : sent) {
      if (part.topic == "job-part" && part.id == job.id) request += part.body;
    }
    const bool known = web::run_job(job.name, request + job.body, [&](std::string bytes) {
      screen.host.deliver({"job", job.id, "reply", std::move(bytes)});
    });
    screen.host.deliver({"job", job.id, known ? "done" : "failed"});
    frame();
  }
  fault("the view never stops starting jobs");
}

}  // namespace plyground::test
