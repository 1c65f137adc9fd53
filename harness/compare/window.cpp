#include "harness/compare/window.hpp"

#include "harness/compare/dither.hpp"
#include "harness/compare/samples.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <span>
#include <thread>

namespace harness {
namespace {

/// No sample counts for more than this many levels, so that a few wild ones cannot outweigh the rest of a window.
constexpr std::int16_t cap = 3;

/// Where the reference is steep, an error shows less and drivers differ more. So errors are counted in levels, or in
/// eighths of the contrast around the pixel if those are larger: on a slope, a movement of a quarter of a pixel.
constexpr std::uint8_t contrastParts = 8;

/// A pattern that is weaker needs no second look.
constexpr float faintPattern = 0.3F;

/// Errors are fixed-point numbers, with which a column of products still fits 16 bits.
constexpr std::int16_t one = 8;

std::int16_t limited(std::int16_t value, std::int16_t limit) {
    return std::min(limit, std::max<std::int16_t>(-limit, value));
}

float channelSum(const Row& lanes, int channel) {
    int sum = 0;
    for (int i = channel; i < rowSamples; i += 3)
        sum += lanes[i];
    return static_cast<float>(sum);
}

/// From the means of the errors, their squares and their products in pairs. It leaves out three standard errors, so
/// that strong noise does not pass for a pattern by chance.
float covarianceOf(float mean, float meanSquare, float meanProduct, int pairs) {
    return meanProduct - mean * mean -
           3 * std::max(0.0F, meanSquare - mean * mean) / std::sqrt(static_cast<float>(pairs));
}

/// Pairs each pixel with the last one that had its level in the reference. That finds levels that have merged, where
/// a picture is too steep or too busy for the bands to be wider than a pixel.
float toneCovariance(const Samples& samples, const Window& window) {
    std::array<Row, windowSide> small;
    Row squares{};
    for (int row = 0; row < window.height; ++row)
        for (int i = 0; i < rowSamples; ++i) {
            const std::int16_t difference = samples.difference[row][i];
            small[row][i] = limited(difference, cap) == difference ? difference : 0;
            squares[i] += small[row][i] * small[row][i];
        }
    const int pixels = window.width * window.height;
    float strongest = 0;
    for (int channel = 0; channel < 3; ++channel) {
        std::array<std::int8_t, 256> last{};
        std::array<std::uint8_t, 256> used{};
        int products = 0;
        int sum = 0;
        for (int row = 0; row < window.height; ++row)
            for (int i = channel; i < 3 * window.width; i += 3) {
                const std::uint8_t level = samples.reference[row + 1][i + 3];
                products += last[level] * small[row][i];
                sum += last[level];
                last[level] = static_cast<std::int8_t>(small[row][i]);
                used[level] = 1;
            }
        if (const int pairs = pixels - std::accumulate(used.begin(), used.end(), 0); 2 * pairs >= pixels)
            strongest = std::max(strongest, covarianceOf(1.0F * sum / pairs, channelSum(squares, channel) / pixels,
                                                         1.0F * products / pairs, pairs));
    }
    return strongest;
}

void measure(const Samples& samples, Window& window) {
    Padded<std::int16_t> errors{};
    Row sums{}, squares{}, capped{}, covered{};
    for (int row = 0; row < window.height; ++row) {
        const std::array contrast = samples.contrast(row, contrastParts);
        Row scaled;
        for (int i = 0; i < rowSamples; ++i)
            scaled[i] =
                static_cast<std::int16_t>(samples.difference[row][i] * float{one * contrastParts} / contrast[i]);
        for (int i = 0; i < rowSamples; ++i) {
            const std::int16_t difference = samples.difference[row][i];
            const std::int16_t error = limited(scaled[i], cap * one);
            errors[row + 1][i + 3] = error;
            sums[i] += error;
            squares[i] += error * error;
            capped[i] += limited(difference, cap);
            covered[i] += limited(difference, 2) != difference ? 1 : 0;
        }
    }

    // A band runs in some direction, and along it neighbours err alike. Noise and lone pixels multiply to nothing.
    std::array<Row, 4> products{};
    for (int row = 1; row <= window.height; ++row)
        for (int i = 0; i < rowSamples; ++i) {
            const std::int16_t centre = errors[row][i + 3];
            products[0][i] += centre * errors[row][i + 6];
            products[1][i] += centre * errors[row + 1][i + 3];
            products[2][i] += centre * errors[row + 1][i + 6];
            products[3][i] += centre * errors[row + 1][i];
        }
    const int pixels = window.width * window.height;
    const int diagonals = (window.width - 1) * (window.height - 1);
    const std::array pairs{pixels - window.height, pixels - window.width, diagonals, diagonals};

    float covariance = toneCovariance(samples, window);
    for (int channel = 0; channel < 3; ++channel) {
        const float mean = channelSum(sums, channel) / pixels;
        const float meanSquare = channelSum(squares, channel) / pixels;
        for (int direction = 0; direction < 4; ++direction)
            if (const int count = pairs[direction]; count > 0)
                covariance =
                    std::max(covariance,
                             covarianceOf(mean, meanSquare, channelSum(products[direction], channel) / count, count) /
                                 (one * one));
        window.shift = std::max(window.shift, std::abs(channelSum(capped, channel)) / pixels);
        window.coverage = std::max(window.coverage, channelSum(covered, channel) / pixels);
    }
    window.pattern = std::sqrt(covariance);
}

/// Where one dither has replaced another, the error holds the pattern of the old one, which the picture does not.
void discountOldDither(const Image& reference, const Image& actual, Window& window) {
    Window part{0, 0, window.width, window.height};
    measure(Samples(smoothedPart(reference, window, strongestDither), smoothedPart(actual, window, 0), part), part);
    window.pattern = std::min(window.pattern, part.pattern);
}

void measureWindow(const Image& reference, const Image& actual, Window& window) {
    window.largest = largestDifference(reference, actual, window);
    if (window.largest > 1)
        measure(Samples(reference, actual, window), window);
    if (window.largest == 0 || window.largest > strongestDither)
        return;
    window.ditherLost = ditherLost(reference, actual, window);
    if (window.pattern > faintPattern && hasGrain(reference, window) && hasGrain(actual, window))
        discountOldDither(reference, actual, window);
}

} // namespace

std::string Window::near() const {
    return "near " + std::to_string(x + width / 2) + "," + std::to_string(y + height / 2);
}

Window worst(std::vector<Window>& windows, float Window::*figure) {
    const auto rank = windows.begin() + std::min<std::ptrdiff_t>(3, (std::ssize(windows) - 1) / 4);
    std::nth_element(windows.begin(), rank, windows.end(),
                     [&](const Window& one, const Window& other) { return one.*figure > other.*figure; });
    return *rank;
}

std::vector<Window> coverWithWindows(int pictureWidth, int pictureHeight) {
    const int width = std::min(windowSide, pictureWidth);
    const int height = std::min(windowSide, pictureHeight);
    std::vector<Window> windows;
    for (int y = 0; y < pictureHeight; y += windowSide)
        for (int x = 0; x < pictureWidth; x += windowSide)
            windows.push_back({std::min(x, pictureWidth - width), std::min(y, pictureHeight - height), width, height});
    return windows;
}

std::vector<Window> measureWindows(const Image& reference, const Image& actual) {
    std::vector<Window> windows = coverWithWindows(reference.width, reference.height);
    constexpr std::size_t batch = 128;
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < windows.size();)
            for (Window& window : std::span(windows).subspan(first, std::min(batch, windows.size() - first)))
                measureWindow(reference, actual, window);
    };
    std::vector<std::jthread> helpers;
    while (helpers.size() + 1 <
           std::min<std::size_t>(std::thread::hardware_concurrency(), windows.size() / (8 * batch)))
        helpers.emplace_back(work);
    work();
    helpers.clear();
    return windows;
}

} // namespace harness
