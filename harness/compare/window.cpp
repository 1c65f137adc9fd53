#include "harness/compare/window.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <cstring>
#include <thread>

namespace harness {
namespace {

/// Channels stay interleaved, so a pixel's neighbour is 3 samples away, and every loop over a row vectorises.
constexpr int rowSamples = 3 * windowSide;

/// No sample counts for more than this many levels, so that a few wild ones cannot outweigh the rest of a window.
constexpr float cap = 3;

/// Where the reference is steep, an error shows less and drivers differ more. There the unit is not one level but
/// this share of the contrast among the four neighbours, which is a movement of a quarter of a pixel.
constexpr float contrastShare = 1.0F / 8;

template <typename Sample>
using Padded = std::array<std::array<Sample, rowSamples + 6>, windowSide + 2>;
using Lanes = std::array<float, rowSamples>;

/// A window's samples, with a border of one pixel. Outside the picture, differences are 0.
struct Samples {
    int width = 0;
    int height = 0;
    Padded<std::uint8_t> reference{};
    std::array<std::array<std::int16_t, rowSamples>, windowSide> difference{};
};

int largestDifference(const Image& reference, const Image& actual, int x, int y) {
    const int count = 3 * std::min(windowSide, reference.width);
    std::array<std::uint8_t, rowSamples> largest{};
    for (int row = y; row < std::min(y + windowSide, reference.height); ++row) {
        const std::uint8_t* was = reference.at(x, row);
        const std::uint8_t* is = actual.at(x, row);
        for (int i = 0; i < count; ++i)
            largest[i] = std::max<std::uint8_t>(largest[i], std::max(was[i], is[i]) - std::min(was[i], is[i]));
    }
    std::uint8_t result = 0;
    for (const std::uint8_t lane : largest)
        result = std::max(result, lane);
    return result;
}

Samples load(const Image& reference, const Image& actual, int x, int y) {
    Samples samples{std::min(windowSide, reference.width), std::min(windowSide, reference.height)};
    const int count = 3 * samples.width;
    for (int row = -1; row <= samples.height; ++row) {
        const int source = std::clamp(y + row, 0, reference.height - 1);
        const std::uint8_t* was = reference.at(x, source);
        const std::uint8_t* is = actual.at(x, source);
        std::uint8_t* padded = samples.reference[row + 1].data();
        std::memcpy(padded, reference.at(std::max(x - 1, 0), source), 3);
        std::memcpy(padded + 3, was, count);
        std::memcpy(padded + 3 + count, reference.at(std::min(x + samples.width, reference.width - 1), source), 3);
        if (row >= 0 && row < samples.height)
            for (int i = 0; i < count; ++i)
                samples.difference[row][i] = is[i] - was[i];
    }
    return samples;
}

float channelSum(const Lanes& lanes, int channel) {
    float sum = 0;
    for (int i = channel; i < rowSamples; i += 3)
        sum += lanes[i];
    return sum;
}

/// Less three standard errors, so that strong noise does not pass for a pattern by chance.
float certain(float covariance, float variance, int pairs) {
    return covariance - 3 * variance / std::sqrt(static_cast<float>(pairs));
}

/// The covariance of the differences of pixels that have the same level in the reference. It finds levels that were
/// merged, where a picture is too steep or too busy for the bands to be wider than a pixel.
float toneCovariance(const Samples& samples) {
    float strongest = 0;
    for (int channel = 0; channel < 3; ++channel) {
        std::array<std::int8_t, 256> previous{}; // The last difference at each level, plus 8. 0 is none yet.
        int pairs = 0;
        int products = 0;
        int sum = 0;
        int squares = 0;
        for (int row = 0; row < samples.height; ++row)
            for (int i = channel; i < 3 * samples.width; i += 3) {
                const int raw = samples.difference[row][i];
                const int difference = std::abs(raw) <= static_cast<int>(cap) ? raw : 0;
                std::int8_t& earlier = previous[samples.reference[row + 1][i + 3]];
                const int paired = earlier != 0 ? 1 : 0;
                pairs += paired;
                products += paired * difference * (earlier - 8);
                sum += paired * difference;
                squares += paired * difference * difference;
                earlier = static_cast<std::int8_t>(difference + 8);
            }
        if (2 * pairs < samples.width * samples.height)
            continue;
        const float mean = 1.0F * sum / pairs;
        strongest = std::max(
            strongest, certain(1.0F * products / pairs - mean * mean, 1.0F * squares / pairs - mean * mean, pairs));
    }
    return strongest;
}

void measure(const Samples& samples, Window& window) {
    Padded<float> error{};
    Lanes capped{}, covered{}, sums{}, squares{};
    for (int row = 0; row < samples.height; ++row) {
        const auto &above = samples.reference[row], &here = samples.reference[row + 1],
                   &below = samples.reference[row + 2];
        std::array<std::uint8_t, rowSamples> contrast;
        for (int i = 0; i < rowSamples; ++i) {
            const std::uint8_t left = here[i], centre = here[i + 3], right = here[i + 6], up = above[i + 3],
                               down = below[i + 3];
            contrast[i] = std::max(std::max(std::max(left, right), std::max(up, down)), centre) -
                          std::min(std::min(std::min(left, right), std::min(up, down)), centre);
        }
        for (int i = 0; i < rowSamples; ++i) {
            const float difference = samples.difference[row][i];
            const float scaled =
                std::min(cap, std::max(-cap, difference / std::max(1.0F, contrast[i] * contrastShare)));
            error[row + 1][i + 3] = scaled;
            sums[i] += scaled;
            squares[i] += scaled * scaled;
            capped[i] += std::min(cap, std::max(-cap, difference));
            covered[i] += std::abs(difference) > 2 ? 1.0F : 0.0F;
        }
    }

    // A band runs in some direction, and along it neighbours err alike. Noise and lone pixels multiply to nothing.
    std::array<Lanes, 4> products{};
    for (int row = 1; row <= samples.height; ++row)
        for (int i = 0; i < rowSamples; ++i) {
            const float centre = error[row][i + 3];
            products[0][i] += centre * error[row][i + 6];
            products[1][i] += centre * error[row + 1][i + 3];
            products[2][i] += centre * error[row + 1][i + 6];
            products[3][i] += centre * error[row + 1][i];
        }
    const int pixels = samples.width * samples.height;
    const int diagonals = (samples.width - 1) * (samples.height - 1);
    const std::array pairs{pixels - samples.height, pixels - samples.width, diagonals, diagonals};

    float covariance = toneCovariance(samples);
    for (int channel = 0; channel < 3; ++channel) {
        const float mean = channelSum(sums, channel) / pixels;
        const float meanSquare = channelSum(squares, channel) / pixels;
        for (int direction = 0; direction < 4; ++direction)
            if (const int count = pairs[direction]; count > 0)
                covariance =
                    std::max(covariance, certain(channelSum(products[direction], channel) / count - mean * mean,
                                                 meanSquare - mean * mean, count));

        window.shift = std::max(window.shift, std::abs(channelSum(capped, channel)) / pixels);
        window.coverage = std::max(window.coverage, channelSum(covered, channel) / pixels);
    }
    window.pattern = std::sqrt(covariance);
}

} // namespace

std::vector<Window> measureWindows(const Image& reference, const Image& actual) {
    std::vector<Window> windows;
    for (int y = 0; y < reference.height; y += windowSide)
        for (int x = 0; x < reference.width; x += windowSide)
            windows.push_back({std::clamp(reference.width - windowSide, 0, x),
                               std::clamp(reference.height - windowSide, 0, y), std::min(windowSide, reference.width),
                               std::min(windowSide, reference.height)});

    std::atomic<std::size_t> next = 0;
    constexpr std::size_t batch = 128;
    const auto work = [&] {
        for (std::size_t first = 0; (first = next.fetch_add(batch)) < windows.size();)
            for (std::size_t index = first; index < std::min(first + batch, windows.size()); ++index) {
                Window& window = windows[index];
                window.largest = largestDifference(reference, actual, window.x, window.y);
                if (window.largest > 1)
                    measure(load(reference, actual, window.x, window.y), window);
            }
    };
    {
        std::vector<std::jthread> helpers;
        while (helpers.size() + 1 <
               std::min<std::size_t>(std::thread::hardware_concurrency(), windows.size() / (8 * batch)))
            helpers.emplace_back(work);
        work();
    }
    return windows;
}

} // namespace harness
