#pragma once

namespace harness {

/// A rectangle of a picture's pixels, from the top left.
struct Area {
    int x = 0;
    int y = 0;
    int width = 1;
    int height = 1;
};

} // namespace harness
