#include "harness/image/png.hpp"
#include "tests/harness/suite/project.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

// One process runs these cases in turn, with the programs that the first compiled.
TEST(Reuse, ACaseInheritsNoArrayOrLightFromTheOneBefore) {
    const Project project;
    project.technique("glow", "colour.rgb += uLevels[1] + omw_GetPointLightDiffuse(0);", "pass_lights = true;");
    project.write("shaders/glow.omwfx", "uniform_float uLevels { size = 2; }" + project.read("shaders/glow.omwfx"));
    project.suite({"glow"}, "scene = 'hall'\nuniform.glow.uLevels = [0.3, 0.3]\n"
                            "[[case]]\nname = 'unlit'\nchain = 'glow'\n"
                            "[[case]]\nname = 'bare'\nreference = 'unlit'\n");
    EXPECT_THAT(project.run("update -j1"), exits(0, "pass +bare +identical"));
}

TEST(Reuse, APassFollowsASettingThatItReachesOnlyThroughSharedCode) {
    const Project project;
    project.write("shaders/a.omwfx", R"(uniform_float uGrey { default = 0.2; }
        shared {
            #define GREY uGrey
            const float grey = GREY;
            vec4 paint() { return vec4(grey); }
        }
        fragment first { void main() { omw_FragColor = paint(); } }
        fragment second { void main() { omw_FragColor = omw_GetLastPass(vec2(0.5)); } }
        technique { passes = first, second; })");
    project.suite({"a"}, "[[case]]\nname = 'b'\nchain = 'a'\nuniform.a.uGrey = 0.6\n");
    ASSERT_THAT(project.run("update -j1"), exits(0));
    EXPECT_EQ(readPng(project.path() / "reference-images/a.png").rgb[0], 51);
    EXPECT_EQ(readPng(project.path() / "reference-images/b.png").rgb[0], 153);
}

TEST(Reuse, NanInAnEarlyPassAndFrameIsFoundThoughAllAfterItAreSound) {
    const Project project;
    for (const std::string output : {"omw_FragColor", "gl_FragData[0]"}) {
        project.write("shaders/a.omwfx", fmt::format(R"(
            fragment first {{ void main() {{ {0} = vec4(omw.simulationTime / abs(float(omw.frameNumber) - 1.0)); }} }}
            fragment second {{ void main() {{ {0} = vec4(0.5); }} }}
            technique {{ passes = first, second; }})",
                                                     output));
        EXPECT_THAT(project.run("render --scene contrast --size 4x4 --frames 3 --glsl 120 --data . --chain a "
                                "--nan-in-picture true --out a.png"),
                    exits(1, "pass 'first'.* in frame 1"));
    }
}

} // namespace
} // namespace harness
