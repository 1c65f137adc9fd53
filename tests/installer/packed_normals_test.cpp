#include "omwfx/glsl.hpp"
#include "omwfx/glsl_tokens.hpp"
#include "omwfx/packed_normals.hpp"
#include "omwfx/parser.hpp"
#include "tests/installer/player.hpp"

#include <regex>
#include <set>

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
    void expectValid(const std::string& source, bool keepsLines = true) {
        const std::string rewritten = rewriteForPackedNormals(source);
        EXPECT_NE(rewritten, source);
        EXPECT_EQ(rewriteForPackedNormals(rewritten), rewritten);
        EXPECT_EQ(lineOf(rewritten, "technique {") == lineOf(source, "technique {"), keepsLines);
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
    expectValid(
        techniqueWith("shared {\n#define READ(s, p) omw_Texture2D(s, (p))\n}",
                      "omw_Texture2D(omw_SamplerNormals, omw_Texture2D(omw_SamplerNormals, "
                      "READ(omw_SamplerNormals, omw_TexCoord).xy).xy) + READ(omw_SamplerDepth, vec2(0.5, 0.5))"));
}

TEST_F(PackedNormals, ASettingMayBeNamedLikeAnyFunctionThatTheDecoderCalls) {
    expectValid(get(MIRRORWIND_SOURCE_DIR "/tests/engine/play/shaders/named_like_functions.omwfx"));
    const std::string rewritten = rewriteForPackedNormals(readingTechnique);
    const omwfx::GlslTokens tokens(rewritten);
    std::set<std::string> called;
    for (std::size_t index = 0; index < tokens.size(); ++index)
        if (tokens[index].isWord() && tokens[index + 1].text == "(")
            called.emplace(tokens[index].text);
    const std::regex others("mirrorwind.*|omw_.*|vec.|mat.|main|if");
    std::erase_if(called, [&](const std::string& name) { return std::regex_match(name, others); });
    ASSERT_THAT(called, testing::IsSupersetOf({"mix", "normalize"}));
    for (const std::string& name : called)
        expectValid(techniqueWith("uniform_float " + name + " { default = 1.0; }", "omw_GetNormals(vec2(0.5)).xyzz"));
}

TEST_F(PackedNormals, ReadsThatOnlyThePreprocessorCanFindAreLeftToIt) {
    expectValid(get(MIRRORWIND_SOURCE_DIR "/tests/engine/play/shaders/hidden_by_macros.omwfx"), false);
    for (const char* colour : {"omw_Texture2D(PAIR)", "omw_Texture2D(omw_SamplerNormals, BIASED)",
                               "omw_Texture2D(omw_SamplerNormals\n#if 1\n, vec2(0.5)\n#else\n, vec2(0.0)\n#endif\n)"})
        expectValid(techniqueWith("shared {\n#define PAIR omw_SamplerNormals, vec2(0.5)\n"
                                  "#define BIASED vec2(0.5), 1.0\n}",
                                  colour),
                    false);
    for (const char* colour : {"omw_GetNor\\\nmals(vec2(0.5)).xyzz", "omw_GetNor\\\r\nmals(vec2(0.5)).xyzz",
                               "JOIN(omw_GetNor, mals)(vec2(0.5)).xyzz"}) {
        const std::string shared = contains(colour, "JOIN") ? "shared {\n#define JOIN(a, b) a##b\n}" : "";
        EXPECT_THAT(rewriteForPackedNormals(techniqueWith(shared, colour)), HasSubstr("#define omw_GetNormals "));
    }
}

TEST_F(PackedNormals, JoiningOtherNamesIsNoReasonToRewrite) {
    const std::string source =
        techniqueWith("shared {\n#define GET(what) omw_Get##what\n}", "GET(LastShader)(vec2(0))");
    EXPECT_EQ(rewriteForPackedNormals(source), source);
}

TEST_F(PackedNormals, WhatCannotBeFollowedIsRefusedByName) {
    const auto expectRefusal = [](const std::string& before, const std::string& colour, const std::string& name) {
        EXPECT_THAT([&] { rewriteForPackedNormals(techniqueWith(before, colour)); },
                    ThrowsMessage<omwfx::CannotRewrite>(HasSubstr("'" + name + "'")));
    };
    const std::string pair = "shared {\n#define PAIR omw_SamplerNormals, vec2(0.5)\n";
    expectRefusal(pair + "}", "textureOffset(PAIR, ivec2(1))", "textureOffset");
    expectRefusal(pair + "#define texture2D texture\n}", "texture2D(PAIR)", "texture2D");
    expectRefusal(pair + "uniform isampler2D counts;\n}", "texture(PAIR)", "isampler2D");
    expectRefusal("shared {\n#define LOOKUP(how) texture##how\n}", "LOOKUP(Gather)(omw_SamplerNormals, vec2(0.5))",
                  "textureGather");
    expectRefusal("", "textureGatherOffsets(omw_SamplerNormals, vec2(0.5), offsets)", "textureGatherOffsets");
    expectRefusal("uniform_float normalize { }\nuniform_float inversesqrt { }", "omw_GetNormals(vec2(0.5)).xyzz",
                  "inversesqrt");
}

} // namespace installer
