#pragma once

#include <array>
#include <string>

namespace harness {

/// The first NaN or infinity that a pass wrote. The pixel is counted from the target's top left.
struct BadValue {
    std::string technique;
    std::string pass;
    std::string target; ///< Empty for the picture.
    int frame = 0;
    int x = 0;
    int y = 0;
    int targetWidth = 0;
    int targetHeight = 0;
    bool isStored = true; ///< False in 8 bits, which hold black or white in its place.

    /// The same place in a picture of that size.
    [[nodiscard]] std::array<int, 2> pixelIn(int width, int height) const {
        return {static_cast<int>((x + 0.5) * width / targetWidth), static_cast<int>((y + 0.5) * height / targetHeight)};
    }
};

} // namespace harness
