#pragma once

#include "harness/image/image.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <random>

namespace harness {

using Painter = std::function<double(int x, int y, int channel)>;

inline Image paint(int width, int height, const Painter& painter) {
    Image image{width, height};
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            for (int channel = 0; channel < 3; ++channel)
                image.rgb.push_back(std::clamp(std::lround(painter(x, y, channel)), 0L, 255L));
    return image;
}

inline Image retouch(const Image& image, const std::function<double(double level, int x, int y, int channel)>& change) {
    return paint(image.width, image.height,
                 [&](int x, int y, int channel) { return change(image.at(x, y)[channel], x, y, channel); });
}

/// Each sample one level up, one down or as it was.
inline Image withNoise(Image image, int levels = 1) {
    std::minstd_rand random(1);
    for (std::uint8_t& sample : image.rgb)
        sample = std::clamp(sample + std::uniform_int_distribution(-levels, levels)(random), 0, 255);
    return image;
}

} // namespace harness
