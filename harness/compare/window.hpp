#pragma once

#include "harness/image/image.hpp"

namespace harness {

constexpr int windowSide = 16;

/// The structure of the difference between two pictures in one square, in levels of the channel where it is strongest.
struct Window {
    int x = 0;
    int y = 0;
    int largest = 0;    ///< The largest difference. Up to 1 is rounding, and the figures below are then 0.
    float pattern = 0;  ///< The amplitude that pixels share with their neighbours, in space or in tone.
    float ripple = 0;   ///< The amplitude whether they share it or not.
    float shift = 0;    ///< The mean.
    float coverage = 0; ///< The share of pixels that differ by more than 2.
};

/// Covers two pictures of one size with windows. The last of a row or column overlaps the one before.
std::vector<Window> measureWindows(const Image& reference, const Image& actual);

} // namespace harness
