#pragma once

#include <array>
#include <string>
#include <utility>

#include <imgui.h>

namespace plyground::web {

/// The typefaces of the current ImGui context. Files arrive one by one, as the page needs them.
class Fonts {
 public:
  enum class Face { kRegular, kBold, kIcons, kSymbols, kJapanese, kAllJapanese, kCount };

  /// Call between frames.
  void set(Face face, std::string file);

  ImFont* font(bool bold) const { return bold ? bold_ : regular_; }

  /// Whether some text has lacked a glyph since the faces last changed.
  bool glyph_missing() const { return glyph_missing_; }

  /// ImGui's size for a CSS font size: it measures the line, where CSS measures the em.
  static float line_size(float css_size);

 private:
  ImFont* assemble(Face base);
  ImFont* add(Face face, ImFontConfig config);

  std::array<std::string, static_cast<int>(Face::kCount)> files_;
  ImFont* regular_ = nullptr;
  ImFont* bold_ = nullptr;
  bool glyph_missing_ = false;
};

}  // namespace plyground::web
