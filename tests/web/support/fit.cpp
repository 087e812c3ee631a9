#include "tests/web/support/fit.h"

#include <algorithm>

#include <gtest/gtest.h>

#include "web/ui/buttons.h"

namespace plyground::test {
namespace {

constexpr float kTolerance = 0.6F;

bool is_seen(const web::Rect& rect) { return rect.width() > 1 && rect.height() > 1; }

bool lies_within(const web::Rect& inner, const web::Rect& outer) {
  const web::Rect loose = outer.inset(-kTolerance);
  return loose.contains(inner.min) && loose.contains(inner.max);
}

}  // namespace

std::string misfits(const Driver& driver, std::initializer_list<std::string_view> needed) {
  const web::FrameOutput& frame = driver.screen.output();
  std::string faults = frame.cut_short.empty() ? "" : "cut short: " + frame.cut_short;
  for (const std::string_view id : needed) {
    const auto shown = std::ranges::find(frame.in_view, id, &web::Mark::id);
    if (shown == frame.in_view.end() || !lies_within(driver.rect(id), shown->rect)) {
      faults += "hidden: " + std::string(id) + '\n';
    }
  }
  for (const web::Control& control : frame.controls) {
    const float size = std::min(control.rect.width(), control.rect.height());
    if (driver.screen.display.phone() && size < web::kTouchTarget - kTolerance) {
      faults += "too small: " + control.id + '\n';
    }
  }
  // One that lies wholly within another is part of it, as a button in a list's row is.
  for (auto a = frame.in_view.begin(); a != frame.in_view.end(); ++a) {
    for (auto b = frame.in_view.begin(); b != a; ++b) {
      if (is_seen(a->rect) && is_seen(b->rect) && a->rect.inset(kTolerance).overlaps(b->rect) &&
          !lies_within(a->rect, b->rect)) {
        faults += "overlap: " + a->id + " and " + b->id + '\n';
      }
    }
  }
  return faults;
}

void on_every_screen(Driver& driver, const std::function<void()>& check) {
  for (const ImVec2 size : kCanvases) {
    for (const bool japanese : {false, true}) {
      SCOPED_TRACE(testing::Message() << size.x << " × " << size.y << (japanese ? " ja" : " en"));
      driver.screen.display = {
          .width = size.x, .height = size.y, .japanese = japanese, .reduced_motion = true};
      driver.frame();
      driver.frame();
      check();
    }
  }
}

}  // namespace plyground::test
