#include "omwfx/technique.hpp"

#include <algorithm>

namespace omwfx {

std::array<int, 2> RenderTarget::size(int screenWidth, int screenHeight) const {
    // In single precision and rounded down, as the engine does it.
    const auto scaled = [](int side, float ratio) {
        return static_cast<int>(std::min(std::max(0.0F, static_cast<float>(side) * ratio), 1e9F));
    };
    // The engine ignores a height_ratio of 0, but not a width_ratio of 0.
    return {widthRatio ? scaled(screenWidth, *widthRatio) : std::max(0, width.value_or(screenWidth)),
            heightRatio > 0.0F ? scaled(screenHeight, *heightRatio) : std::max(0, height.value_or(screenHeight))};
}

} // namespace omwfx
