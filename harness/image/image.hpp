#pragma once

#include <cstdint>
#include <vector>

namespace harness {

/// 8-bit RGB, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;

    bool operator==(const Image&) const = default;
};

} // namespace harness
