// Reflections of what has left the screen. Most tests look at the reflection alone, in a black floor.

#include "tests/pack/studio.hpp"

#include "harness/bench/memory.hpp"

#include <algorithm>

namespace harness {
namespace {

const Pose ahead{{0, -520, 130}, 0, 0};
const Pose down{{0, -520, 130}, 0, 45}; ///< The top of the screen shows the floor 485 units away.
const Vec3 wallsImage(0, 400, -300);
constexpr double white = 240;
constexpr double dark = 40;

Scene withWall(const Vec3& colour = {1, 1, 1}, float y = 400) {
    Scene scene = floorScene({0, 0, 0});
    scene.add(panel(3000, 900, 900), glowing(colour), at(0, y));
    return scene;
}

/// One game, whose clock and history run on from one stretch to the next.
class Memory : public Studio {
protected:
    void start(std::map<std::string, std::string> settings = {}, bool materials = false) {
        settings.emplace("uView", "4");
        mShot = packShot(settings);
        mShot.chain.materials = materials;
        mStage.emplace(mContext, formatOf(mShot));
        mChain.emplace(mContext, mShot.chain, true);
        mChain->watchForBadValues();
        mMoment = {ahead, ahead};
    }
    void SetUp() override { start(); }
    void TearDown() override { EXPECT_FALSE(mChain->badValue()); }

    /// Moves the camera evenly from where it is.
    void go(const Scene& scene, const Pose& to, int frames = 8, double step = 0.1) {
        const auto lit = std::make_shared<const LitScene>(scene);
        const Shot stretch{.frames = frames + 1, .path = {mMoment.camera, to}};
        for (int frame = 1; frame <= frames; ++frame) {
            mMoment = {momentOf(stretch, to, frame).camera, mMoment.camera, mMoment.number + 1, mMoment.time + step,
                       step};
            mChain->draw(mStage->draw(lit, mMoment));
        }
    }
    void seeAndLookDown(const Scene& scene) {
        go(scene, ahead);
        go(scene, down);
    }
    double shownAt(const Vec3& point) {
        mShot.camera = mMoment.camera;
        const auto [x, y] = pixelOf(point, floorScene({}), mShot);
        return levelAt(mChain->picture(), x, y);
    }

    Shot mShot;
    std::optional<Stage> mStage;
    std::optional<Chain> mChain;
    Moment mMoment;
};

TEST_F(Memory, AWallGoesOnReflectingUnlessTheSettingIsOff) {
    seeAndLookDown(withWall());
    EXPECT_GT(shownAt(wallsImage), white);
    start({{"uMemory", "0"}});
    seeAndLookDown(withWall());
    EXPECT_LT(shownAt(wallsImage), dark);
}

TEST_F(Memory, NoSeamShowsAndTheFloorKeepsItsBrightnessAtAnyPitch) {
    const Scene scene = withWall({0.6F, 0.6F, 0.6F});
    go(scene, ahead);
    for (int pitch = 0; pitch <= 45; pitch += 5) {
        go(scene, {ahead.position, 0, static_cast<double>(pitch)}, 2);
        for (float z = 160; z <= 380; z += 20)
            EXPECT_NEAR(shownAt({0, 400, -z}), 0.6 * 255, 3) << pitch << " degrees down, " << z << " units up";
    }
}

TEST_F(Memory, APostStaysWhereItStandsThroughALongWalkAndATurn) {
    Scene scene = withWall({0, 0, 0}, 2400);
    scene.add(box(80, 80, 600), glowing({1, 1, 1}), at(300, 1200));
    go(scene, ahead);
    go(scene, down);
    go(scene, {{0, 400, 130}, 90, 45}, 30);
    go(scene, {{200, 400, 130}, 0, 45}, 10);
    EXPECT_GT(shownAt({300, 1160, -200}), white - dark);
    EXPECT_LT(shownAt({190, 1160, -200}), dark);
    EXPECT_LT(shownAt({410, 1160, -200}), dark);
}

TEST_F(Memory, WhatLiesRoundACornerDoesNotShowThroughIt) {
    Scene scene = floorScene({0, 0, 0});
    scene.add(panel(300, 600, 300), glowing({1, 1, 1}), at(0, 400));
    scene.add(box(840, 200, 800), glowing({0, 0, 0}), at(480, 100));
    seeAndLookDown(scene);
    EXPECT_GT(shownAt(wallsImage), white);
    go(scene, {{400, -520, 130}, 0, 48}, 20);
    EXPECT_LT(shownAt(wallsImage), dark);
}

TEST_F(Memory, AMetalBallShowsTheWallBehindThePlayerOnceItHasBeenSeen) {
    start({}, true);
    Scene scene = floorScene({0, 0, 0});
    scene.add(panel(3000, 900, 900), glowing({1, 1, 1}), at(0, -900, 0, 180));
    scene.add(ball(60, 48), madeOf(Material::Metal, glowing({0.3F, 0.3F, 0.3F})), at(0, -300, 130));
    go(scene, ahead);
    EXPECT_LT(shownAt({0, -360, 133}), dark);
    go(scene, {ahead.position, 360, 0}, 40);
    mMoment.camera = ahead;
    EXPECT_GT(shownAt({0, -360, 133}), white);
}

TEST_F(Memory, ItFadesWithinItsSeconds) {
    Scene scene = floorScene({0, 0, 0});
    scene.add(panel(400, 300, 300), glowing({1, 1, 1}), at(0, 100));
    seeAndLookDown(scene);
    go(scene, down, 8, 0.9);
    EXPECT_GT(shownAt({0, 100, -200}), white);
    go(scene, down, 12, 0.9);
    EXPECT_LT(shownAt({0, 100, -200}), dark);
}

Scene wallOverWater(float daylight) {
    Scene scene = withWall();
    scene.environment.interior = false;
    scene.environment.waterHeight = 1;
    scene.environment.ambientColour = {daylight, daylight, daylight};
    return scene;
}

TEST_F(Memory, NoDaylightIsLeftAfterDusk) {
    Scene scene = wallOverWater(0.6F);
    seeAndLookDown(scene);
    EXPECT_GT(shownAt(wallsImage), white);
    for (int step = 0; step < 6; ++step) {
        for (float& channel : scene.environment.ambientColour)
            channel *= 0.8F;
        go(scene, down, 2);
    }
    EXPECT_LT(shownAt(wallsImage), dark);
}

TEST_F(Memory, LightningErasesNothing) {
    const Scene scene = wallOverWater(0.1F);
    seeAndLookDown(scene);
    go(wallOverWater(1), down, 3);
    go(scene, down);
    EXPECT_GT(shownAt(wallsImage), white);
}

Scene withFigureAt(float x, float y = -100) {
    Scene scene = withWall({0, 0, 0});
    scene.add(box(50, 30, 135), glowing({1, 1, 1}), at(x, y));
    return scene;
}

TEST_F(Memory, SomeoneWhoWalksPastLeavesNoGhost) {
    go(withWall({0, 0, 0}), ahead);
    for (int step = -6; step <= 0; ++step)
        go(withFigureAt(15.0F * step), ahead, 1);
    go(withWall({0, 0, 0}), {ahead.position, 0, 52}, 1);
    for (float x = -90; x <= 0; x += 15)
        EXPECT_LT(shownAt({x, -115, -100}), dark) << x;
}

TEST_F(Memory, SomeoneWhoComesCloseIsNotTakenForAnotherPlace) {
    seeAndLookDown(withWall());
    Scene crowded = withWall();
    crowded.add(box(50, 30, 135), glowing({0, 0, 0}), at(70, -370));
    go(crowded, down, 3);
    EXPECT_GT(shownAt(wallsImage), white);
}

TEST_F(Memory, AHeadGoesWhenItsLegsWalkOff) {
    const Pose atLegs{ahead.position, 0, 42};
    go(withFigureAt(0), ahead);
    go(withFigureAt(0), atLegs);
    EXPECT_GT(shownAt({0, -115, -100}), white - dark);
    for (int step = 1; step <= 16; ++step)
        go(withFigureAt(12.0F * step), atLegs, 1);
    for (float x = -30; x <= 30; x += 5)
        EXPECT_LT(shownAt({x, -115, -100}), dark) << x;
}

TEST_F(Memory, HandsAreNotRememberedAndHideNothingThatWasSeen) {
    Scene armed = withWall({0.5F, 0.5F, 0.5F});
    armed.hands.push_back({box(12, 4, 14), glowing({1, 1, 1}), at(0, 30, -2)});
    go(withWall({0.5F, 0.5F, 0.5F}), ahead);
    go(armed, ahead, 12);
    EXPECT_NEAR(shownAt(wallsImage), 127.5, 3);
    go(withWall({0.5F, 0.5F, 0.5F}), down, 1);
    EXPECT_NEAR(shownAt(wallsImage), 127.5, 3);
}

TEST_F(Memory, NothingOfTheLastPlaceShowsAfterATeleportALoadOrADoor) {
    const auto isForgottenAfter = [&](const std::function<void()>& change) {
        start();
        seeAndLookDown(withWall());
        change();
        return shownAt(wallsImage) < dark;
    };
    const Scene elsewhere = withWall({0, 0, 0});
    EXPECT_FALSE(isForgottenAfter([&] { go(elsewhere, down, 1); }));
    EXPECT_TRUE(isForgottenAfter([&] { go(elsewhere, {{200, -520, 130}, 0, 45}, 1); }));
    EXPECT_TRUE(isForgottenAfter([&] { go(elsewhere, down, 1, 30); }));

    // A door can lead to the same coordinates in another room, which has other light or other walls.
    Scene lighter = elsewhere;
    lighter.environment.ambientColour = {0.1F, 0.1F, 0.1F};
    EXPECT_TRUE(isForgottenAfter([&] { go(lighter, down, 1); }));
    Scene narrower = elsewhere;
    for (const float side : {-1.0F, 1.0F})
        narrower.add(panel(1400, 400, 700), glowing({0, 0, 0}), at(side * 120, -300, 0, side * -90));
    EXPECT_TRUE(isForgottenAfter([&] { go(narrower, down, 1); }));
}

TEST_F(Memory, GarbageInThePanoramaAloneNeverShows) {
    for (const float garbage : {0.001F, 1.0F, 1e30F}) {
        start();
        seeAndLookDown(withWall());
        for (const char* name : {"MirrorwindMemory", "MirrorwindDraft"}) {
            TargetContents contents = mChain->readTarget("mirrorwind", name);
            std::ranges::fill(contents.rgba, garbage);
            mChain->writeTarget("mirrorwind", name, contents);
        }
        go(withWall(), down, 1);
        Chain fresh(mContext, mShot.chain, true);
        fresh.draw(mStage->draw(std::make_shared<const LitScene>(withWall()), mMoment));
        EXPECT_LE(largestDifference(mChain->picture(), fresh.picture()), 2) << garbage;
    }
}

TEST_F(Memory, GroundStaysDryUnderARoofThatHasLeftTheScreen) {
    Scene scene = groundScene(Weather::Rain);
    scene.add(box(400, 400, 12), glowing({0.2F, 0.2F, 0.2F}), at(-200, 0, 260));
    start({{"uView", "0"}, {"uPuddles", "0"}, {"uMemory", "5"}});
    go(scene, ahead);
    go(scene, {{-100, -150, 130}, 0, 45}, 16);
    go(scene, mMoment.camera, 8, 0.9); // Colours fade, but shapes do not.
    EXPECT_NEAR(shownAt({-130, 0, 0}), 127.5, 1);
    EXPECT_LT(shownAt({50, 0, 0}), 120);
}

TEST_F(Memory, AllTargetsFitIn32Megabytes) {
    go(withWall(), ahead, 1);
    EXPECT_LT(mChain->targetBytes(), 32'000'000);
}

TEST_F(Memory, NineInTenLandWhereRayTracingSays) {
    const Scene scene = loadScene("plain_rolling");
    Shot shot = packShot({{"uView", "1"}});
    shot.width = 640;
    shot.height = 360;
    shot.frames = 12;
    shot.timeStep = 0.04;
    shot.path = {scene.camera, {{40, -380, 170}, 15, 38}};
    const Recall recall =
        scoreRecall(mContext, scene, shot, [&] { return std::make_unique<Chain>(mContext, shot.chain, true); });
    EXPECT_GT(recall.share, 10);
    EXPECT_GE(recall.found, 88);
    EXPECT_LE(recall.wrong, 4);
}

} // namespace
} // namespace harness
