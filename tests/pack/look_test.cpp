// What reflects, and what is left alone. A point under the floor stands for the mirror image of the one above it.

#include "tests/pack/studio.hpp"

namespace harness {
namespace {

using Look = Studio;

Scene whiteWallOver(Scene scene) {
    scene.add(panel(900, 320, 300), glowing({1, 1, 1}), at(0, 200));
    return scene;
}

TEST_F(Look, AWhiteWallShowsInABlackFloorAtTwentyLevels) {
    const Scene scene = whiteWallOver(floorScene({0, 0, 0}));
    for (const float height : {20.0F, 120.0F, 240.0F})
        EXPECT_GE(levelOf({0, 200, -height}, scene), 20) << "at height " << height;
}

TEST_F(Look, EachStrengthOfZeroLeavesThePictureAsItWas) {
    for (const auto& [name, setting] : {std::pair{"hall", "uFloors"}, {"street", "uRain"}, {"lake", "uWater"}}) {
        const Scene scene = loadScene(name);
        const Image plain = drawWithoutEffect(scene);
        EXPECT_GT(largestDifference(draw(scene), plain), 20) << name;
        EXPECT_EQ(largestDifference(draw(scene, packShot({{setting, "0"}})), plain), 0) << name;
    }
}

TEST_F(Look, DryGroundAndTheViewUnderWaterAreLeftAlone) {
    for (const Scene& scene : {whiteWallOver(groundScene(Weather::Clear)), loadScene("lake", {.waterHeight = 400})})
        EXPECT_EQ(largestDifference(draw(scene), drawWithoutEffect(scene)), 0);
}

TEST_F(Look, WallsGlassAndHandsGainNoReflection) {
    Scene scene = whiteWallOver(floorScene({0.1F, 0.1F, 0.1F}));
    scene.add(panel(120, 120), {.glow = {0, 0.2F, 0}, .finish = Finish::Blended, .alpha = 0.6F}, at(-120, -150));
    scene.hands.push_back({flat(16, 16, 16), glowing({0.2F, 0.1F, 0}), at(12, 35, -12)});
    const Image plain = drawWithoutEffect(scene);
    const Image reflecting = draw(scene);

    const Scene asHandsSeeIt{.camera = {}};
    for (const auto& [x, y] :
         {pixelOf({0, 200, 100}, scene), pixelOf({-120, -150, 20}, scene), pixelOf({12, 35, -12}, asHandsSeeIt)})
        EXPECT_EQ(levelAt(reflecting, x, y), levelAt(plain, x, y)) << "at " << x << "," << y;
}

TEST_F(Look, AFlameIsNotPaintedOver) {
    Scene scene = floorScene({0.1F, 0.1F, 0.1F});
    scene.add(panel(80, 80), {.glow = {1, 0.6F, 0.1F}, .finish = Finish::Particle}, at(0, 300));
    const auto [x, y] = pixelOf({0, 300, 40}, scene);
    EXPECT_NEAR(levelAt(draw(scene), x, y), levelAt(drawWithoutEffect(scene), x, y), 1);
}

TEST_F(Look, SmokeHidesMostOfTheReflectionBehindIt) {
    const Scene clear = whiteWallOver(floorScene({0, 0, 0}));
    Scene smoky = clear;
    smoky.add(panel(200, 100), {.glow = {}, .finish = Finish::Particle, .alpha = 0.5F}, at(0, -150));
    // Half covers the floor, so at most half of its reflection may show.
    EXPECT_LT(levelOf({0, 200, -60}, smoky), 0.5 * levelOf({0, 200, -60}, clear));
}

TEST_F(Look, AReflectionTakesTheFogOfItsWholePath) {
    Scene scene = whiteWallOver(floorScene({0, 0, 0}));
    scene.environment.fogNear = 0;
    scene.environment.fogFar = 1000;
    // The image of the wall's point at height 200 is 330 below the eye and 720 ahead, and the view is pitched by 10
    // degrees: its depth is 720 cos 10 + 330 sin 10 = 766. The point itself is only 697 deep.
    EXPECT_NEAR(levelOf({0, 200, -200}, scene, packShot({{"uView", "4"}, {"uRoughness", "0"}})), 255 * 0.234, 2);
}

TEST_F(Look, RoughnessBlursInLinearLightAndMoreWithDistance) {
    Scene scene = floorScene({0, 0, 0});
    scene.add(panel(600, 600, 300), glowing({1, 1, 1}), at(-300, 0));
    scene.add(panel(600, 600, 300), glowing({0, 0, 0}), at(300, 0));
    Shot shot = packShot({{"uView", "4"}, {"uRoughness", "0.1"}});
    shot.width = 640;
    shot.height = 360;
    shot.frames = 12;
    const Image picture = draw(scene, shot);

    const auto edgeWidthAt = [&](float height) {
        const int row = pixelOf({0, 0, -height}, scene, shot)[1];
        int grey = 0;
        for (int x = 280; x < 360; ++x)
            grey += static_cast<int>(std::abs(levelAt(picture, x, row) - 150) < 70);
        return grey;
    };
    EXPECT_LE(edgeWidthAt(4), 2);
    EXPECT_GE(edgeWidthAt(120), 8);
    // Half of the light is 255 * 0.5^(1/2.2) = 186. Averaging the stored values would give 128.
    const int row = pixelOf({0, 0, -120}, scene, shot)[1];
    EXPECT_NEAR(levelAt(picture, 320, row), 186, 20);
}

TEST_F(Look, ARayThatFindsNothingShowsTheSky) {
    Scene scene = groundScene(Weather::Rain);
    scene.environment.waterHeight = 50;
    const Image picture = draw(scene, packShot({{"uView", "4"}}));
    const double sky = levelAt(drawWithoutEffect(scene), 96, 10);
    for (int y = 50; y < picture.height; y += 8)
        EXPECT_NEAR(levelAt(picture, 96, y), sky, 12) << "in row " << y;
}

} // namespace
} // namespace harness
