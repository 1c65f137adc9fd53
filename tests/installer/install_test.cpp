#include "tests/installer/player.hpp"

#include <embedded/pack.hpp>

namespace installer {
namespace fs = std::filesystem;
using Install = Player;

TEST_F(Install, AddsThePackAfterTheLastDataDirectoryAndTurnsItOn) {
    install();
    EXPECT_EQ(get(openmwCfg), "# Mine\ndata=Morrowind\ndata=\"" + home.string() +
                                  "/Zoë's &\"games&\" && 100% $mods/mirrorwind-files/data\"\ncontent=Morrowind.esm\n");
    EXPECT_EQ(get(settingsCfg),
              "[Video]\nvsync mode = 1\n[Post Processing]\nenabled = true\nchain = mirrorwind\n" + markerSettings);
    for (const auto& [path, contents] : embedded::pack::files)
        EXPECT_EQ(get(pack() / path), get(Path(MIRRORWIND_SOURCE_DIR) / "postprocessing" / path));
    EXPECT_THAT(said(), HasSubstr("+ chain = mirrorwind"));
}

TEST_F(Install, TheMenuEntryStartsACopyThatOutlivesTheDownload) {
    install();
    const std::string quoted = "\"" + home.string() + R"(/Zoë's \\"games\\" & 100%% \\$mods)";
    EXPECT_THAT(get(home / ".local/share/applications/mirrorwind.desktop"),
                HasSubstr("\nExec=" + quoted + "/mirrorwind-files/mirrorwind\" play --config " + quoted + "\"\n"));
    EXPECT_EQ(get(config / "mirrorwind-files/mirrorwind"), "the tool");
    EXPECT_NE(fs::status(config / "mirrorwind-files/mirrorwind").permissions() & fs::perms::owner_exec,
              fs::perms::none);
}

TEST_F(Install, LeavesAnotherMenuEntryOfItsNameAlone) {
    put(home / ".local/share/applications/mirrorwind.desktop", "mine");
    const Tree before = treeOf(top);
    install();
    EXPECT_THAT(get(home / ".local/share/applications/mirrorwind-2.desktop"), HasSubstr("Exec="));
    uninstall();
    EXPECT_EQ(treeOf(top), before);
}

TEST_F(Install, ADryRunShowsTheChangesAndMakesNone) {
    const Tree before = treeOf(top);
    install(true);
    EXPECT_THAT(said(), HasSubstr("Would change " + settingsCfg.string() + "\n  + [Post Processing]"));
    EXPECT_EQ(treeOf(top), before);
    install();
    const Tree installed = treeOf(top);
    uninstall(true);
    EXPECT_EQ(treeOf(top), installed);
}

TEST_F(Install, ASecondRunTouchesNothing) {
    install();
    const Tree first = treeOf(top);
    const fs::file_time_type old = fs::last_write_time(openmwCfg) - std::chrono::hours(1);
    for (const auto& [name, contents] : first)
        fs::last_write_time(top / name, old);
    install();
    EXPECT_THAT(said(), HasSubstr("Nothing was changed"));
    EXPECT_EQ(treeOf(top), first);
    for (const auto& [name, contents] : first)
        EXPECT_EQ(fs::last_write_time(top / name), old) << name;
}

TEST_F(Install, UpgradesAnOlderVersionAndKeepsTheSettings) {
    const Home tool(config);
    put(config / "shaders.yaml", "config:\n  mirrorwind:\n    uView: 2\n");
    install();
    const Tree current = treeOf(top);
    tool.installed().update({{"data/shaders/mirrorwind.omwfx", {.contents = "old", .keepsEdits = true}},
                             {"data/old/retired.omwfx", {.contents = "old", .keepsEdits = true}},
                             {"mirrorwind", {.contents = "the old tool"}}});
    put(tool.recordFile(), get(tool.recordFile()) + "version=0.0.1\nkey-of-another-release=1\n");
    EXPECT_FALSE(status());
    install();
    EXPECT_EQ(treeOf(top), current);
}

TEST_F(Install, SetsAsideAShaderThatThePlayerHasEdited) {
    install();
    put(pack() / "shaders/mirrorwind.omwfx", "my tweak");
    install();
    EXPECT_EQ(get(pack() / "shaders/mirrorwind.omwfx.edited"), "my tweak");
    EXPECT_EQ(get(pack() / "shaders/mirrorwind.omwfx"), embedded::pack::text("shaders/mirrorwind.omwfx"));
}

TEST_F(Install, MendsARegeneratedConfigurationAndLaterReturnsThatOne) {
    install();
    put(openmwCfg, "data=A\r\ndata=B");
    EXPECT_FALSE(status());
    EXPECT_THAT(said(), HasSubstr("mod manager"));
    install();
    EXPECT_TRUE(status());
    uninstall();
    EXPECT_EQ(get(openmwCfg), "data=A\r\ndata=B");
    EXPECT_EQ(get(settingsCfg), "[Video]\nvsync mode = 1\n");
}

TEST_F(Install, KnowsItsLineInAnotherSpelling) {
    install();
    put(openmwCfg, " data = mirrorwind-files/data/\ndata=Later\n");
    install();
    EXPECT_EQ(get(openmwCfg), " data = mirrorwind-files/data/\ndata=Later\n");
    uninstall();
    EXPECT_EQ(get(openmwCfg), "data=Later\n");
}

TEST_F(Install, FollowsAConfigurationThatWasMoved) {
    install();
    request.config = home / "moved";
    fs::rename(config, request.config);
    install();
    EXPECT_THAT(get(request.config / "openmw.cfg"), Not(HasSubstr("Zoë")));
    EXPECT_THAT(get(home / ".local/share/applications/mirrorwind.desktop"), HasSubstr("moved/mirrorwind-files"));
    EXPECT_TRUE(status());
}

TEST_F(Install, ACopiedConfigurationLeavesTheOriginalItsMenuEntry) {
    install();
    const Tree before = treeOf(home / ".local");
    request.config = home / "copy";
    fs::copy(config, request.config, fs::copy_options::recursive);
    install();
    uninstall();
    EXPECT_EQ(treeOf(home / ".local"), before);
}

TEST_F(Install, ALinkStaysALinkAndAFileKeepsItsMode) {
    put(home / "dotfiles/openmw.cfg", "data=A\n");
    fs::permissions(home / "dotfiles/openmw.cfg", fs::perms(0640));
    for (const Path& file : {openmwCfg, settingsCfg}) {
        fs::remove(file);
        fs::create_symlink("../dotfiles" / file.filename(), file);
    }
    const Tree before = treeOf(top);
    install();
    EXPECT_TRUE(fs::is_symlink(openmwCfg) && fs::is_symlink(settingsCfg));
    EXPECT_THAT(get(home / "dotfiles/settings.cfg"), HasSubstr("mirrorwind"));
    EXPECT_EQ(fs::status(openmwCfg).permissions(), fs::perms(0640));
    uninstall();
    EXPECT_EQ(treeOf(top), before);
}

TEST_F(Install, RefusesWithTheCauseAndChangesNothing) {
    const auto expectRefusal = [&](const std::string& cause) {
        const Tree before = treeOf(top);
        EXPECT_THAT([&] { install(); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
        EXPECT_EQ(treeOf(top), before);
    };
    put(settingsCfg, "[Post Processing]\nchain = a\n[Video]\n[Post Processing]\nchain = b\n");
    expectRefusal("settings.cfg:5: OpenMW does not start, because 'chain' is also set on line 2");
    put(settingsCfg, {"\xFF\xFE[\0V\0", 6});
    expectRefusal("UTF-16");
    put(settingsCfg, "[Video]\ra = 1\r");
    expectRefusal("old Mac line ends");
    put(settingsCfg, "");
    fs::permissions(settingsCfg, fs::perms::owner_read);
    expectRefusal("read-only");
    putResources(resources, "0.48.0");
    expectRefusal("too old");
    fs::remove(resources / "version");
    expectRefusal("not OpenMW's resources");
    fs::remove(openmwCfg);
    expectRefusal("no openmw.cfg");
    fs::remove_all(config);
    expectRefusal("--config needs a folder");
}

TEST_F(Install, StatusIsNotWellOnceTheEngineIsGone) {
    install();
    request.resources.clear();
    EXPECT_TRUE(status());
    fs::remove_all(resources);
    EXPECT_FALSE(status());
    EXPECT_THAT(said(), HasSubstr("Problem: OpenMW was not found"));
}

} // namespace installer
