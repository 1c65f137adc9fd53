#pragma once

#include <cstdint>
#include <vector>

namespace harness {

/// Turns a PNG's inflated scanlines of 3 or 4 bytes a pixel into bare pixels, in place. One spare byte must follow
/// them. False for an unknown filter.
/// lodepng does this a byte at a time, which is over half of what `diff` would take; here a pixel is one vector.
bool unfilter(std::vector<std::uint8_t>& scanlines, std::size_t width, std::size_t height, std::size_t pixelBytes);

} // namespace harness
