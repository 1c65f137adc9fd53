#include "harness/image/png.hpp"
#include "tests/harness/suite/project.hpp"

#include <cstring>

namespace harness {
namespace {

using testing::ElementsAre;

/// `store` writes each pixel's place, from the bottom left, to a float target of half the size.
constexpr const char* twoPasses = R"(
uniform_float uLevel { default = 0.0; static = false; }
uniform_float uFixed { default = 0.0; }
uniform_float uList { size = 3; }
render_target Places { width_ratio = 0.5; height_ratio = 0.5; internal_format = rg32f; }
fragment store(target = Places) { void main() { omw_FragColor = vec4(gl_FragCoord.xy * vec2(-1.0, 1000.0), 0.0, 1.0); } }
fragment first { void main() { if (gl_FragCoord.x > 7.0) discard; omw_FragColor = vec4(1.5, 0.25, gl_FragCoord.y / 8.0, 1.0); } }
fragment last { void main() { omw_FragColor = vec4(uLevel + uFixed, uList[0], uList[2] + gl_FragCoord.y - 3.5, 1.0); } }
technique { passes = store, first, last; }
)";

class Inside : public testing::Test, public Project {
protected:
    Inside() { write("shaders/a.omwfx", twoPasses); }

    Ran render(const std::string& options) const {
        return run("render --scene contrast --size 8x4 --frames 3 --data . --chain a " + options);
    }

    /// The top left pixel of each frame.
    std::vector<Rgb> film(const std::string& options) const {
        EXPECT_THAT(render("--film 3 --out film.png " + options), exits(0));
        const Image image = readPng(path() / "film.png");
        std::vector<Rgb> corners;
        for (int y = 0; y < image.height; y += 4)
            corners.push_back({image.at(0, y)[0], image.at(0, y)[1], image.at(0, y)[2]});
        return corners;
    }
};

TEST_F(Inside, SettingsChangeByFrameAndArraysAreGivenInPart) {
    EXPECT_THAT(film("--from-frame 2:a:uLevel=0.4 --from-frame 1:a:uLevel=0.2 --uniform 'a:uList=[1]'"),
                ElementsAre(Rgb{0, 255, 0}, Rgb{51, 255, 0}, Rgb{102, 255, 0}));
    EXPECT_THAT(film("--uniform 'a:uList=[1,0,0.2]' --from-frame '1:a:uList=[0.4]'"),
                ElementsAre(Rgb{0, 255, 51}, Rgb{0, 102, 51}, Rgb{0, 102, 51}));
    EXPECT_THAT(render("--out x.png --uniform 'a:uList=[1,2,3,4]'"), exits(2, "a list of up to 3"));
}

TEST_F(Inside, AConstantChangesByFrameOnlyWhileTheMenuIsOpen) {
    EXPECT_THAT(render("--out x.png --from-frame 1:a:uFixed=1"), exits(2, "static = false"));
    EXPECT_EQ(film("--from-frame 1:a:uFixed=1 --live-settings true").at(1)[0], 255);
}

TEST_F(Inside, APixelIsPrintedAfterEachPass) {
    for (const std::string more : {"", "--glsl 120", "--frames 1", "--nan-in-picture true"})
        EXPECT_THAT(render("--pixel 2,0 --pixel 7,3 " + more),
                    exits(0, "^a:store -> Places at 1,0 of 4x2: -1.5 1500\n"
                             "a:first -> the picture at 2,0 of 8x4: 1.5 0.25 0.4375, stored as levels 255 64 112 255\n"
                             "a:last -> the picture at 2,0 of 8x4: 0 0 0, stored as levels 0 0 0\n\n"
                             ".*a:first [^\n]*: not written.*: 0 0 -3, stored as levels 0 0 0\n$"))
            << more;
    EXPECT_THAT(render("--pixel 8,0"), exits(2, "from 0 to 7"));
}

TEST_F(Inside, APassOrATargetIsSavedWithItsFloats) {
    ASSERT_THAT(render("--save first=first.png --save a:Places=places.exr"), exits(0));
    const Image first = readPng(path() / "first.png");
    EXPECT_THAT(std::vector(first.at(0, 0), first.at(1, 0)), ElementsAre(255, 64, 112));

    // The file ends with its bottom row: green, then red.
    const std::string exr = read("places.exr");
    std::array<float, 8> row{};
    std::memcpy(row.data(), exr.data() + exr.size() - sizeof row, sizeof row);
    EXPECT_TRUE(exr.starts_with("v/1\x01"));
    EXPECT_THAT(row, ElementsAre(500, 500, 500, 500, -0.5, -1.5, -2.5, -3.5));
}

TEST_F(Inside, WhatCannotBeSavedIsRefusedBeforeAnythingIsWritten) {
    write("shaders/b.omwfx", twoPasses);
    EXPECT_THAT(render("--out x.png --save Plaecs=y.png"), exits(2, "a:store -> Places"));
    EXPECT_THAT(render("--out x.png --chain a,b --save last=y.png"), exits(2, "as in a:last"));
    EXPECT_THAT(render("--out x.png --save last=./x.png"), exits(2, "twice"));
    EXPECT_THAT(render("--save last=y.jpg"), exits(2, "with .exr"));
    EXPECT_THAT(render(""), exits(2, "--out"));
    EXPECT_FALSE(exists(path() / "x.png"));
}

TEST_F(Inside, TheOmwBlockIsPrintedAsTheLastFrameHadIt) {
    EXPECT_THAT(render("--print-omw --hour 22.5 --omw windSpeed=0.1"),
                exits(0, "sunVec.*resolution = .8, 4.\n.*gameHour = 22.5\n.*frameNumber = 2\nomw.windSpeed = 0.1\n"));
    EXPECT_THAT(render("--print-omw --engine 0.50").output, testing::Not(testing::HasSubstr("sunVec")));
}

TEST_F(Inside, TheCameraPassesThroughEachPoseOfItsPath) {
    technique("a", "colour.rgb = vec3(omw.eyePos.x, inverse(omw.prevViewMatrix)[3].x, -255.0 * omw.eyeVec.z) / 255.0;");
    EXPECT_THAT(film("--path '10,0,0,0,0; 50,0,0,0,90'"),
                ElementsAre(Rgb{10, 10, 0}, Rgb{30, 10, 180}, Rgb{50, 30, 255}));
    EXPECT_THAT(film("--frames 5 --path '[[10,0,0,0,0], [90,0,0,0,0], [20,0,0,0,0]]'"),
                ElementsAre(Rgb{90, 50, 0}, Rgb{55, 90, 0}, Rgb{20, 55, 0}));
}

TEST_F(Inside, NanIsFoundHoweverAPassWritesItsColour) {
    for (const auto& [output, glsl] : {std::pair("omw_FragColor", "330"), std::pair("omw_FragColor", "120"),
                                       std::pair("_omw_FragColor", "330"), std::pair("gl_FragData[0]", "120")}) {
        write("shaders/a.omwfx",
              std::string("fragment main { void main() { ") + output +
                  " = vec4(gl_FragCoord.y < 1.0 ? omw.deltaSimulationTime / omw.simulationTime : 1.0); "
                  "} } technique { passes = main; }");
        EXPECT_THAT(render(std::string("--out x.png --nan-in-picture true --glsl ") + glsl), exits(1, "at 0,3 of"))
            << output;
        EXPECT_EQ(readPng(path() / "x.png").rgb[0], 255) << output;
    }
}

} // namespace
} // namespace harness
