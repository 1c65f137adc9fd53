#include "harness/compare/terraces.hpp"

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

/// Golden-ratio sampling cannot fall in step with the bands, as every nth window would.
std::vector<Window> sampleOf(std::span<const Window> windows) {
    constexpr std::size_t most = 200;
    if (windows.size() <= most)
        return {windows.begin(), windows.end()};
    std::vector<Window> sample(most);
    for (std::size_t index = 0; index < most; ++index)
        sample[index] = windows[static_cast<std::size_t>(std::fmod(index * 0.6180339887, 1.0) * windows.size())];
    return sample;
}

struct Levels {
    int count = 0;
    int span = 0;
};

Levels levelsOf(const Image& image, const std::vector<Window>& windows, int channel) {
    std::array<bool, 256> used{};
    for (const Window& window : windows)
        window.forEachPixel([&](int x, int y) { used[image.at(x, y)[channel]] = true; });
    const auto unusedAtEnds = (std::find(used.begin(), used.end(), true) - used.begin()) +
                              (std::find(used.rbegin(), used.rend(), true) - used.rbegin());
    return {static_cast<int>(std::ranges::count(used, true)), static_cast<int>(255 - unusedAtEnds)};
}

bool isTerraced(const Image& reference, const Image& actual, const Window& window) {
    std::array<int, 3> sums{};
    int magnitude = 0;
    // Over the steps from each sample to the next across and down, in the reference and in the difference.
    int referenceRise = 0;
    int errorRise = 0;
    double errorEnergy = 0;
    double agreement = 0;
    window.forEachPixel([&](int x, int y) {
        const std::pair<int, int> neighbours[] = {{std::min(x + 1, reference.width - 1), y},
                                                  {x, std::min(y + 1, reference.height - 1)}};
        for (int channel = 0; channel < 3; ++channel) {
            const int was = reference.at(x, y)[channel];
            const int is = actual.at(x, y)[channel];
            sums[channel] += is - was;
            magnitude += std::abs(is - was);
            for (const auto& [column, row] : neighbours) {
                const int referenceStep = reference.at(column, row)[channel] - was;
                const int errorStep = actual.at(column, row)[channel] - is - referenceStep;
                referenceRise += std::abs(referenceStep);
                errorRise += std::abs(errorStep);
                errorEnergy += errorStep * errorStep;
                agreement += referenceStep * errorStep;
            }
        }
    });
    // The error's steps owe nothing to the picture's. The ratio is -1/2 where a picture moved, and -1 where it faded.
    const bool independent = std::abs(agreement) < 0.3 * errorEnergy;
    // Bands rearrange the rise that was there, and keep the mean. An object or a tint does neither.
    const bool rearranged = errorRise < 8 * referenceRise;
    const bool balanced = std::abs(sums[0]) + std::abs(sums[1]) + std::abs(sums[2]) < 0.7 * magnitude;
    return independent && rearranged && balanced;
}

} // namespace

bool showsTheSame(const Image& reference, const Image& actual, std::span<const Window> windows) {
    // Cutting an even slope into just two levels leaves a correlation of 0.87.
    constexpr double leastCorrelation = 0.75;
    // Where the reference is nearly flat, correlation says little. Steps of 16 levels are this far off on average.
    constexpr double smallError = 8;
    const std::vector<Window> sample = sampleOf(windows);
    double samples = 0;
    double error = 0;
    double covariance = 0;
    std::array<double, 2> variances{};
    for (int channel = 0; channel < 3; ++channel) {
        double count = 0;
        std::array<double, 2> sums{};
        for (const Window& window : sample)
            window.forEachPixel([&](int x, int y) {
                const double was = reference.at(x, y)[channel];
                const double is = actual.at(x, y)[channel];
                ++count;
                error += std::abs(is - was);
                covariance += was * is;
                sums = {sums[0] + was, sums[1] + is};
                variances = {variances[0] + was * was, variances[1] + is * is};
            });
        samples += count;
        covariance -= sums[0] * sums[1] / count;
        variances = {variances[0] - sums[0] * sums[0] / count, variances[1] - sums[1] * sums[1] / count};
    }
    return error <= smallError * samples || covariance > leastCorrelation * std::sqrt(variances[0] * variances[1]);
}

bool mergesLevels(const Image& reference, const Image& actual, std::span<const Window> windows) {
    const std::vector<Window> sample = sampleOf(windows);
    for (int channel = 0; channel < 3; ++channel) {
        const Levels was = levelsOf(reference, sample, channel);
        const Levels is = levelsOf(actual, sample, channel);
        if (is.count >= 2 && was.count >= 2 * is.count && 2 * is.span >= was.span && is.span >= 1.5 * is.count)
            return true;
    }
    return false;
}

bool terracesSlopes(const Image& reference, const Image& actual, std::span<const Window> windows) {
    const std::vector<Window> sample = sampleOf(windows);
    const auto terraced = std::ranges::count_if(sample, [&](const Window& window) {
        return isTerraced(reference, actual, window) || mergesLevels(reference, actual, {&window, 1});
    });
    return 2 * terraced > std::ssize(sample);
}

} // namespace harness
