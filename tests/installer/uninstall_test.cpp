#include "tests/installer/player.hpp"

namespace installer {
using Uninstall = Player;

TEST_F(Uninstall, LeavesTheMachineAsItWas) {
    std::filesystem::remove(settingsCfg);
    const Tree before = treeOf(top);
    install();
    play();
    uninstall();
    EXPECT_EQ(treeOf(top), before);
    uninstall();
    EXPECT_THAT(said(), HasSubstr("not installed"));
}

TEST_F(Uninstall, KeepsEditsMadeSince) {
    put(settingsCfg, "[Post Processing]\nenabled = False\nchain = ssao , bloom\n");
    install();
    put(openmwCfg, get(openmwCfg) + "data=NewMod\n");
    put(settingsCfg, "# New\n" + get(settingsCfg) + "[GUI]\nscaling factor = 2\n");
    install();
    uninstall();
    EXPECT_EQ(get(openmwCfg), "# Mine\ndata=Morrowind\ncontent=Morrowind.esm\ndata=NewMod\n");
    EXPECT_EQ(get(settingsCfg),
              "# New\n[Post Processing]\nenabled = False\nchain = ssao , bloom\n[GUI]\nscaling factor = 2\n");
}

TEST_F(Uninstall, LeavesPostProcessingOnForAnEffectAddedSince) {
    install();
    put(settingsCfg, "[Post Processing]\nchain = clouds,mirrorwind,bloom\nenabled = true\n");
    uninstall();
    EXPECT_EQ(get(settingsCfg), "[Post Processing]\nchain = clouds,bloom\nenabled = true\n");
}

TEST_F(Uninstall, LeavesAChainEntryThatThePlayerMade) {
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = bloom,MirrorWind\n");
    install();
    put(settingsCfg, get(settingsCfg) + "# Later\n");
    uninstall();
    EXPECT_EQ(get(settingsCfg), "[Post Processing]\nenabled = true\nchain = bloom,MirrorWind\n# Later\n");
}

TEST_F(Uninstall, DeletesOnlyWhatItMade) {
    install();
    play();
    put(pack() / "shaders/mine.omwfx", "added");
    put(pack() / "shaders/mirrorwind.omwfx", "edited");
    put(overlay() / "saved.omwaddon", "saved");
    put(config / "mirrorwind-files/play.list", get(config / "mirrorwind-files/play.list") + "0 \"../../openmw.cfg\"\n");
    uninstall();
    EXPECT_EQ(treeOf(config / "mirrorwind-files"), (Tree{{"data", "(directory)"},
                                                         {"data/shaders", "(directory)"},
                                                         {"data/shaders/mine.omwfx", "added"},
                                                         {"data/shaders/mirrorwind.omwfx", "edited"},
                                                         {"play", "(directory)"},
                                                         {"play/overlay", "(directory)"},
                                                         {"play/overlay/saved.omwaddon", "saved"}}));
    EXPECT_THAT(get(openmwCfg), HasSubstr("# Mine"));
}

TEST_F(Uninstall, ReachesAConfigurationThatHasGainedAProfile) {
    request.config = home / ".config/openmw";
    put(request.config / "openmw.cfg", "data=A\n");
    install();
    put(request.config / "openmw.cfg", get(request.config / "openmw.cfg") + "config=profile\n");
    const Path usual = std::exchange(request.config, {});
    uninstall();
    EXPECT_THAT(said(), HasSubstr("It is installed in " + usual.string() + "."));
    request.config = usual;
    uninstall();
    EXPECT_EQ(treeOf(usual), (Tree{{"openmw.cfg", "data=A\nconfig=profile\n"}}));
}

TEST_F(Uninstall, TakesOutItsEntriesAfterItsFolderWasDeleted) {
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = ssao, bloom\n");
    put(home / ".local/share/applications/mirrorwind.desktop", "mine");
    const Tree before = treeOf(top);
    for (const bool installsAgain : {false, true}) {
        install();
        std::filesystem::remove_all(config / "mirrorwind-files");
        if (installsAgain)
            install();
        uninstall();
        EXPECT_EQ(treeOf(top), before) << installsAgain;
    }
}

TEST_F(Uninstall, LeavesNoChainOfItsOwnAfterItsFolderWasDeleted) {
    put(settingsCfg, "[Post Processing]\nenabled = true\n");
    install();
    std::filesystem::remove_all(config / "mirrorwind-files");
    uninstall();
    EXPECT_EQ(get(settingsCfg), "[Post Processing]\nenabled = true\n");

    put(openmwCfg, "config=profile\n");
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = bloom\n");
    put(config / "profile/settings.cfg", "[Video]\n");
    install();
    std::filesystem::remove_all(config / "profile/mirrorwind-files");
    uninstall();
    EXPECT_EQ(get(config / "profile/settings.cfg"), "[Video]\n");
}

TEST_F(Uninstall, TakesTheStripesOutOfTheChainToo) {
    install();
    put(settingsCfg,
        "[Video]\nvsync mode = 1\n[Post Processing]\nenabled = true\nchain = mirrorwind,mirrorwind_zebra\n");
    uninstall();
    EXPECT_EQ(get(settingsCfg), "[Video]\nvsync mode = 1\n");
}

TEST_F(Uninstall, TakesOutWhatAGameWroteBackUnlessTheShadersAreDroppedIn) {
    const std::string writtenBack = "[Post Processing]\nenabled = true\nchain = ssao,mirrorwind,mirrorwind_zebra\n";
    put(settingsCfg, writtenBack);
    uninstall();
    EXPECT_EQ(get(settingsCfg), "[Post Processing]\nenabled = true\nchain = ssao\n");
    put(settingsCfg, writtenBack);
    put(config / "Morrowind/shaders/mirrorwind.omwfx", "");
    uninstall();
    EXPECT_EQ(get(settingsCfg), writtenBack);
}

} // namespace installer
