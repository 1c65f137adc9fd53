// Floors and furniture. A point under the floor stands for the mirror image of the one above it.

#include "tests/pack/studio.hpp"

namespace harness {
namespace {

using Indoors = Studio;

Scene room(const Paint& floor) {
    Scene scene{.camera = {{0, -520, 130}, 0, 10}};
    scene.environment.ambientColour = {0.4F, 0.4F, 0.4F};
    scene.add(flat(6000, 6000, 1000), floor);
    scene.add(panel(3000, 900, 900), glowing({0.14F, 0.14F, 0.14F}), at(0, 400));
    return scene;
}

TEST_F(Indoors, APaleFloorKeepsItsBrightnessAndShowsDarkAndLightFigures) {
    Scene scene = room(glowing({0.45F, 0.42F, 0.38F}));
    scene.add(panel(70, 130), glowing({0.02F, 0.02F, 0.02F}), at(-150, 0));
    scene.add(panel(70, 130), glowing({0.4F, 0.4F, 0.4F}), at(150, 0));
    const double bare = levelOf({0, 0, -50}, scene);
    EXPECT_NEAR(bare, 255 * (0.45 + 0.42 + 0.38) / 3, 4);
    EXPECT_LT(levelOf({-150, 0, -50}, scene), bare - 15);
    EXPECT_GT(levelOf({150, 0, -50}, scene), bare + 15);
}

TEST_F(Indoors, ABedAndADyedRugStayAsTheyAre) {
    Scene scene = room(glowing({0.3F, 0.3F, 0.3F}));
    scene.add(panel(900, 320, 300), glowing({0.8F, 0.8F, 0.8F}), at(0, 200));
    scene.add(box(140, 200, 60), glowing({0.35F, 0.33F, 0.3F}), at(120, -200));
    scene.add(flat(160, 200, 40), glowing({0.45F, 0.08F, 0.06F}), at(-120, -150, 1));
    const Image plain = drawWithoutEffect(scene, largeShot());
    const Image reflecting = draw(scene, largeShot());
    const auto change = [&](const Vec3& point) {
        const auto [x, y] = pixelOf(point, scene, largeShot());
        return levelAt(reflecting, x, y) - levelAt(plain, x, y);
    };
    EXPECT_EQ(change({120, -200, 60}), 0);
    EXPECT_EQ(change({-120, -150, 1}), 0);
    EXPECT_GT(change({0, -150, 0}), 20) << "the floor between them";
}

TEST_F(Indoors, AFloorWhoseTextureHasAlphaReflectsAsMuch) {
    const auto levelWith = [&](float alpha) {
        Paint floor = glowing({0.3F, 0.3F, 0.3F});
        floor.alpha = alpha;
        Scene scene = room(floor);
        scene.add(panel(900, 320, 300), glowing({0.8F, 0.8F, 0.8F}), at(0, 200));
        return levelOf({0, 200, -100}, scene);
    };
    EXPECT_EQ(levelWith(0.6F), levelWith(1));
}

TEST_F(Indoors, AntialiasingPartsNoWallFromItsReflection) {
    Scene scene = floorScene({0.05F, 0.05F, 0.05F});
    scene.add(panel(1400, 400, 400), glowing({0.6F, 0.6F, 0.6F}), at(0, 0, 0, 7));
    for (const NormalFormat normals : {NormalFormat::Rgb8, NormalFormat::Oct24}) {
        Shot shot = largeShot();
        shot.samples = 4;
        shot.normals = normals;
        const Image picture = draw(scene, shot);
        int dashes = 0;
        for (int x = 200; x < picture.width - 200; ++x) {
            int foot = 300;
            while (levelAt(picture, x, foot) > 150)
                ++foot;
            dashes += static_cast<int>(std::min(levelAt(picture, x, foot), levelAt(picture, x, foot + 1)) <
                                       0.8 * levelAt(picture, x, foot + 14));
        }
        EXPECT_EQ(dashes, 0);
    }
}

} // namespace
} // namespace harness
