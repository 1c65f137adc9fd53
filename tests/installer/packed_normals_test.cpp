#include "omwfx/glsl.hpp"
#include "omwfx/packed_normals.hpp"
#include "omwfx/parser.hpp"
#include "tests/installer/player.hpp"

// That the rewritten techniques keep their pictures is shown in the real engine, by tests/engine/test_play.py.
namespace installer {
namespace {

using omwfx::rewriteForPackedNormals;

std::string techniqueWith(const std::string& shared, const std::string& colour) {
    return shared + "\nfragment main {\n    omw_In vec2 omw_TexCoord;\n    void main() { omw_FragColor = " + colour +
           "; } // last\n}\ntechnique { passes = main; description = \"omw_GetNormals {\"; }\n";
}

std::ptrdiff_t lineOf(std::string_view text, std::string_view part) {
    return std::ranges::count(text.substr(0, text.find(part)), '\n');
}

} // namespace

class PackedNormals : public Player {
protected:
    void expectValid(const std::string& source) {
        const std::string rewritten = rewriteForPackedNormals(source);
        EXPECT_NE(rewritten, source);
        EXPECT_EQ(rewriteForPackedNormals(rewritten), rewritten);
        EXPECT_EQ(lineOf(rewritten, "technique {"), lineOf(source, "technique {"));
        for (const bool uniformBlock : {false, true})
            for (const omwfx::PassGlsl& pass :
                 generateGlsl(omwfx::parse({"a", rewritten}), {.uniformBlock = uniformBlock})) {
                put(top / "a.vert", pass.vertex.text);
                put(top / "a.frag", pass.fragment.text);
                EXPECT_EQ(std::system(("cd '" + top.string() + "' && " GLSLANG " -l a.vert a.frag").c_str()), 0)
                    << source;
            }
    }
};

TEST_F(PackedNormals, ATechniqueThatReadsNoneIsUnchanged) {
    for (const std::string& source : {techniqueWith("shared { /* omw_GetNormals(uv) */ }", "vec4(my_omw_GetNormals)"),
                                      techniqueWith("", "vec4(textureSize(omw_SamplerNormals, 0), 0, 0)"),
                                      std::string("fragment a { omw_GetNormals("),
                                      "// The engine rejects this comment.\n" + std::string(readingTechnique)})
        EXPECT_EQ(rewriteForPackedNormals(source), source);
}

TEST_F(PackedNormals, ATechniqueThatDecodesForItselfOnlyHasItsSwitchFlipped) {
    const auto with = [](const std::string& value) {
        return techniqueWith("shared {\r\n// #define MIRRORWIND_PACKED 0\r\n # define\tMIRRORWIND_PACKED  " + value +
                                 " // 0\r\n}",
                             "omw_GetNormals(omw_TexCoord).xyzz");
    };
    EXPECT_EQ(rewriteForPackedNormals(with("0")), with("1"));
    EXPECT_EQ(rewriteForPackedNormals(with("1")), with("1"));
}

TEST_F(PackedNormals, EveryRouteCompilesInGlsl120And330AndKeepsItsLines) {
    std::string everyRoute = get(MIRRORWIND_SOURCE_DIR "/tests/engine/play/shaders/every_route.omwfx");
    expectValid(everyRoute);
    expectValid(everyRoute.replace(everyRoute.find("400;"), 3, "120"));
}

TEST_F(PackedNormals, TheDecoderFitsInWithAnySharedBlock) {
    const std::string read = "omw_GetNormalsWorldSpace(omw_TexCoord).xyzz";
    expectValid(techniqueWith("", read));
    expectValid(techniqueWith("shared {}", read));
    expectValid(techniqueWith("uniform_float uA { default = 1.0; }\nshared { #define stored 1\n}", read));
    expectValid(
        techniqueWith("shared {\n" + get(MIRRORWIND_SOURCE_DIR "/postprocessing/src/normal_codec.glsl") + "}", read));
}

TEST_F(PackedNormals, AMacroMayServeOtherSamplersAndCallsMayNest) {
    expectValid(techniqueWith(
        "shared {\n#define READ(s, p) omw_Texture2D(s, (p))\n}",
        "omw_Texture2D(omw_SamplerNormals,\n#if 1\nomw_Texture2D(omw_SamplerNormals, "
        "READ(omw_SamplerNormals, omw_TexCoord).xy).xy\n#endif\n) + READ(omw_SamplerDepth, vec2(0.5, 0.5))"));
}

} // namespace installer
