#include "web/ui/fonts.h"

#include <cmath>

#include <imgui_internal.h>

namespace plyground::web {
namespace {

// Ascent plus descent, in ems, from each font's own tables.
constexpr float kInterLine = 1.21F;
constexpr float kNotoLine = 1.448F;
constexpr float kReferenceEm = 14;

/// Kana, kanji, and their punctuation and full-width forms.
bool is_japanese(ImWchar character) {
  return (character >= 0x2e80 && character < 0x3100) ||
         (character >= 0x3200 && character < 0xa000) ||
         (character >= 0xf900 && character < 0xfb00) || (character >= 0xff00 && character < 0xfff0);
}

}  // namespace

/// Comes last in a font, and so hears of every glyph that the files lack.
const ImFontLoader* Fonts::system_loader() {
  static const ImFontLoader loader = [] {
    ImFontLoader made;
    made.Name = "system";
    made.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar) { return false; };
    made.FontBakedLoadGlyph = [](ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked,
                                 void*, ImWchar character, ImFontGlyph* glyph, float* advance) {
      return static_cast<Fonts*>(atlas->UserData)
          ->load_from_system(*source, *baked, character, glyph, advance);
    };
    return made;
  }();
  return &loader;
}

/// Fills in whichever of `glyph` and `advance` is not null.
bool Fonts::load_from_system(ImFontConfig& source, ImFontBaked& baked, ImWchar character,
                             ImFontGlyph* glyph, float* advance) {
  constexpr ImWchar kFirstPrintableAfterAscii = 0xa0;
  constexpr int kBytesAPixel = 4;
  if (character < kFirstPrintableAfterAscii || character == IM_UNICODE_CODEPOINT_INVALID) {
    return false;
  }
  glyph_missing_ |= is_japanese(character);
  if (!paint_glyph) return false;

  const float density = baked.RasterizerDensity;
  const PaintedGlyph painted =
      paint_glyph(character, baked.Size / kInterLine * density, baked.ContainerFont == bold_);
  *(glyph != nullptr ? &glyph->AdvanceX : advance) = painted.advance / density;
  if (glyph == nullptr || painted.pixels.empty()) return true;

  ImFontAtlas* atlas = baked.ContainerFont->ContainerAtlas;
  glyph->PackId = ImFontAtlasPackAddRect(atlas, painted.width, painted.height);
  if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
  glyph->X0 = painted.offset.x / density;
  glyph->Y0 = painted.offset.y / density + std::round(baked.Ascent);
  glyph->X1 = glyph->X0 + static_cast<float>(painted.width) / density;
  glyph->Y1 = glyph->Y0 + static_cast<float>(painted.height) / density;
  glyph->Visible = true;
  glyph->Colored = painted.coloured;
  ImFontAtlasBakedSetFontGlyphBitmap(atlas, &baked, &source, glyph,
                                     ImFontAtlasPackGetRect(atlas, glyph->PackId),
                                     reinterpret_cast<const unsigned char*>(painted.pixels.data()),
                                     ImTextureFormat_RGBA32, painted.width * kBytesAPixel);
  return true;
}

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
  add(Face::kViewsJapanese, config);
  add(Face::kAllJapanese, config);

  ImFontConfig icons = config;
  icons.SizePixels = kReferenceEm + 1;
  icons.GlyphOffset = {0, 2.5F};
  add(Face::kIcons, icons);

  config.FontLoader = system_loader();
  config.FontDataOwnedByAtlas = true;
  ImGui::GetIO().Fonts->UserData = this;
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
