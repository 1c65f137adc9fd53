#include "harness/capture/capture.hpp"
#include "harness/image/png.hpp"
#include "tests/harness/suite/project.hpp"

#include <algorithm>

namespace harness {
namespace {

/// Captures of the harness's own scenes, whose every input is known. tests/engine has those of the game.
class Captured : public testing::Test, public Project {
protected:
    void take(const std::string& options = "", const std::string& later = "") const {
        ASSERT_THAT(run("render --data . --data '" MIRRORWIND_SOURCE_DIR "/postprocessing' --out taken.png --chain "
                        "mirrorwind_capture" +
                        later + " " + tavern + options),
                    exits(0));
    }

    [[nodiscard]] Image picture(const std::string& name) const { return readPng(path() / name); }
    [[nodiscard]] Ran replay(const std::string& options = "") const {
        return run("render --scene taken.png --data . --out replayed.png " + options);
    }

    /// Of the replay's channels, how many are over a level from those of the pixels that they were taken from.
    [[nodiscard]] int strayChannels(int first, int firstUp, int step) const {
        const Image whole = picture("whole.png");
        const Image replayed = picture("replayed.png");
        int strays = 0;
        for (int up = 0; up < replayed.height; ++up)
            for (int x = 0; x < replayed.width; ++x)
                for (int channel = 0; channel < 3; ++channel)
                    strays += std::abs(replayed.at(x, replayed.height - 1 - up)[channel] -
                                       whole.at(first + step * x, whole.height - 1 - firstUp - step * up)[channel]) > 1;
        return strays;
    }

    // Odd, and with pixels left over after the last cell of a row.
    const std::string tavern = "--scene tavern --size 331x187 --time 12.5 --frames 2 ";
};

TEST_F(Captured, ATechniqueDrawsWhatItDrewFromTheSamePixels) {
    // Float normals come back within a tenth of a level, which this makes half a level. Bytes alone would be 2.5 off.
    technique("probe",
              "vec3 world = omw_GetWorldPosFromUV(omw_TexCoord);"
              "float light = distance(world, omw_GetPointLightWorldPos(omw_GetPointLightCount() - 1));"
              "colour.rgb = 0.5 + 0.5 * sin(9.0 * (colour.rgb + colour.a) + 5.0 * omw_GetNormals(omw_TexCoord) + "
              "(world + light) / 40.0 + omw.simulationTime + float(omw.frameNumber));",
              "pass_normals = true; pass_lights = true;");
    for (const std::string options :
         {"", "--normals oct24", "--glsl 120 --reverse-z false --engine 0.49", "--engine 0.52"}) {
        ASSERT_THAT(run("render --data . --chain probe --out whole.png " + tavern + options), exits(0));
        take(options);
        ASSERT_THAT(replay("--chain probe"), exits(0));
        const int step = options == "--normals oct24" ? 3 : 2;
        EXPECT_EQ(picture("replayed.png").width, 331 / step);
        EXPECT_EQ(strayChannels(0, 0, step), 0) << options;
    }
    take("--engine 0.52 --uniform mirrorwind_capture:uCloseUp=true");
    ASSERT_THAT(replay("--chain probe"), exits(0));
    EXPECT_EQ(strayChannels(82, 46, 1), 0);
}

TEST_F(Captured, MaterialsAreReadAsTheyWereOnTheWholeScreen) {
    const std::string show = "--data . --chain kinds ";
    const auto source = [](const std::string& name) {
        return readFile(MIRRORWIND_SOURCE_DIR "/postprocessing/src/" + name, 1U << 20U);
    };
    technique("kinds", "colour.rgb = vec3(0.1 * float(mirrorwindReadMaterial(gl_FragCoord.xy, colour.a)));");
    write("shaders/kinds.omwfx", "shared {\n#define MIRRORWIND_MATERIALS 0\n" + source("material_code.glsl") + "}\n" +
                                     read("shaders/kinds.omwfx").insert(16, source("material_reading.glsl")));
    const std::string renderWhole = "render --out whole.png " + show + tavern;
    for (const std::string options : {"--materials true --normals oct24", "--materials true --engine 0.52"}) {
        ASSERT_THAT(run(renderWhole + options), exits(0));
        take(options);
        ASSERT_THAT(replay(show), exits(0));
        // Half of the pixels take their material from neighbours, which lie further apart. That tells at edges.
        EXPECT_LT(strayChannels(0, 0, 3), 0.1 * 110 * 62 * 3) << options;
    }
}

TEST_F(Captured, NumbersComeBackToTheLastBit) {
    take("--omw fogFar=3.4028235e38 --omw fogNear=-1.17549435e-38 --omw gameHour=0.1 --omw far=16777215 "
         "--omw frameNumber=123456 --omw nextWeatherID=-1 --omw windSpeed=0 --radial-fog true --engine 0.50");
    const Capture capture = readCapture(path() / "taken.png");
    for (const auto& [name, value] : std::map<std::string, float>{{"fogFar", 3.4028235e38F},
                                                                  {"fogNear", -1.17549435e-38F},
                                                                  {"gameHour", 0.1F},
                                                                  {"far", 16777215},
                                                                  {"nextWeatherID", -1},
                                                                  {"windSpeed", 0}})
        EXPECT_EQ(capture.fields.at(name).at(0), value) << name;
    EXPECT_EQ(capture.variant, (omwfx::Variant{.engine = omwfx::Engine::V050, .radialFog = true}));
    EXPECT_THAT(replay("--print-omw --omw gameHour=3"), exits(0, "gameHour = 3\n.*frameNumber = 123456\n"));
}

TEST_F(Captured, DamageIsRefusedByItsCause) {
    take();
    const Image whole = picture("taken.png");
    // A pixel of each tile, and one that is left over after a row's last cell.
    for (const auto& [x, y] : {std::pair{3, 9}, {170, 9}, {3, 150}, {170, 150}, {329, 1}}) {
        Image touched = whole;
        touched.at(x, y)[1] ^= 1U;
        writePng(path() / "taken.png", touched);
        EXPECT_THAT(replay(), exits(2, "taken.png: something is drawn over.* 1 of its 1860 checksums"));
    }

    Image doubled{2 * whole.width, 2 * whole.height, std::vector<std::uint8_t>(4 * whole.rgb.size())};
    for (int y = 0; y < doubled.height; ++y)
        for (int x = 0; x < doubled.width; ++x)
            std::copy_n(whole.at(x / 2, y / 2), 3, doubled.at(x, y));
    writePng(path() / "taken.png", doubled);
    EXPECT_THAT(replay(), exits(2, "taken at 331x187, and has been resized to 662x374"));

    technique("dim", "colour.rgb *= 0.8;");
    take("", ",dim");
    EXPECT_THAT(replay(), exits(2, "colours have been changed, by a later technique"));
    take("--size 160x90");
    EXPECT_THAT(replay(), exits(2, "160x90 is too small"));
    ASSERT_THAT(run("render --out taken.png " + tavern), exits(0));
    EXPECT_THAT(replay(), exits(2, "is not a capture"));
    write("taken.png", "\xFF\xD8\xFF\xE0");
    EXPECT_THAT(replay(), exits(2, "is a JPEG"));
}

TEST_F(Captured, ALaterFormatIsRefusedAsSuch) {
    ASSERT_THAT(shell("mkdir shaders && sed 's/FORMAT_VERSION = 1/FORMAT_VERSION = 2/' '" MIRRORWIND_SOURCE_DIR
                      "/postprocessing/shaders/mirrorwind_capture.omwfx' > shaders/next.omwfx && "
                      "harness render --data . --chain next --out taken.png " +
                      tavern),
                exits(0));
    EXPECT_THAT(replay(), exits(2, "has format 2, and this omwfx-harness reads format 1"));
}

TEST_F(Captured, AStoredOneOfTheFirstFormatOpens) {
    // The engine's test room at 320x180, seen from 0,-520,170 at 11 o'clock.
    const Capture capture = readCapture(MIRRORWIND_SOURCE_DIR "/tests/harness/suite/capture-format-1.png");
    EXPECT_EQ(capture.width, 160);
    EXPECT_THAT(capture.fields.at("eyePos"), testing::Pointwise(testing::DoubleNear(0.01), {0, -520, 170, 0}));
    EXPECT_NEAR(capture.fields.at("gameHour").at(0), 11, 0.01);
    // The bottom row is level floor, and the camera looks 12 degrees down.
    EXPECT_NEAR(2 * capture.normals.at(3 * 80 + 1) - 1, 0.978, 0.005);
    const double distance = 170 / (0.2079 + 0.9781 * 0.57735 * 179 / 180);
    EXPECT_NEAR(capture.depth.at(80), (7168 / distance - 1) / 7167, 1e-6);
}

TEST_F(Captured, ACaseKeepsItsOwnSizeAndNormalsAmongOthers) {
    take("--normals oct24");
    technique("shine", "colour.rgb += 0.3 * omw_GetNormals(omw_TexCoord);", "pass_normals = true;");
    const std::string game = "[[case]]\nname = 'game'\nchain = 'shine'\nscene = '../taken.png'\n";
    suite({"shine"}, game + "mask = [100, 50, 10, 10]\n");
    ASSERT_THAT(run("update"), exits(0));
    EXPECT_EQ(picture("reference-images/game.png").width, 110);
    EXPECT_THAT(run("test --filter game --normals rgb8"), exits(0));
    technique("shine", "colour.rgb -= 0.3 * omw_GetNormals(omw_TexCoord);", "pass_normals = true;");
    EXPECT_THAT(run("test --filter game"), exits(1, "FAIL +game"));

    suite({}, game + "hour = 3\n");
    EXPECT_THAT(run("test"), exits(2, "suite.toml:5.*'hour' cannot be set"));
    suite({}, game + "banding = true\n");
    EXPECT_THAT(run("test"), exits(2, "a capture has no float normals"));
    EXPECT_THAT(replay("--size 64x64"), exits(2, "holds a scene of 110x62"));
}

TEST_F(Captured, TheBenchMeasuresItsCostAndSaysWhatItCannot) {
    take("--normals oct24");
    EXPECT_THAT(run("bench --scene taken.png --rounds 1"), exits(0, "Only cost.*final +taken +oct24"));
    EXPECT_THAT(run("bench --scene taken.png --rounds 1 --chain mirrorwind_zebra"), exits(0, "taken .* stripes"));
    EXPECT_THAT(run("bench --scene taken.png --measure quality"), exits(2, "'quality' cannot be measured"));
}

} // namespace
} // namespace harness
