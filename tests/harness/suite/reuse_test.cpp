#include "tests/harness/suite/project.hpp"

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

} // namespace
} // namespace harness
