#include "tests/pack/studio.hpp"

#include <numbers>

namespace harness {
namespace {

using Rain = Studio;

TEST_F(Rain, GroundDarkensSteadilyAsItSetsIn) {
    Scene scene = groundScene(Weather::Overcast);
    scene.environment.nextWeather = Weather::Rain;
    double before = 129;
    for (const float transition : {0.0F, 0.3F, 0.6F, 1.0F}) {
        scene.environment.weatherTransition = transition;
        const double level = levelOf({0, -300, 0}, scene);
        EXPECT_LT(level, before - (transition > 0 ? 4 : 0)) << "at " << transition;
        before = level;
    }
}

TEST_F(Rain, WetnessNeedsNoHistory) {
    Shot firstFrame = packShot();
    firstFrame.frames = 1;
    const Scene scene = groundScene(Weather::Thunderstorm);
    EXPECT_LE(largestDifference(draw(scene, firstFrame), draw(scene)), 2);
    EXPECT_GT(meanDifference(draw(scene, firstFrame), drawWithoutEffect(scene)), 5);
}

TEST_F(Rain, PuddlesStayWhereTheyAreInTheWorld) {
    // Straight down from this height, a pixel of the 108 rows covers 4 units.
    const double height = 4 * 54 / std::tan(std::numbers::pi / 6);
    const auto from = [&](double x) {
        Shot shot = packShot();
        shot.camera = Pose{{x, 0, height}, 0, 89.99};
        return draw(groundScene(Weather::Rain), shot);
    };
    const Image here = from(0);
    const Image aside = from(4 * 30);

    double moved = 0;
    double unmoved = 0;
    for (int y = 0; y < here.height; ++y)
        for (int x = 0; x < here.width - 30; ++x) {
            moved += std::abs(levelAt(aside, x, y) - levelAt(here, x + 30, y));
            unmoved += std::abs(levelAt(aside, x, y) - levelAt(here, x, y));
        }
    EXPECT_LT(moved, 0.1 * unmoved);
}

} // namespace
} // namespace harness
