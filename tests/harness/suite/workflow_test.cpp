#include "harness/image/png.hpp"
#include "tests/harness/suite/workflow_runner.hpp"

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;

/// CI gets a repository with the real scripts, in which the compiler's work is a copy of the harness under test.
/// tests/packaging bundles a build of the real sources.
class Workflow : public testing::Test, protected Project {
protected:
    void SetUp() override {
        write("sources/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
            project(Prebuilt NONE)
            add_custom_target(omwfx-harness COMMAND echo Compiling COMMAND mkdir -p bin
                              COMMAND cp ")" MIRRORWIND_BIN_DIR R"(/omwfx-harness" bin))");
        ASSERT_THAT(shell("cd sources && cp -R '" MIRRORWIND_SOURCE_DIR "/run' '" MIRRORWIND_SOURCE_DIR "/.ci' . && "
                          "git init -q && git add . && git -c user.name=A -c user.email=a@invalid commit -qm A && "
                          "git init -q ../mod"),
                    exits(0));
    }

    void put(const std::string& folder, const std::string& glsl) const {
        technique("warm", glsl, "flags = disable_exteriors;");
        write("mod/" + folder + "/shaders/warm.omwfx", read("shaders/warm.omwfx"));
    }

    [[nodiscard]] Ran init(const std::string& folder) const {
        return shell("cd 'mod/" + folder + "' && harness init . --revision HEAD --repository '" + path().string() +
                     "/sources' && harness update");
    }
};

TEST_F(Workflow, BuildsOnceAndThenJudgesAPackInASubfolder) {
    const std::string folder = "00 Core \"$(x)\" ${{ y }}";
    put(folder, "colour.r += 0.1;");
    write("mod/" + folder + "/drafts/broken.omwfx", "not a technique");
    ASSERT_THAT(init(folder), exits(0, "Wrote ../.github/workflows/shaders.yml"));
    WorkflowRunner github(*this);

    // The first run fails, and must fill the cache all the same.
    put(folder, "colour.g += 0.1;");
    EXPECT_THAT(github.run("mod", "shaders.yml"), exits(1, "Compiling.*all good.*0 passed, 1 failed"));
    EXPECT_THAT(read(".runner/shader-report/junit.xml"), HasSubstr("<failure"));

    put(folder, "colour.r += 0.1;");
    const Ran cached = github.run("mod", "shaders.yml");
    EXPECT_THAT(cached, exits(0, "Checked 1 technique.*1 passed, 0 failed"));
    EXPECT_THAT(cached.output, Not(HasSubstr("Compiling")));

    // No case runs this one, so only `check` can find it.
    write("mod/" + folder + "/shaders/new.omwfx", "// A comment.");
    EXPECT_THAT(github.run("mod", "shaders.yml"), exits(1, "::error file=00 Core.*/shaders/new.omwfx.*1 passed"));
}

TEST_F(Workflow, TheBundleTakesOnlyTheCLibraryFromTheMachine) {
    ASSERT_THAT(shell("sources/run bundle built && mv built moved"), exits(0));
    write("textures/wall.png", encodePng({1, 1, {0, 255, 0}}));
    const Ran ran = shell("cp '" MIRRORWIND_SOURCE_DIR "/tests/harness/scene/wall.dae' . && "
                          "LD_DEBUG=libs moved/omwfx-harness render --scene wall.dae --size 9x9 --out a.png 2>&1 | "
                          "sed -n 's/.*calling init: //p' | grep -v /moved/");
    EXPECT_THAT(ran.output, testing::MatchesRegex(R"((\S*/(ld-\S*|lib(c|m|dl|rt|pthread|resolv))\.so\S*\s)+)"));
    EXPECT_EQ(readPng(path() / "a.png").at(4, 4)[1], 160);
}

TEST_F(Workflow, EachSuiteOfARepositoryGetsOneAndALostOneIsWrittenAgain) {
    put("00 Core", "colour.r += 0.1;");
    put("01 Extra", "colour.r += 0.2;");
    ASSERT_THAT(init("00 Core"), exits(0));
    ASSERT_THAT(init("01 Extra"), exits(0));
    const std::string second = read("mod/.github/workflows/shaders-2.yml");
    EXPECT_THAT(second, HasSubstr("SUITE: \"01 Extra/reference-images/suite.toml\"\n"));
    EXPECT_THAT(init("01 Extra"), exits(0, "no case to add.*Kept .*shaders-2.yml"));

    std::filesystem::remove(path() / "mod/.github/workflows/shaders-2.yml");
    EXPECT_THAT(init("01 Extra"), exits(0, "Kept reference-images/suite.toml"));
    EXPECT_EQ(read("mod/.github/workflows/shaders-2.yml"), second);
}

TEST_F(Workflow, RunTakesASuiteInPlaceOfACommand) {
    write("sources/CMakeLists.txt", read("sources/CMakeLists.txt") + "\nadd_custom_target(mirrorwind)");
    technique("warm", "colour.r += 0.1;");
    suite({"warm"});
    EXPECT_THAT(shell("harness update && sources/run reference-images/suite.toml --report \"$PWD/report\""),
                exits(0, "1 passed, 0 failed"));
    EXPECT_TRUE(exists(path() / "report/index.html"));
    EXPECT_THAT(shell("sources/run tset"), exits(2, "'tset' is neither a command nor a suite"));
}

} // namespace
} // namespace harness
