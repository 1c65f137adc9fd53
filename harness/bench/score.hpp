#pragma once

#include "harness/bench/landings.hpp"
#include "harness/bench/truth.hpp"

namespace harness {

/// Shares are percentages of the findable reflections.
struct Score {
    double found = 0;
    double wrong = 0;
    double error = 0;    ///< The median over the found pixels, in pixels.
    double guessed = 0;  ///< Landings far from a true point that the screen does not show.
    double findable = 0; ///< As a percentage of all pixels.
    Image map;           ///< A colour for what became of each pixel.
};

/// `reflections` are the truth's mirror().
Score score(const Truth& truth, const std::vector<Reflection>& reflections, const Landings& landings);

} // namespace harness
