#include "harness/bench/floor_difference.hpp"

#include "harness/scene/noise.hpp"

namespace harness {

Vec3 levelsAt(const Image& image, const Vec2& pixel) {
    const auto texel = [&](int right, int down) {
        const std::size_t x = std::clamp(wholePart(pixel.x()) + right, 0, image.width - 1);
        const std::size_t y = std::clamp(wholePart(pixel.y()) + down, 0, image.height - 1);
        const std::uint8_t* levels = &image.rgb[3 * (y * image.width + x)];
        return Vec3(levels[0], levels[1], levels[2]);
    };
    const float across = fraction(pixel.x());
    return mix(mix(texel(0, 0), texel(1, 0), across), mix(texel(0, 1), texel(1, 1), across), fraction(pixel.y()));
}

FloorDifference differenceOnFloor(const Truth& truth,
                                  const std::function<std::optional<Vec3>(int x, int y)>& differenceAt) {
    constexpr int visibleLevels = 16;
    FloorDifference result{.map = {truth.width(), truth.height()}};
    double count = 0;
    for (int y = 0; y < truth.height(); ++y) {
        for (int x = 0; x < truth.width(); ++x) {
            const std::optional<Vec3> difference = truth.isFloor(x, y) ? differenceAt(x, y) : std::nullopt;
            const float size = difference ? difference->length() / std::sqrt(3.0F) : 0;
            result.mean += size;
            result.visible += size > visibleLevels ? 100 : 0;
            count += difference ? 1 : 0;
            result.map.rgb.insert(result.map.rgb.end(), 3, static_cast<std::uint8_t>(std::min(8 * size, 255.0F)));
        }
    }
    result.mean /= count;
    result.visible /= count;
    return result;
}

Sighting::Sighting(Image seen, const Frame& frame)
    : picture(std::move(seen)), toPixels(worldToPixels(frame.view, frame.projection, frame.width, frame.height)) {}

FloorDifference flickerOnFloor(const Truth& truth, const Sighting& first, const Sighting& middle,
                               const Sighting& last) {
    return differenceOnFloor(truth, [&](int x, int y) -> std::optional<Vec3> {
        Vec3 unsteady;
        for (const auto& [seen, weight] : {std::pair(&first, -0.5F), {&middle, 1}, {&last, -0.5F}}) {
            const Vec3 pixel = truth.surface(x, y).value_or(RayHit{}).position * seen->toPixels;
            if (pixel.x() < 0 || pixel.y() < 0 || pixel.x() > truth.width() - 1 || pixel.y() > truth.height() - 1)
                return std::nullopt;
            unsteady += levelsAt(seen->picture, {pixel.x(), pixel.y()}) * weight;
        }
        return unsteady;
    });
}

} // namespace harness
