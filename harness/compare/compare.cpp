#include "harness/compare/compare.hpp"

#include "harness/compare/strays.hpp"
#include "harness/compare/terraces.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

// Steps of four levels err by 1.12 levels RMS, steps of three by 0.82, and rounding another way by at most 0.5.
constexpr double patternLimit = 0.8;
// Between the offset of one level that rounding may make, and the 1.5 of a window that holds half a band.
constexpr double shiftLimit = 1.4;
constexpr double coverageLimit = 0.5;
constexpr double rippleLimit = 1.0;
constexpr int patchLimit = 8;

/// A figure must hold in four windows, which is 32x32 pixels, or in a quarter of a smaller picture.
Window worst(std::vector<Window>& windows, float Window::*figure) {
    const auto rank = windows.begin() + std::min<std::ptrdiff_t>(3, (std::ssize(windows) - 1) / 4);
    std::nth_element(windows.begin(), rank, windows.end(),
                     [&](const Window& one, const Window& other) { return one.*figure > other.*figure; });
    return *rank;
}

std::string near(const Window& window, const Image& image) {
    return fmt::format("near {},{}", window.x + std::min(windowSide, image.width) / 2,
                       window.y + std::min(windowSide, image.height) / 2);
}

/// Strays lie along edges, whose length grows with a picture's side, not its area.
int strayLimit(const Image& image) {
    return 16 + static_cast<int>(std::sqrt(1.0 * image.width * image.height) / 2);
}

} // namespace

Comparison compare(const Image& reference, const Image& actual) {
    if (reference.width != actual.width || reference.height != actual.height)
        return {Finding::OtherSize, fmt::format("wrong size: {}x{}, and the reference is {}x{}", actual.width,
                                                actual.height, reference.width, reference.height)};
    if (reference.rgb == actual.rgb)
        return {Finding::Identical, "identical"};

    const std::vector<Window> windows = measureWindows(reference, actual);
    const Strays strays = findStrays(reference, actual, windows, strayLimit(reference) + 1);
    std::vector<Window> ranked = windows;
    const Window patterned = worst(ranked, &Window::pattern);
    const Window shifted = worst(ranked, &Window::shift);
    const Window covered = worst(ranked, &Window::coverage);
    Comparison result{Finding::Alike,
                      "",
                      patterned.pattern,
                      {{"banding score", patterned.pattern, patternLimit},
                       {"colour shift", shifted.shift, shiftLimit},
                       {"coverage", covered.coverage, coverageLimit},
                       {"largest patch", 1.0 * strays.largestPatch, patchLimit},
                       {"stray pixels", 1.0 * strays.count, 1.0 * strayLimit(reference)}}};
    const int largest = std::ranges::max(windows, {}, &Window::largest).largest;
    if (std::ranges::none_of(result.figures, &Figure::fails)) {
        result.summary = largest == 1
                             ? "alike: within one level"
                             : fmt::format("alike: banding score {:.2f}, {} stray pixels", result.score, strays.count);
        return result;
    }

    std::vector<Window> failing;
    std::ranges::copy_if(windows, std::back_inserter(failing), [](const Window& window) {
        return window.pattern > patternLimit || window.shift > shiftLimit || window.coverage > coverageLimit;
    });
    const std::string extent =
        fmt::format("in {:.2g}% of the picture", std::min(99.0, 100.0 * failing.size() / windows.size()));
    const bool hasPattern = patterned.pattern > patternLimit;
    if (hasPattern && looksLikeBanding(reference, actual, failing)) {
        result.finding = Finding::Banding;
        result.summary = fmt::format("banding: score {:.2f}, limit {}, {}, {}", result.score, patternLimit, extent,
                                     near(patterned, actual));
        return result;
    }
    result.finding = Finding::Changed;
    if (hasPattern || shifted.shift > shiftLimit || covered.coverage > coverageLimit)
        result.summary = fmt::format("changed: by up to {} levels, {}, {}", largest, extent,
                                     near(hasPattern                   ? patterned
                                          : shifted.shift > shiftLimit ? shifted
                                                                       : covered,
                                          actual));
    else if (strays.largestPatch > patchLimit)
        result.summary = fmt::format("changed: a patch of {} pixels at {},{}", strays.largestPatch, strays.x, strays.y);
    else
        result.summary = fmt::format("changed: more than {} stray pixels", strayLimit(reference));
    return result;
}

Comparison compareWithExact(const Image& exact, const Image& actual) {
    std::vector<Window> windows = measureWindows(exact, actual);
    const Window rippled = worst(windows, &Window::ripple);
    const Figure figure{"score against float normals", rippled.ripple, rippleLimit};
    if (!figure.fails())
        return {Finding::Alike, fmt::format("{:.2f} against float normals", figure.value), figure.value, {figure}};
    return {Finding::Banding,
            fmt::format("banding: score {:.2f} against float normals, limit {}, {}", figure.value, figure.limit,
                        near(rippled, actual)),
            figure.value,
            {figure}};
}

} // namespace harness
