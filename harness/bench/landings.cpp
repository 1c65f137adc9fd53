#include "harness/bench/landings.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace harness {
namespace {

/// A triangle wave from 0 to 255. Its corners lie on texel centres, so linear filtering follows it exactly. A second
/// copy, shifted by about a quarter of the period, tells a rising slope from a falling one.
struct Wave {
    int period;

    [[nodiscard]] int shift() const { return period / 4; }
    [[nodiscard]] float level(float place) const { return 510 * std::abs(place / period - std::round(place / period)); }

    /// The place nearest to `estimate` at which the two copies have these levels.
    [[nodiscard]] float solve(float first, float second, float estimate) const {
        const auto misfit = [&](float place) {
            return std::hypot(level(place) - first, level(place + shift()) - second);
        };
        const float fromFirst = first * period / 510;
        const float fromSecond = second * period / 510;
        const std::array places{fromFirst, -fromFirst, fromSecond - shift(), -fromSecond - shift()};
        const float place = *std::ranges::min_element(places, {}, misfit);
        return place + period * std::round((estimate - place) / period);
    }
};

constexpr Wave coarse{510}; // One level a pixel.
constexpr Wave fine{10};    // 51 levels a pixel.

Image drawPainted(Chain& chain, Frame& frame, const std::function<Vec3(float x, float y)>& levelsAt) {
    const osg::ref_ptr<osg::Image> paint = new osg::Image;
    paint->allocateImage(frame.width, frame.height, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    for (int y = 0; y < frame.height; ++y) {
        unsigned char* byte = paint->data(0, frame.height - 1 - y);
        for (int x = 0; x < frame.width; ++x) {
            const Vec3 levels = levelsAt(x, y);
            for (const float level : {levels.x(), levels.y(), levels.z(), 255.0F})
                *byte++ = static_cast<unsigned char>(std::lrint(level));
        }
    }
    frame.colour = new osg::Texture2D(*frame.colour);
    frame.colour->setImage(paint);
    chain.draw(frame);
    return chain.picture();
}

} // namespace

Landings findLandings(Chain& chain, Frame frame) {
    // For each axis: a ramp and the coarse wave, then the fine wave and a channel that is never black.
    const Vec2 size(frame.width, frame.height);
    Landings landings(static_cast<std::size_t>(frame.width) * frame.height, Vec2());
    for (int axis = 0; axis < 2; ++axis) {
        const Image rough = drawPainted(chain, frame, [&](float x, float y) {
            const float place = axis == 0 ? x : y;
            return Vec3(coarse.level(place), coarse.level(place + coarse.shift()), 255 * place / size[axis]);
        });
        const Image exact = drawPainted(chain, frame, [&](float x, float y) {
            const float place = axis == 0 ? x : y;
            return Vec3(fine.level(place), fine.level(place + fine.shift()), 255);
        });
        for (std::size_t pixel = 0; pixel < landings.size(); ++pixel) {
            const std::uint8_t* first = &rough.rgb[3 * pixel];
            const std::uint8_t* second = &exact.rgb[3 * pixel];
            std::optional<Vec2>& landing = landings[pixel];
            if (second[2] == 0)
                landing.reset();
            if (landing)
                (*landing)[axis] =
                    fine.solve(second[0], second[1], coarse.solve(first[0], first[1], first[2] * size[axis] / 255));
        }
    }
    return landings;
}

} // namespace harness
