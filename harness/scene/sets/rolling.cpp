#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

float floorHeight(float x, float y) {
    return 9 * std::sin(x / 190 + 0.6F) * std::cos(y / 230) + 5 * std::sin((x + 2 * y) / 420);
}

Placement onFloor(float x, float y, float lift, float heading = 0) {
    return at(x, y, floorHeight(x, y) + lift, heading);
}

/// A curved arcade, through which an evening sky glows.
void addBackdrop(Scene& scene) {
    const Paint stone{{0.95F, 0.72F, 0.58F}, patterns::plaster(), {300, 300}};
    for (int index = -5; index <= 5; ++index) {
        const Placement place = at(0, 1200) * at(0, -200, -20, index * 15.0F);
        scene.add(arch(105, 322, 60, 190), stone, at(0, 0, 270) * place);
        scene.add(box(110, 64, 270, 45), stone, at(158, 0) * place);
        scene.add(withoutShadow(box(330, 90, 22, 110)), stone, at(0, 0, 460) * place);
        scene.add(withoutShadow(box(124, 78, 14, 110)), stone, at(158, 0, 262) * place);
    }
    Mesh sky = sheet(32, 16, {}, [](float u, float v) {
        return Vec3(-1900 * std::sin(fullTurn * u), -200 - 1900 * std::cos(fullTurn * u), 1500 * v - 30);
    });
    for (Vertex& vertex : sky.vertices) {
        const float height = vertex.position.z();
        const Vec3 low = mix(Vec3(1, 0.86F, 0.60F), Vec3(0.35F, 0.68F, 0.76F), smoothstep(-100, 520, height));
        vertex.colour = Vec4(mix(low, Vec3(0.10F, 0.22F, 0.46F), smoothstep(300, 1300, height)), 1);
    }
    scene.add(sky, glowing({1, 1, 1}));
}

} // namespace

Scene makeRolling() {
    Scene scene{.camera = {{0, -620, 180}, 0, 7}};
    scene.environment.ambientColour = {0.42F, 0.47F, 0.60F};
    scene.environment.sunColour = {0.80F, 0.66F, 0.46F};
    scene.environment.towardsSun = {-0.70F, -0.42F, 0.58F};
    scene.environment.fogColour = {0.10F, 0.22F, 0.46F};

    scene.add(ground(130, 120,
                     [](float u, float v) {
                         const float x = 1950 * crowded(2 * u - 1, 0.4F);
                         const float y = 1950 * crowded(2 * v - 1, 0.4F) - 100;
                         return Vec3(x, y, floorHeight(x, y));
                     }),
              {{0.20F, 0.29F, 0.36F}, patterns::chequer(), {220, 220}});
    addBackdrop(scene);

    const Paint ivory{{0.94F, 0.90F, 0.82F}};
    scene.add(ball(92, 48), {{0.90F, 0.24F, 0.18F}}, onFloor(-150, 130, 90));
    scene.add(ball(38, 32), ivory, onFloor(70, -110, 37));
    scene.add(ring(104, 21), brass, tipped(90) * onFloor(190, 300, 122, -24));
    scene.add(box(105, 105, 125, 25), {{0.12F, 0.56F, 0.62F}}, onFloor(370, 50, -8, 32));
    scene.add(ball(34, 32), brass, onFloor(370, 50, 150));
    scene.add(lathe({{62, 0}, {47, 65}, {31, 130}, {16, 195}, {0.1F, 260}}, 32), ivory, onFloor(-420, 250, -8));
    scene.add(urn(130, 24), {{0.22F, 0.34F, 0.80F}}, onFloor(-390, -60, -3));
    for (int index = 0; index < 4; ++index) {
        const Placement place = onFloor(-70.0F + 190 * index, 560.0F - 30 * index, -4);
        scene.add(cylinder(4.5F, 230, 8), iron, place);
        addLantern(scene, Vec3(0, 0, 246) * place, 17, {1, 0.74F, 0.36F});
    }
    return scene;
}

} // namespace harness
