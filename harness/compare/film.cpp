#include "harness/compare/film.hpp"

#include "harness/compare/window.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace harness {
namespace {

// Rounding may move a flat area by one level from one frame to another. A strobe of one level either way makes 2.
constexpr double flickerLimit = 1.4;

Image frameOf(const Image& film, int frames, int index) {
    const auto bytes = std::ssize(film.rgb) / frames;
    return {
        film.width, film.height / frames, {film.rgb.begin() + index * bytes, film.rgb.begin() + (index + 1) * bytes}};
}

Comparison compareFrames(const Image& reference, const Image& actual, const Strictness& strictness) {
    Comparison comparison = compare(reference, actual, strictness.limits);
    if (!strictness.exact || comparison.finding != Finding::Alike)
        return comparison;
    const auto pixel = (std::ranges::mismatch(reference.rgb, actual.rgb).in1 - reference.rgb.begin()) / 3;
    const Area first{static_cast<int>(pixel % actual.width), static_cast<int>(pixel / actual.width)};
    return {Finding::Changed,
            fmt::format("changed: a little, first at {},{}, and the case is exact", first.x, first.y),
            comparison.score,
            {},
            first};
}

/// How far the window's mean error moves between frames, in the channel where it moves most. As in the colour shift,
/// no pixel counts for more than 3.
double swingOf(const Image& reference, const Image& actual, int frames, const Area& window) {
    std::array<std::vector<int>, 3> sums;
    sums.fill(std::vector<int>(frames));
    for (int frame = 0; frame < frames; ++frame)
        for (int row = 0; row < window.height; ++row) {
            const int y = frame * (actual.height / frames) + window.y + row;
            const std::uint8_t* was = reference.at(window.x, y);
            const std::uint8_t* is = actual.at(window.x, y);
            for (int i = 0; i < 3 * window.width; ++i)
                sums[i % 3][frame] += std::clamp(is[i] - was[i], -3, 3);
        }
    int swing = 0;
    for (const std::vector<int>& channel : sums)
        swing = std::max(swing, std::ranges::max(channel) - std::ranges::min(channel));
    return 1.0 * swing / (window.width * window.height);
}

void judgeFlicker(const Image& reference, const Image& actual, int frames, double limit, Comparison& comparison) {
    std::vector<Window> windows = coverWithWindows(actual.width, actual.height / frames);
    for (Window& window : windows)
        window.shift = static_cast<float>(swingOf(reference, actual, frames, window.area()));
    const Window unsteady = worst(windows, &Window::shift);
    const Figure figure{"flicker", "levels", "How far the mean error moves between frames, where that is worst.",
                        unsteady.shift, limit};
    if (!comparison.figures.empty())
        comparison.figures.push_back(figure);
    if (!comparison.passes() || !figure.fails())
        return;
    comparison.finding = Finding::Changed;
    comparison.summary = fmt::format("changed: it flickers by {} levels, {}", figure.shown(), unsteady.near());
    comparison.area = unsteady.area();
}

/// Banding outweighs another change, since `update` must not take it in along with one.
std::pair<int, double> gravityOf(const Comparison& comparison) {
    if (comparison.passes())
        return {comparison.finding == Finding::Identical ? 0 : 1, comparison.score};
    return {comparison.finding == Finding::Banding ? 3 : 2, 0};
}

Comparison compareUnmasked(const Image& reference, const Image& actual, const Film& film,
                           const Strictness& strictness) {
    if (film.frames == 1 || reference.rgb == actual.rgb)
        return compareFrames(reference, actual, strictness);
    std::vector<Comparison> each;
    each.reserve(film.frames);
    for (int index = 0; index < film.frames; ++index)
        each.push_back(
            compareFrames(frameOf(reference, film.frames, index), frameOf(actual, film.frames, index), strictness));
    const auto gravest = std::ranges::max_element(each, {}, gravityOf);
    const int index = static_cast<int>(gravest - each.begin());
    Comparison comparison = *gravest;
    if (comparison.area)
        comparison.area->y += index * (actual.height / film.frames);
    if (!comparison.passes())
        comparison.summary += fmt::format(", in frame {} ({} of {} frames fail)", film.firstNumber + index,
                                          film.frames - std::ranges::count_if(each, &Comparison::passes), film.frames);
    judgeFlicker(reference, actual, film.frames, strictness.limits.flicker.value_or(flickerLimit), comparison);
    return comparison;
}

} // namespace

Image masked(const Image& reference, Image actual, int frames, const std::vector<Area>& masks) {
    for (int frame = 0; frame < frames; ++frame)
        for (const Area& mask : masks)
            for (int row = 0; row < mask.height; ++row) {
                const int y = frame * (actual.height / frames) + mask.y + row;
                std::copy_n(reference.at(mask.x, y), 3 * mask.width, actual.at(mask.x, y));
            }
    return actual;
}

Comparison compareFilms(const Image& reference, const Image& actual, const Film& film, const Strictness& strictness) {
    if (reference.width != actual.width || reference.height != actual.height)
        return compare(reference, actual);
    if (strictness.masks.empty())
        return compareUnmasked(reference, actual, film, strictness);
    Comparison comparison =
        compareUnmasked(reference, masked(reference, actual, film.frames, strictness.masks), film, strictness);
    if (comparison.passes())
        comparison.summary += " outside the mask";
    return comparison;
}

} // namespace harness
