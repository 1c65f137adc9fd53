#pragma once

#include "harness/bench/landings.hpp"

namespace harness {

/// Of the reflections whose source an earlier frame showed and the last does not, in percent.
struct Recall {
    double found = 0;
    double wrong = 0;
    double share = 0; ///< How many such reflections there are, as a percentage of all pixels.
    Image map;        ///< A colour for what became of each pixel.
};

/// Of the mirror view at the end of the shot's path. The scene's water must be flat.
Recall scoreRecall(GlContext& context, const Scene& calm, const Shot& shot, const ChainMaker& makeMirror);

} // namespace harness
