#include "harness/compare/strays.hpp"

#include <algorithm>
#include <set>

namespace harness {
namespace {

/// Levels. Smaller differences need an area to show, and the windows judge those.
constexpr int slack = 4;

using Pixel = std::pair<int, int>; // y, then x

/// Whether `level` lies outside all that `image` has within a pixel of (x, y).
bool isForeign(int level, const Image& image, int x, int y, int channel) {
    int least = 255;
    int most = 0;
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height - 1); ++row)
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width - 1); ++column) {
            least = std::min<int>(least, image.at(column, row)[channel]);
            most = std::max<int>(most, image.at(column, row)[channel]);
        }
    return level < least - slack || level > most + slack;
}

bool isStray(const Image& reference, const Image& actual, int x, int y) {
    for (int channel = 0; channel < 3; ++channel) {
        const int was = reference.at(x, y)[channel];
        const int is = actual.at(x, y)[channel];
        if (std::abs(is - was) > slack &&
            (isForeign(is, reference, x, y, channel) || isForeign(was, actual, x, y, channel)))
            return true;
    }
    return false;
}

/// Takes the first pixel and all that are connected to it out of `pixels`, and counts them.
int takePatch(std::set<Pixel>& pixels) {
    std::vector<Pixel> patch{pixels.extract(pixels.begin()).value()};
    for (std::size_t index = 0; index < patch.size(); ++index) {
        const auto [y, x] = patch[index];
        for (int row = y - 1; row <= y + 1; ++row)
            for (int column = x - 1; column <= x + 1; ++column)
                if (pixels.erase({row, column}) != 0)
                    patch.emplace_back(row, column);
    }
    return static_cast<int>(patch.size());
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
    while (!pixels.empty()) {
        const auto [y, x] = *pixels.begin();
        if (const int patch = takePatch(pixels); patch > strays.largestPatch)
            strays = {strays.count, patch, x, y};
    }
    return strays;
}

} // namespace harness
