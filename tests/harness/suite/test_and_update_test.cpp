#include "tests/harness/suite/project.hpp"

namespace harness {
namespace {

using testing::HasSubstr;

class Author : public testing::Test, protected Project {
protected:
    void SetUp() override {
        technique("warm", "colour.r += 0.1;");
        technique("cold", "colour.b += 0.1;");
        suite({"warm", "cold"});
        ASSERT_THAT(run("update"), exits(0, "2 references written"));
        blessed = references();
    }

    decltype(std::declval<Project>().references()) blessed;
};

TEST_F(Author, AChangeFailsItsOwnCaseUntilUpdateRewritesThatAlone) {
    EXPECT_THAT(run("test"), exits(0, "2 passed, 0 failed"));
    technique("warm", "colour.r += 0.2;");
    technique("cold", "colour.b += 0.104;");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +changed.*1 passed, 1 failed"));
    EXPECT_EQ(references(), blessed);

    EXPECT_THAT(run("update"), exits(0, "replace +warm +changed: by up to 2[56] levels"));
    EXPECT_EQ(references()["cold.png"], blessed["cold.png"]);
    EXPECT_THAT(run("update --exact"), exits(0, "replace +cold +alike.*1 reference written"));
}

TEST_F(Author, AMissingOrBrokenReferenceFailsAndOnlyUpdateMakesItAgain) {
    std::filesystem::remove(path() / "reference-images/warm.png");
    write("reference-images/cold.png", blessed["cold.png"].second.substr(0, 100));
    const auto broken = references();
    EXPECT_THAT(run("test"), testing::AllOf(exits(1, "warm.png is missing"), exits(1, "cold.png: is truncated")));
    EXPECT_EQ(references(), broken);
    EXPECT_THAT(run("update"), exits(0, "2 references written"));
}

TEST_F(Author, UpdateWritesNothingWhileAnyCaseIsAtFault) {
    technique("warm", "colour.r += 0.2;");
    technique("cold", "colour.b += nonsense;");
    EXPECT_THAT(run("update"), exits(1, "cold.omwfx:5:[0-9]+: .*nonsense.*no reference was written"));
    EXPECT_EQ(references(), blessed);

    write("reference-images/warm.png", "version https://git-lfs.github.com/spec/v1\n");
    EXPECT_THAT(run("update --filter warm"), exits(1, "REFUSED warm .*Git LFS pointer"));
}

TEST_F(Author, UpdateNamesAnOrphanAndLeavesIt) {
    suite({"warm"});
    EXPECT_THAT(run("update"), exits(0, "orphan: no case uses reference-images/cold.png"));
    EXPECT_EQ(references()["cold.png"], blessed["cold.png"]);
}

TEST_F(Author, ACaseThatBorrowsAReferenceNeverWritesIt) {
    suite({"warm", "cold"}, "[[case]]\nname = 'twin'\nchain = 'cold'\nreference = 'warm'\n");
    EXPECT_THAT(run("update"), exits(1, "REFUSED twin +changed.*must look like 'warm'"));
    EXPECT_EQ(references()["warm.png"], blessed["warm.png"]);
}

TEST_F(Author, UpdateHoldsABorrowerToTheNewReferenceBeforeItWrites) {
    suite({"warm"}, "[[case]]\nname = 'twin'\nchain = 'cold'\nreference = 'warm'\n");
    const auto before = references();
    technique("warm", "colour.r += 0.2;");
    for (const char* twin : {"nonsense;", "colour.r += 0.1;"}) {
        technique("cold", twin);
        EXPECT_THAT(run("update"), exits(1, "REFUSED twin .*no reference was written"));
        EXPECT_EQ(references(), before);
    }
    technique("cold", "colour.r += 0.2;");
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "1 reference written.*2 passed"));
}

TEST_F(Author, UpdateRefusesAPosterisedPictureUntilThatIsAccepted) {
    const std::string ramp = "colour = vec4(0.3 + 0.15 * omw_TexCoord.x);";
    technique("warm", ramp);
    ASSERT_THAT(run("update"), exits(0));
    const auto smooth = references();
    technique("cold", "colour.b += 0.2;");
    for (const char* steps : {"8.0", "16.0", "64.0"}) {
        technique("warm", ramp + "colour = floor(colour * " + steps + ") / " + steps + ";");
        EXPECT_THAT(run("update --exact"), exits(1, "REFUSED warm +banding.*update --filter warm --accept-banding\n"));
        EXPECT_EQ(references(), smooth);
    }
    EXPECT_THAT(shell("harness update --accept-banding && harness test"), exits(0, "2 references written.*2 passed"));
    technique("warm", ramp);
    EXPECT_THAT(run("update"), exits(0, "replace +warm +changed"));
}

TEST_F(Author, ATechniqueThatDoesNotRunFailsItsCaseUnlessItMayBeSkipped) {
    for (const char* keys : {"flags = disable_abovewater;", "glsl_version = 330;"}) {
        technique("idle", "colour.g += 0.5;", keys);
        const std::string both = "[[case]]\nname = 'warm'\nchain = ['idle', 'warm']\nglsl = 120\n";
        suite({}, both);
        EXPECT_THAT(run("test"), exits(1, "FAIL +warm +not run: .*idle.omwfx.*may-skip = \\[\"idle\"]"));
        EXPECT_THAT(run("update"), exits(1, "REFUSED warm +not run"));
        suite({}, both + "may-skip = ['Idle']");
        EXPECT_THAT(run("test"), exits(0, "identical"));
    }
}

TEST_F(Author, RenderAndBenchSayWhenFlagsTurnATechniqueOff) {
    technique("idle", "colour.g += 0.5;", "flags = disable_abovewater;");
    for (const std::string command : {"render --out a.png", "bench --rounds 1"}) {
        const std::string line = command + " --scene contrast --size 8x8 --data . --chain ";
        EXPECT_THAT(run(line + "idle"), exits(0, "'idle' is turned off in this scene by its flag disable_abovewater"));
        EXPECT_THAT(run(line + "warm").output, testing::Not(HasSubstr("turned off")));
    }
    EXPECT_THAT(run("bench --chain nope"), exits(1, "nope.omwfx is not in the built-in pack"));
}

TEST_F(Author, BenchTakesATechniquesNameInAnyCase) {
    EXPECT_THAT(run("bench --measure cost --scene contrast --size 8x8 --uniform MirrorWind:uAbsent=1"),
                exits(2, "has no setting 'uAbsent'"));
}

TEST_F(Author, BenchMeasuresTheOnlyNormalsThatEngine052Has) {
    const auto ran = run("bench --engine 0.52 --measure quality --scene plain_hall --size 32x18");
    EXPECT_THAT(ran, exits(0, "rgb16f"));
    EXPECT_THAT(ran.output, testing::Not(HasSubstr("oct24")));
}

TEST_F(Author, AMissingTextureFailsACaseEvenWhereItDoesNotShow) {
    write("shaders/warm.omwfx", "sampler_2d Grain { source = \"textures/grain.png\"; }\n" + read("shaders/warm.omwfx"));
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +bad texture: .*warm.omwfx:1:.*grain.png' is in no data directory"));
    EXPECT_THAT(run("update"), exits(1, "REFUSED warm +bad texture"));
    write("textures/grain.png", blessed["cold.png"].second);
    EXPECT_THAT(run("test"), exits(0));
}

TEST_F(Author, TheHintsCommandAcceptsWhatTheRunDrewAndNothingElse) {
    write("my mod's/shaders/warm.omwfx", read("shaders/cold.omwfx"));
    suite({"warm", "cold"}, "[[case]]\nname = '-w [a]'\nchain = 'warm'\n[[case]]\nname = '-w a'\nchain = 'absent'\n");
    std::filesystem::rename(path() / "reference-images", path() / "other suite");
    const std::string test = "harness test 'other suite' --data \"my mod's\" --engine 0.49";
    const std::string obey = " | sed -n 's/^  omwfx-//p' >hint && eval \"$(cat hint)\"";
    EXPECT_THAT(shell(test + " --shard 1/4" + obey), exits(0, "1 reference written"));
    EXPECT_THAT(read("hint"), testing::ContainsRegex("--shard 1/4 .*--engine 0.49"));
    EXPECT_THAT(shell(test + obey), exits(0, "new +-w \\[a].*1 reference written"));
    EXPECT_THAT(shell(test), exits(1, "3 passed, 1 failed.*'update' refuses -w a: it draws no picture"));
}

TEST_F(Author, NanFailsACaseAndIsLocated) {
    write("shaders/warm.omwfx", R"(
        render_target Half { width_ratio = 0.5; height_ratio = 0.5; internal_format = rgb16f; source_type = half_float; }
        fragment fill(target=Half) {
            void main() { omw_FragColor = vec4(1.0 / distance(gl_FragCoord.xy, vec2(5.5, 20.5))); }
        }
        technique { passes = fill; })");
    EXPECT_THAT(run("test --report out"),
                exits(1, "FAIL +warm +NaN or infinity: pass 'fill' of 'warm' wrote one at 5,3 of 'Half'"));
    EXPECT_NE(read("out/index.html").find("data-mark=\"11,7,1,1\""), std::string::npos);
    const std::string render = "render --scene contrast --size 64x48 --data . --chain warm ";
    EXPECT_THAT(run(render + "--out a.png"), exits(1, "--pixel 11,7 prints"));
    EXPECT_THAT(run(render + "--pixel 11,7"), exits(1, "Half at 5,3 of 32x24: inf"));
}

TEST_F(Author, NanInThePictureIsLocatedAndBecomesNoReferenceUnlessAllowed) {
    technique("warm",
              "colour.r += 0.1 + (gl_FragCoord.x > 10.0 ? omw.simulationTime / omw.deltaSimulationTime : 0.0);");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +NaN or infinity: .* at 10,0 of the picture"));
    EXPECT_THAT(run("update"), exits(1, "REFUSED warm .*NaN.*nan-in-picture = false allows it"));
    EXPECT_EQ(references(), blessed);
    std::filesystem::remove(path() / "reference-images/warm.png");
    EXPECT_THAT(run("update"), exits(1, "REFUSED warm .*NaN"));

    suite({"warm"}, "nan-in-picture = false");
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "1 passed"));
    suite({"warm"}, "nan-in-picture = true");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +NaN"));
}

TEST_F(Author, OnePixelOfNanFailsAPictureThatIsOtherwiseAlike) {
    technique("warm", "colour.r += 0.1 + 0.0001 * log(distance(gl_FragCoord.xy, vec2(5.5, 20.5)) - 0.5);");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +NaN or infinity: .* at 5,27 of the picture"));
}

TEST_F(Author, NanInAnEightBitTargetFailsThoughThePictureIsTheSameOrAlike) {
    const std::string hidden = R"(
        render_target Mask { internal_format = rgb; }
        fragment fill(target=Mask) { void main() { omw_FragColor = vec4(omw.simulationTime / omw.deltaSimulationTime); } }
    )";
    for (const char* glsl : {"colour.r += 0.1;", "colour.r += 0.104;"}) {
        technique("warm", glsl);
        std::string text = hidden + read("shaders/warm.omwfx");
        write("shaders/warm.omwfx", text.insert(text.rfind("main;"), "fill, "));
        EXPECT_THAT(run("test"), exits(1, "FAIL +warm +NaN or infinity: pass 'fill' .* of 'Mask'"));
        EXPECT_THAT(run("update --exact"), exits(1, "REFUSED warm +NaN"));
        EXPECT_EQ(references(), blessed);
    }
}

TEST_F(Author, AColouredFringeOnAWhiteWallFails) {
    technique("warm", "");
    suite({"warm"}, "size = '320x180'");
    ASSERT_THAT(run("update"), exits(0));
    technique("warm", "colour.g = omw_GetLastShader(omw_TexCoord + omw.rcpResolution).g;");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +changed"));
}

TEST_F(Author, ACaseThatHangsFailsAlone) {
    // Drivers end an endless loop, so this one is only slow.
    technique("slow", "for (int i = 0; i < 60000; ++i) colour = sin(colour + float(i));");
    suite({"slow"}, "frames = 10000\n[[case]]\nname = 'cold'\nchain = 'cold'\n");
    EXPECT_THAT(run("test --jobs 1 --timeout 4"), exits(1, "FAIL +slow +hung.*pass +cold"));
}

TEST_F(Author, WhatCannotBeDoneSaysSoOnceAndExitsWith2) {
    EXPECT_THAT(run("test --filter 'wram*'"), exits(2, "no case matches 'wram\\*'"));
    EXPECT_THAT(run("test absent.toml"), exits(2, "^absent.toml: there is no such suite"));
    EXPECT_THAT(run("test --normals rgb9"), exits(2, "^--normals: expected one of oct24"));
    EXPECT_THAT(run("test --report shaders/warm.omwfx"), exits(2, "^[^\n]*cannot be written[^\n]*\n$"));
    EXPECT_THAT(shell("__EGL_VENDOR_LIBRARY_FILENAMES=/dev/null harness update"), exits(2, "^[^\n]*driver[^\n]*\n$"));
    EXPECT_EQ(references(), blessed);
}

TEST_F(Author, ColourIsOnlyForATerminalWithoutNoColor) {
    const std::string onTerminal =
        "TERM=xterm script -qec \"'" MIRRORWIND_BIN_DIR "/omwfx-harness' test\" /dev/null </dev/null";
    EXPECT_THAT(shell("NO_COLOR= " + onTerminal), exits(0, "\033"));
    EXPECT_THAT(shell("NO_COLOR=1 " + onTerminal), exits(0, "^[^\033]*$"));
    EXPECT_THAT(run("test | cat"), exits(0, "^[^\033]*$"));
}

TEST_F(Author, CTestGetsATestForEachCase) {
    suite({"warm", "cold"}, "[[case]]\nname = 'a twin; [odd'\nchain = 'warm'\nreference = 'warm'\n");
    technique("cold", "colour.b += 0.3;");
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
        project(Pack NONE)
        enable_testing()
        add_executable(omwfx-harness IMPORTED)
        set_target_properties(omwfx-harness PROPERTIES IMPORTED_LOCATION ")" MIRRORWIND_BIN_DIR R"(/omwfx-harness")
        include(")" MIRRORWIND_SOURCE_DIR R"(/cmake/MirrorwindSuite.cmake")
        mirrorwind_add_suite(reference-images/suite.toml REPORT_DIR reports))");
    ASSERT_THAT(shell("CMAKE_GENERATOR='" CMAKE_GENERATOR "' '" CMAKE_COMMAND "' -B build"), exits(0));
    EXPECT_THAT(shell("'" CTEST_COMMAND "' --test-dir build").output,
                testing::ContainsRegex("1 tests failed out of 3.*Suite.cold"));
    EXPECT_THAT(read("build/reports/cold/junit.xml"), HasSubstr("<failure"));
}

} // namespace
} // namespace harness
