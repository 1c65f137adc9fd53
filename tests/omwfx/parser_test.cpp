#include "omwfx/limits.hpp"
#include "omwfx/parser.hpp"
#include "tests/omwfx/samples.hpp"

#include <gmock/gmock.h>

namespace omwfx {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string rest = "\nfragment a { }\ntechnique { passes = a; }";

/// The first line of the error, or "accepted".
std::string verdict(const std::string& text, Engine engine = Engine::V051) try {
    parse({"t", text}, engine);
    return "accepted";
} catch (const SourceError& error) {
    return std::string(error.what(), std::string_view(error.what()).find('\n'));
}

double defaultOf(const std::string& number, Engine engine) {
    return parse({"t", "uniform_float u { default = " + number + "; }" + rest}, engine).uniforms[0].value[0];
}

TEST(Parser, ReadsEveryKey) {
    const Technique technique = parse({"t", std::string(everyKey)});
    const Uniform& mode = technique.uniforms.at(1);
    EXPECT_THAT(mode.value, ElementsAre(-2));
    EXPECT_EQ(mode.max, Value{7});
    EXPECT_EQ(mode.description.value, "Two\nlines");
    EXPECT_EQ(mode.choices.at(1).label.value, "High");
    EXPECT_FALSE(technique.uniforms.at(3).isStatic);
    EXPECT_THAT(technique.uniforms.at(4).value, ElementsAre(1, 0.5, -2));
    EXPECT_EQ(technique.samplers.at(2).dimensions, 3);
    EXPECT_THAT(technique.targets.at("History").size(101, 50), ElementsAre(50, 50));
    EXPECT_EQ(technique.shared->value, " /* } */ float twice(float x) { return 2.0 * x; } // {\n");
    EXPECT_EQ(technique.passOrder.size(), 3);
    EXPECT_EQ(technique.flags, Hidden | DisableUnderwater);
    EXPECT_TRUE(technique.hdr && technique.passNormals && technique.passLights && technique.dynamic);

    const Pass& keep = technique.passes.at("keep");
    EXPECT_EQ(keep.target.value, "History");
    EXPECT_TRUE(keep.blend);
}

TEST(Parser, AcceptsTheOdditiesThatTheEngineAccepts) {
    for (const std::string text : {
             "fragment b() {}",
             "fragment b(rt1=X; rt2=Y) { }",
             "render_target T(rt1=X) {}",
             "fragment unlisted(target=Nowhere) { not glsl }",
             "vertex unlisted { }",
             "compute c { } compute c { }",
             "uniform_int u { default = 1; default = 2; size = -4; min = 9; max = 0; }",
             "uniform_float u { default = 1.0f; step = 1e3; } render_target u {}",
             "\r\n\t\v\f \r",
         })
        EXPECT_EQ(verdict(text + rest), "accepted") << text;
}

TEST(Parser, RejectsWhatTheEngineRejectsAndSaysWhereAndWhy) {
    const std::pair<std::string, std::string> cases[]{
        {"\xEF\xBB\xBF", "t:1:1: error: OpenMW rejects a byte order mark"},
        {"\xFF\xFE", "UTF-16"},
        {"\n  // why", "t:2:3: error: comments are allowed only inside"},
        {"#include \"x\"", "there is no #include"},
        {"render_target T { mipmap = true; }", "t:1:19: error: unknown key 'mipmap'; did you mean 'mipmaps'?"},
        {"render_target T { wrap_s = clamp; }", "unknown wrap mode 'clamp'; use clamp_to_edge"},
        {"render_target T { wrap_r = repeat; }", "unknown key 'wrap_r'"},
        {"render_target T { width = 1.0; }", "expected an integer"},
        {"render_target T {\nwidth = 1\n}", "t:2:10: error: expected ';'"},
        {"render_target T {} render_target T {}", "already a render target"},
        {"Fragment b { }", "did you mean 'fragment'?"},
        {"fragment shared { }", "the reserved word 'shared'"},
        {"fragment _b { }", "must start with a letter"},
        {"fragment b { {}}", "t:1:16: error: OpenMW needs a space"},
        {"fragment b { x;}", "OpenMW needs a space"},
        {"fragment b { {", "t:1:12: error: this '{' is never closed"},
        {"fragment b(rt1=X,) { }", "expected a key"},
        {"fragment b(rt1=X rt2=Y) { }", "t:1:18: error: expected ',' or ')'"},
        {"fragment b(rt4=X) { }", "unknown key 'rt4'"},
        {"fragment a { }", "already a fragment block"},
        {"compute a { }", "cannot be both"},
        {"shared { } shared { }", "only one shared block"},
        {"technique { passes = a; }", "only one technique block"},
        {"technique { }", "no passes"},
        {"technique { passes = a,; }", "expected a name"},
        {"sampler_1d S { source = \"x\"; min_filter = linear; }", "unknown key 'min_filter'"},
        {"sampler_2d S { }", "needs a file"},
        {"sampler_2d u { source = \"\"; } uniform_int u {}", "already a uniform or sampler"},
        {"uniform_bool u { size = 2; }", "no arrays of bool"},
        {"uniform_bool u { default = 1; }", "expected 'true' or 'false'"},
        {"uniform_vec3 u { default = vec3(1.0); }", "takes all 3 numbers"},
        {"uniform_int u { default = 2147483648; }", "too large for an integer"},
        {"uniform_int u { default = 0x10; }", "expected an integer"},
        {"uniform_float u { default = 1e39; }", "too large for a float"},
        {"uniform_float u { default = +1; }", "unexpected '+'"},
        {"uniform_float u { default = - 1; }", "expected digits"},
        {"uniform_int u { widget_type = choice(\"A\": 1); }", "expected '='"},
        {"uniform_int u { header = \"é\" é; }", "t:1:30:"},
        {"uniform_int u { header = \"open; }", "t:1:26: error: this string is never closed"},
    };
    for (const auto& [text, expected] : cases)
        EXPECT_THAT(verdict(text + rest), HasSubstr(expected)) << text;

    EXPECT_THAT(verdict(""), HasSubstr("t:1:1: error: the file has no technique block"));
    EXPECT_THAT(verdict("fragment blur { } technique { passes = blurr; }"), HasSubstr("did you mean 'blur'?"));
    EXPECT_THAT(verdict("vertex a { } technique { passes = a; }"), HasSubstr("has no fragment block"));
    EXPECT_THAT(verdict("fragment a(target=T) { } technique { passes = a; }"), HasSubstr("no render_target named"));
    EXPECT_THAT(verdict("fragment a {\r// note\r}\rtechnique { passes = a; }"), HasSubstr("CR alone"));
}

TEST(Parser, OnlyAPointMakesAFloatIn049) {
    EXPECT_EQ(defaultOf("1e-3", Engine::V049), 0);
    EXPECT_EQ(defaultOf("1e-3", Engine::V050), 0.001F);
    EXPECT_EQ(defaultOf("1.e-3", Engine::V049), 0.001F);
    EXPECT_EQ(defaultOf("0x10", Engine::V049), 16);
    EXPECT_EQ(defaultOf("2F", Engine::V050), 2);
    EXPECT_THROW(defaultOf("1.0f", Engine::V049), SourceError);
}

TEST(Parser, RefusesInputPastItsLimits) {
    std::string blocks;
    std::string passes = "fragment a { } technique { passes = a";
    for (std::size_t i = 0; i < limits::blocks; ++i) {
        blocks += "compute c {}";
        passes += ", a";
    }
    EXPECT_THAT(verdict(blocks + rest), HasSubstr("limited to 2048 blocks"));
    EXPECT_THAT(verdict(passes + "; }"), HasSubstr("limited to 256 passes"));
    EXPECT_THAT(verdict("uniform_int u { size = 2000000000; }"), HasSubstr("limited to 16384 elements"));
    EXPECT_THAT(verdict(std::string(limits::textBytes, ' ') + rest), HasSubstr("limited to 4 MiB"));
}

TEST(Diagnostic, ShowsTheLineWithACaretAndNoControlCharacters) {
    const Source source{"a.omwfx", "first\n\té \x1B[31m here\nlast"};
    EXPECT_EQ(describe(source.diagnose(source.text.find("here"), "why"), "warning"),
              "a.omwfx:2:10: warning: why\n    2 | \té ?[31m here\n      | \t        ^");
}

TEST(Diagnostic, CutsALongLineBetweenCharacters) {
    std::string accents;
    for (int i = 0; i < 500; ++i)
        accents += "é";
    const std::string shown = accents.substr(0, 118);
    EXPECT_THAT((Source{"a", accents + "_x" + accents}.diagnose(1001, "").excerpt),
                HasSubstr("| " + shown + "_x" + shown + "\n"));
}

} // namespace
} // namespace omwfx
