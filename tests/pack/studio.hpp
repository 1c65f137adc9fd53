#pragma once

#include "harness/chain/chain.hpp"
#include "harness/render/shot.hpp"
#include "harness/scene/sets/furnishings.hpp"
#include "harness/scene/stage.hpp"

#include <gtest/gtest.h>

namespace harness {

inline const std::filesystem::path packDirectory = MIRRORWIND_SOURCE_DIR "/postprocessing";

/// A small shot of the technique. Its settings are uniforms, so that the driver compiles it once for all tests.
Shot packShot(const std::map<std::string, std::string>& settings = {});
/// The same at 1280x720, where a block is wider than thin things are.
Shot largeShot(const std::map<std::string, std::string>& settings = {});

/// A level floor of one colour, seen from eye height along +y.
Scene floorScene(const Vec3& colour);
/// The same outdoors, under a dull sky.
Scene groundScene(Weather weather, const Vec3& colour = {0.5F, 0.5F, 0.5F});

/// The mean over red, green and blue.
double levelAt(const Image& image, int x, int y);
int largestDifference(const Image& first, const Image& second);
double meanDifference(const Image& first, const Image& second);
/// The share of pixels in which a channel differs by more than `levels`.
double shareChanged(const Image& first, const Image& second, int levels);

class Studio : public testing::Test {
protected:
    /// Fails the test if a pass writes NaN or infinity.
    Image draw(const Scene& scene, const Shot& shot = packShot());
    Image drawWithoutEffect(const Scene& scene, Shot shot = packShot());
    /// The share of pixels that change by more than `levels` when the shot's last frame is drawn again, `seconds`
    /// later.
    double shareChangedAfter(double seconds, int levels, const Scene& scene, const Shot& shot);
    /// The column and row at which the shot's last frame shows a point of the world.
    static std::array<int, 2> pixelOf(const Vec3& point, const Scene& scene, const Shot& shot = packShot());
    double levelOf(const Vec3& point, const Scene& scene, const Shot& shot = packShot());

    GlContext mContext;
};

} // namespace harness
