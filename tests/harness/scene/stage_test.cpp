#include "harness/scene/pattern.hpp"
#include "omwfx/error.hpp"
#include "tests/harness/scene/drawn.hpp"

namespace harness {
namespace {

constexpr float level = 1 / 255.0F;
const Vec3 facing(0, 0, 1);

/// The red wall, with a green pane turned by 30 degrees at a distance of 100.
Scene behindPane(Finish finish, float alpha) {
    Scene scene = redWall();
    scene.add(panel(60, 60), shining({0, 1, 0}, finish, alpha), at(0, 100, -30, 30));
    return scene;
}

Scene lakeBed(WaterStyle style, double eyeHeight, double pitch) {
    Scene scene{.camera = {{0, 0, eyeHeight}, 0, pitch}};
    scene.environment.waterHeight = 0;
    scene.environment.waterStyle = style;
    scene.add(flat(4000, 4000, 500), shining({1, 0, 0}), at(0, 0, -100));
    return scene;
}

TEST(Stage, ABallHasItsAnalyticNormalsAndDepth) {
    Scene scene;
    scene.add(ball(100, 128), {}, at(0, 300));
    const Drawn drawn(scene);
    for (const int offset : {0, 3, -6}) {
        const float slope = offset * std::tan(osg::PIf / 6) / (Drawn::side / 2.0F);
        const Vec3 ray = unit({slope, slope, -1});
        const Vec3 centre(0, 0, -300);
        const Vec3 point = ray * (ray * centre - std::sqrt(std::pow(ray * centre, 2.0F) - 300 * 300 + 100 * 100));
        const int pixel = Drawn::middle + offset;
        EXPECT_THAT(drawn.normal(pixel, pixel), IsNear((point - centre) / 100, 0.003));
        EXPECT_NEAR(drawn.distance(pixel, pixel), -point.z(), 0.25);
    }
}

TEST(Stage, OrdinaryDepthRunsFromNearToFar) {
    EXPECT_NEAR(Drawn(redWall(), {.variant = {.reverseZ = false}}).depth(), 7168.0 / 7167 * (1 - 1.0 / 500), 1e-6);
}

TEST(Stage, PackedNormalsArriveByteForByte) {
    // Straight at the camera both codes are 2047, or 0x7FF.
    EXPECT_THAT(Drawn(redWall(), {.normals = NormalFormat::Oct24}).stored() * 255, IsNear(Vec3(127, 127, 255), 0.01));
}

TEST(Stage, ACodecOfOnesOwnIsUsedOrElseBlamed) {
    SceneFormat format{.normals = NormalFormat::Oct24,
                       .codec = "vec3 mirrorwindEncodeNormal(vec3 n) { return n.zxy; }"};
    EXPECT_THAT(Drawn(redWall(), format).stored(), IsNear(Vec3(1, 0, 0), level));
    format.codec = "no GLSL";
    EXPECT_THROW(Drawn(redWall(), format), omwfx::TechniqueError);
}

TEST(Stage, TheSkyLeavesTheFogColourInTheNormalsAndNoDepth) {
    Scene scene{.camera = {{}, 0, -50}};
    scene.environment = applyConditions({.interior = false}, {.fogColour = {{0.2F, 0.4F, 0.6F}}});
    for (const bool reverseZ : {true, false}) {
        const Drawn drawn(scene, {.normals = NormalFormat::Oct24, .variant = {.reverseZ = reverseZ}});
        EXPECT_THAT(drawn.stored() * 255, IsNear(Vec3(51, 102, 153), 0.01));
        EXPECT_EQ(drawn.depth(), reverseZ ? 0 : 1);
        EXPECT_GT((drawn.colour() - drawn.stored()).length(), 0.05);
    }
}

TEST(Stage, FogIsLinearInDepthUnlessTheVariantSaysOtherwise) {
    Scene scene = redWall();
    scene.environment.fogNear = 400;
    scene.environment.fogFar = 800;
    EXPECT_NEAR(Drawn(scene).colour(0, 0).x(), 0.75, level);
    EXPECT_NEAR(Drawn(scene, {.variant = {.exponentialFog = true}}).colour().x(), std::exp(-1), level);
    const double corner = 500 * std::sqrt(1 + 2 * std::pow(32.0 / 33 * std::tan(osg::PI / 6), 2));
    EXPECT_NEAR(Drawn(scene, {.variant = {.radialFog = true}}).colour(0, 0).x(), (800 - corner) / 400, level);
}

TEST(Stage, BlendedThingsWriteNoNormalsAndDepthFromHalfAlpha) {
    for (const int samples : {0, 4}) {
        for (const float alpha : {0.4F, 0.5F}) {
            const Drawn drawn(behindPane(Finish::Blended, alpha), {.samples = samples});
            EXPECT_THAT(drawn.colour(), IsNear(Vec3(1 - alpha, alpha, 0), 2 * level));
            EXPECT_THAT(drawn.normal(), IsNear(facing, 2 * level));
            EXPECT_NEAR(drawn.distance(), alpha < 0.5F ? 500 : 100, 1);
        }
    }
}

TEST(Stage, ParticlesWriteOnlyColour) {
    for (const Emitter::Kind kind : {Emitter::Kind::Smoke, Emitter::Kind::Flame}) {
        Scene scene = redWall();
        scene.emitters.push_back({kind, {0, 100, -20}, 20, {0, 1, 0}});
        const Drawn drawn(scene);
        EXPECT_GT(drawn.colour().y(), 0.2);
        EXPECT_EQ(drawn.normals, Drawn(redWall()).normals);
        EXPECT_EQ(drawn.depths, Drawn(redWall()).depths);
    }
}

TEST(Stage, ACutoutWritesAllOrNothing) {
    EXPECT_EQ(Drawn(behindPane(Finish::Cutout, 0.4F)).colour(), Vec3(1, 0, 0));
    const Drawn drawn(behindPane(Finish::Cutout, 0.6F));
    EXPECT_THAT(drawn.normal(), IsNear(Vec3(0.5F, 0, std::sqrt(0.75F)), 1e-4));
    EXPECT_NEAR(drawn.distance(), 100, 0.1);
}

TEST(Stage, AntialiasingAveragesNormalsButNotDepth) {
    // The pane's edge runs through the middle of the middle pixel.
    Scene scene = redWall();
    scene.add(panel(60, 60), shining({0, 1, 0}), at(30, 0) * at(0, 100, -30, 30));
    const Drawn drawn(scene, {.samples = 4});
    EXPECT_THAT(drawn.colour(), IsNear(Vec3(0.5F, 0.5F, 0), level));
    EXPECT_NEAR(drawn.normal().x(), 0.25, 3 * level);
    EXPECT_NEAR(std::abs(drawn.distance() - 300), 200, 2);
}

TEST(Stage, ANormalMapTiltsTheNormalAgainstItsSlope) {
    Scene scene;
    const auto ramp = makePattern(64, [](float u, float) { return Texel{.height = 0.75F * u}; });
    scene.add(panel(2000, 2000, 500), {.pattern = ramp, .tile = {2000, 2000}}, at(0, 500, -1000));
    EXPECT_THAT(Drawn(scene).normal(), IsNear(Vec3(-0.6F, 0, 0.8F), 1e-3));
}

TEST(Stage, WaterAlwaysWritesNormalsAndOnlyRefractionWritesDepth) {
    for (const WaterStyle style : {WaterStyle::Plain, WaterStyle::Shader, WaterStyle::Refraction}) {
        const Drawn drawn(lakeBed(style, 100, 30));
        const float tilt = (drawn.normal() - Vec3(0, std::sqrt(0.75F), 0.5F)).length();
        EXPECT_EQ(tilt > 1e-4, style != WaterStyle::Plain);
        EXPECT_LT(tilt, 0.1);
        EXPECT_NEAR(drawn.distance(), style == WaterStyle::Refraction ? 200 : 400, 0.5);
    }
}

TEST(Stage, TheWaterShaderMirrorsWhatStandsAboveIt) {
    Scene scene = lakeBed(WaterStyle::Shader, 50, 5);
    scene.add(panel(600, 300), shining({0, 1, 0}), at(0, 1000));
    EXPECT_GT(Drawn(scene).colour().y(), 0.7);
    scene.environment.waterStyle = WaterStyle::Plain;
    EXPECT_LT(Drawn(scene).colour().y(), 0.1);
}

TEST(Stage, FromUnderWaterTheFogIsThickAndTheSurfaceStillPointsUp) {
    const Drawn drawn(lakeBed(WaterStyle::Plain, -50, -90));
    EXPECT_LT(drawn.environment.fogNear, 0);
    EXPECT_THAT(drawn.normal(), IsNear(-facing, 1e-4));
}

TEST(Stage, HandsFollowTheCameraAndAreDrawnOverANearerWall) {
    Scene scene{.camera = {{50, 0, 0}, 90, 0}};
    scene.hands.push_back({panel(20, 20), shining({0, 1, 0}), at(0, 40, -10)});
    const Drawn alone(scene);
    EXPECT_NEAR(alone.distance(), 40, 0.01);
    // Eight pixels out lies within the hand at its own 50 degrees, and beyond it at the world's 60.
    EXPECT_EQ(alone.colour(Drawn::middle + 8), Vec3(0, 1, 0));

    scene.add(panel(200, 200), shining({1, 0, 0}), at(70, 0, -100, -90));
    const Drawn walled(scene);
    EXPECT_EQ(walled.colour(), Vec3(0, 1, 0));
    EXPECT_NEAR(walled.distance(), 20, 0.01);
}

TEST(Stage, APropMovesWithTime) {
    Scene scene = redWall();
    scene.props.front().motion = [](double seconds) { return at(0, static_cast<float>(100 * seconds)); };
    EXPECT_NEAR(Drawn(scene, {}, 2).distance(), 700, 0.1);
}

TEST(Lighting, APointLightFallsToAFifthAtItsRadius) {
    Scene scene;
    scene.add(panel(2000, 2000, 500), {}, at(0, 500, -1000));
    scene.addLight({0, 200, 0}, {1, 1, 1}, 300);
    EXPECT_NEAR(Drawn(scene).colour().x(), 0.2, level);
}

TEST(Lighting, ABallShadowsTheFloorOnlyAwayFromTheSun) {
    Scene scene{.camera = {{0, 0, 100}, 0, 90}};
    scene.environment.sunColour = {1, 1, 1};
    scene.environment.towardsSun = {0.6F, 0, 0.8F};
    scene.add(flat(400, 400, 20), {});
    scene.add(ball(50), {}, at(180, 0, 240));
    EXPECT_EQ(Drawn(scene).colour().x(), 0);
    scene.environment.towardsSun = {-0.6F, 0, 0.8F};
    EXPECT_NEAR(Drawn(scene).colour().x(), 0.8, level);
}

} // namespace
} // namespace harness
