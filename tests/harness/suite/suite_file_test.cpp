#include "harness/suite/suite.hpp"
#include "tests/omwfx/scratch.hpp"

#include <gmock/gmock.h>

namespace harness {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

class SuiteFile : public testing::Test {
protected:
    Suite load(const std::string& text) const { return loadSuite(scratch.write("suite.toml", text)); }

    std::vector<std::string> selected(const std::vector<std::string>& globs, std::string_view shard = {}) const {
        std::string text = "scene = 'hall'\n";
        for (const char* name : {"hall", "hall[2]", "lake", "lake-rain", "street"})
            text += "[[case]]\nname = '" + std::string(name) + "'\n";
        std::vector<std::string> names;
        for (const Case& each : selectCases(load(text), globs, shard))
            names.push_back(each.name);
        return names;
    }

    omwfx::Scratch scratch;
};

TEST_F(SuiteFile, ACaseAddsToTheDefaultsOrReplacesThem) {
    scratch.write("pack/file", "");
    const Suite suite = load(R"(
        data = "."
        size = "100x50"
        scene = "hall"
        uniform.bloom = { uPower = 1, uTint = [1, 0.5, 0] }
        [[case]]
        name = "own"
        data = ["pack"]
        size = [30, 20]
        chain = ["bloom", "other"]
        uniform.bloom.uPower = 2.5
        omw.sunPos = [0, 0, 1, 0]
        camera = [1, 2, 3, 90, 10]
        engine = 0.50
        weather = "rain"
        [[case]]
        name = "inherited"
        reference = "own")");
    const Shot& own = suite.cases[0].shot;
    EXPECT_THAT(own.chain.dataDirectories, ElementsAre(scratch.path() / "", scratch.path() / "pack"));
    EXPECT_EQ(own.width, 30);
    EXPECT_THAT(own.chain.techniques, ElementsAre("bloom", "other"));
    EXPECT_THAT(own.chain.settings, ElementsAre(FieldsAre("bloom", "uTint", "[1, 0.5, 0]", std::nullopt),
                                                FieldsAre("bloom", "uPower", "2.5", std::nullopt)));
    EXPECT_THAT(own.chain.omwFields.at("sunPos"), ElementsAre(0, 0, 1, 0));
    EXPECT_EQ(own.camera, (Pose{{1, 2, 3}, 90, 10}));
    EXPECT_EQ(own.chain.variant.engine, omwfx::Engine::V050);
    EXPECT_EQ(own.conditions.weather, Weather::Rain);
    EXPECT_EQ(suite.cases[1].shot.width, 100);
    EXPECT_THAT(suite.cases[1].shot.chain.settings, testing::IsEmpty()) << "it does not run bloom";
    EXPECT_EQ(suite.cases[1].reference, scratch.path() / "own.png");
}

TEST_F(SuiteFile, MeansTheSameHoweverItWasTypedOrSaved) {
    scratch.write("a/b/file", "");
    const Suite suite =
        load("\xEF\xBB\xBF\r\nData = 'a\\b' \r\n\r\n[[ Cases ]]\r\n\tNAME = ' one '\r\nScene = 'Hall'\r\n"
             "size = '32 X 16'\r\nchain = 'a , b,'\r\nreverse_z = 'No'\r\nframes = '3'\r\nnormals = 'OCT24'");
    const Shot& shot = suite.cases.at(0).shot;
    EXPECT_EQ(suite.cases[0].name, "one");
    EXPECT_EQ(shot.scene, "hall");
    EXPECT_EQ(shot.height, 16);
    EXPECT_EQ(shot.frames, 3);
    EXPECT_EQ(shot.normals, NormalFormat::Oct24);
    EXPECT_FALSE(shot.chain.variant.reverseZ);
    EXPECT_THAT(shot.chain.techniques, ElementsAre("a", "b"));
    EXPECT_THAT(shot.chain.dataDirectories, ElementsAre(scratch.path() / "a/b"));
}

TEST_F(SuiteFile, Engine052HasHalfFloatNormalsUnlessItsCaseSaysOtherwise) {
    const Suite suite = load("scene = 'hall'\nnormals = 'oct24'\n[[case]]\nname = 'a'\nengine = 0.52\n"
                             "[[case]]\nname = 'b'\nNormals = 'rgb32f'\nengine = 0.52");
    EXPECT_EQ(suite.cases[0].shot.normals, NormalFormat::Rgb16f);
    EXPECT_EQ(suite.cases[1].shot.normals, NormalFormat::Rgb32f);
}

TEST_F(SuiteFile, EachMistakeHasItsLineAndItsCause) {
    const std::pair<const char*, const char*> mistakes[] = {
        {"wether = 'rain'", "4:1: unknown key 'wether'; did you mean 'weather'"},
        {"weather = rain", "4:.*quotes"},
        {"weather = 'hail'", "4:1: weather: expected one of clear, "},
        {"size = '100000x1'", "4:1: size: .* to 8192"},
        {"frames = 2.5", "4:1: frames: expected a whole number"},
        {"hour = nan", "4:1: hour: expected a number"},
        {"hour = 11:30:00", "4:8: expected a number"},
        {"camera = [1, 2, 3]", "4:1: camera: expected 5 numbers"},
        {"data = 'absent'", "4:1: data: there is no directory"},
        {"data = \"..\\pack\"", "4:.*write paths with /"},
        {"scene = 'nowhere'", "4:1: scene: expected a model file or one of "},
        {"uniform = { uPower = 1 }", "4:1: uniform: expected technique:name=value"},
        {"Name = 'again'", ".*given twice"},
        {"reference = 'other'", "2: reference: 'other' is not the name of a case"},
        {"reference = 'one'", "2: reference: 'one' is not the name of a case with a picture"},
        {"[[case]]\nname = 'ONE'", "4: the name 'ONE' is taken"},
        {"[[case]]\nhour = 3", "4: this case has no name"},
        {"[[case]]\nname = '../outside'", "5:1: name: "},
        {"[[case]]\nname = '<script>'", "5:1: name: "},
        {"[[test]]\nname = 'two'", "4:3: unknown section"}};
    for (const auto& mistake : mistakes)
        EXPECT_THAT([&] { load(std::string("scene = 'hall'\n[[case]]\nname = 'one'\n") + mistake.first); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::ContainsRegex(std::string("suite.toml:") + mistake.second)))
            << mistake.first;
}

TEST_F(SuiteFile, ADefaultSettingThatReachesNoCaseIsRefused) {
    EXPECT_THAT([&] { load("scene = 'hall'\nuniform.blom.uPower = 2\n[[case]]\nname = 'one'\nchain = 'bloom'"); },
                testing::ThrowsMessage<std::runtime_error>(testing::EndsWith(
                    "suite.toml:2:1: uniform: no case has 'blom' in its chain; did you mean 'bloom'?")));
}

TEST_F(SuiteFile, ThatHasNoCasesIsRefused) {
    for (const std::string& text : {std::string(), std::string("[case]\nname = 'a'"), std::string("\xFF\xFE[\0[\0", 6)})
        EXPECT_THAT([&] { load(text); },
                    testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("suite.toml:1")));
}

TEST_F(SuiteFile, FiltersAddUpAndEachMustMatch) {
    EXPECT_THAT(selected({"LAKE*", "hall[2]"}), ElementsAre("hall[2]", "lake", "lake-rain"));
    EXPECT_THROW(selected({"lake", "laek"}), std::runtime_error);
}

TEST_F(SuiteFile, ShardsHoldEachCaseOnce) {
    EXPECT_THAT(selected({}, "1/2"), ElementsAre("hall", "lake", "street"));
    EXPECT_THAT(selected({}, "2/2"), ElementsAre("hall[2]", "lake-rain"));
    EXPECT_THAT(selected({"lake*"}, "2/2"), ElementsAre("lake-rain"));
    for (const char* shard : {"0/2", "3/2", "1", "1/0", "a/b"})
        EXPECT_THROW(selected({}, shard), std::runtime_error) << shard;
}

} // namespace
} // namespace harness
