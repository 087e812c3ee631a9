#include "web/ui/fonts.h"

#include <cmath>

#include <imgui_internal.h>

namespace plyground::web {
namespace {

// Ascent plus descent, in ems, from each font's own tables.
constexpr float kInterLine = 1.21F;
constexpr float kNotoLine = 1.448F;
constexpr float kReferenceEm = 14;

/// A last resort that has no glyphs, and so hears of every one that the real fonts lack.
const ImFontLoader* witness() {
  static const ImFontLoader loader = [] {
    ImFontLoader made;
    made.Name = "witness";
    made.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return false; };
    made.FontBakedLoadGlyph = [](ImFontAtlas* atlas, ImFontConfig*, ImFontBaked*, void*,
                                 ImWchar character, ImFontGlyph*, float*) {
      constexpr ImWchar kFirstPrintableAfterAscii = 0xa0;
      if (character >= kFirstPrintableAfterAscii && character != IM_UNICODE_CODEPOINT_INVALID) {
        *static_cast<bool*>(atlas->UserData) = true;
      }
      return false;
    };
    return made;
  }();
  return &loader;
}

}  // namespace

float Fonts::line_size(float css_size) { return std::max(1.0F, std::round(css_size * kInterLine)); }

void Fonts::set(Face face, std::string file) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.ClearFonts();
  // The old glyphs would stay in the texture, and bleed into the edges of the new ones.
  if (const ImTextureData* old = atlas.TexData)
    ImFontAtlasTextureAdd(&atlas, old->Width, old->Height);
  files_[static_cast<int>(face)] = std::move(file);
  regular_ = assemble(Face::kRegular);
  bold_ = assemble(Face::kBold);
  glyph_missing_ = false;
}

ImFont* Fonts::assemble(Face base) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.SizePixels = kReferenceEm * kInterLine;
  ImFont* font = add(base, config);
  if (font == nullptr) return nullptr;

  config.MergeMode = true;
  config.SizePixels = kReferenceEm * kNotoLine;
  add(Face::kSymbols, config);
  add(Face::kJapanese, config);
  add(Face::kAllJapanese, config);

  ImFontConfig icons = config;
  icons.SizePixels = kReferenceEm + 1;
  icons.GlyphOffset = {0, 2.5F};
  add(Face::kIcons, icons);

  config.FontLoader = witness();
  config.FontDataOwnedByAtlas = true;
  ImGui::GetIO().Fonts->UserData = &glyph_missing_;
  ImGui::GetIO().Fonts->AddFont(&config);
  return font;
}

ImFont* Fonts::add(Face face, ImFontConfig config) {
  std::string& file = files_[static_cast<int>(face)];
  if (file.empty()) return nullptr;
  config.FontData = file.data();
  config.FontDataSize = static_cast<int>(file.size());
  return ImGui::GetIO().Fonts->AddFont(&config);
}

}  // namespace plyground::web
