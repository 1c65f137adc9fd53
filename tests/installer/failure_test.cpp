#include "tests/installer/failing_disk.hpp"
#include "tests/installer/player.hpp"

#include <sys/wait.h>
#include <unistd.h>

namespace installer {

class AtEveryWrite : public Player, public testing::WithParamInterface<Failure> {
protected:
    using Step = std::function<void()>;
    using Files = std::pair<std::string, std::string>;

    [[nodiscard]] Files configuration() const { return {get(openmwCfg), get(settingsCfg)}; }

    /// Runs `work` from the present state once for each of its calls, which fails, and then `check`.
    void failEverywhere(const Step& work, const Step& check) {
        const auto copyOptions = std::filesystem::copy_options::recursive;
        std::filesystem::copy(home, top / "start", copyOptions);
        for (int call = 0; !HasFailure(); ++call) {
            SCOPED_TRACE("call " + std::to_string(call));
            std::filesystem::remove_all(home);
            std::filesystem::copy(top / "start", home, copyOptions);
            const int status = runInChild(work, call);
            ASSERT_THAT(status, testing::AnyOf(0, 1, killedStatus));
            if (status == 0) {
                ASSERT_GT(call, 20);
                return;
            }
            check();
        }
    }

    /// Only a kill can fall between the two renames. The pack is then a data directory that no chain uses.
    void expectOldOrNew(const Files& uninstalled, const Files& installed) const {
        const Files between = GetParam() == Failure::Kill ? Files(installed.first, uninstalled.second) : installed;
        EXPECT_THAT(configuration(), testing::AnyOf(uninstalled, installed, between));
        if (get(openmwCfg) == installed.first) {
            EXPECT_THAT(get(pack() / "shaders/mirrorwind.omwfx"), HasSubstr("technique {"));
        }
    }

private:
    /// 0 if the work ended before that call.
    static int runInChild(const Step& work, int call) {
        const pid_t child = fork();
        if (child == 0) {
            failAtCall(call, GetParam());
            try {
                work();
            } catch (const std::runtime_error&) {
                std::_Exit(hasFailed() ? 1 : 2);
            }
            std::_Exit(hasFailed() ? 1 : 0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
};

TEST_P(AtEveryWrite, InstallLeavesTheOldOrTheNewAndEitherCommandRecovers) {
    std::filesystem::remove(settingsCfg);
    const Tree original = treeOf(home);
    const Files uninstalled = configuration();
    install();
    const Tree whole = treeOf(home);
    const Files installed = configuration();
    uninstall();
    failEverywhere([&] { install(); },
                   [&] {
                       expectOldOrNew(uninstalled, installed);
                       std::filesystem::copy(home, top / "cut", std::filesystem::copy_options::recursive);
                       install();
                       EXPECT_EQ(treeOf(home), whole);
                       std::filesystem::remove_all(home);
                       std::filesystem::rename(top / "cut", home);
                       uninstall();
                       EXPECT_EQ(treeOf(home), original);
                   });
}

TEST_P(AtEveryWrite, AnUpgradeThatMendsLosesNothing) {
    install();
    Home(config).installed().update({{"data/shaders/mirrorwind.omwfx", {.contents = "technique {", .keepsEdits = true}},
                                     {"data/retired", {.contents = "old", .keepsEdits = true}}});
    put(openmwCfg, "data=Regenerated");
    put(settingsCfg, "[Post Processing]\nenabled = true\nchain = bloom\n");
    const Files edited = configuration();
    failEverywhere([&] { install(); },
                   [&] {
                       install();
                       EXPECT_TRUE(status());
                       uninstall();
                       EXPECT_EQ(configuration(), edited);
                       EXPECT_EQ(treeOf(home).size(), 3U);
                   });
}

TEST_P(AtEveryWrite, UninstallLeavesTheOldOrTheNewAndCanBeRepeated) {
    put(openmwCfg, "data=NoLineBreak");
    const Tree original = treeOf(home);
    const Files uninstalled = configuration();
    install();
    play();
    const Files installed = configuration();
    failEverywhere([&] { uninstall(); },
                   [&] {
                       expectOldOrNew(uninstalled, installed);
                       uninstall();
                       EXPECT_EQ(treeOf(home), original);
                   });
}

TEST_P(AtEveryWrite, PlayStartsOnWholeFilesOrOnNone) {
    putResources(resources, "0.50.0");
    put(resources / "vfs/shaders/retired.omwfx", readingTechnique);
    play();
    std::filesystem::copy(home, top / "older", std::filesystem::copy_options::recursive);
    std::filesystem::remove_all(resources);
    putResources(resources);
    const Words packed = play();
    const Tree whole = treeOf(home);
    std::filesystem::remove_all(home);
    std::filesystem::rename(top / "older", home);
    failEverywhere(
        [&] {
            const Words command = play();
            if (command == packed ? treeOf(home) != whole : command != Words{"game"})
                std::abort();
        },
        [&] {
            EXPECT_EQ(play(), packed);
            EXPECT_EQ(treeOf(home), whole);
        });
}

TEST_P(AtEveryWrite, APlayThatFailsTakesBackItsHalfCopy) {
    const Tree original = treeOf(home);
    failEverywhere(
        [&] {
            if (play() == Words{"game"} && treeOf(home) != original)
                std::abort();
        },
        [&] {
            uninstall();
            EXPECT_EQ(treeOf(home), original);
        });
}

using FullDisk = Player;

TEST_F(FullDisk, PlayLeavesTheGameRoomToSave) {
    const Tree original = treeOf(home);
    pretendFreeSpace(20 << 20);
    EXPECT_THAT(play(), ElementsAre("game"));
    EXPECT_THAT(said(), HasSubstr("room to save"));
    EXPECT_EQ(treeOf(home), original);
    pretendFreeSpace(100 << 20);
    const Words packed = play();
    EXPECT_THAT(packed, testing::Contains("--resources"));
    pretendFreeSpace(20 << 20);
    EXPECT_EQ(play(), packed) << "nothing needs to be written";
    pretendFreeSpace({});
}

TEST_F(FullDisk, UninstallFreesThePlayedFilesBeforeItWrites) {
    install();
    play();
    EXPECT_EXIT(
        {
            failAtCall(0, Failure::DiskFull);
            EXPECT_THROW(uninstall(), std::system_error);
            std::_Exit(0);
        },
        testing::ExitedWithCode(0), "");
    EXPECT_FALSE(std::filesystem::exists(overlay().parent_path()));
}

INSTANTIATE_TEST_SUITE_P(Kill, AtEveryWrite, testing::Values(Failure::Kill));
INSTANTIATE_TEST_SUITE_P(DiskFull, AtEveryWrite, testing::Values(Failure::DiskFull));
INSTANTIATE_TEST_SUITE_P(OneError, AtEveryWrite, testing::Values(Failure::OneError));

} // namespace installer
