#include "tests/installer/player.hpp"

#include <sys/wait.h>

namespace installer {

class Program : public Player {
protected:
    /// A line for the shell, in which $tool is the program, and $config and $resources are the player's.
    int shell(const std::string& line) {
        setenv("tool", MIRRORWIND_BIN_DIR "/mirrorwind", 1);
        setenv("config", config.c_str(), 1);
        setenv("resources", resources.c_str(), 1);
        const int status =
            std::system(("cd '" + top.string() + "' && (" + line + ") </dev/null >out 2>errors").c_str());
        out = get(top / "out");
        errors = get(top / "errors");
        return WEXITSTATUS(status);
    }

    const std::string places = R"( --config "$config" --resources "$resources" )";
    std::string out;
    std::string errors;
};

TEST_F(Program, HasAVersionAndHelpWithExamples) {
    EXPECT_EQ(shell(R"("$tool" --version)"), 0);
    EXPECT_EQ(out, "mirrorwind " MIRRORWIND_VERSION "\n");
    for (const char* line : {R"("$tool")", R"("$tool" --help)", R"("$tool" play --help)"}) {
        EXPECT_EQ(shell(line), 0);
        EXPECT_THAT(out, HasSubstr("Examples:"));
    }
}

TEST_F(Program, AMistakeEndsWithTwoAndAMessage) {
    for (const std::string words : {"instal", "install --what", "install -- game", "play --", "status --config gone",
                                    "play --config gone -- true", "play -- no-such-program"}) {
        EXPECT_EQ(shell(R"("$tool" )" + words), 2) << words;
        EXPECT_THAT(errors, Not(IsEmpty())) << words;
    }
}

TEST_F(Program, PlayPassesOnArgumentsOutputAndExitStatus) {
    EXPECT_EQ(
        shell(R"("$tool" play)" + places + R"(-- sh -c 'printf "%s|" "$0" "$1" "$2" "$3"; exit 42' --help '' --)"), 42);
    EXPECT_EQ(out, "--help||--|--resources|");
}

TEST_F(Program, TheInstalledCopyKnowsItsGame) {
    EXPECT_EQ(shell(R"("$tool" install)" + places + R"(&& "$config/mirrorwind-files/mirrorwind" status)"), 0);
    EXPECT_THAT(out, HasSubstr("12:12 with"));
    EXPECT_EQ(shell(R"("$config/mirrorwind-files/mirrorwind" uninstall)"), 0);
    EXPECT_EQ(treeOf(home).size(), 3U);
}

TEST_F(Program, UsesColourOnlyOnATerminalWithoutNoColor) {
    const std::string command = R"("$tool" install)" + places;
    const std::string onTerminal = "TERM=xterm script --quiet --return --command '" + command + "' /dev/null";
    for (const auto& [line, isColoured] :
         {std::pair{"NO_COLOR= " + onTerminal, true}, {"NO_COLOR=1 " + onTerminal, false}, {command, false}}) {
        EXPECT_EQ(shell(line), 0);
        EXPECT_EQ(contains(out, "\x1b["), isColoured) << line;
    }
}

TEST_F(Program, SeveralAtOnceTakeTurns) {
    const Tree before = treeOf(home);
    EXPECT_EQ(
        shell(R"(for n in 1 2 3; do "$tool" install)" + places + R"(& "$tool" play)" + places + "-- true & done; wait"),
        0);
    EXPECT_THAT(errors, IsEmpty());
    uninstall();
    EXPECT_EQ(treeOf(home), before);
}

TEST_F(Program, PlayMayWrapItself) {
    EXPECT_EQ(shell(R"("$tool" play)" + places + R"(-- env "$tool" play)" + places + "-- echo"), 0);
    EXPECT_THAT(errors, IsEmpty());
    const std::string files = config / "mirrorwind-files/play";
    EXPECT_EQ(out, "--resources " + files + "/resources --data-local " + files + "/overlay\n");
}

TEST_F(Program, TheGameInheritsItsHoldOnTheFiles) {
    install();
    EXPECT_EQ(shell(R"("$tool" play)" + places + R"(-- sh -c '"$tool" uninstall --config "$config"')"), 2);
    EXPECT_THAT(errors, HasSubstr("OpenMW is running"));
    EXPECT_EQ(shell(R"("$tool" uninstall)" + places), 0);
}

} // namespace installer
