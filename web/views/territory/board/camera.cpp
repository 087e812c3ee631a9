#include "web/views/territory/board/camera.h"

#include <utility>

namespace plyground::web {
namespace {

constexpr float kLargestCell = 84;
constexpr float kComfortableCell = 30;
constexpr float kLargestZoomedCell = 56;

}  // namespace

BoardGeometry Camera::frame(const territory::Field& field, const Rect& room, float pixel_ratio) {
  const auto snap = [pixel_ratio](float length) {
    return std::floor(length * pixel_ratio) / pixel_ratio;
  };
  const ImVec2 margin{kCoordinateRoom, kCoordinateRoom};
  const Rect inner{room.min + margin, room.max};
  const ImVec2 cells(field.width, field.height);
  const float fitted =
      std::clamp(std::min(inner.width() / cells.x, inner.height() / cells.y), 1.0F, kLargestCell);
  max_zoom_ = fitted < kComfortableCell ? kLargestZoomedCell / fitted : 1;
  zoom_ = std::clamp(zoom_, 1.0F, max_zoom_);

  const float size = std::max(1.0F, snap(fitted * zoom_));
  const ImVec2 slack = (cells - inner.size() / size) / 2;
  const auto within = [](float value, float limit) {
    return limit > 0 ? std::clamp(value, -limit, limit) : 0;
  };
  focus_ = {within(focus_.x, slack.x), within(focus_.y, slack.y)};
  middle_ = inner.centre();
  const ImVec2 corner = middle_ - (cells / 2 + focus_) * size;
  const Rect rect = Rect::at({snap(corner.x), snap(corner.y)}, cells * size);
  return {rect, size, zoomed() ? room : Rect{rect.min - margin, rect.max}};
}

void Camera::zoom(const BoardGeometry& board, ImVec2 about, float factor) {
  const float before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0F, max_zoom_));
  focus_ += (about - middle_) / board.cell_size * (1 - before / zoom_);
}

void Camera::pan(const BoardGeometry& board, ImVec2 distance) {
  focus_ -= distance / board.cell_size;
}

}  // namespace plyground::web
