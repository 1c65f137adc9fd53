#include "harness/compare/compare.hpp"

#include "harness/compare/strays.hpp"
#include "harness/compare/terraces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

// Steps of four levels score 1.0, and rounding another way at most 0.5.
constexpr double patternLimit = 0.7;
// Between the offset of one level that rounding may make, and the 1.5 of a window that holds half a band.
constexpr double shiftLimit = 1.4;
constexpr double coverageLimit = 0.5;
// A dither of half a level either way makes a quarter of the pixels grain, on average over the tones.
constexpr double ditherLimit = 0.1;

constexpr int patchLimit = 8;
// Mirrored stripes at 640x360 score up to 1.3 with 12:12 normals, and from 2.2 with 8:8:8.
constexpr double exactLimit = 1.5;

double hundredths(double value) {
    return std::round(value * 100) / 100;
}

template <typename Predicate>
std::vector<Window> those(const std::vector<Window>& windows, Predicate predicate) {
    std::vector<Window> chosen;
    std::ranges::copy_if(windows, std::back_inserter(chosen), predicate);
    return chosen;
}

bool differs(const Window& window) {
    return window.largest > 0;
}

/// Strays lie along edges, whose length grows with a picture's side, not its area.
int strayLimit(const Image& image) {
    return 16 + static_cast<int>(std::sqrt(1.0 * image.width * image.height) / 2);
}

/// Three drivers differ by one speck at most in the pack's cases. Cracks between triangles, too, grow with the side.
int speckLimit(const Image& image) {
    return std::max(patchLimit, static_cast<int>(std::sqrt(1.0 * image.width * image.height) / 64));
}

} // namespace

std::string Figure::shown() const {
    const double least = fails() ? hundredths(hundredths(limit) + 0.01) : 0;
    return fmt::format("{}{}", std::max(hundredths(value), least), atLeast ? "+" : "");
}

std::string Figure::shownLimit() const {
    return fmt::format("{}", hundredths(limit));
}

Comparison compare(const Image& reference, const Image& actual, const Limits& limits) {
    if (reference.width != actual.width || reference.height != actual.height)
        return {Finding::OtherSize, fmt::format("wrong size: {}x{}, and the reference is {}x{}", actual.width,
                                                actual.height, reference.width, reference.height)};
    if (reference.rgb == actual.rgb)
        return {Finding::Identical, "identical"};

    const std::vector<Window> windows = measureWindows(reference, actual);
    const int mostStrays = static_cast<int>(limits.strayPixels.value_or(strayLimit(reference)));
    const Strays strays = findStrays(reference, actual, windows, mostStrays + 1);
    std::vector<Window> ranked = windows;
    const Window patterned = worst(ranked, &Window::pattern);
    const Window shifted = worst(ranked, &Window::shift);
    const Window covered = worst(ranked, &Window::coverage);
    const Window smoothed = worst(ranked, &Window::ditherLost);
    const bool countingStopped = strays.count > mostStrays;
    const Figure patch{"largest patch",
                       "pixels",
                       "The most stray pixels that touch: a small object or a thin line.",
                       1.0 * strays.largestPatch,
                       limits.largestPatch.value_or(patchLimit),
                       countingStopped};
    const Figure speck{"specks",
                       "pixels",
                       "Stray pixels that stand far out of a calm area, as fireflies do.",
                       1.0 * strays.specks,
                       limits.specks.value_or(speckLimit(reference)),
                       countingStopped};
    const Figure stray{
        "stray pixels",     "pixels",         "Pixels of a colour that the other picture has nowhere beside them.",
        1.0 * strays.count, 1.0 * mostStrays, countingStopped};
    const Figure score{"banding score", "levels",
                       "The error that neighbouring pixels share. Noise scores 0, and steps of four levels 1.",
                       patterned.pattern, limits.bandingScore.value_or(patternLimit)};
    const Figure shift{"colour shift", "levels", "The mean error where it is worst, with no pixel counted past 3.",
                       shifted.shift, limits.colourShift.value_or(shiftLimit)};
    const Figure coverage{"coverage", "of the pixels", "The share that is over 2 levels wrong, where that is worst.",
                          covered.coverage, limits.coverage.value_or(coverageLimit)};
    const Figure dither{"dither lost", "of the pixels",
                        "The share that was grain in the reference, where the result has clean steps instead.",
                        smoothed.ditherLost, limits.ditherLost.value_or(ditherLimit)};
    std::vector<Figure> figures{score, shift, coverage, dither, patch, speck, stray};
    const int largest = std::ranges::max(windows, {}, &Window::largest).largest;
    const auto found = [&](Finding finding, std::string summary, std::optional<Area> area) {
        // A strip fails by its levels, which no figure counts.
        if (finding != Finding::Alike && std::ranges::none_of(figures, &Figure::fails))
            figures.clear();
        return Comparison{finding, std::move(summary), patterned.pattern, figures, area};
    };

    const auto isPatterned = [&](const Window& window) { return window.pattern > score.limit; };
    const auto fails = [&](const Window& window) {
        return isPatterned(window) || window.shift > shift.limit || window.coverage > coverage.limit;
    };
    const Window& focus = fails(patterned) ? patterned : fails(shifted) ? shifted : covered;
    // The windows of a thin strip hold too few pixels to show a pattern, so its levels must speak alone.
    const bool isStrip = 2 * focus.width * focus.height < windowSide * windowSide;
    const std::vector<Window> failing = those(windows, fails);
    const auto extentOf = [&](std::size_t count, const Window& place) {
        return fmt::format("in {}% of the picture, {}", std::max<std::size_t>(1, 100 * count / windows.size()),
                           place.near());
    };
    const std::string extent = extentOf(failing.size(), focus);
    const bool mayBand = fails(focus) ? showsTheSame(reference, actual, failing) : isStrip && largest > 1;
    if (mayBand &&
        (mergesLevels(reference, actual, failing) || mergesLevels(reference, actual, those(windows, differs))))
        return found(Finding::Banding,
                     fmt::format("banding: levels have merged, score {:.2f}, {}", patterned.pattern, extent),
                     focus.area());
    if (mayBand && isPatterned(patterned) && terracesSlopes(reference, actual, those(windows, isPatterned)))
        return found(Finding::Banding,
                     fmt::format("banding: slopes have become steps, score {:.2f}, {}", patterned.pattern, extent),
                     focus.area());
    if (dither.fails()) {
        const auto bare = those(windows, [&](const Window& window) { return window.ditherLost > dither.limit; });
        return found(Finding::Banding, "banding: dither has been lost, " + extentOf(bare.size(), smoothed),
                     smoothed.area());
    }
    if (fails(focus))
        return found(Finding::Changed, fmt::format("changed: by up to {} levels, {}", largest, extent), focus.area());
    if (patch.fails())
        return found(
            Finding::Changed,
            fmt::format("changed: a patch of {} pixels at {},{}", patch.shown(), strays.patch.x, strays.patch.y),
            strays.patch);
    if (speck.fails())
        return found(
            Finding::Changed,
            fmt::format("changed: {} specks, the first at {},{}", speck.shown(), strays.speck.x, strays.speck.y),
            strays.speck);
    if (stray.fails())
        return found(
            Finding::Changed,
            fmt::format("changed: more than {} stray pixels, as at {},{}", mostStrays, strays.patch.x, strays.patch.y),
            strays.patch);
    return found(Finding::Alike,
                 largest == 1 ? "alike: within one level"
                              : fmt::format("alike: score {:.2f}, stray pixels {}", patterned.pattern, strays.count),
                 std::nullopt);
}

Comparison compareWithExact(const Image& exact, const Image& actual, const Image* reference) {
    const auto against = [&](const Image& picture) {
        std::vector<Window> windows = measureWindows(exact, picture);
        return worst(windows, &Window::pattern);
    };
    const Window window = against(actual);
    // Any other change moves the exact frame too, and leaves the reference the further from it.
    const double before = reference != nullptr ? against(*reference).pattern : exactLimit;
    const Figure figure{"score against float normals", "levels",
                        "The banding score against the same frame drawn with float normals. The limit is lower where "
                        "the reference scores well.",
                        window.pattern, std::clamp(1.5 * before, patternLimit, exactLimit)};
    const std::string score = fmt::format("{:.2f} against float normals", figure.value);
    if (!figure.fails())
        return {Finding::Alike, score, figure.value, {figure}};
    const std::string bound = figure.value > exactLimit ? fmt::format("limit {}", figure.shownLimit())
                                                        : fmt::format("and the reference has {:.2f}", before);
    return {Finding::Banding,
            fmt::format("banding: score {}, {}, {}", score, bound, window.near()),
            figure.value,
            {figure},
            window.area()};
}

} // namespace harness
