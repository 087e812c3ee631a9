#include "web/page/canvas.h"

#include <array>

#include "plyground/text/json.h"

namespace plyground::web {
namespace {

Json to_json(const Rect& rect) {
  return Json::array({static_cast<int>(rect.min.x), static_cast<int>(rect.min.y),
                      static_cast<int>(rect.width()), static_cast<int>(rect.height())});
}

Json to_json(const Control& control) {
  constexpr std::array kRoles{"button", "toggle", "slider"};
  Json json;
  json["id"] = control.id;
  json["label"] = control.label;
  json["rect"] = to_json(control.rect);
  json["role"] = kRoles[static_cast<int>(control.role)];
  json["enabled"] = control.enabled;
  json["range"] = Json::array({control.value, control.min, control.max});
  return json;
}

Json to_json(const Shortcut& shortcut) { return Json::array({shortcut.key, shortcut.meaning}); }

template <typename Item>
std::string json_if_changed(std::vector<Item>& known, const std::vector<Item>& items) {
  if (known == items) return {};
  known = items;
  Json list = Json::array();
  for (const Item& item : items) list.push_back(to_json(item));
  return write_json(list);
}

const char* css_cursor(ImGuiMouseCursor cursor) {
  switch (cursor) {
    case ImGuiMouseCursor_Hand:
      return "pointer";
    case ImGuiMouseCursor_ResizeAll:
      return "grabbing";
    case ImGuiMouseCursor_ResizeEW:
      return "ew-resize";
    case ImGuiMouseCursor_NotAllowed:
      return "not-allowed";
    default:
      return "default";
  }
}

}  // namespace

bool Canvas::start() {
  renderer_ = Renderer::create();
  return renderer_ != nullptr;
}

void Canvas::restore() {
  if (renderer_) renderer_->restore();
}

FrameReport Canvas::frame(Workspace& workspace, float seconds) {
  if (std::exchange(views_, workspace.views()) != workspace.views()) screen.reset_sheet();
  workspace.advance(screen, seconds);
  const FrameOutput& output = screen.output();
  if (renderer_) renderer_->render(output);
  return {.animating = output.animating,
          .glyph_missing = screen.fonts.glyph_missing(),
          .cursor = css_cursor(ImGui::GetMouseCursor()),
          .controls = json_if_changed(controls_, output.controls),
          .shortcuts = json_if_changed(shortcuts_, output.shortcuts),
          .explanation = output.explanation,
          .prose = output.prose,
          .news = output.news};
}

std::string Canvas::picture_rect() const { return write_json(to_json(screen.output().picture)); }

std::string Canvas::probe() const {
  Json json;
  Json& marks = json["marks"] = Json::array();
  for (const Mark& mark : screen.output().marks) {
    marks.push_back(Json::array({mark.id, to_json(mark.rect)}));
  }
  json["texts"] = screen.output().texts;
  json["cutShort"] = screen.output().cut_short;
  json["explanation"] = screen.output().explanation;
  json["glyphMissing"] = screen.fonts.glyph_missing();
  return write_json(json);
}

}  // namespace plyground::web
