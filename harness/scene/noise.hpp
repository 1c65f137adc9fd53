#pragma once

#include <cmath>
#include <cstdint>

namespace harness {

/// From 0 to 1, and the same on every machine. The mixing is Wellons's lowbias32.
inline float chance(int first, int second = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(first) * 0x9E3779B1U + static_cast<std::uint32_t>(second) + 1;
    bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
    bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

inline int wholePart(float value) {
    const auto truncated = static_cast<int>(value);
    return truncated - static_cast<int>(value < static_cast<float>(truncated));
}

inline float fraction(float value) {
    return value - static_cast<float>(wholePart(value));
}

/// Smooth value noise from 0 to 1. It repeats after `period`, a power of two.
inline float noise(float x, float y, int period = 1024) {
    const int left = wholePart(x);
    const int low = wholePart(y);
    const auto ease = [](float share) { return share * share * (3 - 2 * share); };
    const auto along = [&](int row) {
        const float from = chance(left & (period - 1), row & (period - 1));
        return from + (chance((left + 1) & (period - 1), row & (period - 1)) - from) * ease(x - left);
    };
    return along(low) + (along(low + 1) - along(low)) * ease(y - low);
}

/// Octaves of noise from 0 to 1, with `cells` (a power of two) across the coarsest. It repeats after 1.
inline float mottle(float u, float v, int cells, int octaves) {
    float sum = 0;
    float total = 0;
    for (float weight = 1; octaves > 0; --octaves, cells *= 2, weight *= 0.55F) {
        sum += weight * noise(u * cells + 0.37F * octaves, v * cells + 0.61F * octaves, cells);
        total += weight;
    }
    return sum / total;
}

} // namespace harness
