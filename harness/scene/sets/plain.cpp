// Scenes of a few large shapes with no normal maps, like those that the baseline tracer's figures were first taken on.

#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

Scene indoors(const Pose& camera) {
    Scene scene{.camera = camera};
    scene.environment.ambientColour = {0.5F, 0.5F, 0.55F};
    scene.environment.sunColour = {0.6F, 0.55F, 0.45F};
    scene.environment.towardsSun = {-0.5F, -0.5F, 0.71F};
    scene.environment.fogColour = {0.08F, 0.09F, 0.14F};
    return scene;
}

void addShapes(Scene& scene, float sunk) {
    scene.add(ball(100, 48), {{0.85F, 0.85F, 0.9F}}, at(-40, 200, 100 - sunk));
    scene.add(box(110, 110, 160), {{0.9F, 0.2F, 0.15F}}, at(-310, 60, -sunk, 30));
    scene.add(box(120, 90, 220), {{0.2F, 0.35F, 0.9F}}, at(270, 300, -sunk, 15));
    for (const float x : {-190.0F, 140.0F})
        scene.add(box(8, 8, 280), brass, at(x, 320, -sunk));
}

} // namespace

Scene makePlainHall() {
    Scene scene = indoors({{0, -520, 170}, 0, 10});
    const Paint wall{{0.8F, 0.76F, 0.7F}, patterns::chequer(), {200, 200}};
    scene.add(flat(1400, 2000, 30), {{0.25F, 0.25F, 0.3F}}, at(0, 200));
    scene.add(panel(1400, 600, 100), wall, at(0, 1200));
    for (const float side : {-1.0F, 1.0F}) {
        scene.add(panel(2000, 600, 100), wall, at(side * 700, 200, 0, side * -90));
        for (int index = 0; index < 3; ++index)
            scene.add(cylinder(36, 600, 24), {{0.9F, 0.85F, 0.75F}}, at(side * 450, 150 + 380.0F * index));
    }
    addShapes(scene, 0);
    return scene;
}

Scene makePlainRolling() {
    Scene scene = indoors({{0, -520, 170}, 0, 10});
    scene.add(ground(100, 80,
                     [](float u, float v) {
                         const Vec2 point(2400 * u - 1200, 1400 * v - 700);
                         return Vec3(point, 8 * std::sin(point.x() / 170) * std::cos(point.y() / 210));
                     }),
              {{0.25F, 0.28F, 0.3F}});
    scene.add(panel(2400, 520, 100), {{0.8F, 0.76F, 0.7F}, patterns::chequer(), {200, 200}}, at(0, 700, -20));
    addShapes(scene, 10);
    return scene;
}

Scene makePlainLake() {
    Scene scene{.camera = {{0, -900, 200}, 0, 6}};
    scene.environment.interior = false;
    scene.environment.waterHeight = -1;
    scene.add(ground(90, 70,
                     [](float u, float v) {
                         const Vec2 point(12000 * u - 6000, 7000 * v - 1500);
                         const float hills = 900 + 300 * std::sin(point.x() / 620) * std::cos(point.y() / 800);
                         return Vec3(point, hills * smoothstep(2000, 4600, point.length()) - 200);
                     }),
              {{0.36F, 0.48F, 0.26F}});
    addShapes(scene, 30);
    return scene;
}

} // namespace harness
