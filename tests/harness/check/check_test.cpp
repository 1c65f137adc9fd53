#include "harness/check/output.hpp"
#include "tests/omwfx/samples.hpp"
#include "tests/omwfx/scratch.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace harness {
namespace {

using omwfx::fragment;
using omwfx::painting;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;

class Check : public testing::Test {
protected:
    std::vector<std::string> findings(const std::string& text) {
        options.inputs = {data.write("shaders/t.omwfx", text)};
        std::vector<std::string> described;
        check(options, [&](const std::filesystem::path&, const std::vector<CheckFinding>& found) {
            for (const CheckFinding& finding : found)
                described.push_back(describe(finding));
        });
        return described;
    }

    omwfx::Scratch data;
    CheckOptions options;
};

auto only(const std::string& part, const std::string& end = "") {
    return ElementsAre(AllOf(HasSubstr(part), EndsWith(end)));
}

std::string brokenIf(const std::string& condition) {
    return "\n#if " + condition + "\nmissing\n#else\n1.0\n#endif\n";
}

TEST_F(Check, ASoundTechniqueHasNoFindings) {
    EXPECT_THAT(findings(painting("omw_GetNormals(uv), omw_EstimateFogCoverageFromUV(uv)", "pass_normals = true;")),
                IsEmpty());
}

TEST_F(Check, AFailureOnAUsualPcIsAnErrorWhateverTheFlags) {
    EXPECT_THAT(findings(painting("missing", "flags = disable_interiors, disable_exteriors;")),
                only("t.omwfx:3:60: error: `missing' undeclared", "hits every player"));
    EXPECT_THAT(findings(painting("1.0", "glsl_version = 990;")), testing::Contains(HasSubstr("error: OpenMW skips")));
    EXPECT_THAT(findings("// no"), only("t.omwfx:1:1: error: comments", "hits every player"));
    EXPECT_THAT(findings("shared { float never(); }\n" + painting("never()")), only("t.omwfx:1:16: error:"));
    EXPECT_THAT(findings(painting(brokenIf("OMW_REVERSE_Z"))), only("error:", "hits players with reverse Z"));
}

TEST_F(Check, AFailureElsewhereIsAWarningThatNamesItsPlayers) {
    const std::pair<std::string, std::string> cases[]{
        {painting("3 & 1"), "with GLSL 120 (macOS)"},
        {painting("1.0", "glsl_version = 130;"), "with GLSL 120 (macOS)"},
        {painting(brokenIf("!OMW_NORMALS"), "pass_normals = true;"), "without normals (Android)"},
        {"uniform_int uSize { default = 2; } shared { float list[uSize]; }" + painting("1.0"),
         "while the F2 menu is open (settings are uniforms)"},
        {painting("omw.sunVec"), "of OpenMW 0.49 or 0.50"},
        {"uniform_float u { default = 1.0f; }" + painting("u"), "of OpenMW 0.49"},
        {"uniform_float u { default = 1e-3; }" + painting("u"), "of OpenMW 0.49"},
        {painting(brokenIf("!OMW_REVERSE_Z && !OMW_USE_BINDINGS")),
         "with GLSL 120 (macOS), without reverse Z (macOS, older drivers)"},
        {painting(brokenIf("OMW_RADIAL_FOG || OMW_API_VERSION == 3")), "with radial fog; and players of OpenMW 0.50"},
        {"shared {\n#define FOG(kind) OMW_##kind##_FOG\n}" + painting(brokenIf("FOG(RADIAL)")), "with radial fog"},
    };
    for (const auto& [text, players] : cases)
        EXPECT_THAT(findings(text), only("warning:", "hits players " + players)) << text;
}

TEST_F(Check, StrictAndAChosenEngineTurnWarningsIntoErrors) {
    options.engine = omwfx::Engine::V050;
    EXPECT_THAT(findings(painting("omw.sunVec")), only("error:"));
    EXPECT_THAT(findings(painting("3 & 1")), only("warning:"));
    options.strict = true;
    EXPECT_THAT(findings(painting("3 & 1")), only("error:"));
}

TEST_F(Check, SharedCodeIsReportedOnceAndExactlyHoweverManyPassesUseIt) {
    const auto withShared = [&](const std::string& shared, const std::string& header = "") {
        return findings("render_target T {} shared { " + shared + " }\n" + fragment("small" + header, "1.0") +
                        fragment("large", "f() * uv.x + uv.y") + "technique { passes = small, large; }");
    };
    EXPECT_THAT(withShared("float f() { return " + brokenIf("OMW_REVERSE_Z") + "; }"),
                only("error:", "hits players with reverse Z"));
    // In each of these, only the larger pass fails.
    for (const char* shared : {"\n#if !OMW_RADIAL_FOG\nfloat f() { return 1.0; }\n#endif\n",
                               "void g() {\n#if !OMW_RADIAL_FOG\n#define f() 1.0\n#endif\n}",
                               "void g() {\n#if !OMW_RADIAL_FOG\n} float f() { return 1.0;\n#endif\n}"})
        EXPECT_THAT(withShared(shared), only("warning:", "hits players with radial fog")) << shared;
    EXPECT_THAT(withShared("float f() {\n#if OMW_RADIAL_FOG\nT;\n#endif\nreturn 1.0; }", "(rt1=T)"),
                only("warning:", "hits players with radial fog"));
    EXPECT_THAT(withShared("float f() { return dFdx(1.0); }"), only("compiled into the vertex shader too"));
}

TEST_F(Check, SharedCodeThatNoPassUsesStillFailsThem) {
    for (const std::string shared : {"float f() { return missing; }", "void f() { discard; }", "const int a = 1.5;",
                                     "float g(); float f() { return g(); }"})
        EXPECT_THAT(findings("shared { " + shared + " }\n" + fragment("a", "1.0") + fragment("b", "0.5") +
                             "technique { passes = a, b; }"),
                    testing::Contains(HasSubstr("error:")))
            << shared;
}

TEST_F(Check, WhatClashesWithUnusedSharedCodeFailsAsInTheEngine) {
    const std::pair<std::string, std::string> clashes[]{
        {"float T() { return 1.0; }", fragment("a(rt1=T)", "1.0")},
        {"\n#define T U\n", fragment("a(rt1=T)", "texture(T, uv)")},
        {"", fragment("a(rt1=T, rt2=T)", "1.0")},
        {"", fragment("a(rt1=input)", "1.0")},
        {"// C:\\\nfloat f() { return 1.0; }\n", fragment("a", "f()")},
        {"void f() { omw_FragColor = vec4(1.0); }", "fragment a { void main() { gl_FragColor = vec4(1.0); } }"},
    };
    for (const auto& [shared, pass] : clashes)
        EXPECT_THAT(findings(fmt::format("render_target T {{}} render_target input {{}} "
                                         "shared {{ const int unused = 0; {} }}\n{}{} technique {{ passes = a, b; }}",
                                         shared, pass, fragment("b", "0.5"))),
                    testing::Contains(HasSubstr("error:")))
            << shared << pass;
}

TEST_F(Check, WarnsOfWhatTheEngineLetsPass) {
    const std::string end = fragment("b", "1.0") + "technique { passes = a, b; }";
    const std::pair<std::string, std::string> cases[]{
        {"sampler_2d S { source = \"no.png\"; }" + painting("1.0"), ":1:26: warning: texture 'no.png' is in no"},
        {painting("omw_GetNormalsWorldSpace(uv), 1.0"), ":3:60: warning: normals are read without pass_normals"},
        {painting("omw_GetPointLightCount()"), "without pass_lights"},
        {painting("omw_GetEyeAdaptation()"), "without hdr"},
        {"render_target T {}" + fragment("a(target=T, rt1=T)", "omw_Texture2D(T, uv)") + end,
         "read while it is written"},
        {"render_target Blur {}" + fragment("a(rt1=Blurr)", "omw_Texture2D(Blurr, uv)") + end, "did you mean 'Blur'?"},
        {"render_target T { internal_format = depth_component24; }" + fragment("a(target=T)", "1.0") + end, "depth"},
        {"render_target T { width = 0; }" + fragment("a(target=T)", "1.0") + end, "is 0x1080"},
        {"render_target T { width_ratio = 10; }" + fragment("a(target=T)", "1.0") + end, "is 19200x1080"},
        {"render_target T {}" + painting("1.0", "", "target=T"), "the last pass draws into a render target"},
        {"uniform_float u { default = 0.0000004; }" + painting("u"), "this default is 0.000000"},
    };
    for (const auto& [text, warning] : cases)
        EXPECT_THAT(findings(text), only(warning, "^")) << text;
    EXPECT_THAT(findings(painting("1.0 /* omw_GetNormals(uv) */")), IsEmpty());
}

TEST_F(Check, FindsTextsThatHaveNoEnglish) {
    const auto described = [&](const std::string& text) {
        return findings(painting("1.0", "description = \"" + text + "\";"));
    };
    data.write("L10n/pack/EN.yaml", "Bloom: Glow\r\n");
    data.write("L10n/pack/de.yaml", "Fog: Nebel\n");
    EXPECT_THAT(described("#{Pack:Bloom} #{sYes} #{OMWShaders:Gamma} #{"), IsEmpty());
    EXPECT_THAT(described("#{Pack:Bloom}, #{Pack:Fog}"), only(":5:59: warning: l10n/Pack/en.yaml has no key 'Fog'"));
    EXPECT_THAT(described("#{Pack:Blom}"), only("did you mean 'Bloom'?"));
    EXPECT_THAT(described("#{Other:Bloom}"), only("l10n/Other/en.yaml has no key"));
    data.write("L10n/pack/EN.yaml", "Bloom: a: b\n");
    EXPECT_THAT(described("#{Pack:Bloom}"), only("EN.yaml:1:9: warning: this is not valid YAML"));
}

std::string withMain(const std::string& shared, const std::string& body) {
    return "shared { " + shared +
           "\n}\nfragment main { omw_In vec2 omw_TexCoord;\nvoid main() { vec2 uv = omw_TexCoord;\n" + body +
           "\n} }\ntechnique { passes = main; }";
}

TEST_F(Check, AVariableThatIsReadBeforeItIsSetIsNamedAtItsDeclaration) {
    const std::string show = " omw_FragColor = vec4(sum);";
    EXPECT_THAT(findings(withMain("", "float sum; for (int i = 0; i < 4; ++i) sum += uv.x;" + show)),
                only("t.omwfx:5:7: warning: 'sum' can be read before it is set", "^"));
    const std::pair<std::string, std::string> cases[]{
        {"", "float a = max(uv.x, 0.5), sum, b = a; sum *= b;"},
        {"", "float sum; if (uv.x > 0.5) sum = 1.0;"},
        {"", "vec4 sum; sum.xyw = uv.xyy;"},
        {"float sum;", "sum += uv.x;"},
        {"\n#define half4 vec4\n", "half4 /* total */\r\n sum\t; sum += uv.x;"},
        {"void add(float x, out float sum) { sum += x; }", "float sum = 0.0; add(uv.x, sum);"},
        {"struct Pair { float a; float b; };\nfloat f() { Pair sum; sum.a = 1.0; return sum.b; }", "float sum = f();"},
        {"float f() { struct Own { float a; }; Own o; o.a = 1.0; return o.a; }", "float sum; sum += f();"},
        {"float f() { float r = 0.0; for (int sum; sum < 4; ++sum) r += 1.0; return r; }", "float sum = f();"},
    };
    for (const auto& [shared, body] : cases)
        EXPECT_THAT(findings(withMain(shared, body + show)), only("'sum' can be read before")) << shared << body;
    for (const char* body : {"omw_FragColor += uv.x;", "if (uv.x > 0.5) return; omw_FragColor = vec4(1.0);"})
        EXPECT_THAT(findings(withMain("", body)), only("omw_FragColor can be read before it is set")) << body;
}

TEST_F(Check, AVariableThatIsSetInTimeIsLetBe) {
    const std::pair<std::string, std::string> cases[]{
        {"", "float sum; if (uv.x > 0.5) sum = 1.0; else sum = uv.y;"},
        {"", "float sum; if (uv.x > 0.5) sum = uv.y; else discard;"},
        {"", "vec3 parts; parts.x = uv.x; parts.y = uv.y; float sum = parts.x + parts.y;"},
        {"", "float last, sum = 0.0; for (int i = 0; i < 4; ++i) { if (i > 0) sum += last; last = uv.x; }"},
        {"", "float list[64]; for (int i = 0; i < 64; ++i) list[i] = uv.x; float sum = list[int(uv.y)];"},
        {"", "float unused; unused += 1.0; float sum = uv.x;"},
        {"", "float sum;\n#if OMW_REVERSE_Z\nsum = 1.0;\n#else\nsum = uv.x;\n#endif\n"},
        {"float scale; float f() { return scale; }", "scale = uv.x; float sum = f();"},
        {"void get(out float x) { x = 1.0; }", "float sum; get(sum);"},
        {"struct Pair { float a, b; };", "Pair pair; pair.a = uv.x; float sum = pair.a;"},
    };
    for (const auto& [shared, body] : cases)
        EXPECT_THAT(findings(withMain(shared, body + " omw_FragColor.rgb = vec3(sum);")), IsEmpty()) << shared << body;
}

TEST_F(Check, ATextureThatOnlyOlderEnginesScrambleNamesTheirPlayers) {
    const std::array<std::uint32_t, 34> ati1{0x20534444, 124, 0x1007, 4, 4, 0, 0, 0, 0,  0, 0,
                                             0,          0,   0,      0, 0, 0, 0, 0, 32, 4, 0x31495441};
    data.write("a.dds", {reinterpret_cast<const char*>(ati1.data()), sizeof ati1});
    EXPECT_THAT(findings("sampler_2d S { source = \"a.dds\"; }" + painting("omw_Texture2D(S, uv)")),
                only("'a.dds' is ATI1 or ATI2", "hits players of OpenMW 0.49 or 0.50"));
}

TEST_F(Check, APassThatHangsTheCompilerFailsAloneAndFilesAreReportedInOrder) {
    // Each function calls the one before it twice, so inlining the last takes for ever.
    std::string doubling = "shared { float f0(float x) { return sin(x); }";
    for (int i = 1; i <= 40; ++i) {
        const std::string inner = "f" + std::to_string(i - 1);
        doubling.append("float f").append(std::to_string(i)).append("(float x) { return ");
        doubling.append(inner).append("(").append(inner).append("(x)); }");
    }
    data.write("a/slow.omwfx", doubling + " }\n" + painting("f40(uv.x)", "glsl_version = 330;"));
    data.write("b/Shaders/good.OMWFX", painting("1.0"));
    data.write("b/Shaders/._good.omwfx", "not a technique");
    options = {.inputs = {data.path(), data.path() / "b"}, .timeout = 3};
    std::vector<std::string> reports;
    check(options, [&](const std::filesystem::path& file, const std::vector<CheckFinding>& found) {
        reports.push_back(file.filename().string() + (found.empty() ? "" : describe(found[0])));
    });
    EXPECT_THAT(reports, ElementsAre(HasSubstr("slow.omwfx:2:10: error: compiling this pass"), "good.OMWFX"));
}

TEST_F(Check, NothingToCheckIsNotASuccess) {
    for (const std::filesystem::path& input : {data.path(), data.path() / "absent.omwfx"})
        EXPECT_THROW(check({.inputs = {input}}, {}), std::runtime_error);
}

TEST(Annotation, IsOneLineWithItsPathFromTheWorkspace) {
    const CheckFinding finding{{"/repo/shaders/a,b:c.omwfx", 3, 7, "100% wrong"}, true, "every player"};
    EXPECT_EQ(githubAnnotation(finding, "/repo"),
              "::error file=shaders/a%2Cb%3Ac.omwfx,line=3,col=7::100%25 wrong%0AThis hits every player.");
}

} // namespace
} // namespace harness
