#include "harness/world/camera.hpp"
#include "harness/world/conditions.hpp"

#include <gtest/gtest.h>

namespace harness {
namespace {

const Environment outside{.interior = false};

TEST(Camera, YawTurnsClockwiseAndPitchLooksDown) {
    const osg::Vec3d ahead(0, 0, -10);
    EXPECT_LT((osg::Vec3d(11, 2, 3) * viewMatrix({{1, 2, 3}, 90, 0}) - ahead).length(), 1e-9);
    EXPECT_LT((osg::Vec3d(0, 5 * std::sqrt(3.0), -5) * viewMatrix({{}, 0, 30}) - ahead).length(), 1e-9);
    EXPECT_LT((osg::Vec3d(0, 0, -10) * viewMatrix({{}, 45, 90}) - ahead).length(), 1e-9);
}

TEST(Camera, ReverseZRunsFromOneToZero) {
    const osg::Matrixd projection = projectionMatrix(90, 2, 1, 100, true);
    EXPECT_LT((osg::Vec3d(2, 1, -1) * projection - osg::Vec3d(1, 1, 1)).length(), 1e-9);
    EXPECT_NEAR((osg::Vec3d(0, 0, -100) * projection).z(), 0, 1e-9);
}

TEST(Conditions, AClearMorningHasTheEnginesSunAndFog) {
    // Read from OpenMW 0.51 at 11:00.
    const Environment environment = applyConditions(outside, {.hour = 11});
    EXPECT_NEAR(environment.towardsSun[0], 0.3608, 1e-4);
    EXPECT_NEAR(environment.towardsSun[1], -0.2368, 1e-4);
    EXPECT_NEAR(environment.towardsSun[2], 0.9021, 1e-4);
    EXPECT_NEAR(environment.sunVisibility, 0.714, 1e-3);
    EXPECT_NEAR(environment.fogNear, 2222, 0.5);
    EXPECT_EQ(seenFromUnderWater(environment).fogNear, -10752);
}

TEST(Conditions, RainSetsInThroughTheTransitionAndNeverIndoors) {
    const Conditions settingIn{.nextWeather = Weather::Rain, .weatherTransition = 0.25F};
    EXPECT_FLOAT_EQ(rainIntensity(applyConditions(outside, settingIn)), 0.25F);
    EXPECT_EQ(rainIntensity(applyConditions({}, settingIn)), 0);
}

TEST(Conditions, NightIsDarkerOnlyOutOfDoors) {
    EXPECT_LT(applyConditions(outside, {.hour = 1}).ambientColour[1],
              applyConditions(outside, {.hour = 13}).ambientColour[1] / 2);
    EXPECT_EQ(applyConditions({.ambientColour = {1, 1, 1}}, {.hour = 1}).ambientColour[1], 1);
}

TEST(Conditions, FogFollowsTheFarPlaneUnlessItIsGiven) {
    EXPECT_FLOAT_EQ(applyConditions({}, {.farPlane = 80000}).fogFar, 80000);
    EXPECT_EQ(applyConditions(outside, {.fog = {{10, 20}}, .farPlane = 80000}).fogFar, 20);
    EXPECT_THROW(applyConditions({}, {.fog = {{20, 20}}}), std::runtime_error);
}

TEST(Conditions, WaterComesWithAHeightAndGoesWhenRefused) {
    EXPECT_EQ(applyConditions({}, {.waterHeight = 5}).waterHeight, 5);
    EXPECT_EQ(applyConditions({.waterHeight = 7}, {.water = true}).waterHeight, 7);
    EXPECT_FALSE(applyConditions({.waterHeight = 7}, {.water = false}).waterHeight);
}

} // namespace
} // namespace harness
