#include "installer/setup/chain_order.hpp"
#include "installer/setup/settings_edit.hpp"
#include "tests/installer/player.hpp"

#include <random>

namespace installer {
using TypedFiles = Player;

TEST(ChainOrder, ReflectionsComeAfterLightingAndBeforeBloomAndToneMapping) {
    EXPECT_EQ(addToChain(""), "mirrorwind");
    EXPECT_EQ(addToChain("bloomlinear,adjustments"), "mirrorwind,bloomlinear,adjustments");
    EXPECT_EQ(addToChain("SSAO_HQ, clouds, godrays, hdr"), "SSAO_HQ, clouds, mirrorwind, godrays, hdr");
    EXPECT_EQ(addToChain("unknown,BadSSIL6,bloom"), "unknown,BadSSIL6,mirrorwind,bloom");
    EXPECT_EQ(addToChain("tonemap,ssao"), "mirrorwind,tonemap,ssao");
    EXPECT_EQ(addToChain("cloudsbloom,ssao"), "mirrorwind,cloudsbloom,ssao");
}

TEST(SettingsEdit, KeepsThePlayersSpellingAndLineEnds) {
    const auto edited = [](std::string_view text) { return turnOnReflections(text, {}); };
    EXPECT_EQ(edited("\t[ Post Processing ] \r\n  chain=\r\n# End"),
              "\t[ Post Processing ] \r\n  chain=mirrorwind\r\nenabled = true\r\n# End");
    EXPECT_EQ(edited("[Post Processing] enabled = TRUE\n[GUI]\nchain = x\n[Post Processing]\nchain ="),
              "[Post Processing] enabled = TRUE\n[GUI]\nchain = x\n[Post Processing]\nchain = mirrorwind");
    EXPECT_EQ(edited("[Post Processing]\n#chain = old\nenabled = true # yes\n"),
              "[Post Processing]\n#chain = old\n# yes\nenabled = true\nchain = mirrorwind\n");
}

TEST_F(TypedFiles, TheDataLineGoesWhereTheEngineReadsIt) {
    put(openmwCfg, "encoding=win1252\n[Notes]\ndata=Ignored\n");
    install();
    EXPECT_THAT(get(openmwCfg), testing::EndsWith("mirrorwind-files/data\"\n[Notes]\ndata=Ignored\n"));
    EXPECT_THAT(said(), HasSubstr("openmw.cfg:2: OpenMW ignores everything below"));
}

TEST_F(TypedFiles, StatusNamesEachLineThatTheEngineRejectsOrIgnores) {
    put(openmwCfg, "\xEF\xBB\xBF# Mine\nData=A\njust words\nresources=a\nresources=b\ndata\u00A0= A\n");
    put(settingsCfg,
        "a = 1\n[post processing]\nb = 1\nb = 2\n[Post Processing]\nChain = x\nchain = \"a\"\nenabled =\u00A0true\n");
    EXPECT_FALSE(status());
    const std::string text = said();
    for (const char* place :
         {"openmw.cfg:1:", "openmw.cfg:2:", "openmw.cfg:3:", "openmw.cfg:5:", "settings.cfg:1:", "settings.cfg:2:",
          "settings.cfg:4:", "settings.cfg:6:", "settings.cfg:7:", "settings.cfg:8:", "openmw.cfg:6:"})
        EXPECT_THAT(text, HasSubstr(place));
}

TEST_F(TypedFiles, AnyMixOfLinesIsInstalledOnceAndReturnsByteForByte) {
    std::mt19937 random(7);
    const auto compose = [&](Words lines) {
        std::ranges::shuffle(lines, random);
        lines.resize(random() % (lines.size() + 1));
        std::string text = random() % 8 == 0 ? "\xEF\xBB\xBF" : "";
        for (const std::string& line : lines)
            text += (random() % 4 == 0 ? " \t" : "") + line + (random() % 3 == 0 ? "\r\n" : "\n");
        return text.substr(0, text.size() - (text.ends_with('\n') ? random() % 2 : 0));
    };
    for (int round = 0; round < 150; ++round) {
        const std::string options = compose({"data=A", "data = \"B && C\"", "# \xE9t\xE9", "", "#data=D", "what=ever",
                                             "replace=data", "content=A.esm", "[odd]"});
        const std::string settings =
            compose({"[Post Processing]", "[Post Processing]", "[Video]", "", "# \xE9t\xE9", "odd key = 1",
                     Words{"enabled=false", "enabled = True", "enabled = no # why", "enabled ="}[random() % 4],
                     Words{"chain =", "chain=bloom", "chain = ssao, a b,", "chain = ,"}[random() % 4]});
        SCOPED_TRACE(join({options, settings}, "\n----\n"));
        put(openmwCfg, options);
        put(settingsCfg, settings);
        const Tree before = treeOf(home);
        install();
        const PostProcessing result = PostProcessing().overriddenBy(SettingsCfg(get(settingsCfg)));
        ASSERT_TRUE(result.enabled && chainHas(result.chain, "mirrorwind"));
        ASSERT_THAT(findGame(request).configuration.data, testing::Contains(pack()).Times(1));
        const Tree installed = treeOf(home);
        install();
        ASSERT_EQ(treeOf(home), installed);
        uninstall();
        ASSERT_EQ(treeOf(home), before);
    }
}

TEST_F(TypedFiles, TheLastOfARepeatedKeyCountsInSettingsThatAProfileInherits) {
    put(openmwCfg, "config=profile\n");
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = bloom\nchain = ssao\n");
    install();
    EXPECT_EQ(get(config / "profile/settings.cfg"), "[Post Processing]\nchain = ssao,mirrorwind\n" + markerSettings);
    EXPECT_TRUE(status());
}

TEST(ChainOrder, AllOfThePacksTechniquesGoWithOneSeparatorEach) {
    EXPECT_EQ(removeFromChain("mirrorwind, Mirrorwind_Zebra, bloom", ""), "bloom");
    EXPECT_EQ(removeFromChain("a ,mirrorwind_zebra,b, mirrorwind,mirrorwind", ""), "a,b");
    EXPECT_EQ(removeFromChain("mirrorwind,mirrorwind_zebra", ""), "");
    EXPECT_EQ(removeFromChain("mirrorwind,mirrorwind_zebra,mirrorwind_mine", "mirrorwind"),
              "mirrorwind,mirrorwind_mine");
}

TEST_F(TypedFiles, StatusNamesBadQuotesRepeatedKeysAndHiddenSpaces) {
    for (const char* line :
         {"data=\"A", "data=\"A&\"", "data=A\"", "data=\"A & B\"", "encoding=win1251", "data=A # mine", "config=\""}) {
        put(openmwCfg, std::string("encoding=win1252\n") + line + "\n");
        EXPECT_FALSE(status()) << line;
        EXPECT_THAT(said(), HasSubstr("openmw.cfg:2:")) << line;
    }
    put(config / "Mod #2/readme", "");
    put(openmwCfg, "encoding=win1252\ndata=Mod #2\ndata=\"A && &\"B&\"\"\ndata=C & D\ncontent=a.esp\ncontent=b.esp\n");
    EXPECT_TRUE(status()) << said();
    put(settingsCfg, "[Post Processing]\nchain = ssao,\u00A0bloom\n");
    EXPECT_FALSE(status());
    EXPECT_THAT(said(), HasSubstr("settings.cfg:2: OpenMW misreads this line, which has a no-break space"));
}

TEST_F(TypedFiles, AnEffectThatAnotherShaderDrawsTooIsNamedWithOurSetting) {
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = WetWorld,water,waterblur,underwater,grain\n");
    const auto both = testing::AllOf(testing::ContainsRegex("WetWorld and [^\n]*uRain"),
                                     testing::ContainsRegex(" water and [^\n]*uWater"), Not(HasSubstr("blur and")),
                                     Not(HasSubstr("underwater and")), Not(HasSubstr("grain and")));
    install();
    EXPECT_THAT(said(), both);
    EXPECT_TRUE(status());
    EXPECT_THAT(said(), both);
    put(config / "shaders.yaml",
        "config:\r\n  mirrorwind:\r\n    uRain: 0\r\n    uWater: 0.5\r\n  water:\r\n    uWater: 0");
    status();
    EXPECT_THAT(said(), testing::AllOf(HasSubstr("uWater"), Not(HasSubstr("uRain"))));
}

} // namespace installer
