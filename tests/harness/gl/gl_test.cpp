#include "harness/gl/program.hpp"
#include "harness/gl/scope.hpp"
#include "harness/gl/stopwatch.hpp"
#include "harness/gl/surface.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::ElementsAre;

constexpr auto paintCoordinates = "varying vec2 uv; void main() { gl_FragColor = vec4(uv, -2.0, 1.0); }";

TEST(Gl, ImagesStartAtTheTopAndFloatsAtTheBottom) {
    const GlContext context;
    const GlScope scope(context);
    const Program program(paintCoordinates);
    program.use();
    const Surface bytes(1, 2, GL_RGB8);
    bytes.drawInto();
    scope.drawFullScreen();
    EXPECT_EQ(bytes.readImage().rgb[1], 191);
    EXPECT_EQ(bytes.readImage().rgb[4], 64);

    const Surface floats(1, 2, GL_RGBA32F);
    floats.drawInto();
    scope.drawFullScreen();
    EXPECT_THAT(floats.readFloats(), ElementsAre(0.5, 0.25, -2, 1, 0.5, 0.75, -2, 1));
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Gl, AScopeLeavesTheStateAsItFoundIt) {
    const GlContext context;
    glEnable(GL_BLEND);
    glActiveTexture(GL_TEXTURE3);
    {
        const GlScope scope(context);
        EXPECT_FALSE(glIsEnabled(GL_BLEND));
        const Surface surface(4, 4, GL_RGBA8);
        surface.drawInto();
    }
    GLint unit = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &unit);
    EXPECT_EQ(unit, GL_TEXTURE3);
    EXPECT_TRUE(glIsEnabled(GL_BLEND));
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Gl, AnOuterContextIsCurrentAgainAfterAnInnerOne) {
    const GlContext outer;
    glEnable(GL_BLEND);
    {
        const GlContext inner;
        EXPECT_FALSE(glIsEnabled(GL_BLEND));
    }
    EXPECT_TRUE(glIsEnabled(GL_BLEND));
}

TEST(Gl, TimerQueriesGiveEachStretchATime) {
    const GlContext context;
    const GlScope scope(context);
    const Program program(paintCoordinates);
    program.use();
    const Surface surface(256, 256, GL_RGBA8);
    surface.drawInto();
    Stopwatch stopwatch(true);
    for (int stretch = 0; stretch < 2; ++stretch)
        stopwatch.time([&] { scope.drawFullScreen(); });
    const auto isTimed = testing::Field(&Stopwatch::Lap::milliseconds, testing::Gt(0));
    EXPECT_THAT(stopwatch.laps(), ElementsAre(isTimed, isTimed));
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
}

TEST(Gl, ARefusedShaderThrowsTheDriversLog) {
    const GlContext context;
    EXPECT_THAT([] { Program("void main() { undeclared = 1; }"); },
                testing::ThrowsMessage<GlslError>(testing::HasSubstr("undeclared")));
}

} // namespace
} // namespace harness
