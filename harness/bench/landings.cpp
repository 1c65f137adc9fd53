#include "harness/bench/landings.hpp"

#include "harness/bench/truth.hpp"
#include "harness/gl/scope.hpp"
#include "harness/gl/surface.hpp"
#include "harness/scene/stage.hpp"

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

/// Gives the frame a colour of levels for each pixel, counted from the top left.
void paint(Frame& frame, const std::function<Vec3(int x, int y)>& levelsAt) {
    const osg::ref_ptr<osg::Image> image = new osg::Image;
    image->allocateImage(frame.width, frame.height, 1, GL_RGBA, GL_UNSIGNED_BYTE);
    forEachRow(frame.height, [&](int y) {
        auto* row = reinterpret_cast<osg::Vec4ub*>(image->data(0, frame.height - 1 - y));
        for (int x = 0; x < frame.width; ++x) {
            const Vec3 levels = levelsAt(x, y);
            row[x].set(std::lrint(levels.x()), std::lrint(levels.y()), std::lrint(levels.z()), 255);
        }
    });
    frame.colour = new osg::Texture2D(*frame.colour);
    frame.colour->setImage(image);
}

/// The colour changes along one axis only.
Image drawPainted(Chain& chain, Frame& frame, int axis, const std::function<Vec3(float place)>& colourAt) {
    std::vector<Vec3> colours(axis == 0 ? frame.width : frame.height);
    std::ranges::generate(colours, [&, place = 0.0F]() mutable { return colourAt(place++); });
    paint(frame, [&](int x, int y) { return colours[axis == 0 ? x : y]; });
    chain.draw(frame);
    return chain.picture();
}

/// A coordinate, measured from the eye, as a place on the coarse wave. Its steps grow with the distance.
struct WorldScale {
    static constexpr float places = 4080;
    static constexpr float unit = 100;      ///< World units, within which the steps are even.
    static constexpr float perE = 300;      ///< Places for each factor of e beyond that.
    static constexpr float firstLevel = 15; ///< Of the ramp, so that no place is black.
    static constexpr float perLevel = places / (255 - firstLevel);

    static Vec3 levelsOf(float coordinate) {
        const float place = std::clamp(places / 2 + perE * std::asinh(coordinate / unit), 0.0F, places);
        return {coarse.level(place), coarse.level(place + coarse.shift()), firstLevel + place / perLevel};
    }
    static float coordinateOf(const std::uint8_t* levels) {
        const float place = coarse.solve(levels[0], levels[1], (levels[2] - firstLevel) * perLevel);
        return unit * std::sinh((place - places / 2) / perE);
    }
};

/// For each pixel from the top left. Empty for the sky.
WorldLandings pointsOf(GlContext& context, const Frame& frame) {
    const GlScope scope(context);
    scope.bind(0, *frame.depth);
    const std::vector<float> depths = readBoundTexture();
    const osg::Matrixd toWorld =
        osg::Matrixd::inverse(worldToPixels(frame.view, frame.projection, frame.width, frame.height));
    WorldLandings points(depths.size());
    forEachRow(frame.height, [&](int y) {
        for (int x = 0; x < frame.width; ++x)
            if (const float depth = depths[(frame.height - 1 - y) * frame.width + x]; depth > 0)
                points[y * frame.width + x] = osg::Vec3d(x, y, depth) * toWorld;
    });
    return points;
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

WorldLandings findWorldLandings(GlContext& context, const std::shared_ptr<const LitScene>& scene, const Shot& shot,
                                const ChainMaker& makeChain) {
    const auto moment = [&](int number) { return momentOf(shot, scene->scene().camera, number); };
    const std::array<double, 3> eye = moment(shot.frames - 1).camera.position;
    const std::array chains{makeChain(), makeChain(), makeChain()};
    Stage stage(context, formatOf(shot));
    for (int number = 0; number < shot.frames; ++number) {
        Frame frame = stage.draw(scene, moment(number));
        const WorldLandings points = pointsOf(context, frame);
        for (int axis = 0; axis < 3; ++axis) {
            paint(frame, [&](int x, int y) {
                const std::optional<Vec3>& point = points[y * frame.width + x];
                return point ? WorldScale::levelsOf((*point)[axis] - eye[axis]) : Vec3();
            });
            chains[axis]->draw(frame);
        }
    }

    WorldLandings landings(static_cast<std::size_t>(shot.width) * shot.height, Vec3());
    for (int axis = 0; axis < 3; ++axis) {
        const Image picture = chains[axis]->picture();
        for (std::size_t pixel = 0; pixel < landings.size(); ++pixel) {
            if (picture.rgb[3 * pixel + 2] == 0)
                landings[pixel].reset();
            if (landings[pixel])
                (*landings[pixel])[axis] = eye[axis] + WorldScale::coordinateOf(&picture.rgb[3 * pixel]);
        }
    }
    return landings;
}

} // namespace harness
