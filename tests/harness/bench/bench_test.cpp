#include "harness/bench/score.hpp"
#include "harness/bench/workshop.hpp"
#include "harness/scene/shapes.hpp"
#include "harness/system/files.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

/// A level camera 100 above a floor, with a wall of height 200 at a distance of 400. With a focal length of 90 pixels,
/// the horizon is row 89.5 and the wall's foot is row 112.
class MirrorFloor : public testing::Test {
protected:
    std::unique_ptr<Truth> trace() {
        return std::make_unique<Truth>(mContext, std::make_shared<const LitScene>(mScene), mShot);
    }
    static std::size_t index(int x, int y) { return y * 180 + x; }

    void SetUp() override {
        mScene.environment.fieldOfView = 90;
        mScene.add(flat(4000, 4000, 500), {});
        mScene.add(panel(400, 200), {}, at(0, 400));
    }

    GlContext mContext;
    Scene mScene{.camera = {{0, 0, 100}}};
    Shot mShot{.width = 180, .height = 180};
};

TEST_F(MirrorFloor, TheTruthMirrorsTheWallAboutItsFoot) {
    const std::vector<Reflection> mirror = trace()->mirror();
    for (const int row : {113, 130, 156}) {
        EXPECT_EQ(mirror[index(70, row)].kind, Reflection::Findable);
        EXPECT_LT((mirror[index(70, row)].pixel - Vec2(70, 224 - row)).length(), 0.005);
    }
    EXPECT_EQ(mirror[index(70, 158)].kind, Reflection::None) << "over the wall";
    EXPECT_EQ(mirror[index(70, 10)].kind, Reflection::None) << "sky";
}

TEST_F(MirrorFloor, WaterReflectsFromItsOwnPlane) {
    mScene.environment.waterHeight = 20;
    EXPECT_NEAR(trace()->mirror()[index(70, 130)].pixel.y(), 2 * 107.5 - 130, 0.005);
}

TEST_F(MirrorFloor, APointBehindSomethingIsHiddenAndOneBehindAHoleIsNot) {
    // It covers rows 85 to 94, and the reflected ray passes below it.
    mScene.add(panel(100, 10), {.finish = Finish::Cutout}, at(0, 100, 95));
    EXPECT_EQ(trace()->mirror()[index(70, 134)].kind, Reflection::Hidden);
    mScene.props.back().paint.alpha = 0.2F;
    EXPECT_EQ(trace()->mirror()[index(70, 134)].kind, Reflection::Findable);
}

TEST_F(MirrorFloor, TheScoreCountsEachKindOfFault) {
    const std::unique_ptr<Truth> truth = trace();
    const Reflection findable{Reflection::Findable, {90, 90}};
    const Reflection hidden{Reflection::Hidden, {90, 90}};
    const Reflection escapes{Reflection::None};
    // The tolerance is 4 pixels at any size. (90, 90) is the wall and (90, 5) the sky.
    const Score result =
        score(*truth, {findable, findable, findable, findable, findable, escapes, escapes, hidden, hidden},
              {Vec2(90, 90), Vec2(90.5, 90), Vec2(90, 93.9), Vec2(90, 94.1), std::nullopt, Vec2(90, 90), Vec2(90, 5),
               Vec2(90, 99), std::nullopt});
    EXPECT_DOUBLE_EQ(result.found, 60);
    EXPECT_DOUBLE_EQ(result.wrong, 40);
    EXPECT_DOUBLE_EQ(result.guessed, 20);
    EXPECT_DOUBLE_EQ(result.error, 0.5);
}

TEST(Landings, AreFoundToAFiftiethOfAPixelAtAnyWidth) {
    Workshop workshop({});
    Shot shot = workshop.shot("contrast", NormalFormat::Rgb8, 3000, 8);
    writeFile(shot.chain.dataDirectories.front() / "shaders/shrink.omwfx", R"(
        fragment main {
            void main() {
                vec2 from = 0.9371 * (gl_FragCoord.xy - 0.5) + 0.5;
                omw_FragColor = gl_FragCoord.y < 1.0 ? vec4(0.0) : omw_GetLastShader(from * omw.rcpResolution);
            }
        }
        technique { passes = main; })");
    shot.chain.techniques = {"shrink"};
    const std::unique_ptr<Chain> chain = workshop.chain(shot);
    Stage stage(workshop.context, formatOf(shot));
    const Landings landings =
        findLandings(*chain, play(stage, std::make_shared<const LitScene>(Scene{}), shot, *chain));

    for (int x = 0; x < shot.width; ++x) {
        ASSERT_FALSE(landings[7 * shot.width + x]);
        const Vec2 miss = landings[2 * shot.width + x].value_or(Vec2()) - Vec2(0.9371F * x, 7 - 0.9371F * 5);
        ASSERT_LT(std::max(std::abs(miss.x()), std::abs(miss.y())), 0.025) << x;
    }
}

TEST(Bench, TheBaselineScoresAsItDoesInTheEngine) {
    // In OpenMW 0.51, on scenes like this one, it finds 90% and has 2% wrong, at an error of a pixel.
    Workshop workshop({});
    Shot shot = workshop.shot("plain_rolling", NormalFormat::Oct24, 640, 360);
    shot.frames = 1;
    const auto scene = std::make_shared<const LitScene>(Workshop::scene(shot));
    const Truth truth(workshop.context, scene, shot);
    const std::unique_ptr<Chain> chain = workshop.chain(shot, Subject::Baseline);
    Stage stage(workshop.context, formatOf(shot));
    const Score result = score(truth, truth.mirror(), findLandings(*chain, play(stage, scene, shot, *chain)));
    EXPECT_NEAR(result.found, 90, 5);
    EXPECT_NEAR(result.wrong, 2, 1);
    EXPECT_NEAR(result.error, 1, 0.3);
}

TEST(Bench, TimesEachPassOfAChain) {
    BenchOptions options{.shot = {.width = 32, .height = 18}, .sizeIsGiven = true, .scenes = {"contrast"}, .rounds = 1};
    options.shot.chain.techniques = {"mirrorwind_zebra", "even_march"};
    std::string shown;
    runBench(options, [&](const std::string& text) { shown += text; });
    EXPECT_THAT(shown,
                testing::ContainsRegex("CPU ms\n[^\n]* stripes [^\n]*\n[^\n]* march [^\n]*\n[^\n]* total [^\n]*\n$"));
}

TEST(Table, ShowsWhatCouldNotBeMeasuredAsADashOrNull) {
    const Table table{"scores", "Scores", {{"scene"}, {"found", 1}}, {{"a\"b", 12.34}, {"c", NAN}}};
    EXPECT_EQ(toText(table), "Scores\n  scene  found\n  a\"b     12.3\n  c          -\n");
    EXPECT_THAT(toJson({table}, "GL"),
                testing::AllOf(testing::HasSubstr(R"("scene": "a\"b")"), testing::HasSubstr(R"("found": 12.34)"),
                               testing::HasSubstr(R"("found": null)")));
}

} // namespace
} // namespace harness
