#include "web/views/invisible/tree/viewport.h"

#include <cmath>

#include "web/ui/text.h"
#include "web/views/invisible/glyphs.h"

namespace plyground::web::explorer {
namespace {

using Camera = InvisibleStudy::Camera;

constexpr float kUnit = Camera::kFullSize;
constexpr float kLeastNodeWidth = 56;
constexpr ImVec2 kLeastScale{0.2F, 0.4F};  // unless the tree is too large to fit at that
constexpr float kSmallWindow = 500;
constexpr int kSmallWindowZoom = 850;
constexpr float kLeastZoomToFit = 0.8F;  // the tree's width
constexpr float kLeastReadableZoom = 0.7F;

float limited(float zoom) {
  return std::clamp(zoom, Camera::kMinZoom / kUnit, Camera::kMaxZoom / kUnit);
}

Camera camera_at(ImVec2 offset, float zoom) {
  const auto whole = [](float value) { return static_cast<int>(std::lround(value)); };
  return {whole(limited(zoom) * kUnit), whole(offset.x), whole(offset.y)};
}

ImVec2 offset_of(const Camera& camera) {
  return {static_cast<float>(camera.x), static_cast<float>(camera.y)};
}

void look_from(const Scene& scene, ImVec2 offset, float zoom) {
  scene.study.look_from(camera_at(offset, zoom));
}

/// The middle of a window over [low, high] that is near `wish` and wastes no room.
float framed(float wish, float low, float high, float window) {
  if (high - low <= window) return (low + high) / 2;
  return std::clamp(wish, low + window / 2, high - window / 2);
}

}  // namespace

float node_width_for(const Scene& scene) {
  invisible::PerPlayer<invisible::Points> total;
  for (const invisible::Player player : invisible::kPlayers) {
    for (const invisible::Card card : scene.analysis.decks()[player]) total[player] += card.score;
  }
  std::string widest = signed_text(std::max(total.first, total.second));
  std::ranges::replace_if(widest, [](char sign) { return sign >= '1' && sign <= '9'; }, '0');
  return std::max(kLeastNodeWidth, text_size(scene.ui, widest, {.bold = true}).x + 2 * kGap);
}

ImVec2 Viewport::stretch(float zoom) const {
  // The largest trees need less than the least zoom, and get it there.
  const float least = zoom * kUnit < Camera::kMinZoom + 0.5F ? 0 : 1;
  return {std::max(least, std::min(kLeastScale.x, fitting_scale_.x) / zoom),
          std::max(least, std::min(kLeastScale.y, fitting_scale_.y) / zoom)};
}

ImVec2 Viewport::place_of(const Analysis& analysis, int node) const {
  return {static_cast<float>(analysis.layout().x(node)) * slot_width() / TidyLayout::kSlot,
          static_cast<float>(analysis.tree()[node].depth) * kRowHeight};
}

Rect Viewport::bounds(const Analysis& analysis) const {
  const float unit = slot_width() / TidyLayout::kSlot;
  const TidyLayout& layout = analysis.layout();
  const Rect centres{{static_cast<float>(layout.extent().left) * unit, 0},
                     {static_cast<float>(layout.extent().right) * unit,
                      static_cast<float>(layout.rows() - 1) * kRowHeight}};
  return centres.inset(-slot_width() * 0.75F, -kRowHeight * 0.6F);
}

Camera Viewport::wanted(const Scene& scene) const {
  const Rect tree = bounds(scene.analysis);
  if (shows_whole(scene.study)) {
    const float fitting = std::min({fitting_scale_.x, fitting_scale_.y, 1.0F});
    const float kept = limited(std::floor(fitting * kUnit) / kUnit);
    return camera_at((tree.centre() - anchor_) * stretch(kept), kept);
  }
  if (scene.study.camera()) return *scene.study.camera();
  constexpr float kLeastRowsInSight = 3;
  float zoom = (rect_.width() < kSmallWindow ? kSmallWindowZoom : kUnit) / kUnit;
  zoom = std::clamp(rect_.height() / (kLeastRowsInSight * kRowHeight), kLeastReadableZoom, zoom);
  if (scene.study.stress_summary()) {  // a shrunk case is small enough to be taken in whole
    const ImVec2 ratio = rect_.size() / tree.size();
    zoom = std::clamp(std::min(ratio.x, ratio.y), kLeastReadableZoom, zoom);
  }
  if (const float across = rect_.width() / tree.width(); across >= kLeastZoomToFit) {
    zoom = std::min(zoom, across);
  }
  const ImVec2 window = rect_.size() / zoom;
  const float bottom =
      std::max(tree.max.y, tree.min.y + window.y);  // a short tree hangs at the top
  const float y = framed(anchor_.y, tree.min.y, bottom, window.y);
  // Across, it centres the part of the line that is in view, as far as the selected node allows.
  float left = anchor_.x;
  float right = anchor_.x;
  for (const int node : scene.analysis.line_nodes()) {
    const ImVec2 place = place_of(scene.analysis, node);
    if (scene.concealed || std::abs(place.y - y) > window.y / 2) continue;
    left = std::min(left, place.x);
    right = std::max(right, place.x);
  }
  constexpr float kSlotsToEdge = 0.55F;  // from the middle of the selected node
  const float slack = std::max(0.0F, window.x / 2 - kSlotsToEdge * slot_width());
  const float x = std::clamp((left + right) / 2, anchor_.x - slack, anchor_.x + slack);
  return camera_at(ImVec2(framed(x, tree.min.x, tree.max.x, window.x), y) - anchor_, zoom);
}

void Viewport::update(const Scene& scene, const Rect& rect) {
  rect_ = rect;
  node_width_ = node_width_for(scene);
  anchor_ = place_of(scene.analysis, scene.analysis.selected());
  fitting_scale_ = rect.inset(kGap).size() / bounds(scene.analysis).size();
  const Camera target = wanted(scene);
  const float zoom = static_cast<float>(target.zoom) / kUnit;
  if (zoom_ == 0) {
    zoom_ = zoom;
    offset_ = offset_of(target);
  }
  // The camera is in whole numbers, and must not round away the fractions of a slow drag.
  if (camera_at(offset_, zoom_) == target) return;
  float thousandths = zoom_ * kUnit;
  ImVec2 on_screen = offset_ * zoom_;
  scene.ui.approach(thousandths, static_cast<float>(target.zoom));
  scene.ui.approach(on_screen.x, offset_of(target).x * zoom);
  scene.ui.approach(on_screen.y, offset_of(target).y * zoom);
  zoom_ = thousandths / kUnit;
  offset_ = on_screen / zoom_;
}

ImVec2 Viewport::in_view(ImVec2 offset, float zoom) const {
  const ImVec2 reach = rect_.size() / zoom / 2 - ImVec2(slot_width(), kRowHeight * 1.5F);
  const auto within = [](float value, float limit) {
    return std::clamp(value, -std::max(limit, 0.0F), std::max(limit, 0.0F));
  };
  return {within(offset.x, reach.x), within(offset.y, reach.y)};
}

void Viewport::follow(const Scene& scene) {
  const InvisibleStudy::Moves path = scene.study.path();
  if (followed_ && std::ranges::equal(*followed_, path)) return;
  const Analysis& analysis = scene.analysis;
  const int previous = followed_ ? analysis.tree().find(*followed_) : invisible::Tree::kNone;
  followed_.emplace(path.begin(), path.end());
  if (previous == invisible::Tree::kNone || zoom_ == 0) return;

  const ImVec2 shift =
      (place_of(analysis, previous) - place_of(analysis, analysis.selected())) * stretch(zoom_);
  offset_ += shift;
  if (const std::optional<Camera> camera = scene.study.camera(); camera && !camera->whole) {
    const float zoom = static_cast<float>(camera->zoom) / kUnit;
    scene.study.look_from(camera_at(in_view(offset_of(*camera) + shift, zoom), zoom));
  }
}

void Viewport::drag(const Scene& scene, ImVec2 pan, float factor, ImVec2 about) {
  const ImVec2 held = to_tree(about);
  zoom_ = limited(zoom_ * factor);
  offset_ += (to_screen(held) - about - pan) / zoom_;
  look_from(scene, offset_, zoom_);
}

void Viewport::centre_on(const Scene& scene, ImVec2 place) {
  offset_ = (place - anchor_) * stretch(zoom_);
  look_from(scene, offset_, zoom_);
}

void Viewport::nudge(const Scene& scene, ImVec2 screens, float factor) {
  const Camera camera = wanted(scene);
  const float before = static_cast<float>(camera.zoom) / kUnit;
  const float zoom = limited(before * factor);
  // The selected node keeps its place on the screen, if it has one there.
  const ImVec2 lever = offset_of(camera) * before;
  const bool shows = rect_.contains(rect_.centre() - lever);
  look_from(scene, (shows ? lever / zoom : offset_of(camera)) + screens * rect_.size() / zoom,
            zoom);
}

void Viewport::take_in_hand(const Scene& scene, int node) {
  const ImVec2 place = place_of(scene.analysis, node);
  offset_ += (anchor_ - place) * stretch(zoom_);
  anchor_ = place;
  followed_ = scene.analysis.tree().path_to(node);
  scene.select(*followed_);
  if (!shows_whole(scene.study)) scene.study.look_from(camera_at(offset_, zoom_));
}

}  // namespace plyground::web::explorer
