#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace harness {

/// 8-bit RGB, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;

    /// The pixel's three channels.
    [[nodiscard]] const std::uint8_t* at(int x, int y) const { return &rgb[3 * (std::size_t(y) * width + x)]; }
    std::uint8_t* at(int x, int y) { return &rgb[3 * (std::size_t(y) * width + x)]; }

    bool operator==(const Image&) const = default;
};

using Rgb = std::array<std::uint8_t, 3>;

/// A picture of at most 256 colours, which is a third of the work to write.
struct IndexedImage {
    int width = 0;
    int height = 0;
    std::vector<Rgb> palette;
    std::vector<std::uint8_t> indices;
};

} // namespace harness
