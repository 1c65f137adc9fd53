#include "omwfx/error.hpp"
#include "tests/harness/chain/fixture.hpp"

namespace harness {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;
using Passes = ChainTest;

constexpr Levels scene{51, 102, 153};

TEST_F(Passes, AnEmptyChainShowsTheScene) {
    EXPECT_EQ(pixel(draw()), scene);
}

TEST_F(Passes, TextureCoordinatesStartAtTheBottomLeftInEveryVariant) {
    add("coordinates", painting("uv, omw.resolution.x / 255.0, 1.0"));
    for (const bool uniformBlock : {true, false}) {
        setup.variant.uniformBlock = uniformBlock;
        EXPECT_EQ(pixel(draw(), 0, 3), (Levels{16, 32, 8}));
        EXPECT_EQ(pixel(draw(), 7, 0), (Levels{239, 223, 8}));
    }
}

TEST_F(Passes, LastShaderIsTheTechniqueBeforeAndLastPassThePassBefore) {
    add("first", painting("0.8"));
    add("second", fragment("a", "0.2") + fragment("b", "omw_GetLastPass(uv) * 2.0") +
                      fragment("c", "omw_GetLastShader(uv).r, omw_GetLastPass(uv).r, 0.0, 1.0") +
                      "technique { passes = a, b, c; }");
    EXPECT_EQ(pixel(draw()), (Levels{204, 102, 0}));
}

TEST_F(Passes, ColourBetweenTechniquesIsClampedToEightBits) {
    add("bright", painting("4.0, 0.001, 0.0, 1.0", "hdr = true;"));
    add("scaled", painting("omw_GetLastShader(uv) * vec4(0.2, 1000.0, 1.0, 1.0)"));
    EXPECT_EQ(pixel(draw()), (Levels{51, 0, 0}));
}

TEST_F(Passes, ATechniqueThatEndsInATargetDoesNotPassItsPictureOn) {
    add("first", "render_target Aside {}" + fragment("a", "1.0") + fragment("b(target=Aside)", "0.0") +
                     "technique { passes = a, b; }");
    EXPECT_EQ(pixel(draw()), (Levels{255, 255, 255}));
    add("second", painting("omw_GetLastShader(uv).r, omw_GetLastPass(uv).r, 0.0, 1.0"));
    EXPECT_EQ(pixel(draw()), (Levels{51, 255, 0}));
}

TEST_F(Passes, AVertexBlockReplacesTheDefault) {
    EXPECT_EQ(colourOf(R"(vertex paint {
        #if OMW_USE_BINDINGS
        omw_In vec2 omw_Vertex;
        #endif
        omw_Out vec2 omw_TexCoord;
        void main() { omw_Position = vec4(omw_Vertex.xy, 0.0, 1.0); omw_TexCoord = vec2(0.2, 0.8); }
    })" + painting("uv, 0.0, 1.0")),
              (Levels{51, 204, 0}));
}

TEST_F(Passes, NormalsAreTheLastPictureUntilATechniqueAsksForThem) {
    const std::string showNormals = painting("omw_Texture2D(omw_SamplerNormals, uv)");
    EXPECT_EQ(colourOf(showNormals), scene);

    add("asks", painting("0.0", "pass_normals = true; flags = disable_interiors;"));
    EXPECT_EQ(pixel(draw()), scene);
    add("after", showNormals);
    EXPECT_EQ(pixel(draw()), (Levels{255, 0, 255}));
    setup.variant.normals = false;
    EXPECT_EQ(pixel(draw()), scene);
}

TEST_F(Passes, ASamplerThatNothingSetsReadsTheLastPicture) {
    EXPECT_EQ(colourOf("shared { uniform sampler2D own; }" + painting("omw_Texture2D(own, uv)")), scene);
}

TEST_F(Passes, ATechniqueThatItsFlagsTurnOffIsNotCompiled) {
    EXPECT_EQ(colourOf(painting("broken", "flags = disable_interiors;")), scene);
    EXPECT_EQ(colourOf(painting("broken", "flags = Disable_Abovewater;")), scene);
    EXPECT_THAT(chain->warnings(), testing::ElementsAre(HasSubstr("by its flag disable_abovewater")));
    frame.environment.waterHeight = 10;
    EXPECT_THROW(draw(), omwfx::TechniqueError);
}

TEST_F(Passes, ATechniqueThatNeedsANewerGlslIsSkippedWithAWarning) {
    setup.variant.uniformBlock = false;
    EXPECT_EQ(colourOf(painting("1.0", "glsl_version = 330;")), scene);
    EXPECT_THAT(chain->warnings(), testing::ElementsAre(HasSubstr("stops at GLSL 120")));
}

TEST_F(Passes, ACompileErrorNamesTheAuthorsLineAndColumn) {
    add("typo", "shared {\r\n}\r\n\r\nfragment a {\r\n    void main() {\r\n\t\tomw_FragColor  =  /* c */ missing;\r\n"
                "    }\r\n}\r\ntechnique { passes = a; }");
    EXPECT_THAT([&] { draw(); }, ThrowsMessage<omwfx::TechniqueError>(testing::AllOf(
                                     HasSubstr("typo.omwfx:6:29: error:"), HasSubstr("/* c */ missing;"))));
}

TEST_F(Passes, AMissingTechniqueSuggestsTheNearestName) {
    add("Bloom", painting("1.0"));
    setup.techniques = {"blom"};
    EXPECT_THAT([&] { draw(); }, ThrowsMessage<omwfx::TechniqueError>(HasSubstr("did you mean 'bloom'?")));
}

TEST_F(Passes, DistortionDisplacesTheSceneBeforeTheFirstTechnique) {
    const osg::ref_ptr ramp = new osg::Image;
    ramp->allocateImage(100, 1, 1, GL_RGB, GL_UNSIGNED_BYTE);
    for (int x = 0; x < 100; ++x)
        *ramp->data(x) = x;
    frame.width = 100;
    frame.colour->setImage(ramp);
    frame.colour->setResizeNonPowerOfTwoHint(false);
    frame.distortion = plainTexture({1, 0, 0, 1});
    EXPECT_EQ(colourOf(painting("omw_GetLastShader(uv)"))[0], 14);
    frame.distortion = plainTexture({1, 0, 1, 1});
    EXPECT_EQ(pixel(draw())[0], 0);
}

TEST_F(Passes, TimingListsEachPassAndDrawsTheSamePicture) {
    add("two", fragment("a", "0.2") + fragment("b", "omw_GetLastPass(uv)") + "technique { passes = a, b; }");
    Chain timed(context, setup, false);
    const std::vector<PassTime> times = timed.drawTimed(frame);
    ASSERT_EQ(times.size(), 2);
    EXPECT_EQ(times[1].technique, "two");
    EXPECT_EQ(times[1].pass, "b");
    EXPECT_GT(times[1].milliseconds, 0);
    EXPECT_EQ(timed.picture(), draw());
}

} // namespace
} // namespace harness
