#include "tests/installer/player.hpp"

namespace installer {

class Finding : public Player {
protected:
    Finding() { request = {}; }

    /// An engine that keeps its files beside its program, as on Windows and in the Linux archive.
    static void putUnpacked(const Path& directory, const std::string& nextConfig) {
        put(directory / "openmw", "");
        put(directory / "openmw.cfg", "resources=./resources\ndata-local=\"?local?local data\"\n" + nextConfig);
        putResources(directory / "resources");
    }

    void putPackage() {
        put(top / "usr/games/openmw", "");
        put(top / "etc/openmw/openmw.cfg", "config=\"?userconfig?\"\nresources=?global?resources\n");
        putResources(top / "usr/share/games/openmw/resources", "0.49.0");
        put(home / ".config/openmw/openmw.cfg", "");
    }

    void putFlatpak() {
        const Path files = home / ".local/share/flatpak/app/org.openmw.OpenMW/current/active/files";
        put(files / "etc/openmw/openmw.cfg", "data-local=\"?userdata?data\"\nconfig=\"?userconfig?\"\n"
                                             "resources=/app/share/games/openmw/resources\n");
        putResources(files / "share/games/openmw/resources", "0.50.0");
        put(flatpakHome / "config/openmw/openmw.cfg", "");
        put(flatpakHome / "data/openmw/data/mine.omwaddon", "");
    }

    const Path flatpakHome = home / ".var/app/org.openmw.OpenMW";
};

TEST_F(Finding, ALinuxPackage) {
    putPackage();
    install();
    EXPECT_THAT(get(home / ".config/openmw/openmw.cfg"), HasSubstr("mirrorwind-files"));
    EXPECT_EQ(play({}).front(), top / "usr/games/openmw");
    EXPECT_EQ(findGame({}).version(), "0.49.0");
}

TEST_F(Finding, AFlatpakIsStartedWithFilesThatItCanRead) {
    putFlatpak();
    const Path files = flatpakHome / "config/openmw/mirrorwind-files/play";
    const Words expected{"flatpak",          "run",
                         "--command=openmw", "org.openmw.OpenMW",
                         "--resources",      files / "resources",
                         "--data-local",     files / "overlay",
                         "--data",           flatpakHome / "data/openmw/data"};
    EXPECT_EQ(play({}), expected);
    EXPECT_EQ(play({"flatpak", "run", "org.openmw.OpenMW"}), expected);
    EXPECT_EQ(play({"flatpak", "run", "--command=openmw-launcher", "org.openmw.OpenMW"}), expected);
}

TEST_F(Finding, OfTwoEnginesTheOneInUseOrTheOneInTheCommand) {
    putPackage();
    putFlatpak();
    put(flatpakHome / "config/openmw/openmw.log", "");
    std::filesystem::last_write_time(flatpakHome / "config/openmw/openmw.log",
                                     std::filesystem::file_time_type::clock::now() + std::chrono::hours(1));
    EXPECT_EQ(findGame({}).version(), "0.50.0");
    EXPECT_EQ(findGame({.config = home / ".config/openmw"}).version(), "0.49.0");
    EXPECT_EQ(findGame({.command = {"gamemoderun", "openmw"}}).version(), "0.49.0");
}

TEST_F(Finding, APortableInstallationCanBeMoved) {
    putUnpacked(top / "stick", "");
    request.config = top / "stick";
    install();
    std::filesystem::rename(top / "stick", top / "elsewhere");
    request.config = top / "elsewhere";
    EXPECT_THAT(findGame(request).configuration.data, ElementsAre(top / "elsewhere/mirrorwind-files/data"));
    EXPECT_THAT(play({}), ElementsAre(top / "elsewhere/openmw", "--resources", testing::_, "--data-local", testing::_));
}

TEST_F(Finding, AMacBundle) {
    const Path contents = top / "OpenMW.app/Contents";
    put(contents / "MacOS/openmw", "");
    put(contents / "Resources/openmw.cfg", "resources=../Resources/resources\nconfig=?userconfig?\n");
    putResources(contents / "Resources/resources", "0.50.0");
    EXPECT_EQ(findGame({.command = {contents / "MacOS/openmw-launcher"}}).version(), "0.50.0");
}

TEST_F(Finding, AnEngineUnpackedAnywhereByItsLog) {
    putUnpacked(top / "anywhere", "config=?userconfig?\n");
    put(home / ".config/openmw/openmw.log",
        "[18:54:40.407 I] Loading settings file: " + (top / "anywhere/defaults.bin").string() + "\r\n");
    EXPECT_THAT(findGame({}).engine.command, ElementsAre(top / "anywhere/openmw"));
}

TEST_F(Finding, TheLastDirectoryOfAChainIsThePlayersAndInheritsTheOthersShaders) {
    putPackage();
    const Path usual = home / ".config/openmw";
    put(usual / "openmw.cfg", "config=first\nconfig=second\ndata=A\n");
    put(usual / "settings.cfg", "[Post Processing]\nenabled = true\nchain = ssao,bloom\n");
    put(usual / "first/openmw.cfg", "data=B\nreplace=data\nconfig=..\n");
    put(usual / "second/openmw.cfg", "data=C\n");
    EXPECT_THAT(findGame({}).configuration.data, ElementsAre(usual / "first/B", usual / "second/C"));
    const Tree before = treeOf(top);
    install();
    EXPECT_EQ(get(usual / "second/settings.cfg"),
              "[Post Processing]\nchain = ssao,mirrorwind,bloom\n" + markerSettings);
    uninstall();
    EXPECT_EQ(treeOf(top), before);
}

TEST_F(Finding, AnEngineIsLedToAConfigurationThatItWouldNotFind) {
    putPackage();
    request.config = config;
    const Words command = play({});
    EXPECT_THAT(Words(command.begin() + 1, command.begin() + 5),
                ElementsAre("--replace", "config", "--config", config));
}

TEST_F(Finding, AnEngineByTheLogOrTheRecordInAProfile) {
    putUnpacked(top / "anywhere", "config=?userconfig?\n");
    put(home / ".config/openmw/openmw.cfg", "config=profile\n");
    const Path log = home / ".config/openmw/profile/openmw.log";
    put(log, "[18:54:40.407 I] Loading settings file: " + (top / "anywhere/defaults.bin").string());
    install();
    std::filesystem::remove(log);
    EXPECT_THAT(findGame({}).engine.command, ElementsAre(top / "anywhere/openmw"));
}

TEST_F(Finding, AProfileKeepsTheModsThatItInheritsThoughTheEngineIsUnknown) {
    const Path usual = home / ".config/openmw";
    put(usual / "openmw.cfg", "data=A\nconfig=profile\n");
    put(usual / "profile/openmw.cfg", "data=B\n");
    EXPECT_THAT(findGame({.config = usual / "profile"}).configuration.data,
                ElementsAre(usual / "A", usual / "profile/B"));
}

TEST_F(Finding, RememberedResourcesKeepTheirEngineAfterAnotherHasRun) {
    putUnpacked(top / "old", "config=?userconfig?\n");
    putUnpacked(top / "new", "config=?userconfig?\n");
    put(home / ".config/openmw/openmw.cfg", "");
    request.resources = top / "old/resources";
    install();
    put(home / ".config/openmw/openmw.log",
        "[18:54:40.407 I] Loading settings file: " + (top / "new/defaults.bin").string());
    const Game game = findGame({});
    EXPECT_EQ(game.configuration.resources, top / "old/resources");
    EXPECT_THAT(game.engine.command, ElementsAre(top / "old/openmw"));
}

} // namespace installer
