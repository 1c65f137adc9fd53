#include "harness/image/png.hpp"
#include "omwfx/error.hpp"
#include "tests/harness/chain/fixture.hpp"

#include <cmath>

namespace harness {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Textures = ChainTest;
using Settings = ChainTest;
using World = ChainTest;

constexpr Levels red{255, 0, 0};
constexpr Levels blue{0, 0, 255};

/// Shows the texel at the origin of a texture's coordinates.
std::string origin(const std::string& file, int dimensions = 2) {
    const std::string d = std::to_string(dimensions);
    return "sampler_" + d + "d S { source = \"" + file + "\"; }" +
           painting("texelFetch(S, " + (dimensions == 1 ? "int" : "ivec" + d) + "(0), 0)");
}

/// Uncompressed BGR, of one column with red above blue, and as many slices as `depth`.
std::string dds(std::uint32_t width, std::uint32_t depth) {
    const std::uint32_t flags = depth > 1 ? 0x801007 : 0x1007;
    std::array<std::uint32_t, 32> header{0x20534444, 124, flags, 2, width, 0, depth};
    std::ranges::copy(std::array<std::uint32_t, 7>{32, 0x41, 0, 32, 0xFF0000, 0xFF00, 0xFF}, &header[19]);
    header[26] = 0xFF000000;
    std::string file(reinterpret_cast<const char*>(header.data()), sizeof header);
    for (std::uint32_t slice = 0; slice < depth; ++slice)
        file += "\0\0\xFF\xFF\xFF\0\0\xFF"s;
    return file;
}

TEST_F(Textures, StartAtTheTopFrom051AndAtTheBottomBefore) {
    writePng(data.path() / "Textures/A.png", {1, 2, {255, 0, 0, 0, 0, 255}});
    data.write("a.dds", dds(1, 1));
    data.write("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0\xFF\0\0\0\0\xFF"s + std::string(26, 0));
    for (const char* file : {"textures\\a.PNG", "a.dds", "a.tga"}) {
        setup.variant.engine = omwfx::Engine::V051;
        EXPECT_EQ(colourOf(origin(file)), red) << file;
        setup.variant.engine = omwfx::Engine::V050;
        EXPECT_EQ(colourOf(origin(file)), blue) << file;
    }
}

TEST_F(Textures, ThoseThatTheEngineMisreadsAreDrawnAsItDoesWithAWarning) {
    // One row whose first pixel, the red one, belongs at the right.
    data.write("a.tga", "\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x18\x10\0\0\xFF\xFF\0\0"s + std::string(26, 0));
    EXPECT_EQ(colourOf(origin("a.tga")), red);
    EXPECT_THAT(chain->warnings(), ElementsAre(HasSubstr("so it is mirrored")));

    std::string twoByTwo = dds(2, 1);
    data.write("a.dds", twoByTwo.replace(80, 8, "\4\0\0\0DXT1"s));
    EXPECT_EQ(colourOf(origin("a.dds")), Levels{});
    EXPECT_THAT(chain->warnings(), ElementsAre(HasSubstr("no multiple of 4")));
}

TEST_F(Textures, VolumesAreNeverTurnedAndRampsAreTheFirstRow) {
    data.write("volume.dds", dds(1, 2));
    data.write("ramp.dds", dds(1, 1));
    EXPECT_EQ(colourOf(origin("ramp.dds", 1)), red);
    setup.variant.engine = omwfx::Engine::V049;
    EXPECT_EQ(colourOf(origin("volume.dds", 3)), red);
}

TEST_F(Textures, OneThatCannotBeReadIsMagentaWithTheReason) {
    const omwfx::Scratch outside;
    writePng(outside.path() / "private.png", {1, 1, {1, 2, 3}});
    std::filesystem::create_symlink(outside.path() / "private.png", data.path() / "link.png");
    data.write("cut.png", encodePng({1, 1, {1, 2, 3}}).substr(0, 40));
    data.write("cut.dds", dds(1, 1).substr(0, 130));
    data.write("lfs.png", "version https://git-lfs.github.com/spec/v1\n");
    data.write("empty.jpg", "");
    data.write("model.osgt", "");
    const std::pair<std::string, std::string> cases[]{
        {"absent.png", "is in no data directory"},
        {"../" + outside.path().filename().string() + "/private.png", "is in no data directory"},
        {"link.png", "leads out of the data directories"},
        {"cut.png", "is damaged"},
        {"cut.dds", "is damaged"},
        {"lfs.png", "Git LFS pointer"},
        {"empty.jpg", "does not start as a .jpg file should"},
        {"model.osgt", "is not a PNG"},
    };
    for (const auto& [file, reason] : cases) {
        EXPECT_EQ(colourOf(origin(file)), (Levels{255, 0, 255})) << file;
        EXPECT_THAT(chain->warnings(), ElementsAre(HasSubstr(reason)));
    }
}

TEST_F(Textures, HugeOnesAreRefusedFromTheirHeaders) {
    data.write("wide.dds", dds(20000, 1));
    data.write("deep.dds", dds(16000, 16000));
    data.write("big.jpg", "\xFF\xD8\xFF\xE0\0\4\xFF\xC0\xFF\xC0\0\x11\x08\xFF\0\xFF\0"s);
    data.write("big.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\0\0\0\0\0\1"s);
    for (const char* file : {"wide.dds", "deep.dds", "big.jpg", "big.png"})
        EXPECT_THAT([&] { colourOf(origin(file)); }, ThrowsMessage<omwfx::TechniqueError>(HasSubstr("limited to")));
}

const std::string tinted = "uniform_float uRed { default = 0.2; max = 0.3; } uniform_bool uBlue {}"
                           "uniform_vec2 uList { size = 2; default = vec2(1, 1); }" +
                           painting("uRed, uList[1].y, uBlue, 1.0");

TEST_F(Settings, ComeFromOptionsThenShadersYamlThenDefaults) {
    for (const bool live : {false, true}) {
        setup.variant.liveSettings = live;
        setup.shadersYaml.clear();
        setup.settings.clear();
        EXPECT_EQ(colourOf(tinted), (Levels{51, 0, 0}));
        setup.shadersYaml =
            data.write("shaders.yaml", "\xEF\xBB\xBF# mine\r\nconfig:\r\n  other: 3\r\n  test:\r\n"
                                       "    uRed: .4\r\n    uBlue: Yes\r\n    uList: [[0, 0], [0, 0.6]]");
        EXPECT_EQ(colourOf(tinted), (Levels{102, 153, 255}));
        setup.settings = {{"Test", "uRed", "1"}};
        EXPECT_EQ(colourOf(tinted), (Levels{255, 153, 255}));
    }
}

TEST_F(Settings, ThatTheEngineWouldPassOverKeepTheirDefaultsWithAWarning) {
    const std::pair<std::string, std::string> cases[]{
        {"config:\n  test:\n    uRed: 0,4", "shaders.yaml:3:5: warning: uRed takes a number"},
        {"config: {test: {uList: [[1, 1]]}}", "takes a list of 2"},
        {"config: {test: {ured: 1}}", "did you mean 'uRed'?"},
        {"config: {Test: {uRed: 1}}", "spelled exactly 'test'"},
        {"test: {uRed: 1}", "only from under 'config:'"},
    };
    for (const auto& [yaml, warning] : cases) {
        setup.shadersYaml = data.write("shaders.yaml", yaml);
        EXPECT_EQ(colourOf(tinted), (Levels{51, 0, 0}));
        EXPECT_THAT(chain->warnings(), ElementsAre(HasSubstr(warning)));
    }
}

TEST_F(Settings, MistakesInOptionsAndBrokenYamlAreErrors) {
    const std::pair<Setting, std::string> cases[]{{{"test", "uRad", "1"}, "did you mean 'uRed'?"},
                                                  {{"test", "uBlue", "[1"}, "uBlue takes true or false"},
                                                  {{"tests", "uRed", "1"}, "did you mean 'test'?"}};
    for (const auto& [setting, message] : cases) {
        setup.settings = {setting};
        EXPECT_THAT([&] { colourOf(tinted); }, ThrowsMessage<std::runtime_error>(HasSubstr(message)));
    }
    setup.settings.clear();
    const std::pair<std::string, std::string> files[]{{"config:\n  test: [\n", "shaders.yaml:3:1: error"},
                                                      {"config:\n\ttest:\n\t\tuRed: 1\n", "with tabs"},
                                                      {"config:\r  test:\r    uRed: 1\r", "CR alone"},
                                                      {"config:\n  test:\n    uRed:\u00A01\n", "no-break space"}};
    for (const auto& [yaml, message] : files) {
        setup.shadersYaml = data.write("shaders.yaml", yaml);
        EXPECT_THAT([&] { colourOf(tinted); }, ThrowsMessage<std::runtime_error>(HasSubstr(message)));
    }
}

TEST_F(World, FieldsAtBothEndsOfTheBlockArriveInEveryLayout) {
    frame.view = osg::Matrixd::translate(-7, 0, 0);
    frame.environment.weather = Weather::Rain;
    setup.omwFields = {{"gameHour", {20}}};
    for (const omwfx::Engine engine : {omwfx::Engine::V049, omwfx::Engine::V051})
        for (const bool uniformBlock : {true, false}) {
            setup.variant = {.engine = engine, .uniformBlock = uniformBlock};
            EXPECT_EQ(colourOf(painting("vec3(omw.eyePos.x - omw.viewMatrix[3].x, omw.gameHour, omw.isInterior ? "
                                        "omw.weatherID - omw.nextWeatherID : 0) / 255.0, 1.0")),
                      (Levels{14, 20, 5}));
        }
    setup.omwFields = {{"fogColour", {1, 1, 1, 1}}};
    EXPECT_THAT([&] { draw(); }, ThrowsMessage<std::runtime_error>(HasSubstr("did you mean 'fogColor'?")));
}

TEST_F(World, OutdoorsTheSunAndItsLightFollowTheEnginesPaths) {
    frame.environment.interior = false;
    frame.environment.towardsSun = {-120, -75, 280};
    // (120, 75, -100) is 173.3 long.
    EXPECT_EQ(colourOf(painting("abs(omw.sunVec)")), (Levels{177, 110, 147}));
    EXPECT_EQ(colourOf(painting("omw.sunPos.z < 0.0"))[0], 0);
    frame.environment.hour = 23;
    EXPECT_EQ(colourOf(painting("omw.sunPos.z < 0.0"))[0], 255);
}

TEST_F(World, DepthIsBlendedBetweenPixelsUntil052) {
    const osg::ref_ptr image = new osg::Image;
    image->allocateImage(2, 1, 1, GL_RGBA, GL_FLOAT);
    image->setColor({0, 0, 0, 1}, 0);
    image->setColor({0.8F, 0, 0, 1}, 1);
    const osg::ref_ptr depth = plainTexture({});
    depth->setImage(image);
    frame.depth = depth;
    for (const auto& [engine, level] : {std::pair{omwfx::Engine::V051, 51}, {omwfx::Engine::V052, 0}}) {
        setup.variant.engine = engine;
        EXPECT_EQ(colourOf(painting("omw_Texture2D(omw_SamplerDepth, vec2(0.375, 0.5)).rrrr"))[0], level);
    }
}

TEST_F(World, IndoorsTheSunIsWhollyVisibleUntil052) {
    using enum omwfx::Engine;
    frame.environment.sunVisibility = 0.2F;
    for (const auto& [engine, level] : {std::pair{V049, 255}, {V051, 255}, {V052, 0}}) {
        setup.variant.engine = engine;
        frame.environment.interior = true;
        EXPECT_EQ(colourOf(painting("omw.sunVis"))[0], level);
        frame.environment.interior = false;
        EXPECT_EQ(colourOf(painting("omw.sunVis"))[0], 51);
    }
}

TEST_F(World, LinearDepthInvertsEitherProjection) {
    frame.environment.nearPlane = 100;
    frame.environment.farPlane = 200;
    const std::string linear = painting("omw_GetLinearDepth(uv) / 255.0");
    // A quarter of the way from 1/200 to 1/100, and from 1/100 to 1/200.
    EXPECT_EQ(colourOf(linear)[0], 160);
    setup.variant.reverseZ = false;
    EXPECT_EQ(colourOf(linear)[0], 114);
}

TEST_F(World, UpTo39LightsArriveWhenATechniqueAsks) {
    frame.environment.lights.assign(50, {{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, 10});
    const std::string lights = "vec3(omw_GetPointLightCount(), omw_GetPointLightDiffuse(38).g, "
                               "omw_GetPointLightRadius(1) + omw_GetPointLightWorldPos(0).z) / 255.0, 1.0";
    EXPECT_EQ(colourOf(painting(lights)), (Levels{0, 0, 0}));
    EXPECT_EQ(colourOf(painting(lights, "pass_lights = true;")), (Levels{39, 5, 13}));
}

TEST_F(World, TheEyeAdaptsToTheScenesLuminance) {
    const double luminance = 0.2126 * 0.2 + 0.7152 * 0.4 + 0.0722 * 0.6;
    const double start = (std::log2(luminance) + 9) / 13;
    frame.deltaTime = 0.5;
    EXPECT_EQ(colourOf(painting("omw_GetEyeAdaptation()"))[0], 255);
    for (const int frames : {1, 4, 20})
        EXPECT_NEAR(colourOf(painting("omw_GetEyeAdaptation()", "hdr = true;"), frames)[0],
                    255 * std::lerp(luminance, start, std::exp(-0.9 * 0.5 * frames)), 1.5);

    frame.deltaTime = 0;
    EXPECT_NEAR(colourOf(painting("omw_GetEyeAdaptation()", "hdr = true;"))[0], 255 * luminance, 1.5) << "paused";
}

} // namespace
} // namespace harness
