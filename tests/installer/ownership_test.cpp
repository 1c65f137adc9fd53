#include "tests/installer/player.hpp"

#include <fstream>

// Which files, lines and menu entries are the tool's, and when it may touch them.
namespace installer {
namespace fs = std::filesystem;

class Ownership : public Player {
protected:
    const Path files = config / "mirrorwind-files";
    const Path menu = home / ".local/share/applications";
    const Path mod = config / "Morrowind/shaders/mod.omwfx";
};

TEST_F(Ownership, ASecondPlayLeavesARunningGameItsFiles) {
    put(mod, readingTechnique);
    std::optional<Launch> first = start();
    const Tree inUse = treeOf(files / "play");
    EXPECT_EQ(play(), first->command) << "the same files can be shared";
    fs::remove(mod);
    putResources(resources, "0.50.0");
    EXPECT_THAT(play(), testing::Contains(files / "play-2/resources"));
    EXPECT_THAT(get(files / "play-2/resources/version"), HasSubstr("0.50.0"));
    EXPECT_EQ(treeOf(files / "play"), inUse);
    first.reset();
    EXPECT_THAT(play(), testing::Contains(files / "play/resources"));
    EXPECT_FALSE(fs::exists(files / "play-2"));
}

TEST_F(Ownership, UninstallWaitsForAGameHoweverItWasStarted) {
    install();
    put(config / "openmw.log", "");
    const auto expectRefusal = [&] {
        const Tree before = treeOf(top);
        EXPECT_THAT([&] { uninstall(); }, ThrowsMessage<std::runtime_error>(HasSubstr("OpenMW is running")));
        EXPECT_EQ(treeOf(top), before);
    };
    std::optional<Launch> game = start();
    expectRefusal();
    game.reset();
    std::ofstream log(config / "openmw.log");
    expectRefusal();
    log.close();
    const std::ifstream viewer(config / "openmw.log");
    uninstall();
    EXPECT_FALSE(fs::exists(files));
}

TEST_F(Ownership, DataLinesThatLookLikeOursStay) {
    const std::string lines = "data=\"/mods/my-mirrorwind-files/data\"\ndata=/other/mirrorwind-files/data\n"
                              "data=my-mirrorwind-files/data\n";
    put(openmwCfg, lines);
    install();
    EXPECT_THAT(get(openmwCfg), testing::StartsWith(lines + "data="));
    put(openmwCfg, get(openmwCfg) + "# Later\n");
    uninstall();
    EXPECT_EQ(get(openmwCfg), lines + "# Later\n");
}

TEST_F(Ownership, NothingBehindALinkIsWrittenOrDeleted) {
    for (const char* name : {"data", "data/shaders", "before", "play", "play/resources", "play/overlay"}) {
        SCOPED_TRACE(name);
        install();
        play();
        fs::rename(files / name, top / "mine");
        fs::create_directory_symlink(top / "mine", files / name);
        const Tree mine = treeOf(top / "mine");
        put(mod, readingTechnique);
        put(resources / "lua_libs/util.lua", name);
        EXPECT_THAT(play(), testing::Contains("--resources"));
        uninstall();
        EXPECT_EQ(treeOf(top / "mine"), mine);
        for (const Path& path : {files, top / "mine", mod})
            fs::remove_all(path);
    }
    put(top / "mine/shaders/mirrorwind.omwfx", "my work");
    fs::create_directories(files);
    fs::create_directory_symlink(top / "mine", pack());
    const Tree before = treeOf(top);
    EXPECT_THAT([&] { install(); }, ThrowsMessage<std::runtime_error>(HasSubstr(pack().string() + " is a link")));
    EXPECT_EQ(treeOf(top), before);
}

TEST_F(Ownership, AnotherProfileKeepsAMenuEntryThatTookTheNameOfOurs) {
    put(home / "other/openmw.cfg", "");
    for (const bool installsAgain : {false, true}) {
        install();
        fs::remove(menu / "mirrorwind.desktop");
        request.config = home / "other";
        install();
        const Tree others = treeOf(menu);
        request.config = config;
        EXPECT_FALSE(status());
        if (installsAgain)
            install();
        EXPECT_EQ(fs::exists(menu / "mirrorwind-2.desktop"), installsAgain);
        uninstall();
        EXPECT_EQ(treeOf(menu), others);
        fs::remove_all(menu);
    }
}

TEST_F(Ownership, OurMenuEntryIsKnownAfterAMenuEditorHasSavedIt) {
    request.config = home / "a b";
    put(request.config / "openmw.cfg", "");
    install();
    put(menu / "mirrorwind.desktop",
        "[Desktop Entry]\r\nExec=gamemoderun '" + (home / "a b/mirrorwind-files/mirrorwind").string() + "' play\r\n");
    EXPECT_TRUE(status());
    uninstall();
    EXPECT_FALSE(fs::exists(menu / "mirrorwind.desktop"));
}

TEST_F(Ownership, DamagedListsAndRecordsLeaveNothingStaleAndNothingBehind) {
    fs::remove(settingsCfg);
    fs::create_directories(menu);
    put(mod, "updated, and reads no normals");
    const Tree before = treeOf(home);
    using Damage = std::function<std::string(const std::string&)>;
    const std::vector<Damage> damages{
        [](const std::string&) { return ""; },
        [](const std::string& text) { return std::string(text.size(), '\0'); },
        [](const std::string& text) { return text.substr(0, text.size() / 2); },
        [](const std::string& text) { return text.substr(0, text.find('\n', text.find('\n') + 1) + 1); },
        [](const std::string& text) { return "\xFF garbage\n" + text; },
    };
    for (const char* name : {"play.list", "installed.list", "record.cfg"})
        for (const Damage& damage : damages)
            for (const bool playsAgain : {false, true}) {
                SCOPED_TRACE(name + (" " + std::to_string(&damage - damages.data())));
                put(mod, readingTechnique);
                install();
                play();
                put(files / name, damage(get(files / name)));
                put(mod, "updated, and reads no normals");
                if (playsAgain) {
                    EXPECT_THAT(play(), testing::Contains(overlay()));
                    EXPECT_FALSE(fs::exists(overlay() / "shaders/mod.omwfx"));
                }
                uninstall();
                ASSERT_EQ(treeOf(home), before);
            }
}

/// The record, the lists and the menu entry are as version 0.1.0 wrote them.
TEST_F(Ownership, AnInstallationByTheFirstReleaseStillWorks) {
    request.config = home / "game";
    const Path old = request.config / "mirrorwind-files";
    const std::string entry = menu / "mirrorwind.desktop";
    put(request.config / "openmw.cfg", "data=\"" + (old / "data").string() + "\"\n");
    put(request.config / "settings.cfg", "[Post Processing]\nenabled = true\nchain = mirrorwind\n");
    put(entry, "[Desktop Entry]\nType=Application\nExec=\"" + (old / "mirrorwind").string() + "\" play --config \"" +
                   request.config.string() + "\"\n");
    put(old / "record.cfg", "version=0.1.0\nhome=\"" + old.string() + "\"\nresources=\"" + resources.string() +
                                "\"\nshortcut=\"" + entry + "\"\nshortcut-limit=\"" + home.string() +
                                "\"\ncreated=settings.cfg\n");
    // FNV-1a of "foobar", from its authors' test vectors.
    put(old / "installed.list", "85944171f73967e8 \"data/shaders/mirrorwind.omwfx\"\n0 \"mirrorwind\"\n");
    put(old / "play.list", "0 \"origin.txt\"\n0 \"overlay/shaders/gone.omwfx\"\n0 \"resources/version\"\n");
    for (const char* name : {"data/shaders/mirrorwind.omwfx", "mirrorwind", "play/origin.txt", "play/resources/version",
                             "play/overlay/shaders/gone.omwfx", "play/resources/mine"})
        put(old / name, "foobar");
    for (const char* name : {"before/openmw.cfg", "before/settings.cfg"})
        put(old / name, "");
    request.resources.clear();

    status();
    EXPECT_THAT(said(), testing::AllOf(HasSubstr("0.1.0, installed in"), HasSubstr("12:12 with"),
                                       Not(HasSubstr("damaged")), Not(HasSubstr("menu entry"))));
    EXPECT_THAT(play(), testing::Contains(old / "play/resources"));
    EXPECT_FALSE(fs::exists(old / "play/overlay/shaders/gone.omwfx"));
    EXPECT_EQ(get(old / "play/resources/mine"), "foobar");
    fs::remove(old / "play/resources/mine");
    uninstall();
    EXPECT_EQ(treeOf(home / "game"), (Tree{{"openmw.cfg", ""}}));
    EXPECT_FALSE(fs::exists(home / ".local"));
}

} // namespace installer
