// The glints of point lights and the sun. Nothing here takes light, so all that a light adds is its glint.

#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"

namespace harness {
namespace {

const Vec3 lamp(0, 0, 150);
const Vec3 lampsImage(0, 0, -150);

Scene lit(Scene scene) {
    scene.addLight(lamp, {1, 0.7F, 0.4F}, 300);
    return scene;
}

Scene greyFloor() {
    return floorScene({0.2F, 0.2F, 0.2F});
}

class Glint : public Studio {
protected:
    double gainAt(const Vec3& point, const Scene& scene, const Shot& shot = packShot()) {
        return levelOf(point, lit(scene), shot) - levelOf(point, scene, shot);
    }
};

TEST_F(Glint, ALampShowsWhereAMirrorWouldShowItOnFloorsWetGroundAndWater) {
    Scene pool = greyFloor();
    pool.environment.waterHeight = 1;
    for (const Scene& scene : {greyFloor(), groundScene(Weather::Rain, {0.2F, 0.2F, 0.2F}), pool}) {
        EXPECT_GT(gainAt(lampsImage, scene), 12);
        EXPECT_LE(gainAt({300, 0, -150}, scene), 1);
    }
    EXPECT_EQ(gainAt(lampsImage, groundScene(Weather::Overcast)), 0) << "dry ground has none";
}

TEST_F(Glint, ItStretchesTowardsTheEye) {
    EXPECT_GT(gainAt(lampsImage - Vec3(0, 0, 60), greyFloor()), 2 * gainAt(lampsImage + Vec3(60, 0, 0), greyFloor()));
}

TEST_F(Glint, ALampAboveTheScreenStillShows) {
    Shot down = packShot();
    down.camera = Pose{{0, -520, 130}, 0, 40};
    ASSERT_LT(pixelOf(lamp, greyFloor(), down)[1], 0);
    EXPECT_GT(gainAt(lampsImage, greyFloor(), down), 12);
}

TEST_F(Glint, NoneShinesThroughAWallEvenAfterTheWallHasLeftTheScreen) {
    Scene walled = greyFloor();
    walled.add(panel(900, 400, 300), glowing({0.1F, 0.1F, 0.1F}), at(0, -100));
    Shot shot = packShot();
    for (const double pitch : {10, 40}) {
        shot.camera = Pose{{0, -520, 130}, 0, pitch};
        EXPECT_LE(gainAt(lampsImage, walled, shot), 1) << "looking down by " << pitch;
    }

    Stage stage(mContext, formatOf(shot));
    Chain chain(mContext, shot.chain, true);
    const auto scene = std::make_shared<const LitScene>(lit(walled));
    play(stage, scene, shot, chain);
    shot.camera->pitch = 52;
    ASSERT_LT(pixelOf({0, -100, 0}, walled, shot)[1], 0);
    play(stage, scene, shot, chain);
    const auto [x, y] = pixelOf(lampsImage, walled, shot);
    EXPECT_NEAR(levelAt(chain.picture(), x, y), levelOf(lampsImage, walled, shot), 2);
}

TEST_F(Glint, TheSunShowsOnWaterUnlessAHillHidesIt) {
    Scene lake = groundScene(Weather::Clear, {0, 0, 0});
    lake.environment.waterHeight = 1;
    lake.environment.towardsSun = {0, 0.96F, 0.28F};
    lake.environment.sunColour = {1, 1, 1};
    const Vec3 sunsImage = Vec3(0, -520, 130) + Vec3(0, 960, -280);
    const auto gain = [&](Scene scene) {
        const double without = levelOf(sunsImage, scene);
        scene.environment.sunVisibility = 1;
        return levelOf(sunsImage, scene) - without;
    };
    EXPECT_GT(gain(lake), 12);
    lake.add(panel(4000, 1500, 1000), glowing({0.1F, 0.1F, 0.1F}), at(0, 2000));
    EXPECT_LE(gain(lake), 1);
}

} // namespace
} // namespace harness
