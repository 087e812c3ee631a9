#pragma once

#include <array>
#include <initializer_list>

#include "tests/web/support/driver.h"

namespace plyground::test {

/// The canvas that the page's header leaves in windows of 375 × 553, 360 × 640, 390 × 664,
/// 667 × 331, 844 × 340, 1366 × 768, and 1280 × 800 with the input panel open.
inline constexpr std::array<ImVec2, 7> kCanvases{
    {{375, 508}, {360, 595}, {390, 619}, {607, 331}, {784, 340}, {1366, 717}, {984, 749}}};

/// What is wrong with the last frame, a line each: a control of `needed` that is not wholly in
/// view, controls that overlap, a target too small for a finger, or a label that is cut short.
std::string misfits(const Driver& driver, std::initializer_list<std::string_view> needed = {});

/// Gives the driver each canvas in each language, at rest, and calls `check`.
void on_every_screen(Driver& driver, const std::function<void()>& check);

}  // namespace plyground::test
