#pragma once

#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace harness {

/// A render target as floats: RGBA, bottom row first.
struct TargetContents {
    int width = 0;
    int height = 0;
    std::vector<float> rgba;
};

/// A pass that has just been drawn.
struct PassOutput {
    /// In `unrounded`, where the pass discarded the pixel or did not cover it.
    static constexpr float unwritten = std::numeric_limits<float>::lowest();

    std::string technique;
    std::string pass;
    std::string target;        ///< Empty for the picture.
    int channels = 0;          ///< How many of red, green, blue and alpha are kept.
    int unroundedChannels = 0; ///< Alpha is among them only if a target keeps it or the pass blends by it.
    /// These can be called only while the observer runs.
    std::function<TargetContents()> stored;
    std::function<TargetContents()> unrounded; ///< What the shader gave to be blended into 8 bits. Null for floats.
};

using PassObserver = std::function<void(const PassOutput&)>;

} // namespace harness
