#include "installer/play/unmapped_twin.hpp"
#include "tests/installer/player.hpp"

namespace installer {

TEST(UnmappedTwin, HasNoMapAndRenamesOnlyWhatItDefines) {
    const CoreShaders shaders{{"compatibility/a.frag", R"(#include "lib/Light.glsl"
uniform float strength = 1.0;
float scale[1] = float[1](strength);
void main() { if (true) { light(linked(1.0)); } else if (false) { gl_FragColor.a = scale[0] * a; } }
)"},
                              {"lib/light.glsl", R"(@link "lib/apart.glsl" if @x
const float a = @specularMapUV;
float linked(float x);
#if @specularMap
void light(vec4 x)
#else
void light(float x)
#endif
{ float local = x; })"},
                              {"lib/apart.glsl", ""}};
    ShaderSources sources = tokenise(shaders);
    std::string twin = unmappedTwin(sources.find("compatibility/a.frag")->second, sources);
    for (std::size_t at = 0; (at = twin.find("mirrorwindUnmapped_")) != std::string::npos;)
        twin.replace(at, 19, "^");
    EXPECT_EQ(trim(twin), R"(const float ^a = @specularMapUV;
float linked(float x);
#if 0
void ^light(vec4 x)
#else
void ^light(float x)
#endif
{ float local = x; }

uniform float strength = 1.0;
float ^scale[1] = float[1](strength);
void ^main() { if (true) { ^light(linked(1.0)); } else if (false) { gl_FragColor.a = ^scale[0] * ^a; } })");
}

} // namespace installer
