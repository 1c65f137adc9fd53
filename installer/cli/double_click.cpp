#include "installer/cli/double_click.hpp"

#include "installer/setup/commands.hpp"
#include "installer/system/platform.hpp"

#include <iostream>

namespace installer {
namespace {

/// Nothing if there is nobody to answer.
std::optional<std::string> ask(std::string_view question, const Console& console) {
    console.stream << '\n' << question << ' ' << std::flush;
    std::string answer;
    return std::getline(std::cin, answer) ? std::optional(std::string(trim(answer))) : std::nullopt;
}

} // namespace

void offerToInstall(const Console& console) {
    const Game game = findGame({});
    status(game, console);
    const bool isInstalled = game.home().readRecord().has_value();
    const std::string answer = ask(isInstalled ? "Install again, to upgrade or mend? Type y, n, or u to uninstall: [y]"
                                               : "Install Mirrorwind? Type y or n: [y]",
                                   console)
                                   .value_or("n");
    if (answer.empty() || equalIgnoringCase(answer, "y") || equalIgnoringCase(answer, "yes"))
        install(game, ownProgram(), false, console);
    else if (isInstalled && (equalIgnoringCase(answer, "u") || equalIgnoringCase(answer, "uninstall")))
        uninstall(game, false, console);
    else
        console.say("Nothing was changed.");
}

void waitForEnter(const Console& console) {
    ask("Press Enter to close this window.", console);
}

} // namespace installer
