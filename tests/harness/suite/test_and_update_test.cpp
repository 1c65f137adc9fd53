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
    EXPECT_THAT(run("update"), exits(1, "FAIL +twin +changed"));
    EXPECT_EQ(references()["warm.png"], blessed["warm.png"]);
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
    EXPECT_NE(read("out/index.html").find("data-mark=\"11,7\""), std::string::npos);
}

TEST_F(Author, NanInThePictureIsLocatedAndBecomesNoReferenceUnlessAllowed) {
    technique("warm",
              "colour.r += 0.1 + (gl_FragCoord.x > 10.0 ? omw.simulationTime / omw.deltaSimulationTime : 0.0);");
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +changed.*NaN or infinity: .* at 10,0 of the picture"));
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
    EXPECT_THAT(run("test"), exits(1, "FAIL +warm +alike.*NaN or infinity: .* at 5,27 of the picture"));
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
