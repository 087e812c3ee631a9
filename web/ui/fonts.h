#pragma once

#include <array>
#include <functional>
#include <string>
#include <utility>

#include <imgui.h>

namespace plyground::web {

/// A character as the system's fonts draw it, in the device's pixels.
struct PaintedGlyph {
  float advance = 0;
  ImVec2 offset;  // of the image's corner from the pen, which is on the baseline
  int width = 0;
  int height = 0;
  bool coloured = false;  // as an emoji is; any other is white
  std::string pixels;     // RGBA
};

/// The typefaces of the current ImGui context. Files arrive one by one, as the page needs them.
class Fonts {
 public:
  enum class Face {
    kRegular,
    kBold,
    kIcons,
    kSymbols,
    kJapanese,
    kViewsJapanese,
    kAllJapanese,
    kCount
  };

  /// Draws what no file has, such as emoji and Korean in a note. Without it they show as "?".
  std::function<PaintedGlyph(char32_t character, float em, bool bold)> paint_glyph;

  /// Call between frames.
  void set(Face face, std::string file);

  ImFont* font(bool bold) const { return bold ? bold_ : regular_; }

  /// Whether the files have lacked a Japanese glyph since the faces last changed.
  bool glyph_missing() const { return glyph_missing_; }

  /// ImGui's size for a CSS font size: it measures the line, where CSS measures the em.
  static float line_size(float css_size);

 private:
  static const ImFontLoader* system_loader();
  bool load_from_system(ImFontConfig& source, ImFontBaked& baked, ImWchar character,
                        ImFontGlyph* glyph, float* advance);
  ImFont* assemble(Face base);
  ImFont* add(Face face, ImFontConfig config);

  std::array<std::string, static_cast<int>(Face::kCount)> files_;
  ImFont* regular_ = nullptr;
  ImFont* bold_ = nullptr;
  bool glyph_missing_ = false;
};

}  // namespace plyground::web
