#pragma once

#include "harness/compare/window.hpp"

namespace harness {

/// Levels. What stands further out of its surroundings is detail, not dither.
constexpr int strongestDither = 4;

/// Whether a whole window has as much grain as a faint dither gives, and more small steps than large ones.
bool hasGrain(const Image& image, const Window& window);

/// The window's part of the picture, with each sample averaged with those around it that are within `tolerance`.
Image smoothedPart(const Image& image, const Window& window, int tolerance);

/// The share of a window's pixels that are grain in the reference, where `actual` has clean steps of a level or two
/// in its place. 0 if it has grain of its own, of whatever kind, or no steps. Of the channel where that is most.
float ditherLost(const Image& reference, const Image& actual, const Window& window);

} // namespace harness
