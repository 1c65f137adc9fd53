#include "installer/cli/arguments.hpp"
#include "installer/cli/double_click.hpp"
#include "installer/play/play.hpp"
#include "installer/setup/commands.hpp"
#include "installer/system/platform.hpp"

#include <iostream>

namespace installer {
namespace {

int perform(const Arguments& arguments, const Console& out, const Console& errors) {
    if (arguments.action == Action::Play) {
        // Standard output belongs to the command.
        const Launch launch = preparePlay(arguments.request, errors);
        return runCommand(launch.command, launch.directory);
    }
    const Game game = findGame(arguments.request);
    if (arguments.action == Action::Status)
        return status(game, out) ? 0 : 1;
    if (arguments.action == Action::Materials)
        return listMaterials(game, arguments.textures, out, errors) ? 0 : 1;
    if (arguments.action == Action::Install)
        install(game, ownProgram(), arguments.dryRun, out);
    else
        uninstall(game, arguments.dryRun, out);
    return 0;
}

int run(const Words& words) {
    const bool wantsColour = environment("NO_COLOR").empty();
    const Console out{std::cout, prepareTerminal(stdout) && wantsColour};
    const Console errors{std::cerr, prepareTerminal(stderr) && wantsColour};
    const bool isDoubleClick = words.empty() && ownsWindow();
    // The menu entry runs `play` too, and its error would vanish with its window.
    bool holdsWindow = isDoubleClick;
    int exitStatus = 0;
    try {
        if (isDoubleClick) {
            offerToInstall(out);
        } else {
            const std::variant<Arguments, int> parsed = parseArguments(words);
            const Arguments* arguments = std::get_if<Arguments>(&parsed);
            holdsWindow = arguments != nullptr && arguments->action == Action::Play &&
                          arguments->request.command.empty() && ownsWindow();
            return arguments != nullptr ? perform(*arguments, out, errors) : std::get<int>(parsed);
        }
    } catch (const std::exception& error) {
        errors.problem("mirrorwind: " + std::string(error.what()));
        exitStatus = 2;
    }
    if (holdsWindow)
        waitForEnter(out);
    return exitStatus;
}

} // namespace
} // namespace installer

#ifdef _WIN32
int wmain(int count, wchar_t** arguments) {
    installer::Words words;
    for (int index = 1; index < count; ++index) {
        const std::u8string word = installer::Path(arguments[index]).u8string();
        words.emplace_back(word.begin(), word.end());
    }
    return installer::run(words);
}
#else
int main(int count, char** arguments) {
    return installer::run({arguments + 1, arguments + count});
}
#endif
