#pragma once

#include "harness/image/image.hpp"

namespace harness {

/// The reference in dim grey, under each pixel's largest difference in any channel: dark blue for one level, then
/// violet for 2, red for 8, orange for 32 and pale yellow from 128. The pictures are of one size.
IndexedImage heatMap(const Image& reference, const Image& actual);

} // namespace harness
