#include "installer/play/play.hpp"

#include "installer/game/engine_command.hpp"
#include "installer/play/plan.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

void refresh(const Game& game) {
    const Plan plan = planPackedNormals(game);
    std::filesystem::create_directories(game.directory());
    const std::shared_ptr<void> lock = lockDirectory(game.directory());
    const OwnedFiles files = game.home().played();
    if (readFile(files.root / originFile) != plan.files.at(std::string(originFile)).contents)
        files.update({});
    files.update(plan.files);
    std::filesystem::create_directories(files.root / "overlay");
}

bool isAscii(const Path& path) {
    return std::ranges::all_of(toText(path), [](unsigned char byte) { return byte < 0x80; });
}

Launch packedLaunch(const Game& game, const Words& command) {
    const Path root = game.home().played().root;
    const Path& dataLocal = game.configuration.dataLocal;
    // The engine refuses an option that stands twice. What these two named is part of the private files.
    Launch launch{withoutOption(withoutOption(withoutLauncher(command), "resources"), "data-local")};

    // On Windows the engine misreads arguments that are not ASCII. A relative path leaves the player's name out.
    if (onWindows && !(isAscii(root) && isAscii(dataLocal))) {
        launch.directory = root;
        for (std::string& word : launch.command)
            if (const Path path = toPath(word); path.is_relative() && (isFile(path) || isDirectory(path)))
                word = toText(std::filesystem::absolute(path));
    }
    const auto add = [&](const std::string& option, const Path& path) {
        const Path relative = launch.directory.empty() ? Path() : path.lexically_relative(launch.directory);
        launch.command.insert(launch.command.end(), {option, toText(relative.empty() ? path : relative)});
    };
    add("--resources", root / "resources");
    add("--data-local", root / "overlay");
    if (isDirectory(dataLocal))
        add("--data", dataLocal);
    return launch;
}

} // namespace

Launch preparePlay(const Request& request, const Console& console) {
    Words command = request.command;
    // Steam's launch options may wrap the menu entry, which does the work itself and takes no engine options.
    if (runsPlay(command))
        return {command};
    try {
        const Game game = findGame(request);
        if (command.empty())
            command = game.engine.command;
        if (command.empty())
            throw std::runtime_error("OpenMW was not found. Put this program in its folder, or name it: "
                                     "mirrorwind play -- PATH/TO/openmw");
        // Only a program that is known to be the engine is sure to understand these.
        if (request.command.empty() || (engineNamedIn(command) && !game.engine.baseConfig.empty()))
            command.insert(command.end(), game.configOptions.begin(), game.configOptions.end());
        refresh(game);
        return packedLaunch(game, command);
    } catch (const BadRequest&) {
        throw;
    } catch (const std::exception& error) {
        if (command.empty())
            throw;
        console.problem("mirrorwind: starting the game unpatched, with its own normals: " + std::string(error.what()));
        return {command};
    }
}

} // namespace installer
