#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"

#include <numbers>

namespace harness {
namespace {

class Rain : public Studio {
protected:
    /// Straight down from this height, a pixel of the 108 rows covers `units`.
    static Shot fromAbove(double units, double x = 0, const std::map<std::string, std::string>& settings = {}) {
        Shot shot = packShot(settings);
        shot.camera = Pose{{x, 0, units * 54 / std::tan(std::numbers::pi / 6)}, 0, 89.99};
        return shot;
    }

    double shareUnderPuddles(const Vec3& colour) {
        Scene scene = groundScene(Weather::Rain, colour);
        return shareChanged(draw(scene, fromAbove(8)), draw(scene, fromAbove(8, 0, {{"uPuddles", "0"}})), 3);
    }
};

TEST_F(Rain, GroundDarkensSteadilyAsItSetsIn) {
    Scene scene = groundScene(Weather::Overcast);
    scene.environment.nextWeather = Weather::Rain;
    double before = 129;
    for (const float transition : {0.0F, 0.3F, 0.6F, 1.0F}) {
        scene.environment.weatherTransition = transition;
        const double level = levelOf({0, -300, 0}, scene);
        EXPECT_LT(level, before - (transition > 0 ? 4 : 0)) << "at " << transition;
        before = level;
    }
}

TEST_F(Rain, WetnessIsRightInTheFirstFrame) {
    Shot firstFrame = packShot();
    firstFrame.frames = 1;
    const Scene scene = groundScene(Weather::Thunderstorm);
    EXPECT_LE(largestDifference(draw(scene, firstFrame), draw(scene)), 2);
    EXPECT_GT(meanDifference(draw(scene, firstFrame), drawWithoutEffect(scene)), 5);
}

TEST_F(Rain, GroundSoaksAndDriesOverGameTimeButNotAcrossALoadedGame) {
    const Shot shot = packShot({{"uPuddles", "0"}});
    Stage stage(mContext, formatOf(shot));
    Chain chain(mContext, shot.chain, true);
    const Scene scene = groundScene(Weather::Overcast);
    Frame frame = stage.draw(std::make_shared<const LitScene>(scene), momentOf(shot, scene.camera, 0));
    const auto [x, y] = pixelOf({0, -300, 0}, scene);
    const auto levelAfter = [&, x = x, y = y](int steps, float hoursEach, Weather weather, Weather next) {
        frame.environment.weather = weather;
        frame.environment.nextWeather = next;
        for (int step = 0; step < steps; ++step) {
            frame.environment.hour = std::fmod(frame.environment.hour + hoursEach, 24.0F);
            frame.time += 0.1;
            chain.draw(frame);
        }
        return levelAt(chain.picture(), x, y);
    };

    frame.environment.hour = 23.8F;
    const double dry = levelAfter(1, 0, Weather::Overcast, Weather::Rain);
    const double damp = levelAfter(1, 0.075F, Weather::Rain, Weather::Overcast);
    const double wet = levelAfter(3, 0.075F, Weather::Rain, Weather::Overcast);
    ASSERT_LT(wet, dry - 15);
    EXPECT_NEAR(damp, (dry + wet) / 2, 4) << "half soaked after four and a half minutes";
    EXPECT_NEAR(levelAfter(10, 0.075F, Weather::Overcast, Weather::Rain), (dry + wet) / 2, 4) << "half dry after 45";
    EXPECT_EQ(levelAfter(1, 0.2F, Weather::Overcast, Weather::Rain), dry) << "a saved game has another hour";
}

TEST_F(Rain, PuddlesStayWhereTheyAreInTheWorld) {
    const Image here = draw(groundScene(Weather::Rain), fromAbove(4));
    const Image aside = draw(groundScene(Weather::Rain), fromAbove(4, 4 * 30));
    double moved = 0;
    double unmoved = 0;
    for (int y = 0; y < here.height; ++y)
        for (int x = 0; x < here.width - 30; ++x) {
            moved += std::abs(levelAt(aside, x, y) - levelAt(here, x + 30, y));
            unmoved += std::abs(levelAt(aside, x, y) - levelAt(here, x, y));
        }
    EXPECT_LT(moved, 0.1 * unmoved);
}

TEST_F(Rain, PuddlesCoverLittleOfARoadAndLessOfGrass) {
    const double road = shareUnderPuddles({0.35F, 0.25F, 0.18F});
    EXPECT_GT(road, 0.05);
    EXPECT_LT(road, 0.3);
    EXPECT_LT(shareUnderPuddles({0.2F, 0.3F, 0.1F}), road / 4);
}

TEST_F(Rain, DropsRipplePuddlesAndNothingElse) {
    const auto moving = [&](const char* puddles) {
        Scene scene = groundScene(Weather::Rain, {0.2F, 0.2F, 0.2F});
        scene.environment.skyColour = scene.environment.fogColour = {0.7F, 0.7F, 0.7F};
        Shot shot = packShot({{"uPuddles", puddles}});
        shot.width = 640;
        shot.height = 360;
        shot.camera = Pose{{0, 0, 120}, 0, 35};
        return shareChangedAfter(0.2, 4, scene, shot);
    };
    EXPECT_GT(moving("1"), 0.01);
    EXPECT_EQ(moving("0"), 0);
}

TEST_F(Rain, WallsGetDampButLessSoThanTheGround) {
    Scene scene = groundScene(Weather::Rain);
    scene.add(panel(900, 320, 300), glowing({0.5F, 0.5F, 0.5F}), at(0, 200));
    const double wall = levelOf({0, 200, 100}, scene);
    EXPECT_LT(wall, 128 - 5);
    EXPECT_GT(wall, levelOf({0, -300, 0}, scene, packShot({{"uPuddles", "0"}})) + 3);
}

TEST_F(Rain, AWallStaysDampWhenThePlayerWalksUpToIt) {
    Scene scene = groundScene(Weather::Rain);
    scene.add(panel(900, 320, 300), glowing({0.5F, 0.5F, 0.5F}), at(0, -490));
    EXPECT_LT(levelOf({0, -490, 125}, scene), 128 - 5);
}

TEST_F(Rain, DarkLandGetsDarkerAndDoesNotTurnIntoSky) {
    const Scene scene = loadScene("lane");
    const Shot shot = largeShot();
    const Image dry = drawWithoutEffect(scene, shot);
    const Image wet = draw(scene, shot);
    const double sky = 255 * scene.environment.fogColour[1];
    double land = 0;
    double skyLike = 0;
    double change = 0;
    for (int y = 0; y < dry.height; ++y)
        for (int x = 0; x < dry.width; ++x)
            if (const double level = levelAt(dry, x, y); level < sky - 20) {
                ++land;
                skyLike += static_cast<double>(levelAt(wet, x, y) > (level + sky) / 2);
                change += levelAt(wet, x, y) - level;
            }
    ASSERT_GT(land, 0.5 * dry.width * dry.height);
    EXPECT_LT(skyLike / land, 0.03);
    EXPECT_LT(change / land, -2);
}

TEST_F(Rain, LevelLeavesDoNotTurnGreyEvenWithAntialiasing) {
    Scene scene = groundScene(Weather::Rain, {0.3F, 0.22F, 0.15F});
    scene.environment.skyColour = scene.environment.fogColour = {0.7F, 0.7F, 0.7F};
    for (int leaf = 0; leaf < 40; ++leaf)
        scene.add(flat(14, 14, 14), glowing({0.05F, 0.12F, 0}), at(17.0F * (leaf - 20), -250 + 40.0F * (leaf % 5), 35));
    Shot shot = largeShot({{"uPuddles", "1"}});
    shot.samples = 4;
    const Image dry = drawWithoutEffect(scene, shot);
    const Image wet = draw(scene, shot);
    int leaves = 0;
    int grey = 0;
    for (std::size_t blue = 2; blue < dry.rgb.size(); blue += 3)
        if (dry.rgb[blue] == 0) {
            ++leaves;
            grey += static_cast<int>(wet.rgb[blue] > 8);
        }
    ASSERT_GT(leaves, 5000);
    EXPECT_LT(grey, leaves / 100);
}

} // namespace
} // namespace harness
