#pragma once

#include <algorithm>

#include <imgui.h>

namespace plyground::web {

/// A rectangle in CSS pixels. The cut_* functions take a strip off it and return the strip.
struct Rect {
  ImVec2 min;
  ImVec2 max;

  static Rect at(ImVec2 corner, ImVec2 size) { return {corner, corner + size}; }
  static Rect around(ImVec2 centre, ImVec2 size) { return at(centre - size / 2, size); }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  ImVec2 size() const { return max - min; }
  ImVec2 centre() const { return (min + max) / 2; }

  /// The point at fractions of the width and the height.
  ImVec2 point(float across, float down) const { return min + size() * ImVec2(across, down); }

  bool contains(ImVec2 p) const {
    return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
  }
  bool overlaps(const Rect& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }

  Rect inset(float x, float y) const { return {min + ImVec2(x, y), max - ImVec2(x, y)}; }
  Rect inset(float all) const { return inset(all, all); }

  Rect cut_left(float amount) {
    const Rect strip{min, {std::min(min.x + amount, max.x), max.y}};
    min.x = strip.max.x;
    return strip;
  }
  Rect cut_right(float amount) {
    const Rect strip{{std::max(max.x - amount, min.x), min.y}, max};
    max.x = strip.min.x;
    return strip;
  }
  Rect cut_top(float amount) {
    const Rect strip{min, {max.x, std::min(min.y + amount, max.y)}};
    min.y = strip.max.y;
    return strip;
  }
  Rect cut_bottom(float amount) {
    const Rect strip{{min.x, std::max(max.y - amount, min.y)}, max};
    max.y = strip.min.y;
    return strip;
  }

  bool operator==(const Rect&) const = default;
};

inline ImVec2 lerp(ImVec2 from, ImVec2 to, float share) { return from + (to - from) * share; }

/// Maps 0..1 to 0..1, starting and ending gently.
inline float ease(float share) { return share * share * (3 - 2 * share); }

}  // namespace plyground::web
