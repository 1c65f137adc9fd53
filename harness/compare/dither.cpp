#include "harness/compare/dither.hpp"

#include <algorithm>
#include <cstring>
#include <optional>

namespace harness {
namespace {

/// A turn takes four pixels in a row to see, so it can start at this many of a window's.
constexpr int starts = windowSide - 3;
constexpr int pairsInTile = 2 * starts * starts;
/// On a steeper slope bands are too narrow to see, and a faint dither makes no turns.
constexpr int mostSteps = pairsInTile / 5;
/// Turns are "few" at this fraction of something else.
constexpr int fewParts = 8;

/// Counts for each channel, across and down together.
struct Relief {
    std::array<int, 3> steps{}; ///< Neighbours that differ by one or two levels.
    std::array<int, 3> leaps{}; ///< Those that differ by four or more, as at an edge, in detail or between bands.
    std::array<int, 3> turns{}; ///< Rises that fall again within two pixels, and falls that rise. A slope has none.
};

bool isWhole(const Window& window) {
    return window.width == windowSide && window.height == windowSide;
}

Relief reliefOf(const Image& image, const Window& window) {
    // Channels stay interleaved and each loop over a row does little, or GCC would not vectorise them.
    constexpr int lanes = 3 * windowSide;
    std::array<std::uint8_t, lanes * windowSide> levels;
    for (int row = 0; row < windowSide; ++row)
        std::memcpy(&levels[row * lanes], image.at(window.x, window.y + row), lanes);

    std::array<std::uint8_t, lanes> steps{}, leaps{}, turns{};
    for (const int stride : {3, lanes})
        for (int row = 0; row < starts; ++row) {
            const std::uint8_t* first = &levels[row * lanes];
            const std::uint8_t* second = first + stride;
            const std::uint8_t* third = second + stride;
            std::array<std::uint8_t, lanes> next, gaps;
            for (int i = 0; i < lanes; ++i) {
                const std::uint8_t fourth = third[stride + i];
                next[i] = third[i] == second[i] ? fourth : third[i];
            }
            for (int i = 0; i < lanes; ++i)
                gaps[i] = std::abs(first[i] - second[i]);
            for (int i = 0; i < lanes; ++i)
                steps[i] += static_cast<std::uint8_t>(gaps[i] - 1) < 2 ? 1 : 0;
            for (int i = 0; i < lanes; ++i) {
                leaps[i] += gaps[i] >= strongestDither ? 1 : 0;
                turns[i] += second[i] > std::max(first[i], next[i]) ? 1 : 0;
                turns[i] += second[i] < std::min(first[i], next[i]) ? 1 : 0;
            }
        }
    Relief relief;
    for (int i = 0; i < 3 * starts; ++i) {
        relief.steps[i % 3] += steps[i];
        relief.leaps[i % 3] += leaps[i];
        relief.turns[i % 3] += turns[i];
    }
    return relief;
}

} // namespace

bool hasGrain(const Image& image, const Window& window) {
    if (!isWhole(window))
        return false;
    const Relief relief = reliefOf(image, window);
    return fewParts * std::ranges::max(relief.turns) >= pairsInTile &&
           std::ranges::equal(relief.leaps, relief.steps, std::less_equal());
}

Image smoothedPart(const Image& image, const Window& window, int tolerance) {
    Image part{window.width, window.height};
    part.rgb.reserve(std::size_t{3} * window.width * window.height);
    window.forEachPixel([&](int x, int y) {
        for (int channel = 0; channel < 3; ++channel) {
            const int centre = image.at(x, y)[channel];
            int sum = 0;
            int count = 0;
            for (int row = std::max(y - 1, 0); row <= std::min(y + 1, image.height - 1); ++row)
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, image.width - 1); ++column)
                    if (const int level = image.at(column, row)[channel]; std::abs(level - centre) <= tolerance) {
                        sum += level;
                        ++count;
                    }
            part.rgb.push_back(static_cast<std::uint8_t>((sum + count / 2) / std::max(count, 1)));
        }
    });
    return part;
}

float ditherLost(const Image& reference, const Image& actual, const Window& window) {
    if (!isWhole(window))
        return 0;
    const Relief is = reliefOf(actual, window);
    std::optional<Relief> was;
    int lost = 0;
    for (int channel = 0; channel < 3; ++channel) {
        // A faint dither leaves some tones flat, but no step without turns around it.
        if (is.steps[channel] < starts / 2 || is.steps[channel] > mostSteps ||
            fewParts * is.turns[channel] > is.steps[channel])
            continue;
        if (!was)
            was = reliefOf(reference, window);
        if (fewParts * is.turns[channel] <= was->turns[channel])
            lost = std::max(lost, was->turns[channel] - is.turns[channel]);
    }
    return static_cast<float>(lost) / pairsInTile;
}

} // namespace harness
