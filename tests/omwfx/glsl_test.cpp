#include "omwfx/driver_log.hpp"
#include "omwfx/parser.hpp"
#include "tests/omwfx/samples.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace omwfx {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string fragmentFor(const Variant& variant) {
    return generateGlsl(parse({"t", std::string(everyKey)}), variant).at(1).fragment.text;
}

TEST(Glsl, SettingsAreConstantsOfSixDecimalsUnlessTheyMustBeUniforms) {
    const std::string closed = fragmentFor({});
    for (const char* line : {"const float uGain = 0.123457;", "const int uMode = -2;", "uniform bool uOn;",
                             "const vec3 uTint = vec3(1.000000, 0.500000, -2.000000);", "uniform vec2 uPoints[3];",
                             "uniform sampler3D Volume;", "uniform sampler2D History;"})
        EXPECT_THAT(closed, HasSubstr(line));
    EXPECT_THAT(fragmentFor({.liveSettings = true}), HasSubstr("uniform float uGain;"));
}

TEST(Glsl, TheVersionIsTheNewerOfTheTechniquesAndTheDrivers) {
    EXPECT_THAT(fragmentFor({}), StartsWith("#version 330 compatibility\n"));
    EXPECT_THAT(fragmentFor({.uniformBlock = false}), StartsWith("#version 150 compatibility\n"));
}

TEST(Glsl, EachEngineHasItsOwnInterface) {
    EXPECT_THAT(fragmentFor({.engine = Engine::V049}), HasSubstr("OMW_API_VERSION 2\n"));
    EXPECT_THAT(fragmentFor({.engine = Engine::V050}), HasSubstr("OMW_API_VERSION 3\n"));
    EXPECT_THAT(fragmentFor({.engine = Engine::V050}), Not(HasSubstr("sunVec")));
    EXPECT_THAT(fragmentFor({.engine = Engine::V051}), HasSubstr("sunVec"));
    EXPECT_EQ(fragmentFor({.engine = Engine::V052}), fragmentFor({.engine = Engine::V051}));
}

TEST(Glsl, AListedComputePassIsAnError) {
    EXPECT_THROW(generateGlsl(parse({"t", "compute c { } technique { passes = c; }"}), {}), SourceError);
}

class DriverLog : public testing::Test {
protected:
    /// The place of each error in `log`, where # stands for the generated line that holds `marker`.
    std::vector<std::pair<int, int>> places(std::string log, std::string_view marker) const {
        const std::string_view before = std::string_view(shader.text).substr(0, shader.text.find(marker));
        for (std::size_t at = 0; (at = log.find('#')) != log.npos;)
            log.replace(at, 1, std::to_string(std::count(before.begin(), before.end(), '\n') + 1));
        std::vector<std::pair<int, int>> found;
        for (const Diagnostic& each : locateDriverErrors(technique, technique.passes.at("a"), shader, log))
            found.emplace_back(each.line, each.column);
        return found;
    }

    const Technique technique = parse({"t", "uniform_int main {}\n"
                                            "fragment a { float one;\n"
                                            "    float   two = /* 2 */ three;\n"
                                            "}\n"
                                            "shared {\n"
                                            "  float four;\n"
                                            "}\n"
                                            "technique { passes = a; }"});
    const Shader shader = generateGlsl(technique, {}).at(0).fragment;
};

TEST_F(DriverLog, LinesAndColumnsAreTheAuthorsWhateverTheDriver) {
    using Places = std::vector<std::pair<int, int>>;
    EXPECT_EQ(places("0:#(14): error: type mismatch", "float   two"), (Places{{3, 27}}));
    EXPECT_EQ(places("0:#(99): error: `two' redeclared\n0:#(1): error: again", "float   two"), (Places{{3, 13}}));
    EXPECT_EQ(places("0:#(8): error: odd", "float one"), (Places{{2, 20}}));
    EXPECT_EQ(places("0(#) : error C1008: undefined variable \"three\"", "float   two"), (Places{{3, 27}}));
    EXPECT_EQ(places("WARNING: 0:1: unused\nERROR: 0:#: 'four' : redefinition", "float four"), (Places{{6, 9}}));
    EXPECT_EQ(places("0:#(1): error: reserved", "const int main"), (Places{{1, 13}}));
    EXPECT_EQ(places("error: unresolved reference to function `four'", ""), (Places{{6, 9}}));
    EXPECT_EQ(places("out of registers", ""), (Places{{2, 10}}));
}

} // namespace
} // namespace omwfx
