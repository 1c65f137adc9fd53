#pragma once

#include "harness/compare/area.hpp"
#include "harness/compare/window.hpp"

#include <span>

namespace harness {

/// Pixels that differ by more than an edge moving across them can explain.
struct Strays {
    int count = 0;
    int largestPatch = 0; ///< The most that touch one another.
    Area patch;           ///< Around those.
    int specks = 0;       ///< Those that stand far out where the other picture has no edge or detail at all.
    Area speck;           ///< The first of them.
};

/// Stops counting at `enough`.
Strays findStrays(const Image& reference, const Image& actual, std::span<const Window> windows, int enough);

} // namespace harness
