#include "harness/image/png.hpp"
#include "harness/suite/driver_references.hpp"
#include "tests/harness/suite/project.hpp"

namespace harness {
namespace {

namespace fs = std::filesystem;

/// A dithered fog, and a suite that an author might write for it.
class Fog : public testing::Test, public Project {
protected:
    Fog() {
        write("shaders/fog.omwfx", mSource);
        write("reference-images/suite.toml", "data = ['..']\nchain = 'fog'\nsize = '240x135'\nframes = 1\n"
                                             "[[case]]\nname = 'plain'\nscene = 'contrast'\n"
                                             "[[case]]\nname = 'tint'\nscene = 'contrast'\nuniform.fog.uTint = true\n"
                                             "[[case]]\nname = 'in-time'\nscene = 'rolling'\nframes = 4\nfilm = 4\n"
                                             "time = 10\ntime-step = 0.0167\n");
        EXPECT_THAT(run("update"), exits(0));
    }

    Ran testWith(const std::string& before, const std::string& after) const {
        std::string source = mSource;
        write("shaders/fog.omwfx", source.replace(source.find(before), before.size(), after));
        return run("test");
    }

private:
    std::string mSource = readFile(MIRRORWIND_SOURCE_DIR "/tests/harness/suite/fog.omwfx", 1U << 20U);
};

TEST_F(Fog, EachBugThatAuthorsMakeFails) {
    const std::string dither = "c += dither;";
    EXPECT_THAT(testWith(dither, ""), exits(1, "plain +banding: dither has been lost"));
    EXPECT_THAT(run("update"), exits(1, "refuses banding"));
    EXPECT_THAT(testWith("c = mix(", "f = floor(f * 64.0 + 0.5) / 64.0; c = mix("), exits(1, "FAIL +plain"));
    EXPECT_THAT(testWith("c = mix(", "f = floor(f * 64.0) / 64.0; c = mix("), exits(1, "FAIL +plain"));
    EXPECT_THAT(testWith(dither, "c = floor(c * 64.0 + 0.5) / 64.0 + dither;"), exits(1, "plain +banding"));
    EXPECT_THAT(testWith(dither, dither + "c *= 1.0 + 0.03 * sin(60.0 * omw.simulationTime);"),
                exits(1, "FAIL +in-time.*2 passed"));
    EXPECT_THAT(testWith(dither, dither + "if (omw.frameNumber % 2 == 1) c *= 0.9;"),
                exits(1, "in frame 1 .2 of 4 frames fail.*2 passed"));
    EXPECT_THAT(testWith(dither, dither + "if (omw.frameNumber % 2 == 0) c *= 0.9;"),
                exits(1, "in frame 0 .2 of 4 frames fail"));
    EXPECT_THAT(testWith(dither, dither + "c += (omw.frameNumber % 2 == 0 ? 1.0 : -1.0) / 255.0;"),
                exits(1, "in-time +changed: it flickers by 2 levels.*2 passed"));
    EXPECT_THAT(testWith("vec3(1.0, 0.9, 0.8)", "vec3(0.0)"), exits(1, "FAIL +tint.*2 passed"));
}

TEST_F(Fog, HarmlessRewritesPass) {
    const std::string noise = "noise(gl_FragCoord.xy)";
    for (const char* other :
         {"fract(sin(dot(gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.5453)", "noise(gl_FragCoord.yx)",
          "noise(gl_FragCoord.xy + 5.588 * float(omw.frameNumber + 1))", "0.25 + 0.5 * noise(gl_FragCoord.xy)"})
        EXPECT_THAT(testWith(noise, other), exits(0, "alike")) << other;
    EXPECT_THAT(testWith("exp(-", "exp2(-1.442695 * "), exits(0));
}

class Strict : public testing::Test, public Project {
protected:
    /// Draws the reference of a flat grey, and then changes the technique.
    void change(const std::string& glsl, const std::string& keys) const {
        technique("a", "colour = vec4(0.4);");
        suite({"a"}, keys);
        EXPECT_THAT(run("update"), exits(0));
        technique("a", "colour = vec4(0.4);" + glsl);
    }

    Ran testWith(const std::string& keys) const {
        suite({"a"}, keys);
        return run("test");
    }
};

TEST_F(Strict, AnExactCaseFailsByOneLevelInOnePixelAndUpdateTakesIt) {
    change("if (floor(gl_FragCoord.xy) == vec2(5.0, 40.0)) colour.g += 1.0 / 255.0;", "");
    EXPECT_THAT(run("test"), exits(0));
    EXPECT_THAT(testWith("exact = true"), exits(1, "first at 5,7, and the case is exact"));
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "replace.*identical"));
}

TEST_F(Strict, ALoosenedLimitAllowsItsFigureAndNoMore) {
    change("colour.r += 2.0 / 255.0;", "");
    EXPECT_THAT(run("test"), exits(1));
    EXPECT_THAT(testWith("limit.colour-shift = 2.1"), exits(0));
    EXPECT_THAT(testWith("limit.colour-shift = 1.9"), exits(1));
    EXPECT_THAT(testWith("limit.banding-score = 3"), exits(1));
    technique("a", "colour = vec4(gl_FragCoord.x < 10.0 && gl_FragCoord.y < 10.0 ? 1.0 : 0.4);");
    const std::string limits = "limit.largest-patch = 100\nlimit.specks = 100\n";
    EXPECT_THAT(testWith(limits + "limit.stray-pixels = 100"), exits(0));
    EXPECT_THAT(testWith(limits + "limit.stray-pixels = 99"), exits(1, "more than 99 stray pixels"));
}

TEST_F(Strict, AMaskHidesItsAreaInEveryFrameAndNothingElse) {
    const std::string film = "frames = 2\nfilm = 2\nexact = true\n";
    change("if (gl_FragCoord.x < 10.0 && gl_FragCoord.y < 8.0) colour = vec4(1.0);", film);
    EXPECT_THAT(testWith(film + "mask = [0, 40, 10, 8]"), exits(0, "identical outside the mask"));
    EXPECT_THAT(testWith(film + "mask = [[0, 40, 4, 8], [4, 40, 6, 8]]"), exits(0));
    EXPECT_THAT(testWith(film + "mask = [0, 40, 9, 8]"), exits(1, "9,40"));
}

TEST_F(Strict, KeysThatCannotBeMeantAreRefusedWithTheirLine) {
    technique("a", "");
    for (const auto& [keys, cause] : std::map<std::string, std::string>{
             {"mask = [60, 0, 5, 5]", "leaves the 64x48 picture"},
             {"mask = [[0, 0, 64, 20], [0, 20, 64, 28]]", "hides the whole picture"},
             {"mask = [1, 2, 3]", "expected 4 numbers"},
             {"mask = [0.1, 0.1, 0.5, 0.5]", "whole number"},
             {"limit.banding = 1", "one of banding-score, colour-shift"},
             {"limit = 1", "limit.banding-score = 1.2"},
             {"film = 2", "draws only 1"},
             {"frames = 400\nfilm = 400", "limit of 16384 rows"},
             {"path = [[0, 0, 0, 0, 0], [1, 1, 1, 1, 1]]", "2 poses need as many frames"},
             {"path = [[0, 0, 0]]", "expected 5 numbers"},
             {"from-frame.a.uX = 1", "expected frame:technique:name"},
             {"from-frame.1.a.uX = 1", "the frames are 0 to 0"}})
        EXPECT_THAT(testWith(keys), exits(2, "suite.toml:[5-9].*" + cause));
}

TEST_F(Strict, EachDriverKeepsItsOwnReference) {
    change("", "per-driver = true\n[[case]]\nname = 'b'\nchain = 'a'\nreference = 'a'");
    const fs::path own = fs::directory_iterator(path() / "reference-images/a")->path();
    const fs::path other = own.parent_path() / "other-1.0.png";
    fs::rename(own, other);
    EXPECT_THAT(run("test"), exits(0, "against other-1.0: identical"));

    technique("a", "colour = vec4(0.8);");
    EXPECT_THAT(run("test"), exits(1, "no reference: .*png is missing; against other-1.0: changed"));
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "1 reference written"));
    EXPECT_EQ(readPng(own).rgb[0], 204);
    EXPECT_EQ(readPng(other).rgb[0], 102);

    // Another driver's reference is no excuse for one that has its own.
    technique("a", "colour = vec4(0.4);");
    EXPECT_THAT(run("test"), exits(1, "0 passed"));
}

TEST(DriverKey, NamesTheDriverAndItsRelease) {
    EXPECT_EQ(driverKey("llvmpipe (LLVM 15.0.6, 256 bits), 4.5 (Compatibility Profile) Mesa 22.3.6"), "llvmpipe-22.3");
    EXPECT_EQ(driverKey("softpipe, 3.3 (Compatibility Profile) Mesa 23.2.1-1ubuntu3.1~22.04.2"), "softpipe-23.2");
    EXPECT_EQ(driverKey("NVIDIA GeForce GTX 1060/PCIe/SSE2, 4.6.0 NVIDIA 550.54.14"), "nvidia-geforce-gtx-1060-550.54");
}

} // namespace
} // namespace harness
