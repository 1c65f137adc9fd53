#pragma once

#include "harness/chain/omw_fields.hpp"
#include "harness/chain/pass_output.hpp"
#include "harness/image/image.hpp"
#include "harness/render/shot.hpp"

/// Ways to show what is inside a chain.
namespace harness {

/// "technique:pass -> Target", or "-> the picture".
std::string labelOf(const PassOutput& output);

/// Red, green and blue from 0 to 1, with one channel as grey, and NaN and infinity as magenta.
Image clampedImage(const TargetContents& contents, int channels);

/// For a reader who wants to see what a target holds, whatever its range.
struct Preview {
    Image image; ///< Each channel that leaves 0 to 1 is stretched to fit. A large target loses rows and columns.
    std::string caption; ///< The label, the size, and each channel's range.
};
Preview previewOf(const PassOutput& output);

/// One line, with the values at the place in the pass's target where the shot's picture has that pixel.
std::string valuesAt(const PassOutput& output, const Shot& shot, std::array<int, 2> pixel);

/// A line for each field that this engine has, as a suite would set it.
std::string describeOmwBlock(const OmwValues& values, omwfx::Engine engine);

} // namespace harness
