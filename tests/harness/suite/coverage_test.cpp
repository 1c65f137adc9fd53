#include "harness/suite/suite.hpp"
#include "tests/harness/suite/project.hpp"

#include <fmt/core.h>

namespace harness {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Coverage : public testing::Test, protected Project {
protected:
    /// With time enough that a slow build finds the same cases.
    [[nodiscard]] Ran init() const { return run("init . --seconds 1000"); }
    [[nodiscard]] std::string suiteText() const { return read("reference-images/suite.toml"); }
    [[nodiscard]] std::vector<Case> cases() const { return loadSuite(path() / "reference-images").cases; }

    /// The technique 'fx'.
    void fx(const std::string& glsl, const std::string& settings = "", const std::string& keys = "") const {
        technique("fx", glsl, keys);
        write("shaders/fx.omwfx", settings + "\n" + read("shaders/fx.omwfx"));
    }

    /// Runs the suite with one piece of the technique's text replaced.
    [[nodiscard]] Ran testWith(const std::string& name, const std::string& from, const std::string& to) const {
        std::string text = read("shaders/" + name + ".omwfx");
        write("mutant/shaders/" + name + ".omwfx", text.replace(text.find(from), from.size(), to));
        return run("test --data mutant");
    }
};

const std::string indoorsOnly = "flags = disable_exteriors;";

struct Trigger {
    std::string name;
    std::string condition;
    std::string settings;
};

void PrintTo(const Trigger& trigger, std::ostream* stream) {
    *stream << trigger.name;
}

class CoverageOf : public Coverage, public testing::WithParamInterface<Trigger> {};

TEST_P(CoverageOf, ATechniqueThatActsOnlyThereHasCasesThatAllShowIt) {
    fx(fmt::format("if ({}) colour.r += 0.2;", GetParam().condition), GetParam().settings);
    ASSERT_THAT(init(), exits(0));
    EXPECT_LE(cases().size(), 2) << suiteText();
    ASSERT_THAT(run("update"), exits(0));
    EXPECT_THAT(testWith("fx", "+= 0.2", "+= 0.0"), exits(1, "\n0 passed"));
}

INSTANTIATE_TEST_SUITE_P(
    , CoverageOf,
    testing::Values(Trigger{"Blight", "omw.weatherID == 7"}, Trigger{"RainSettingIn", "omw.nextWeatherID == 4"},
                    Trigger{"Gale", "omw.windSpeed > 7.0"},
                    Trigger{"OneHour", "omw.gameHour > 2.0 && omw.gameHour < 3.0"},
                    Trigger{"SnowAtNight", "omw.weatherID == 8 && omw.gameHour > 22.0"},
                    Trigger{"SunInView", "!omw.isInterior && dot(omw.sunPos.xyz, omw.eyeVec.xyz) > 0.9"},
                    Trigger{"WaterIndoors", "omw.isInterior && omw.isWaterEnabled"},
                    Trigger{"Diving", "omw.isUnderwater"},
                    Trigger{"DivingIndoors", "omw.isInterior && omw.isUnderwater"},
                    Trigger{"AfterTenMinutes", "omw.simulationTime > 600.0"},
                    Trigger{"Moving", "distance(omw.prevViewMatrix[3], omw.viewMatrix[3]) > 1.0"},
                    Trigger{"OddWidth", "mod(omw.resolution.x, 2.0) > 0.5"},
                    Trigger{"ASettingInRain", "uOn && omw.weatherID == 4", "uniform_bool uOn { default = false; }"},
                    Trigger{"TwoSettingsAtOnce", "uCount > 0 && uPlaces[0].y > 0.0",
                            "uniform_int uCount { default = 0; static = false; } uniform_vec2 uPlaces { size = 4; }"}),
    testing::PrintToStringParamName());

TEST_F(Coverage, ALengthThatIsZeroByDefaultIsTriedAtTheWorldsScale) {
    fx("if (omw_GetLinearDepth(omw_TexCoord) < uReach) colour.r += 0.2;", "uniform_float uReach { default = 0.0; }");
    ASSERT_THAT(init(), exits(0, "3 cases: indoors, outdoors, gradient"));
    ASSERT_THAT(run("update"), exits(0));
    EXPECT_THAT(testWith("fx", "+= 0.2", "+= 0.0"), exits(1, "\n0 passed"));
}

TEST_F(Coverage, EachBranchAndSettingOfATechniqueThatActsEverywhereIsExercised) {
    fx(R"(colour.b += 0.1;
          if (omw.weatherID == 4 || omw.weatherID == 5) colour.r += 0.11 * uWet;
          if (omw.weatherID == 8) colour.g += 0.12;
          if (uMode == 1) colour.r += 0.13;
          if (uMode == 2) colour.g += 0.14 + 0.15 * uDeep;
          colour.rgb += uTint * 0.16;
          if (uLeft && omw_TexCoord.x < 0.5) colour.b += 0.17;)",
       R"(uniform_float uWet { default = 1.0; min = 0.0; max = 3.0; }
          uniform_int uMode { default = 0; min = 0; max = 2; }
          uniform_float uDeep { default = 0.0; min = 0.0; max = 1.0; }
          uniform_vec3 uTint { default = vec3(0.0, 0.0, 0.0); }
          uniform_bool uLeft { default = false; }
          uniform_float uUnused { default = 1.0; })");
    const Ran ran = init();
    ASSERT_THAT(
        ran, exits(0, "indoors, outdoors, rain, snow, thunderstorm, 5 settings.*not reached: uUnused, which made no"));
    EXPECT_LE(cases().size(), 9) << suiteText();
    ASSERT_THAT(run("update"), exits(0));
    for (const char* term : {"0.11", "0.12", "0.13", "0.14", "0.15", "0.16", "0.17"})
        EXPECT_THAT(testWith("fx", term, "0.0"), exits(1, "FAIL")) << term;
    EXPECT_THAT(testWith("fx", " || omw.weatherID == 5", ""), exits(1, "FAIL +fx-thunderstorm"));
    EXPECT_THAT(testWith("fx", "* uWet", ""), exits(1, "FAIL +fx-uWet"));
}

TEST_F(Coverage, WhatShowsNothingGetsNoCaseAndIsNamed) {
    fx("if (uOn) colour.r += 0.2; if (uBlank) colour = vec4(0.0);",
       "uniform_bool uOn { default = true; } uniform_bool uBlank { default = false; }", indoorsOnly);
    technique("Idle", "");
    const Ran ran = init();
    EXPECT_THAT(ran, exits(0, "not reached: uOn, uBlank, which only turned it off"));
    EXPECT_THAT(ran, exits(0, "idle +Idle +no case[^\n]*\n +not reached: it made no noticeable difference"));
    EXPECT_THAT(run("test --list"), exits(0, "^fx-indoors\n$"));
    EXPECT_THAT(shell("harness update && harness test"), exits(0, "1 passed.*\nNo case runs Idle\\. "));
    std::filesystem::remove(path() / "shaders/Idle.omwfx");
    EXPECT_THAT(run("test").output, Not(HasSubstr("No case runs")));
}

TEST_F(Coverage, WhatActsOnlyOnBrightWaterIsFound) {
    fx(R"(if (omw.isWaterEnabled && omw_GetWorldPosFromUV(omw_TexCoord).z < omw.waterHeight && colour.r > 0.6)
              colour.rgb *= 0.5;)",
       "", "flags = disable_interiors, disable_underwater;");
    EXPECT_THAT(init(), exits(0, "case[^\n]*bright-water"));
}

TEST_F(Coverage, ASettingThatComesToLifeIsNoticedAndThenGetsItsOwnCase) {
    const std::string setting = "uniform_float uLater { default = 0.0; min = 0.0; max = 0.5; }";
    fx("colour.r += 0.1; if (false) colour.g += uLater;", setting, indoorsOnly);
    ASSERT_THAT(shell("harness init . --seconds 1000 && harness update"), exits(0, "not reached: uLater"));
    EXPECT_THAT(init(), exits(0, "not reached: uLater.*no case to add"));
    fx("colour.r += 0.1; colour.g += uLater;", setting, indoorsOnly);
    EXPECT_THAT(run("test"), exits(1, "FAIL +fx-unreached.* 1 failed"));
    EXPECT_THAT(init(), exits(0, "Added 1 case"));
}

TEST_F(Coverage, ASettingThatShowsOnlyInARareSightHasItsDefaultTriedThereToo) {
    fx("colour.r += 0.1; if (uHands && omw_GetLinearDepth(omw_TexCoord) < 48.0) colour.g += 0.2;",
       "uniform_bool uHands { default = true; }", indoorsOnly);
    ASSERT_THAT(shell("harness init . --seconds 1000 && harness update"), exits(0));
    EXPECT_THAT(testWith("fx", "0.2", "0.4"), exits(1, "FAIL +fx-hands")) << suiteText();
}

TEST_F(Coverage, NanIsFoundInALargeEightBitTargetWhenThereIsTime) {
    write("shaders/fx.omwfx", R"(render_target Large { width = 1024; height = 1024; }
        fragment fill(target=Large) { void main() { omw_FragColor = vec4(normalize(omw.sunColor.rgb), 1.0); } }
        fragment show(rt1=Large) { void main() { omw_FragColor = omw_Texture2D(Large, vec2(0.5)); } }
        technique { passes = fill, show; flags = disable_exteriors; })");
    EXPECT_THAT(init(), exits(0, "fx-black-sun fails"));
    EXPECT_THAT(run("init . --seconds 0.01"), exits(0, "time ran out for: [^\n]*NaN in 8-bit targets"));
}

TEST_F(Coverage, RunAgainItAddsOnlyWhatIsNew) {
    const std::string old = "uniform_float uOld { default = 0.1; min = 0.0; max = 0.5; }";
    fx("colour.r += uOld;", old, indoorsOnly);
    technique("broken", "colour = nonsense;");
    ASSERT_THAT(shell("harness init . --seconds 1000 && harness update"), exits(0));
    const auto before = references();
    EXPECT_THAT(init(), exits(0, "no case to add"));
    EXPECT_EQ(references(), before);

    const std::string first = suiteText();
    fx("colour.r += uOld; colour.g += uNew;", old + "uniform_float uNew { default = 0.0; }", indoorsOnly);
    technique("cool", "colour.b += 0.1;", indoorsOnly);
    EXPECT_THAT(init(), exits(0, "Added 2 cases"));
    EXPECT_THAT(suiteText(), StartsWith(first));
    EXPECT_THAT(run("test --list"), exits(0, "^fx-indoors\nfx-uOld\ncool-indoors\nfx-uNew\n$"));
    EXPECT_THAT(run("update"), exits(0, "new +fx-uNew +its first reference\n.*2 references written, 2 kept"));
}

TEST_F(Coverage, ACaseThatSetsALostSettingIsNamed) {
    fx("colour.r += uNew;", "uniform_float uNew { default = 0.1; }", indoorsOnly);
    suite({"fx"}, "uniform.fx.uOld = 0.3\nuniform.fx.uNew = 0.3\n");
    EXPECT_THAT(init(), exits(0, "\\)\n    the case fx sets uOld, which is no longer a setting[^\n]*\n\n"));
}

TEST_F(Coverage, CasesAddedToAnAuthorsOwnSuiteFitItsDefaultsAndLineEnds) {
    technique("warm", "colour.r += 0.1;");
    fx("if (omw.weatherID == 0) colour.g += 0.2;", "", "flags = disable_interiors;");
    ASSERT_THAT(shell("mkdir -p extra/shaders && mv shaders/fx.omwfx extra/shaders"), exits(0));
    const std::string own = "data = ['..']\r\nchain = ['warm']\r\nsize = '64x48'\r\nframes = 1\r\nweather = 'rain'\r\n"
                            "[[case]]\r\nname = 'fx-clear'\r\nscene = 'hall' # mine";
    write("reference-images/suite.toml", own);
    ASSERT_THAT(init(), exits(0, "Added 1 case"));
    EXPECT_THAT(suiteText(), StartsWith(own + "\r\n\r\n[[case]]\r\nname = \"fx-clear-2\"\r\n"));
    ASSERT_THAT(run("update"), exits(0));
    EXPECT_THAT(shell("sed -i s/0.2/0.0/ extra/shaders/fx.omwfx && harness test"), exits(1, "1 passed, 1 failed"));
}

TEST_F(Coverage, ASuiteThatNewCasesWouldBreakIsLeftAsItWas) {
    technique("warm", "colour.r += 0.1;", indoorsOnly);
    const std::string own = "case = [{name = 'bare', scene = 'hall'}]\n";
    write("reference-images/suite.toml", own);
    EXPECT_THAT(init(), exits(2, "none was added"));
    EXPECT_EQ(suiteText(), own);
}

TEST_F(Coverage, NanAtTheGamesExtremesBecomesACommentThatFailsWhenUncommented) {
    fx("colour.rgb += 0.1 * normalize(omw.sunColor.rgb);");
    technique("root", "colour.r += sqrt(uGain - 0.05);", indoorsOnly);
    write("shaders/root.omwfx",
          "uniform_float uGain { default = 0.1; min = 0.0; max = 0.5; static = false; }" + read("shaders/root.omwfx"));
    technique("grey", "colour.rgb = normalize(colour.rgb);", indoorsOnly);
    const Ran ran = init();
    EXPECT_THAT(ran, exits(0, "fx-black-sun fails: in a cell whose sunlight is black, NaN"));
    EXPECT_THAT(ran, exits(0, "root-at-minimum fails: at the bottom of a slider[^\n]*\n[^\n]*uGain = 0\n"));
    EXPECT_THAT(ran, exits(0, "grey-black-pixels fails"));
    ASSERT_THAT(run("update"), exits(0));
    ASSERT_THAT(shell("sed -i -E '/^# Fails today/,/^$/ { /Fails today/d; s/^# // }' reference-images/suite.toml"),
                exits(0));
    EXPECT_THAT(run("update"), exits(1, "NaN.*3 cases refused"));
}

TEST_F(Coverage, DifferencesBetweenEnginesArePointedOut) {
    technique("old", "colour.r += OMW_API_VERSION < 3 ? 0.1 : 0.2;", indoorsOnly);
    technique("lit", "colour.r += 0.1 + 0.1 * omw.sunVis;", indoorsOnly);
    technique("new", "colour.r += 0.1 + 0.0 * omw.sunVec.x;", indoorsOnly);
    technique("same", "colour.r += 0.1;", indoorsOnly);
    const Ran ran = init();
    EXPECT_THAT(ran, exits(0, " old [^\n]*\n +draws differently in OpenMW 0.49 \\(indoors\\)\n[^ ]"));
    EXPECT_THAT(ran, exits(0, " lit [^\n]*\n +draws differently in OpenMW 0.52 "));
    EXPECT_THAT(ran, exits(0, " new [^\n]*\n +fails in OpenMW 0.49: [^\n]*sunVec"));
    EXPECT_THAT(ran, exits(0, " same [^\n]*\n[^ ]"));
    ASSERT_THAT(run("update"), exits(0));
    EXPECT_THAT(testWith("old", "? 0.1", "? 0.3"), exits(1, "FAIL +old-indoors-in-0.49.* 1 failed"));
}

TEST_F(Coverage, ATechniqueThatCompilesOnlyWithConstantsIsSearchedThatWay) {
    fx("float taps[uCount]; colour.r += 0.1 * float(uCount);", "uniform_int uCount { default = 1; min = 1; max = 2; }",
       indoorsOnly);
    EXPECT_THAT(init(), exits(0, "indoors, 1 setting.*fails while F2 is open"));
    EXPECT_THAT(run("update"), exits(0));
}

TEST_F(Coverage, WhenTimeRunsOutItSaysSoAndTheNextRunGoesOn) {
    fx("colour.r += uGain;", "uniform_float uGain { default = 0.1; }", indoorsOnly);
    EXPECT_THAT(run("init . --seconds 0.01"), exits(0, "not reached: uGain.*time ran out.*with 1 case"));
    EXPECT_THAT(init(), exits(0, "Added 1 case"));
}

TEST_F(Coverage, TheGeneratedSuiteAloneTellsAFogsFaultsFromHarmlessEdits) {
    write("shaders/fog.omwfx", readFile(MIRRORWIND_SOURCE_DIR "/tests/harness/suite/fog.omwfx", 1U << 20U));
    ASSERT_THAT(shell("harness init . --seconds 1000 && harness update"), exits(0));
    const std::string dithering = "c += dither;";
    EXPECT_THAT(testWith("fog", dithering, ""), exits(1, "FAIL [^\n]* banding"));
    EXPECT_THAT(testWith("fog", "c = mix(c,", "f = floor(f * 64.0) / 64.0; c = mix(c,"), exits(1, "FAIL"));
    EXPECT_THAT(testWith("fog", "c = mix(c,", "f = floor(f * 64.0 + 0.5) / 64.0; c = mix(c,"), exits(1, "FAIL"));
    for (const char* flicker :
         {"c *= 1.0 + 0.05 * sin(omw.simulationTime * 20.0);", "c += 0.01 * sin(omw.simulationTime * 62.831853);",
          "c += 0.02 * mod(float(omw.frameNumber), 2.0);", "c += 0.02 * mod(float(omw.frameNumber + 1), 2.0);",
          "if (uTint) c = vec3(0.0);", "if (uDensity > 0.005) c = vec3(0.0);"})
        EXPECT_THAT(testWith("fog", dithering, flicker + dithering), exits(1, "FAIL")) << flicker;

    for (const char* noise :
         {"fract(sin(dot(gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.5453)", "noise(gl_FragCoord.yx + 17.0)",
          "noise(gl_FragCoord.xy + 5.588238 * float(omw.frameNumber))"})
        EXPECT_THAT(testWith("fog", "noise(gl_FragCoord.xy)", noise), exits(0, " 0 failed")) << noise;
    EXPECT_THAT(testWith("fog", "exp(-uDensity", "exp2(-1.442695 * uDensity"), exits(0, " 0 failed"));
}

} // namespace
} // namespace harness
