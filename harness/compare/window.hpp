#pragma once

#include "harness/compare/area.hpp"
#include "harness/image/image.hpp"

#include <string>

namespace harness {

constexpr int windowSide = 16;

/// The structure of the difference between two pictures in one square, in levels of the channel where it is strongest.
struct Window {
    int x = 0;
    int y = 0;
    int width = 0; ///< Less than windowSide only in a picture that is.
    int height = 0;
    int largest = 0;   ///< The largest difference. Up to 1 is rounding, and the figures below are then 0.
    float pattern = 0; ///< The amplitude that pixels share with their neighbours, in space or in tone.

    float shift = 0;      ///< The mean.
    float coverage = 0;   ///< The share of pixels that differ by more than 2.
    float ditherLost = 0; ///< As dither.hpp has it. It alone is measured where nothing differs by more than 1.

    [[nodiscard]] Area area() const { return {x, y, width, height}; }
    /// "near X,Y", of its centre.
    [[nodiscard]] std::string near() const;

    template <typename Visit>
    void forEachPixel(const Visit& visit) const {
        for (int row = y; row < y + height; ++row)
            for (int column = x; column < x + width; ++column)
                visit(column, row);
    }
};

/// The last of a row or column overlaps the one before.
std::vector<Window> coverWithWindows(int pictureWidth, int pictureHeight);
/// The pictures are of one size.
std::vector<Window> measureWindows(const Image& reference, const Image& actual);

/// A figure must hold in four windows, which is 32x32 pixels, or in a quarter of a smaller picture. Reorders them.
Window worst(std::vector<Window>& windows, float Window::*figure);

} // namespace harness
