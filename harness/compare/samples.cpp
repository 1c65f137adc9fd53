#include "harness/compare/samples.hpp"

#include <algorithm>
#include <cstring>

namespace harness {
namespace {

using Bytes = std::array<std::uint8_t, rowSamples>;

Bytes rowOf(const Image& image, const Window& window, int y) {
    Bytes bytes{};
    // With a constant size, which nearly every window has, the copy is three moves.
    if (window.width == windowSide)
        std::memcpy(bytes.data(), image.at(window.x, y), rowSamples);
    else
        std::memcpy(bytes.data(), image.at(window.x, y), 3 * window.width);
    return bytes;
}

} // namespace

Samples::Samples(const Image& referenceImage, const Image& actualImage, const Window& window) {
    const int left = std::max(window.x - 1, 0);
    const int right = std::min(window.x + window.width, referenceImage.width - 1);
    for (int row = -1; row <= window.height; ++row) {
        const int y = std::clamp(window.y + row, 0, referenceImage.height - 1);
        const Bytes was = rowOf(referenceImage, window, y);
        std::uint8_t* padded = reference[row + 1].data();
        std::memcpy(padded, referenceImage.at(left, y), 3);
        std::memcpy(padded + 3, was.data(), rowSamples);
        std::memcpy(padded + 3 + 3 * window.width, referenceImage.at(right, y), 3);
        if (row < 0 || row == window.height)
            continue;
        const Bytes is = rowOf(actualImage, window, y);
        for (int i = 0; i < rowSamples; ++i)
            difference[row][i] = is[i] - was[i];
    }
}

Bytes Samples::contrast(int row, std::uint8_t least) const {
    Bytes range;
    for (int i = 0; i < rowSamples; ++i) {
        std::uint8_t low = reference[row + 1][i + 3];
        std::uint8_t high = low;
        const auto include = [&](std::uint8_t level) {
            low = std::min(low, level);
            high = std::max(high, level);
        };
        include(reference[row][i + 3]);
        include(reference[row + 1][i]);
        include(reference[row + 1][i + 6]);
        include(reference[row + 2][i + 3]);
        range[i] = std::max<std::uint8_t>(least, high - low);
    }
    return range;
}

int largestDifference(const Image& reference, const Image& actual, const Window& window) {
    std::uint8_t largest = 0;
    for (int y = window.y; y < window.y + window.height; ++y) {
        const std::uint8_t* was = reference.at(window.x, y);
        const std::uint8_t* is = actual.at(window.x, y);
        for (int i = 0; i < 3 * window.width; ++i) {
            const std::uint8_t gap = was[i] > is[i] ? was[i] - is[i] : is[i] - was[i];
            largest = gap > largest ? gap : largest;
        }
    }
    return largest;
}

} // namespace harness
