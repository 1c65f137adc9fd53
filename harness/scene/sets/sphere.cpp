#include "harness/scene/sets/furnishings.hpp"

namespace harness {

Scene makeSphere() {
    Scene scene{.camera = {{0, -640, 170}, 0, 5}};
    scene.environment.ambientColour = {0.34F, 0.36F, 0.56F};
    scene.environment.sunColour = {0.85F, 0.66F, 0.44F};
    scene.environment.towardsSun = {-0.78F, -0.12F, 0.61F};
    scene.environment.fogColour = {0.03F, 0.04F, 0.13F};

    // The floor is the inside of a very large sphere, so its normal never stops turning, and turns slowly.
    const auto height = [](float x, float y) { return (x * x + (y + 100) * (y + 100)) / 30000; };
    scene.add(ground(110, 100,
                     [&](float u, float v) {
                         const float x = 1600 * crowded(2 * u - 1, 0.3F);
                         const float y = 1600 * crowded(2 * v - 1, 0.3F);
                         return Vec3(x, y, height(x, y));
                     }),
              {{0.17F, 0.18F, 0.24F}});

    scene.add(sheet(96, 12, {1, 1},
                    [](float u, float v) {
                        const float radius = 1500 - 420 * v * v;
                        return Vec3(-radius * std::sin(fullTurn * u), -radius * std::cos(fullTurn * u), 50 + 1250 * v);
                    }),
              glowing({1, 1, 1}, patterns::aurora()));

    const auto addBall = [&](float x, float y, float radius, int sides, const Vec3& colour) {
        scene.add(ball(radius, sides), {colour}, at(x, y, height(x, y) + radius));
    };
    addBall(-40, 120, 150, 96, {0.90F, 0.88F, 0.88F});
    addBall(290, -20, 62, 48, {0.95F, 0.42F, 0.24F});
    addBall(-340, -70, 42, 40, {0.20F, 0.70F, 0.72F});
    return scene;
}

} // namespace harness
