#pragma once

#include "harness/compare/window.hpp"

namespace harness {

/// Channels stay interleaved, so a pixel's neighbour is 3 samples away, and every loop over a row vectorises.
constexpr int rowSamples = 3 * windowSide;

using Row = std::array<std::int16_t, rowSamples>;
/// With a border of one pixel.
template <typename Sample>
using Padded = std::array<std::array<Sample, rowSamples + 6>, windowSide + 2>;

/// A window's samples, in arrays of a fixed size. Beyond a narrow window, differences are 0.
struct Samples {
    Samples(const Image& referenceImage, const Image& actualImage, const Window& window);

    /// The range of the reference over each pixel of a row and its four neighbours, or `least` if that is more.
    [[nodiscard]] std::array<std::uint8_t, rowSamples> contrast(int row, std::uint8_t least) const;

    Padded<std::uint8_t> reference{};
    std::array<Row, windowSide> difference{};
};

int largestDifference(const Image& reference, const Image& actual, const Window& window);

} // namespace harness
