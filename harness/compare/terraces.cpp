#include "harness/compare/terraces.hpp"

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

enum class Vote { Banding, Other, None };

/// Sums over the steps between neighbouring samples of a window and its border.
struct Steps {
    double referenceRise = 0; ///< Of their sizes in the reference.
    double errorRise = 0;     ///< Of their sizes in the difference.
    double errorEnergy = 0;   ///< Of their squares in the difference.
    double agreement = 0;     ///< Of the products of the two.

    void add(int referenceStep, int actualStep) {
        const int errorStep = actualStep - referenceStep;
        referenceRise += std::abs(referenceStep);
        errorRise += std::abs(errorStep);
        errorEnergy += errorStep * errorStep;
        agreement += referenceStep * errorStep;
    }
};

Vote judge(const Image& reference, const Image& actual, const Window& window) {
    Steps steps;
    double sum[3] = {};
    double squares = 0;
    int pixels = 0;
    for (int y = std::max(window.y - 1, 0); y < std::min(window.y + windowSide, reference.height); ++y)
        for (int x = std::max(window.x - 1, 0); x < std::min(window.x + windowSide, reference.width); ++x, ++pixels)
            for (int channel = 0; channel < 3; ++channel) {
                const int was = reference.at(x, y)[channel];
                const int is = actual.at(x, y)[channel];
                sum[channel] += is - was;
                squares += (is - was) * (is - was);
                for (const auto& [column, row] : {std::pair(std::min(x + 1, reference.width - 1), y),
                                                  std::pair(x, std::min(y + 1, reference.height - 1))})
                    steps.add(reference.at(column, row)[channel] - was, actual.at(column, row)[channel] - is);
            }
    if (steps.referenceRise + steps.errorRise == 0)
        return Vote::None; // The middle of a wide band looks like the middle of a tint.

    // The error's steps owe nothing to the picture's. This ratio is -1/2 where a picture moved, and -1 where it faded.
    const bool independent = std::abs(steps.agreement) < 0.3 * steps.errorEnergy;
    // Bands rearrange the rise that was there. An object or noise brings its own, and a tint leaves it alone.
    const bool rearranged = steps.errorRise < 8 * steps.referenceRise && steps.errorRise > 0.1 * steps.referenceRise;
    const double meanSquared = (sum[0] * sum[0] + sum[1] * sum[1] + sum[2] * sum[2]) / pixels;
    const bool keepsColour = meanSquared < std::max(0.5 * squares, 3.0 * pixels * 8 * 8);
    if (independent && rearranged && keepsColour)
        return Vote::Banding;
    // Inside a wide band, the reference's own steps of one level are all there is, and they have been flattened.
    const bool flattened = steps.errorEnergy == steps.errorRise && steps.agreement == -steps.referenceRise;
    return flattened ? Vote::None : Vote::Other;
}

} // namespace

bool looksLikeBanding(const Image& reference, const Image& actual, std::span<const Window> windows) {
    constexpr std::size_t mostVoters = 150;
    int lead = 0;
    // Golden-ratio sampling cannot fall in step with the bands, as every nth window would.
    for (std::size_t voter = 0; voter < std::min(windows.size(), mostVoters); ++voter) {
        const auto spread = static_cast<std::size_t>(std::fmod(voter * 0.6180339887, 1.0) * windows.size());
        const Vote vote = judge(reference, actual, windows[windows.size() <= mostVoters ? voter : spread]);
        lead += vote == Vote::Banding ? 1 : vote == Vote::Other ? -1 : 0;
    }
    return lead > 0;
}

} // namespace harness
