#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"

namespace harness {
namespace {

using Water = Studio;

/// A dark wall of hills beyond a lake, under a bright sky.
Scene lakeScene() {
    Scene scene = groundScene(Weather::Overcast, {0.05F, 0.05F, 0.05F});
    scene.environment.skyColour = scene.environment.fogColour = {0.8F, 0.8F, 0.8F};
    scene.environment.waterHeight = 20;
    scene.camera = {{0, -520, 170}, 0, 5};
    scene.add(panel(9000, 420, 1000), glowing({0.1F, 0.2F, 0.1F}), at(0, 2500));
    return scene;
}

int brightenedBelow(int firstRow, const Image& before, const Image& after, double levels) {
    int count = 0;
    for (int y = firstRow; y < before.height; ++y)
        for (int x = 0; x < before.width; ++x)
            count += static_cast<int>(levelAt(after, x, y) > levelAt(before, x, y) + levels);
    return count;
}

TEST_F(Water, ItMirrorsInItsOwnPlaneInEveryStyle) {
    Scene scene = floorScene({0, 0, 0});
    scene.environment.waterHeight = 60;
    scene.add(panel(900, 40, 300), glowing({1, 1, 1}), at(0, 200, 160));
    for (const WaterStyle style : {WaterStyle::Plain, WaterStyle::Shader, WaterStyle::Refraction}) {
        scene.environment.waterStyle = style;
        EXPECT_EQ(levelOf({0, 200, 60 - 120}, scene, packShot({{"uView", "1"}})), 255);
        EXPECT_EQ(levelOf({0, 200, -180}, scene, packShot({{"uView", "1"}})), 0) << "that is the bed's mirror image";
    }
}

TEST_F(Water, WhatTheEngineReflectsIsNotReflectedAgainEvenWithoutNormals) {
    for (const bool hasNormals : {true, false}) {
        Shot shot = packShot();
        shot.normals = hasNormals ? NormalFormat::Oct24 : NormalFormat::Rgb8;
        shot.chain.variant.normals = hasNormals;
        const auto change = [&](WaterStyle style) {
            Scene scene = loadScene("lake", {.waterStyle = style});
            scene.environment.lights.clear(); // The engine's water has no glints of lamps, so those are added.
            return meanDifference(draw(scene, shot), drawWithoutEffect(scene, shot));
        };
        EXPECT_GT(change(WaterStyle::Plain), 3) << hasNormals;
        EXPECT_LT(change(WaterStyle::Shader), 0.2) << hasNormals;
        EXPECT_LT(change(WaterStyle::Refraction), 0.2) << hasNormals;
    }
}

TEST_F(Water, PlainWaterRipplesUnlessItsWavesAreOff) {
    const auto moving = [&](const char* waves) {
        return shareChangedAfter(0.5, 4, lakeScene(), largeShot({{"uWaves", waves}}));
    };
    EXPECT_GT(moving("0.5"), 0.05);
    EXPECT_LT(moving("0"), 0.001);
}

TEST_F(Water, ANearThingLeavesNeitherAHoleNorItsShapeOnFarWater) {
    const Shot shot = largeShot({{"uWaves", "0"}});
    const Image open = draw(lakeScene(), shot);
    // One covers the hills, whose reflection must stay. The other crosses the skyline, below the sky's reflection.
    for (const float height : {171.0F, 179.0F}) {
        Scene scene = lakeScene();
        scene.add(panel(24, 20, 24), glowing({0.4F, 0.2F, 0.1F}), at(30, -420, height));
        const Image covered = draw(scene, shot);
        const int waterRow = pixelOf({0, 2500, 20}, scene, shot)[1] + 4;
        // It covers 150 by 125 pixels. The reflected skyline may move by a block of 4 under it.
        EXPECT_LT(brightenedBelow(waterRow, open, covered, 20), 150 * 5) << "a hole, at " << height;
        EXPECT_LT(brightenedBelow(waterRow, covered, open, 20), 150 * 5) << "a copy, at " << height;
    }
}

TEST_F(Water, ARopeIsLeftOutRatherThanDashedAndAMastIsNot) {
    const Shot shot = largeShot({{"uWaves", "0"}});
    const Image open = draw(lakeScene(), shot);
    const auto darkenedBy = [&](float radius) {
        Scene scene = lakeScene();
        scene.add(rod({-200, 400, 160}, {200, 400, 400}, radius), glowing({0, 0, 0}));
        return brightenedBelow(pixelOf({0, 400, 20}, scene, shot)[1], draw(scene, shot), open, 10);
    };
    EXPECT_LT(darkenedBy(1.2F), 20);
    EXPECT_GT(darkenedBy(10), 1500);
}

TEST_F(Water, IndoorsItsAlphaIsNotTakenForSmoke) {
    Scene scene = floorScene({0, 0, 0});
    scene.environment.waterHeight = 20;
    scene.add(panel(900, 320, 300), glowing({0.4F, 0.4F, 0.4F}), at(0, 200));
    // Water reflects 0.33 at this angle of 11 degrees, which of 0.4 squared is level 58.
    EXPECT_GT(levelOf({0, 200, -10}, scene, packShot({{"uWaves", "0"}})), 55);
}

TEST_F(Water, HandsThatReachThroughItAreNotPaintedOver) {
    Scene scene = lakeScene();
    scene.camera.position[2] = 25;
    scene.hands.push_back({panel(16, 10, 16), glowing({0.2F, 0.1F, 0}), at(6, 35, -15)});
    const Scene asHandsSeeIt{.camera = {}};
    const auto [x, y] = pixelOf({7, 35, -12}, asHandsSeeIt);
    ASSERT_NEAR(levelAt(drawWithoutEffect(scene), x, y), 255 * 0.1, 1) << "the hand should be there";
    EXPECT_NEAR(levelAt(draw(scene), x, y), 255 * 0.1, 1);
}

} // namespace
} // namespace harness
