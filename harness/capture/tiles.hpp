#pragma once

#include "harness/image/image.hpp"

namespace harness {

/// A screenshot of mirrorwind_capture, seen as its four tiles. docs/capturing.md has the format.
struct Tiles {
    enum Tile { Colour, Normals, Depth, Extras };
    static constexpr int cellPixels = 8;
    static constexpr int digits = 4;

    const Image& screen;
    int width = screen.width / 2;
    int height = screen.height / 2;

    /// From the tile's bottom left.
    [[nodiscard]] const std::uint8_t* at(Tile tile, int x, int y) const {
        const bool isRight = tile == Depth || tile == Extras;
        const bool isUpper = tile == Colour || tile == Extras;
        return screen.at(x + (isRight ? width : 0), screen.height - 1 - y - (isUpper ? height : 0));
    }

    [[nodiscard]] int cellsInRow() const { return width / cellPixels; }
    [[nodiscard]] int cells() const { return cellsInRow() * height; }

    /// The 16 bits that start at this pixel of a cell: the header's at 0, and the checksum at `digits`.
    [[nodiscard]] unsigned numberIn(int cell, int first) const {
        unsigned number = 0;
        for (int pixel = first; pixel < first + digits; ++pixel)
            number = 16 * number + at(Extras, cell % cellsInRow() * cellPixels + pixel, cell / cellsInRow())[1] % 16;
        return number;
    }
};

} // namespace harness
