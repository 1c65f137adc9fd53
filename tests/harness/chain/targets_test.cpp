#include "omwfx/error.hpp"
#include "tests/harness/chain/fixture.hpp"

namespace harness {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Targets = ChainTest;

/// Draws `stored` into a target T, then shows `shown`.
std::string through(const std::string& keys, const std::string& stored,
                    const std::string& shown = "omw_Texture2D(T, uv)", const std::string& header = "") {
    return "render_target T {" + keys + "}\n" + fragment("store(target=T" + header + ")", stored) +
           fragment("show(rt1=T)", shown) + "technique { passes = store, show; }";
}

TEST_F(Targets, AreEightBitRgbUnlessAFormatIsGiven) {
    const std::string shown = "omw_Texture2D(T, uv).rga * vec3(0.2, -1.0, 1.0), 1.0";
    EXPECT_EQ(colourOf(through("", "3.0, -0.4, 0.0, 0.2", shown)), (Levels{51, 0, 255}));
    EXPECT_EQ(colourOf(through("internal_format = rgba16f;", "3.0, -0.4, 0.0, 0.2", shown)), (Levels{153, 102, 51}));
    EXPECT_EQ(colourOf(through("internal_format = r32f;", "3.0, -0.4, 0.0, 0.2", shown)), (Levels{153, 0, 255}));
}

TEST_F(Targets, RatiosRoundDownAndWinOverSizes) {
    colourOf(through("width = 99; width_ratio = 0.49; height = 3; internal_format = rgba16f;", "1.0"));
    EXPECT_EQ(chain->readTarget("test", "T").width, 3);
    EXPECT_EQ(chain->readTarget("test", "T").height, 3);
    EXPECT_EQ(chain->targetBytes(), 3 * 3 * 8);
}

TEST_F(Targets, KeepTheirContentsUntilAResize) {
    const std::string counter =
        through("clear_color = vec4(0, 0.2, 0, 1);", "1.0 / 255.0", "omw_Texture2D(T, uv)", ", blend=(add, one, one)");
    EXPECT_EQ(colourOf(counter, 5), (Levels{5, 56, 5}));
    frame.width = 6;
    chain->draw(frame);
    EXPECT_EQ(pixel(chain->picture()), (Levels{1, 52, 1}));

    TargetContents contents = chain->readTarget("test", "T");
    std::fill(contents.rgba.begin(), contents.rgba.end(), 0.4F);
    chain->writeTarget("test", "T", contents);
    chain->draw(frame);
    EXPECT_EQ(pixel(chain->picture()), (Levels{103, 103, 103}));
}

TEST_F(Targets, BlendEquationsCombineWithWhatIsThere) {
    const auto blended = [&](const std::string& blend) {
        return colourOf(through("clear_color = vec4(0.6, 0.6, 0.6, 1);", "0.2, 0.8, 0.0, 0.0", "omw_Texture2D(T, uv)",
                                ", blend=" + blend));
    };
    EXPECT_EQ(blended("(reverse_subtract, one, one)"), (Levels{102, 0, 153}));
    EXPECT_EQ(blended("(rgba_max, one, one)"), (Levels{153, 204, 153}));
    EXPECT_EQ(blended("(add, src_alpha, one_minus_src_alpha)"), (Levels{153, 153, 153}));
}

TEST_F(Targets, MipmapsAverageAndAreAFrameLateIn049) {
    const std::string quarterWhite =
        through("mipmaps = true; internal_format = r16f;", "uv.x < 0.25", "textureLod(T, uv, 9.0)");
    EXPECT_EQ(colourOf(quarterWhite)[0], 64);
    setup.variant.engine = omwfx::Engine::V049;
    EXPECT_EQ(colourOf(quarterWhite)[0], 0);
    EXPECT_EQ(colourOf(quarterWhite, 2)[0], 64);
}

TEST_F(Targets, UndeclaredAndEmptyOnesReadAsBlack) {
    EXPECT_EQ(colourOf(painting("omw_Texture2D(Nowhere, uv).rga, 1.0", "", "rt1=Nowhere")), (Levels{0, 0, 255}));
    EXPECT_EQ(colourOf(through("width_ratio = 0.01;", "1.0")), (Levels{0, 0, 0}));
}

TEST_F(Targets, TheFirstNanOrInfinityIsLocatedInEveryFloatFormat) {
    for (const std::string format : {"r16f", "rg32f", "rgb16f", "rgba32f"})
        for (const std::string numerator : {"omw.windSpeed", "-1.0"}) {
            colourOf(through("internal_format = " + format + ";",
                             "omw.frameNumber > 0 && gl_FragCoord.x > 5.0 && gl_FragCoord.y < 3.0 ? " + numerator +
                                 " / omw.simulationTime : 60000.0"),
                     3);
            EXPECT_THAT(chain->badValue(),
                        testing::Optional(testing::FieldsAre("test", "store", "T", 1, 5, 1, 8, 4, true)))
                << format << numerator;
        }
    colourOf(through("internal_format = rgba16f;", "60000.0"));
    EXPECT_FALSE(chain->badValue());
}

TEST_F(Targets, NanOnItsWayIntoEightBitsIsFoundOnRequestAndChangesNoPicture) {
    const std::string nan = "omw.windSpeed / omw.simulationTime";
    const std::string counter =
        through("", "0.2", "omw_Texture2D(T, uv).rg, uv.x > 0.5 ? " + nan + " : 1.0, 1.0", ", blend=(add, one, one)");
    const Levels unwatched = colourOf(counter, 2);
    EXPECT_FALSE(chain->badValue());
    setup.watchEightBitPasses = true;
    EXPECT_EQ(colourOf(counter, 2), unwatched);
    EXPECT_THAT(chain->badValue(), testing::Optional(testing::FieldsAre("test", "show", "", 0, 4, 0, 8, 4, false)));
    colourOf(through("width = 2;", nan));
    EXPECT_THAT(chain->badValue(), testing::Optional(testing::FieldsAre("test", "store", "T", 0, 0, 0, 2, 4, false)));
    colourOf(through("internal_format = red;", "1.0, vec3(" + nan + ")"));
    EXPECT_FALSE(chain->badValue());
}

TEST_F(Targets, NanInEightBitAlphaCountsOnlyWhereThatIsKept) {
    const std::string colour = "vec3(1.0), omw.windSpeed / omw.simulationTime";
    setup.watchEightBitPasses = true;
    colourOf(through("internal_format = rgb;", colour));
    EXPECT_FALSE(chain->badValue());
    colourOf(through("internal_format = rgba;", colour));
    EXPECT_THAT(chain->badValue(), testing::Optional(testing::Field(&BadValue::pass, "store")));
}

TEST_F(Targets, PastTheLimitsAreRefused) {
    EXPECT_THAT([&] { colourOf(through("width_ratio = 1e30;", "1.0")); },
                ThrowsMessage<omwfx::TechniqueError>(HasSubstr("limited to 16384 pixels")));
    EXPECT_THAT(
        [&] { colourOf(through("width = 16384; height = 16384; internal_format = rgba32f; mipmaps = true;", "1.0")); },
        ThrowsMessage<omwfx::TechniqueError>(HasSubstr("limited to 4096 MiB")));
}

} // namespace
} // namespace harness
