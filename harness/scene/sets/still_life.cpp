#include "harness/scene/sets/furnishings.hpp"

namespace harness {
namespace {

constexpr float tableHeight = 60;

/// Turned from a profile whose corners are cut again and again (Chaikin, 1974), so that no facet shows in a reflection.
Mesh smoothLathe(std::vector<Vec2> profile) {
    for (int round = 0; round < 3; ++round) {
        std::vector<Vec2> finer{profile.front()};
        for (std::size_t index = 1; index < profile.size(); ++index)
            for (const float share : {0.25F, 0.75F})
                finer.push_back(mix(profile[index - 1], profile[index], share));
        finer.push_back(profile.back());
        profile = std::move(finer);
    }
    return lathe(profile, 72);
}

/// Its well is a paraboloid that slopes by 3 degrees at the rim, so its normal never stops turning, and turns slowly.
Mesh shallowDish(float radius) {
    const auto well = [](float out) { return Vec2(out, 0.06F + 0.028F * out * out); };
    std::vector<Vec2> profile{{0, 0}, {0.6F, 0}, {0.98F, 0.07F}, {1.01F, 0.11F}, {0.95F, 0.12F}, well(0.92F)};
    for (const float out : {0.9F, 0.7F, 0.5F, 0.3F, 0.1F})
        profile.push_back(well(out));
    profile.emplace_back(0, profile.back().y());
    for (Vec2& point : profile)
        point *= radius;
    return smoothLathe(profile);
}

void addLaidTable(Scene& scene) {
    const Paint wood = madeOf(Material::Wood, {{0.50F, 0.33F, 0.20F}, patterns::boards(), {200, 110}});
    scene.add(flat(700, 700, 70), tinted(wood, {0.2F, 0.14F, 0.1F}));
    scene.add(withoutShadow(box(300, 160, 6, 4)), wood, at(0, 0, tableHeight - 6));
    for (const float x : {-135.0F, 135.0F})
        for (const float y : {-65.0F, 65.0F})
            scene.add(cylinder(6, tableHeight - 6), wood, at(x, y));

    const Mesh runner = sheet(40, 40, {76, 124}, [](float u, float v) {
        const float folds = 1 + std::sin(19 * u + 5 * noise(3 * u, 3 * v));
        return Vec3(76 * u - 38, 124 * v - 62, 0.3F + 1.1F * folds * noise(2 * u + 4, 2 * v));
    });
    scene.add(runner, madeOf(Material::Cloth, {{1, 1, 1}, patterns::brocade(), {40, 40}}),
              at(-72, 0, tableHeight, -12));
}

void addVessels(Scene& scene) {
    const auto stand = [](float x, float y) { return at(x, y, tableHeight + 0.3F); };
    scene.add(shallowDish(44), madeOf(Material::Metal, {{0.56F, 0.57F, 0.60F}}), stand(0, -12));
    scene.add(shallowDish(21), madeOf(Material::Ceramic, {{0.08F, 0.26F, 0.22F}}), stand(67, -14));

    const Paint copper = madeOf(Material::Metal, {{0.86F, 0.46F, 0.28F}});
    const Mesh pot = smoothLathe(
        {{0, 0}, {15, 0}, {27, 9}, {29, 24}, {20, 34}, {17, 37}, {22, 41}, {19, 42}, {14, 36}, {20, 22}, {0, 20}});
    scene.add(pot, copper, stand(-76, 26));
    for (const float side : {-1.0F, 1.0F})
        scene.add(ring(6, 1.2F), copper, tipped(90) * at(side * 26, 0, 30) * stand(-76, 26));

    const Mesh vase = smoothLathe(
        {{0, 0}, {12, 0}, {11, 5}, {20, 22}, {23, 42}, {9, 55}, {6, 65}, {12, 73}, {9, 73}, {4, 65}, {0, 64}});
    scene.add(vase, madeOf(Material::Ceramic, {{0.10F, 0.18F, 0.52F}}), stand(76, 36));
}

} // namespace

Scene makeStillLife() {
    Scene scene{.camera = {{0, -108, tableHeight + 44}, 0, 14}};
    scene.environment.ambientColour = {0.46F, 0.42F, 0.44F};
    scene.environment.sunColour = {0.42F, 0.37F, 0.30F};
    scene.environment.towardsSun = {-0.55F, -0.55F, 0.63F};
    scene.environment.fogColour = {0.03F, 0.04F, 0.13F};
    addLaidTable(scene);
    addVessels(scene);

    // It curves round the table, close enough that what the dishes reflect of it is on the screen.
    Mesh backdrop = sheet(64, 24, {1.4F, 1}, [](float u, float v) {
        const float angle = osg::PIf * (1.2F * u - 0.6F);
        return Vec3(230 * std::sin(angle), 120 * std::cos(angle) - 50, 240 * v);
    });
    // Up and down through the pattern's bright half, turning at every third row of vertices.
    for (Vertex& vertex : backdrop.vertices)
        vertex.uv.y() = mix(0.06F, 0.6F, std::abs(std::remainder(vertex.position.z(), 60.0F)) / 30);
    scene.add(backdrop, madeOf(Material::Cloth, glowing({0.85F, 0.85F, 0.85F}, patterns::aurora())));

    // Against the backdrop, so that they hide little of it from the rays.
    for (const Vec3& lamp : {Vec3(-27, 62, tableHeight + 38), Vec3(29, 62, tableHeight + 47)}) {
        scene.add(rod(lamp, {lamp.x(), lamp.y(), 240}, 0.4F), iron);
        addLantern(scene, lamp, 6, {0.85F, 0.66F, 0.30F});
        scene.addLight(lamp, {0.8F, 0.6F, 0.36F}, 110);
    }
    return scene;
}

} // namespace harness
