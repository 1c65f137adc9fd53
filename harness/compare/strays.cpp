#include "harness/compare/strays.hpp"

#include <algorithm>
#include <set>

namespace harness {
namespace {

/// Levels. Smaller differences need an area to show, and the windows judge those.
constexpr int slack = 4;
/// Levels that a lone pixel must stand out by to catch the eye.
constexpr int speckContrast = 32;

using Pixel = std::pair<int, int>; // y, then x

/// A colour's channels, and half of the differences between them. Any blend of some colours lies within their range
/// in all six. The channels alone would let magenta pass for a blend of black and white.
using Axes = std::array<int, 6>;

Axes axesOf(const std::uint8_t* rgb) {
    return {rgb[0], rgb[1], rgb[2], (rgb[0] - rgb[1]) / 2, (rgb[1] - rgb[2]) / 2, (rgb[2] - rgb[0]) / 2};
}

/// How a colour stands to the colours around a pixel, in levels along the axis where each figure is largest.
struct Standing {
    int outside = 0; ///< How far it is from their range.
    int range = 0;
};

Standing standingOf(const std::uint8_t* rgb, const Image& image, int x, int y, int reach) {
    Axes least = axesOf(image.at(x, y));
    Axes most = least;
    for (int row = std::max(y - reach, 0); row <= std::min(y + reach, image.height - 1); ++row)
        for (int column = std::max(x - reach, 0); column <= std::min(x + reach, image.width - 1); ++column) {
            const Axes neighbour = axesOf(image.at(column, row));
            for (std::size_t axis = 0; axis < neighbour.size(); ++axis) {
                least[axis] = std::min(least[axis], neighbour[axis]);
                most[axis] = std::max(most[axis], neighbour[axis]);
            }
        }
    const Axes colour = axesOf(rgb);
    Standing standing;
    for (std::size_t axis = 0; axis < colour.size(); ++axis) {
        standing.outside = std::max({standing.outside, least[axis] - colour[axis], colour[axis] - most[axis]});
        standing.range = std::max(standing.range, most[axis] - least[axis]);
    }
    return standing;
}

bool isStray(const Image& reference, const Image& actual, int x, int y) {
    const std::uint8_t* was = reference.at(x, y);
    const std::uint8_t* is = actual.at(x, y);
    return !std::equal(was, was + 3, is, [](int one, int other) { return std::abs(one - other) <= slack; }) &&
           (standingOf(is, reference, x, y, 1).outside > slack || standingOf(was, actual, x, y, 1).outside > slack);
}

/// Drivers disagree about pixels at edges and in fine detail, but by no more than the contrast that is there.
bool isSpeck(const Image& reference, const Image& actual, int x, int y) {
    const auto standsOut = [&](const Image& image, const Image& other) {
        const Standing standing = standingOf(image.at(x, y), other, x, y, 2);
        return standing.outside > std::max(speckContrast, standing.range);
    };
    return standsOut(actual, reference) || standsOut(reference, actual);
}

/// Takes the first pixel and all that are connected to it out of `pixels`.
std::vector<Pixel> takePatch(std::set<Pixel>& pixels) {
    std::vector<Pixel> patch{pixels.extract(pixels.begin()).value()};
    for (std::size_t index = 0; index < patch.size(); ++index) {
        const auto [y, x] = patch[index];
        for (int row = y - 1; row <= y + 1; ++row)
            for (int column = x - 1; column <= x + 1; ++column)
                if (pixels.erase({row, column}) != 0)
                    patch.emplace_back(row, column);
    }
    return patch;
}

Area areaAround(const std::vector<Pixel>& patch) {
    const auto [top, bottom] = std::ranges::minmax(patch, {}, &Pixel::first);
    const auto [left, right] = std::ranges::minmax(patch, {}, &Pixel::second);
    return {left.second, top.first, right.second - left.second + 1, bottom.first - top.first + 1};
}

} // namespace

Strays findStrays(const Image& reference, const Image& actual, std::span<const Window> windows, int enough) {
    std::set<Pixel> pixels;
    for (const Window& window : windows) {
        if (window.largest <= slack || std::ssize(pixels) >= enough)
            continue;
        window.forEachPixel([&](int x, int y) {
            if (isStray(reference, actual, x, y))
                pixels.emplace(y, x);
        });
    }
    Strays strays{static_cast<int>(pixels.size())};
    for (const auto& [y, x] : pixels)
        if (isSpeck(reference, actual, x, y) && strays.specks++ == 0)
            strays.speck = {x, y};
    while (!pixels.empty())
        if (const std::vector<Pixel> patch = takePatch(pixels); std::ssize(patch) > strays.largestPatch) {
            strays.largestPatch = static_cast<int>(patch.size());
            strays.patch = areaAround(patch);
        }
    return strays;
}

} // namespace harness
