#include "harness/image/png.hpp"
#include "tests/harness/compare/pictures.hpp"
#include "tests/harness/suite/project.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

using testing::HasSubstr;

class Command : public testing::Test, protected Project {};

TEST_F(Command, EachHasHelpWithAnExample) {
    EXPECT_THAT(run("--version"), exits(0, "^omwfx-harness " MIRRORWIND_VERSION "\n$"));
    for (const std::string command : {"", "test", "update", "render", "diff", "init", "check", "encodings", "bench"})
        EXPECT_THAT(run(command + " --help"), exits(0, "Example.*omwfx-harness " + command));
    EXPECT_THAT(run(""), exits(2, "Usage"));
    EXPECT_THAT(run("tset"), exits(2, "tset"));
}

TEST_F(Command, ADeviceIsChosenByItsNumberInTheListAndIsSoftwareByDefault) {
    const std::string bench = "harness bench --scene contrast --size 8x8 --chain mirrorwind_zebra";
    EXPECT_THAT(shell(bench), exits(0, "^On llvmpipe"));
    EXPECT_THAT(shell(bench + " --device $(harness render --device List | sed -n 's/  llvmpipe.*//p' | tail -1)"),
                exits(0, "^On llvmpipe"));
    EXPECT_THAT(shell(bench + " --device 99"), exits(2, "^no device '99'.*--device list"));
    EXPECT_THAT(shell("OMWFX_HARNESS_DEVICE=99 harness test"), exits(2, "^no device '99'[^\n]*\n$"));
}

TEST_F(Command, DiffExitsWith0Or1ForAVerdictAnd2WithoutOne) {
    const Image smooth = paint(64, 64, [](int x, int, int) { return 100 + x / 2; });
    writePng(path() / "smooth.png", smooth);
    writePng(path() / "noisy.png", withNoise(smooth));
    writePng(path() / "banded.png",
             retouch(smooth, [](double level, int, int, int) { return 4 * std::round(level / 4); }));
    writePng(path() / "small.png", Image{1, 1, {0, 0, 0}});
    EXPECT_THAT(run("diff smooth.png noisy.png"), exits(0, "^alike"));
    EXPECT_THAT(run("diff smooth.png banded.png --out maps/heat.png"), exits(1, "^banding"));
    EXPECT_EQ(readPng(path() / "maps/heat.png").width, 64);
    EXPECT_THAT(run("diff smooth.png small.png"), exits(1, "^wrong size: 1x1"));
    EXPECT_THAT(run("diff smooth.png absent.png"), exits(2, "^absent.png: "));
    EXPECT_THAT(run("diff smooth.png noisy.png --out ./smooth.png"), exits(2, "overwrite"));
    EXPECT_EQ(readPng(path() / "smooth.png"), smooth);
}

TEST_F(Command, RenderAndASuiteDrawTheSameFromTheSameWords) {
    technique("clock", "colour.r = omw.gameHour / 24.0;");
    suite({"clock"}, "hour = 6\ncamera = [-10, -200, 90, -15, 5]\nfov = 90");
    ASSERT_THAT(run("update"), exits(0));
    ASSERT_THAT(run("render --scene contrast --size 64x48 --data . --chain clock --hour 6 --camera -10,-200,90,-15,5 "
                    "--fov=90 --out a.png"),
                exits(0));
    EXPECT_EQ(readPng(path() / "a.png"), readPng(path() / "reference-images/clock.png"));
    EXPECT_EQ(readPng(path() / "a.png").rgb[0], 64);
}

TEST_F(Command, RenderWritesNothingForABrokenTechniqueOrOption) {
    technique("broken", "colour = nonsense;");
    EXPECT_THAT(run("render --scene contrast --data . --chain broken --out a.png"), exits(1, "broken.omwfx:5:"));
    EXPECT_THAT(run("render --scene contrast --size 640 --out a.png"), exits(2, "^--size: expected a size such as"));
    EXPECT_FALSE(exists(path() / "a.png"));
}

TEST_F(Command, RenderSaysWhatItTakesInPlaceOfAFileOrTheShadersFolder) {
    technique("warm", "");
    const std::string render = "render --scene contrast --out a.png ";
    for (const char* chain : {"warm.omwfx", "shaders/Warm.OMWFX"})
        EXPECT_THAT(run(render + "--data . --chain " + chain), exits(1, "names, not files; did you mean 'warm'"));
    for (const char* data : {"shaders", "shaders/", "shaders/."})
        EXPECT_THAT(run(render + "--chain warm --data " + data), exits(1, "the one above the shaders folder"));
}

TEST_F(Command, CheckAndInitPassOverTheSameFiles) {
    technique("warm", "colour.r += 0.1;", "flags = disable_exteriors;");
    for (const char* name : {"shaders/._warm.omwfx", "build/CMakeCache.txt", "build/shaders/copy.omwfx"})
        write(name, "not a technique");
    EXPECT_THAT(run("check ."), exits(0, "^Checked 1 technique "));
    EXPECT_THAT(run("init ."), exits(0, "^\\[1/1.*with 1 case"));
}

TEST_F(Command, CheckTakesItsErrorsFromTheEngineThatIsNamed) {
    technique("sun", "colour += omw.sunVec;");
    EXPECT_THAT(run("check ."), exits(0, "warning: .*sunVec"));
    EXPECT_THAT(run("check --engine 0.50 ."), exits(1, "error: .*sunVec"));
    EXPECT_THAT(run("check --engine 0.51 ."), exits(0, "all good"));
    EXPECT_THAT(run("check --engine 0.48 ."), exits(2, "^--engine: expected one of 0.49, 0.50, 0.51, 0.52"));
}

TEST_F(Command, CheckLooksInTheDataDirectoriesThatAreNamed) {
    technique("named", "", "description = \"#{Mod:Title}\";");
    write("other/l10n/Mod/en.yaml", "Title: A title");
    EXPECT_THAT(run("check --strict shaders"), exits(1, "has no key 'Title'"));
    EXPECT_THAT(run("check --strict --data other shaders"), exits(0, "all good"));
    EXPECT_THAT(run("check --data absent shaders"), exits(2, "^--data: there is no directory"));
}

TEST_F(Command, WatchDrawsAgainOnEachSaveAndOutlivesAnError) {
    technique("paint", "colour = vec4(0.2);");
    write("watch.sh", R"sh(
        await() { for _ in $(seq 600); do [ "$(grep -c "$1" log)" = "$2" ] && return; sleep 0.05; done; exit 1; }
        touch log
        "$1" render --scene contrast --size 8x8 --data . --chain paint --out shaders/a.png --watch >log &
        trap 'kill $!; cat log' EXIT
        await drew 1
        sed -i s/0.2/nonsense/ shaders/paint.omwfx
        await omwfx:5: 1
        sed -i s/nonsense/0.8/ shaders/paint.omwfx
        await drew 2)sh");
    EXPECT_THAT(shell("sh watch.sh '" MIRRORWIND_BIN_DIR "/omwfx-harness'"), exits(0));
    EXPECT_EQ(readPng(path() / "shaders/a.png").rgb[0], 204);
}

TEST_F(Command, InitWritesASuiteThatPassesAndSeesEachTechnique) {
    technique("Only \"outdoors\"", "colour.g += 0.1;", "flags = disable_interiors, disable_underwater;");
    technique("diving", "colour.b += 0.1;", "flags = disable_abovewater;");
    technique("broken", "colour = nonsense;");
    ASSERT_THAT(run("init . --repository 'https://example.org/a #b'"), exits(0, "with 2 cases"));
    EXPECT_THAT(run("test --list"), exits(0, "^Only _outdoors_-outdoors\ndiving-underwater\n$"));
    EXPECT_THAT(read("reference-images/suite.toml"), HasSubstr("# name = \"broken-indoors\""));
    EXPECT_THAT(read(".github/workflows/shaders.yml"), HasSubstr("HARNESS_REPOSITORY: \"https://example.org/a #b\"\n"));
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "2 passed"));

    const auto before = references();
    EXPECT_THAT(run("init ."), exits(0, "no case to add"));
    EXPECT_EQ(references(), before);
}

TEST_F(Command, InitMakesNoCaseOfATechniqueThatWritesNan) {
    technique("root", "colour.r = sqrt(colour.r - 2.0);", "flags = disable_exteriors;");
    technique("warm", "colour.r += 0.1;", "flags = disable_exteriors;");
    ASSERT_THAT(run("init ."), exits(0, "root-indoors fails: NaN.*with 1 case"));
    EXPECT_THAT(read("reference-images/suite.toml"), HasSubstr("\n# name = \"root-indoors\""));
    EXPECT_THAT(run("test --list"), exits(0, "^warm-indoors\n$"));
}

TEST_F(Command, InitWritesOnlyCasesThatUpdateAccepts) {
    technique("warm", "colour.r += 0.1;", "flags = disable_interiors;");
    technique("bare", "colour = omw_Texture2D(S, omw_TexCoord);");
    write("shaders/bare.omwfx", "sampler_2d S { source = \"absent.png\"; }" + read("shaders/bare.omwfx"));
    ASSERT_THAT(run("init ."), exits(0, "bare-indoors fails: .*absent.png"));
    EXPECT_THAT(run("test --list"), exits(0, "^warm-outdoors\n$"));
    EXPECT_THAT(run("update"), exits(0));
}

TEST_F(Command, CheckAndInitFollowALinkedShadersFolder) {
    technique("warm", "colour.r += 0.1;", "flags = disable_exteriors;");
    ASSERT_THAT(shell("mkdir pack && ln -s ../shaders pack/shaders"), exits(0));
    EXPECT_THAT(shell("cd pack && harness check ."), exits(0, "^Checked 1 technique "));
    EXPECT_THAT(shell("cd pack && harness init . && harness update"), exits(0, "with 1 case"));
}

TEST_F(Command, NoPngIsWrittenUnderAnotherFormatsName) {
    writePng(path() / "a.png", Image{1, 1, {0, 0, 0}});
    for (const std::string command : {"render --scene contrast", "diff a.png a.png", "encodings"})
        EXPECT_THAT(run(command + " --out x.exr"), exits(2, "only PNG is written"));
    EXPECT_FALSE(exists(path() / "x.exr"));
    EXPECT_THAT(run("diff a.png a.png --out X.PNG"), exits(0));
}

TEST_F(Command, RunningOutOfMemoryIsCalledThat) {
    const auto within = [&](int mebibytes, const std::string& arguments) {
        return shell(fmt::format("ulimit -v {} && harness {}", 1024 * mebibytes, arguments));
    };
    if (within(200, "--version").status != 0)
        GTEST_SKIP() << "a sanitizer's build cannot start under a limit on memory";
    // Its 64 million pixels take 256 MiB as RGBA.
    write("large.png", encodePng(IndexedImage{8192, 8192, {{0, 0, 0}}, std::vector<std::uint8_t>(8192 * 8192UL)}));
    for (const int mebibytes : {100, 200, 300})
        EXPECT_THAT(within(mebibytes, "diff large.png large.png"), exits(2, "^out of memory")) << mebibytes;
    // The scene's three buffers alone take 768 MiB.
    for (const int mebibytes : {100, 200, 250, 300, 350, 450, 700})
        EXPECT_THAT(within(mebibytes, "render --scene contrast --size 8192x8192 --out a.png"),
                    exits(2, "out of memory"))
            << mebibytes;
    write("reference-images/suite.toml", "[[case]]\nname = 'large'\nscene = 'contrast'\nsize = '8192x8192'\n");
    for (const int mebibytes : {200, 250, 300, 350, 450})
        EXPECT_THAT(within(mebibytes, "test"), exits(2, "out of memory")) << mebibytes;
}

TEST_F(Command, ALargeModelKeepsTheUsualViewingDistanceThroughAGivenCamera) {
    write("wide.obj", "v -9000 -9000 0\nv 9000 -9000 0\nv 0 9000 0\nf 1 2 3\n");
    const std::string render = "render --scene wide.obj --size 8x8 --print-omw ";
    EXPECT_THAT(run(render), testing::Not(exits(0, "far = 7168")));
    EXPECT_THAT(run(render + "--camera 0,0,100,0,0"), exits(0, "far = 7168"));
    EXPECT_THAT(run(render + "--path '0,0,100,0,0;0,9,100,0,0'"), exits(0, "far = 7168"));
}

TEST_F(Command, AModelsMissingTextureIsNamedUntilItIsThere) {
    write("meshes/tile.obj", "mtllib tile.mtl\nusemtl glaze\nv 0 0 0\nv 9 0 0\nv 0 9 0\nvt 0 0\nf 1/1 2/1 3/1\n");
    write("meshes/tile.mtl", "newmtl glaze\nmap_Kd textures/glaze.png\n");
    const std::string render = "render --scene meshes/tile.obj --size 8x8 --out textures/glaze.png";
    EXPECT_THAT(run(render), exits(0, "^meshes/tile.obj: warning: its texture 'glaze.png' is missing[^\n]*\n$"));
    EXPECT_THAT(run(render), exits(0, "^$"));
}

TEST_F(Command, ATechniqueThatCannotBeRewrittenIsNamed) {
    technique("odd", "\n#define PAIR omw_SamplerNormals, vec2(0.5)\ncolour = textureOffset(PAIR, ivec2(1));");
    EXPECT_THAT(run("render --scene contrast --data . --chain odd --normals oct24 --out a.png"),
                exits(1, "odd.omwfx: its use of 'textureOffset'"));
}

TEST_F(Command, InitSaysWhereTechniquesBelong) {
    write("loose.omwfx", "");
    EXPECT_THAT(run("init ."), exits(2, "has no shaders/\\*.omwfx"));
}

} // namespace
} // namespace harness
