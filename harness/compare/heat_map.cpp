#include "harness/compare/heat_map.hpp"

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

/// The palette holds these greys, then one colour for each difference from 1.
constexpr int greys = 16;
constexpr int hottest = 128;

std::vector<Rgb> palette() {
    // A stop for each doubling of the difference.
    constexpr Rgb stops[] = {{24, 44, 120},  {120, 60, 220}, {190, 55, 180}, {235, 60, 90},
                             {250, 100, 50}, {255, 150, 30}, {255, 205, 60}, {255, 250, 190}};
    std::vector<Rgb> colours;
    for (std::uint8_t grey = 0; grey < 4 * greys; grey += 4)
        colours.push_back({grey, grey, grey});
    for (int difference = 1; difference <= hottest; ++difference) {
        const double place = std::log2(difference);
        const int stop = std::min(static_cast<int>(place), 6);
        Rgb& colour = colours.emplace_back();
        for (int channel = 0; channel < 3; ++channel)
            colour[channel] = std::lround(std::lerp(stops[stop][channel], stops[stop + 1][channel], place - stop));
    }
    return colours;
}

} // namespace

IndexedImage heatMap(const Image& reference, const Image& actual) {
    IndexedImage map{reference.width, reference.height, palette(), std::vector<std::uint8_t>(reference.rgb.size() / 3)};
    const std::uint8_t* was = reference.rgb.data();
    const std::uint8_t* is = actual.rgb.data();
    for (std::uint8_t& index : map.indices) {
        const int difference = std::max({std::abs(is[0] - was[0]), std::abs(is[1] - was[1]), std::abs(is[2] - was[2])});
        index = difference == 0 ? (was[0] + 2 * was[1] + was[2]) / (1024 / greys)
                                : greys - 1 + std::min(difference, hottest);
        was += 3;
        is += 3;
    }
    return map;
}

} // namespace harness
