#include "installer/game/archive.hpp"
#include "installer/materials/marker_maps.hpp"
#include "installer/setup/commands.hpp"
#include "tests/installer/player.hpp"

#include <embedded/codec.hpp>

#include <cstring>
#include <regex>

namespace installer {

using namespace std::string_literals;

class Materials : public Player {
protected:
    std::string listed(const Words& names = {}) {
        std::ostringstream output;
        listMaterials(findGame(request), names, {output}, {output});
        return output.str();
    }
    void putTextures(const Words& names) {
        for (const std::string& name : names)
            put(config / "Morrowind/Textures" / name, "");
    }
    /// Takes the lines that start so out of a file.
    static void dropLines(const Path& file, const std::string& start) {
        const std::string text = get(file);
        const std::string rest = std::regex_replace(text, std::regex("\n" + start + "[^\n]*(?=\n)"), "");
        ASSERT_NE(rest, text);
        put(file, rest);
    }
    [[nodiscard]] Path record() const { return Home(config).recordFile(); }
    [[nodiscard]] Path rules() const { return config / "mirrorwind-materials.txt"; }
};

TEST(MaterialRules, TheNumbersAreThoseOfTheShaders) {
    const std::string glsl = omwfx::lowerCase(embedded::codec::text("src/material_code.glsl"));
    for (std::size_t number = 0; number < materialNames.size(); ++number)
        EXPECT_THAT(glsl,
                    HasSubstr("mirrorwind_"s.append(materialNames[number]) + " = " + std::to_string(number) + ";"));
}

TEST(MaterialRules, TheBuiltInOnesKnowTheGameAndItsLibraries) {
    const MaterialRules rules;
    EXPECT_THAT(rules.problems(), IsEmpty());
    for (const auto& [name, material] :
         std::map<std::string, std::string>{{"C:\\Data Files\\Textures\\TX_Metal_Iron.TGA", "metal"},
                                            {"tx_wood_brown_floor_01", "wood"},
                                            {"tx_a_steel_cloth.dds", "cloth"},
                                            {"tx_b_n_wood elf_m_n.dds", "skin"},
                                            {"tx_creature_rustrat_01", "skin"},
                                            {"tx_item_pot_redware_01", "ceramic"},
                                            {"oaab/ab_com_floortiles.dds", "polished"},
                                            {"metal/tr_tapestry_hla_arkay_01.dds", "cloth"},
                                            {"pc_wayshrine_top.dds", "stone"},
                                            {"atl/atlas_velothi_01.dds", "stone"},
                                            {"atl/tx_imperial_atlas1.dds", "stone"},
                                            {"atl/atlad_lwplatter.dds", "ceramic"},
                                            {"tx_skyrim_noble_chair_02a.dds", "wood"},
                                            {"pc_a_guard_ul_greave.dds", "metal"},
                                            {"tr/arc/tr_talos_statue_sword.dds", "stone"},
                                            {"hr/b/hr_b_ogre_f_c.dds", "skin"},
                                            {"tx_sky_clear.dds", "unknown"},
                                            {"", "unknown"}})
        EXPECT_EQ(nameOf(rules.judge(name).material), material) << name;
}

TEST_F(Materials, ThePlayerWinsOverLaterModsAndTheyOverEarlierOnes) {
    put(openmwCfg, "data=A\ndata=B\n");
    put(config / "A/mirrorwind-materials.txt", "one, two, three, tx_rug_01 = wood");
    put(config / "B/Mirrorwind-Materials.TXT", "two, three = glass");
    put(rules(), "t??ee = metal");
    EXPECT_EQ(listed({"one", "two", "three", "tx_rug_01"}), "one\twood\ntwo\tglass\nthree\tmetal\ntx_rug_01\twood\n");
}

TEST_F(Materials, PatternsMatchWordsFoldersAndWholeNames) {
    put(rules(), "*<qq>* = wood\nzz/*x = glass\nab = metal\n");
    EXPECT_EQ(listed({"a_qq1", "aqq", "qqa", "qq", "zz/y/x.dds", "y/zz/x", "y/ab.png", "abc"}),
              "a_qq1\twood\naqq\tunknown\nqqa\tunknown\nqq\twood\nzz/y/x.dds\tglass\ny/zz/x\tunknown\ny/ab.png\tmetal\n"
              "abc\tunknown\n");
}

TEST_F(Materials, ARuleMayBeTypedAndSavedInAnyUsualWay) {
    for (const char* text : {"\xEF\xBB\xBFmy floor=Polished\r\n", "# Mine\r\r\t\"My Floor.TGA\" = polished # Hall\r",
                             "Textures\\my floor.dds, = polished"}) {
        put(rules(), text);
        EXPECT_EQ(listed({"my floor.dds"}), "my floor.dds\tpolished\n") << text;
    }
}

TEST_F(Materials, ABadLineIsNamedAndTheOthersStillCount) {
    put(rules(), "a = metl\n\nb wood\n= wood\nc = glass\nd =\u00A0wood");
    const std::string place = rules().string();
    EXPECT_THAT(listed({"c"}),
                AllOf(HasSubstr("c\tglass"), HasSubstr(place + ":1: unknown material 'metl'; did you mean 'metal'?"),
                      HasSubstr(place + ":3: expected"), HasSubstr(place + ":4: expected"),
                      HasSubstr(place + ":6: this line has a no-break space")));
    EXPECT_THAT(play(), testing::Contains("--resources"));
    EXPECT_THAT(said(), HasSubstr(place + ":1:"));
    EXPECT_FALSE(status());
    put(rules(), "\xFF\xFE"
                 "a\0"s);
    EXPECT_THAT(listed({"c"}), HasSubstr("UTF-16"));
}

TEST_F(Materials, TexturesAreFoundLooseAndInArchivesOfEachGame) {
    put(openmwCfg, "data=Morrowind\nfallback-archive=3.bsa\nfallback-archive=4.bsa\nfallback-archive=f.ba2\n");
    putTextures({"Deep/TX_Rug.DDS", "readme.txt", "wood.dds", "wood_spec.dds"});
    put(config / "Morrowind/3.bsa", makeArchive({{"Textures\\Wood.dds"}, {"icons\\iron.dds"}, {"textures\\a.tga"}},
                                                {"abcdefghijklmnopqrstuvwxyz"}));
    put(config / "Morrowind/4.bsa", littleEndian({0x415342, 0x68, 36, 3, 1, 1, 11, 9, 0, 0, 0, 1, 0}) +
                                        "\x0Btextures\\b\0"s + std::string(16, '#') + "iron.dds\0"s);
    put(config / "Morrowind/f.ba2", "BTDX" + littleEndian({1, 0, 1, 36, 0, 0, 0, 0}) + "\x11\0textures/rock.dds"s);
    put(config / "Morrowind/unnamed.bsa", makeArchive({{"textures\\glass.dds"}}, {""}));
    EXPECT_EQ(listed(), "a.tga\tunknown\nb/iron.dds\tmetal\ndeep/tx_rug.dds\tcloth\nrock.dds\tstone\nwood.dds\twood\n");
}

TEST_F(Materials, TexturesAreFoundThroughLinksAndABrokenLinkIsNone) {
    putTextures({"rug.dds"});
    put(top / "elsewhere/iron.dds", "");
    const Path textures = config / "Morrowind/Textures";
    std::filesystem::create_directory_symlink(top / "elsewhere", textures / "mod");
    std::filesystem::create_symlink(top / "elsewhere/iron.dds", textures / "wood.dds");
    std::filesystem::create_symlink(top / "nowhere", textures / "glass.dds");
    EXPECT_EQ(listed(), "mod/iron.dds\tmetal\nrug.dds\tcloth\nwood.dds\twood\n");
}

TEST_F(Materials, MarkersGoWhereThereIsARuleAndNoMap) {
    put(settingsCfg, "[Shaders]\nauto use object specular maps = true\nspecular map pattern = _S\n");
    putTextures({"a/rug.tga", "iron.dds", "iron_s.dds", "mine.png", "nameless.dds", "wood.jpg"});
    put(rules(), "mine = glass");
    const Words command = play();
    EXPECT_THAT(Words(command.end() - 2, command.end()), ElementsAre("--fallback-archive", "mirrorwind-materials.bsa"));
    EXPECT_THAT(archivedPaths(overlay() / command.back()), ElementsAre("textures/a/rug_S.tga", "textures/mine_S.png"));
    status();
    EXPECT_THAT(said(), HasSubstr("3 of 5 textures with \"mirrorwind play\": 1 from specular maps, 1 from built-in "
                                  "rules, 1 from your and your mods' rules"));
    uninstall();
    EXPECT_FALSE(exists(config / "mirrorwind-files"));
}

TEST_F(Materials, AnEmptyPatternGetsNoMarkersWhichWouldReplaceTheTextures) {
    put(settingsCfg, "[Shaders]\nauto use object specular maps = true\nspecular map pattern =\n");
    putTextures({"rug.dds"});
    EXPECT_THAT(play(), AllOf(testing::Contains("--resources"), Not(testing::Contains("--fallback-archive"))));
}

TEST_F(Materials, ShadersThatCannotTakeThemGetNoMarkersButStillPack) {
    putTextures({"rug.dds"});
    put(resources / "shaders/compatibility/objects.frag", writingShader);
    EXPECT_THAT(play(), AllOf(testing::Contains("--resources"), Not(testing::Contains("--fallback-archive"))));
    EXPECT_THAT(said(), HasSubstr("no materials, as the core shader compatibility/objects.frag has no"));
}

TEST_F(Materials, LaterVersionsGetThemWithoutPacking) {
    for (const char* version : {"0.52.0", "1.0.0", "0.510.0"}) {
        putResources(resources, version);
        EXPECT_THAT(play(), testing::Contains("--resources"));
        EXPECT_THAT(get(config / "mirrorwind-files/play/resources/shaders/compatibility/objects.frag"),
                    AllOf(HasSubstr("mirrorwindEncodeMaterial"), Not(HasSubstr("mirrorwindEncodeNormal"))));
        EXPECT_THAT(get(overlay() / "shaders/mirrorwind.omwfx"), HasSubstr("#define MIRRORWIND_PACKED 0"));
        EXPECT_THAT(get(overlay() / "shaders/debug.omwfx"), HasSubstr("omw_GetNormals"));
    }
}

TEST_F(Materials, TheSettingIsPrintedAndUndoneAlsoAfterOtherEdits) {
    for (const bool hasMaps : {false, true})
        for (const std::string shaders : {"", "[Shaders]\nauto use object specular maps = false\n",
                                          "[Shaders]\nspecular map pattern = _spec\nx = 1\n"}) {
            if (hasMaps)
                putTextures({"a.dds", "a_spec.dds"});
            put(settingsCfg, "[Video]\nvsync mode = 1\n" + shaders);
            install();
            const std::string printed = said();
            EXPECT_THAT(printed, HasSubstr("auto use object specular maps = true"));
            EXPECT_THAT(printed, HasSubstr("specular map pattern = _mirrorwind"));
            put(settingsCfg, get(settingsCfg).replace(21, 1, "2"));
            uninstall();
            EXPECT_EQ(get(settingsCfg), "[Video]\nvsync mode = 2\n" + shaders);
        }
}

TEST_F(Materials, ASettingThatThePlayerTurnedOnStaysOn) {
    const std::string own = "[Shaders]\nauto use object specular maps = true\n";
    putTextures({"a.dds", "a_spec.dds"});
    install();
    // As after version 0.1.0, which stored the same original and left this setting alone.
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = mirrorwind\n" + own);
    dropLines(record(), "turned-on");
    install();
    uninstall();
    EXPECT_EQ(get(settingsCfg), own);
}

TEST_F(Materials, ThePlayersPatternIsNamedAndComesBackWhateverIsLost) {
    const std::string own =
        "[Post Processing]\r\nenabled = true\r\nchain = bloom\r\n[Shaders]\r\nspecular map pattern = _s\r\n";
    for (const std::string lost : {"line", "folder", "line and folder", "comments", "line and comments"}) {
        SCOPED_TRACE(lost);
        put(settingsCfg, own);
        install();
        if (contains(lost, "folder"))
            std::filesystem::remove_all(config / "mirrorwind-files");
        if (contains(lost, "comments"))
            dropLines(settingsCfg, "#");
        said();
        status();
        EXPECT_THAT(said(), HasSubstr("set 'specular map pattern = _s'"));
        if (contains(lost, "line"))
            dropLines(settingsCfg, "specular map pattern");
        uninstall();
        EXPECT_EQ(get(settingsCfg), own);
    }
}

TEST_F(Materials, APatternChosenSinceIsTheOneThatStays) {
    for (const bool turnsOff : {false, true}) {
        put(settingsCfg, "[Shaders]\nspecular map pattern = _s\n");
        install();
        put(settingsCfg, std::regex_replace(get(settingsCfg), std::regex("_mirrorwind"), "_new"));
        if (turnsOff)
            dropLines(settingsCfg, "auto use");
        install();
        EXPECT_EQ(findGame(request).configuration.specularMaps().pattern, turnsOff ? "_mirrorwind" : "_new");
        uninstall();
        EXPECT_EQ(get(settingsCfg), "[Shaders]\nspecular map pattern = _new\n");
    }
}

TEST_F(Materials, AProfileThatHadInheritedMapsOffHasThemOffAgain) {
    put(openmwCfg, "config=profile\n");
    put(settingsCfg, "[Shaders]\nauto use object specular maps = true\nspecular map pattern = _s\n");
    put(config / "profile/settings.cfg", "[Shaders]\nauto use object specular maps = false\n");
    install();
    status();
    EXPECT_THAT(said(), HasSubstr("set 'specular map pattern = _s'"));
    std::filesystem::remove_all(config / "profile/mirrorwind-files");
    uninstall();
    EXPECT_FALSE(findGame(request).configuration.specularMaps().enabled);
}

TEST_F(Materials, MapsAddedLaterStayOffUntilThePlayerOptsIn) {
    install();
    putTextures({"rug.dds", "rug_spec.dds"});
    EXPECT_THAT(archivedPaths(overlay() / play().back()), ElementsAre("textures/rug_mirrorwind.dds"));
    status();
    EXPECT_THAT(said(), AllOf(HasSubstr("0 from specular maps"), HasSubstr("set 'specular map pattern = _spec'")));
    dropLines(settingsCfg, "specular map pattern");
    install();
    status();
    EXPECT_THAT(said(), AllOf(HasSubstr("1 from specular maps"), Not(HasSubstr("stay off"))));
}

TEST_F(Materials, TheRecordAloneOrTheCommentAloneUndoesTheSetting) {
    for (const bool keepsRecord : {false, true}) {
        install();
        dropLines(settingsCfg, "specular map pattern");
        dropLines(keepsRecord ? settingsCfg : record(), keepsRecord ? "#" : "turned-on");
        if (keepsRecord)
            install();
        uninstall();
        EXPECT_EQ(get(settingsCfg), "[Video]\nvsync mode = 1\n") << keepsRecord;
    }
}

TEST_F(Materials, StatusNamesAnAddedRuleThatASpecularMapOverrides) {
    putTextures({"a1.dds", "a1_spec.dds", "a2.dds", "a2_spec.dds", "b.dds", "iron.dds", "iron_spec.dds"});
    put(rules(), "b = cloth\na? = cloth\n");
    status();
    EXPECT_THAT(said(), Not(HasSubstr("does not count")));
    put(settingsCfg, "[Shaders]\nauto use object specular maps = true\n");
    EXPECT_TRUE(status());
    EXPECT_THAT(said(), AllOf(HasSubstr(rules().string() + ":2 does not count for a1.dds and 1 other texture,"),
                              Not(HasSubstr("b.dds")), Not(HasSubstr("iron.dds"))));
}

TEST(MarkerMaps, OneFromAnAddedRuleIsToldApart) {
    using Source = TextureMaterial::Source;
    for (const auto& [source, blue] : {std::pair{Source::BuiltInRule, 1}, std::pair{Source::AddedRule, 17}}) {
        const std::string archive = markerArchive({.textures = {{"a.dds", Material::Cloth, source}}});
        // After the header come the one file's size and offset, then its name, and a hash of 8 bytes.
        std::array<std::uint32_t, 5> words{};
        std::memcpy(words.data(), archive.data(), sizeof words);
        const std::string file = archive.substr(12 + words[1] + 8 + words[4], words[3]);
        EXPECT_EQ(file.substr(128), static_cast<char>(blue) + "\xFB\x03\xFF"s);
    }
}

} // namespace installer
