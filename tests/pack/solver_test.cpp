#include "tests/pack/studio.hpp"

#include "harness/bench/workshop.hpp"
#include "harness/system/files.hpp"

namespace harness {
namespace {

TEST(Solver, ARayThatLeavesAPlaneOrRunsBesideItMissesWithoutOverflowing) {
    // Each column's ray closes on the plane at its own rate. Red is a miss, and green a read at an absurd place.
    const auto source = [](const char* file) { return readFile(packDirectory / "src" / file, 1 << 20); };
    const std::string technique = "fragment main {\n" + source("engine/screen.glsl") + R"(
        bool hasStrayed = false;
        vec2 watchedClamp(vec2 pixel)
        {
            hasStrayed = hasStrayed || !(abs(pixel.y) < 1e7);
            return clampToScreen(pixel);
        }
        #define clampToScreen watchedClamp
        )" + source("tracing/ray.glsl") +
                                  R"(
        void main()
        {
            float rate = sign(gl_FragCoord.y - 1.0) * exp2(-20.0 - gl_FragCoord.x);
            float hit = solveHit(Ray(vec3(8.5, 0.5, 0.5), vec3(0.0, 1.0, -rate)), vec3(0.0, 0.0, 0.001));
            omw_FragColor = vec4(hit == NO_HIT, hasStrayed, 0.0, 1.0);
        }
    }
    technique { passes = main; })";

    Workshop workshop({});
    Shot shot = workshop.shot("contrast", NormalFormat::Rgb8, 80, 2);
    writeFile(shot.chain.dataDirectories.front() / "shaders/solver.omwfx", technique);
    shot.chain.techniques = {"solver"};
    const std::unique_ptr<Chain> chain = workshop.chain(shot);
    Stage stage(workshop.context, formatOf(shot));
    play(stage, std::make_shared<const LitScene>(floorScene({1, 1, 1})), shot, *chain);
    const Image picture = chain->picture();
    for (int y = 0; y < shot.height; ++y)
        for (int x = 0; x < shot.width; ++x)
            ASSERT_EQ(levelsAt(picture, Vec2(x, y)), Vec3(255, 0, 0)) << x << ", " << y;
}

} // namespace
} // namespace harness
