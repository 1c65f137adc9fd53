#pragma once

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
};

} // namespace harness
