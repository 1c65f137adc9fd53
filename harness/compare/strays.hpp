#pragma once

#include "harness/compare/window.hpp"

#include <span>

namespace harness {

/// Pixels that differ by more than an edge moving across them can explain.
struct Strays {
    int count = 0;
    int largestPatch = 0; ///< The most that touch one another.
    int x = 0;            ///< A pixel of that patch.
    int y = 0;
};

/// Stops counting at `enough`.
Strays findStrays(const Image& reference, const Image& actual, std::span<const Window> windows, int enough);

} // namespace harness
