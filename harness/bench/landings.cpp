#include "harness/bench/landings.hpp"

#include "harness/bench/truth.hpp"

#include <osg/Vec4ub>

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
    [[nodiscard]] float level(float place) const { return 510 * std::abs(place / period - std::rint(place / period)); }

    /// The place nearest to `estimate` at which the two copies have these levels.
    [[nodiscard]] float solve(float first, float second, float estimate) const {
        const auto misfit = [&](float place) {
            return Vec2(level(place) - first, level(place + shift()) - second).length2();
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

/// The colour changes along one axis only.
Image drawPainted(Chain& chain, Frame& frame, int axis, const std::function<Vec3(float place)>& colourAt) {
    std::vector<osg::Vec4ub> colours;
    for (int place = 0; place < (axis == 0 ? frame.width : frame.height); ++place) {
        const Vec3 levels = colourAt(place);
        colours.emplace_back(std::lrint(levels.x()), std::lrint(levels.y()), std::lrint(levels.z()), 255);
    }
    const osg::ref_ptr<osg::Image> paint = new osg::Image;
    paint->allocateImage(frame.width, frame.height, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    for (int y = 0; y < frame.height; ++y) {
        auto* row = reinterpret_cast<osg::Vec4ub*>(paint->data(0, frame.height - 1 - y));
        for (int x = 0; x < frame.width; ++x)
            row[x] = colours[axis == 0 ? x : y];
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
        const Image rough = drawPainted(chain, frame, axis, [&](float place) {
            return Vec3(coarse.level(place), coarse.level(place + coarse.shift()), 255 * place / size[axis]);
        });
        const Image exact = drawPainted(chain, frame, axis, [&](float place) {
            return Vec3(fine.level(place), fine.level(place + fine.shift()), 255);
        });
        forEachRow(frame.height, [&](int y) {
            const std::size_t start = static_cast<std::size_t>(y) * frame.width;
            for (std::size_t pixel = start; pixel < start + frame.width; ++pixel) {
                const std::uint8_t* first = &rough.rgb[3 * pixel];
                const std::uint8_t* second = &exact.rgb[3 * pixel];
                std::optional<Vec2>& landing = landings[pixel];
                if (second[2] == 0)
                    landing.reset();
                if (landing)
                    (*landing)[axis] =
                        fine.solve(second[0], second[1], coarse.solve(first[0], first[1], first[2] * size[axis] / 255));
            }
        });
    }
    return landings;
}

} // namespace harness
