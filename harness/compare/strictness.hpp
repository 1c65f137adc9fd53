#pragma once

#include "harness/compare/area.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace harness {

/// Limits to take the place of the usual ones. docs/banding.md defines the figures.
struct Limits {
    using Limit = std::optional<double>;
    Limit bandingScore, colourShift, coverage, ditherLost, flicker, largestPatch, specks, strayPixels;
};

/// Each figure's name, as a suite spells it.
inline constexpr auto limitNames = std::to_array<std::pair<std::string_view, Limits::Limit Limits::*>>({
    {"banding-score", &Limits::bandingScore},
    {"colour-shift", &Limits::colourShift},
    {"coverage", &Limits::coverage},
    {"dither-lost", &Limits::ditherLost},
    {"flicker", &Limits::flicker},
    {"largest-patch", &Limits::largestPatch},
    {"specks", &Limits::specks},
    {"stray-pixels", &Limits::strayPixels},
});

/// How a case departs from the usual comparison.
struct Strictness {
    bool exact = false; ///< Any difference fails.
    Limits limits;
    std::vector<Area> masks; ///< What is not compared, in each frame.
};

} // namespace harness
