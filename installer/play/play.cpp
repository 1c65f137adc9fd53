#include "installer/play/play.hpp"

#include "installer/game/engine_command.hpp"
#include "installer/play/plan.hpp"
#include "installer/play/played_files.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>

namespace installer {
namespace {

bool isAscii(const std::string& text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

/// The engine's options that name a directory, each with that directory.
using PathOptions = std::vector<std::pair<std::string, Path>>;

/// On Windows the engine misreads arguments that are not ASCII. Paths from `start` leave the player's name out.
Launch withPathOptions(Words command, const PathOptions& options, const Path& start) {
    Launch launch{std::move(command)};
    if (onWindows && !std::ranges::all_of(options, [](const auto& option) { return isAscii(toText(option.second)); })) {
        launch.directory = start;
        for (std::string& word : launch.command)
            if (const Path path = toPath(word); path.is_relative() && (isFile(path) || isDirectory(path)) &&
                                                (&word == launch.command.data() || (&word)[-1] != "--replace"))
                word = toText(std::filesystem::absolute(path));
    }
    for (const auto& [option, path] : options) {
        const Path relative = launch.directory.empty() ? Path() : path.lexically_relative(launch.directory);
        launch.command.insert(launch.command.end(), {option, toText(relative.empty() ? path : relative)});
        if (onWindows && !isAscii(launch.command.back()))
            throw std::runtime_error("OpenMW cannot be given the folder " + toText(path) + ", whose name is not ASCII");
    }
    return launch;
}

Launch patchedLaunch(const Game& game, const Words& command, PathOptions options, const Console& console) {
    const Plan plan = planPlay(game, findDataFiles(game.configuration));
    const PlayedFiles files = providePlayedFiles(game, plan.files);
    options.emplace_back("--resources", files.root / "resources");
    options.emplace_back("--data-local", files.root / "overlay");
    if (isDirectory(game.configuration.dataLocal))
        options.emplace_back("--data", game.configuration.dataLocal);
    if (plan.restores)
        options.emplace_back("--data", files.root / "restored");
    // The engine refuses an option that stands twice. What these two named is part of the private files.
    Launch launch = withPathOptions(withoutOption(withoutOption(withoutLauncher(command), "resources"), "data-local"),
                                    options, files.root);
    if (plan.hasMarkers)
        launch.command.insert(launch.command.end(), {"--fallback-archive", std::string(markerArchiveName)});
    launch.hold = files.hold;
    for (const std::string& problem :
         plan.materials ? plan.materials->problems : Words{"no materials, as " + plan.whyNoMaterials})
        console.problem("mirrorwind: " + problem);
    return launch;
}

} // namespace

Launch preparePlay(const Request& request, const Console& console) {
    Words command = request.command;
    // Steam's launch options may wrap the menu entry, which does the work itself and takes no engine options.
    if (runsPlay(command))
        return {command};
    PathOptions options;
    try {
        const Game game = findGame(request);
        if (command.empty())
            command = game.engine.command;
        if (command.empty())
            throw std::runtime_error("OpenMW was not found. Put this program in its folder, or name it: "
                                     "mirrorwind play -- PATH/TO/openmw");
        // Only a program that is known to be the engine is sure to understand these.
        if (!game.leadingDirectory.empty() &&
            (request.command.empty() || (engineNamedIn(command) && !game.engine.baseConfig.empty()))) {
            command.insert(command.end(), {"--replace", "config"});
            options.emplace_back("--config", game.leadingDirectory);
        }
        return patchedLaunch(game, command, options, console);
    } catch (const BadRequest&) {
        throw;
    } catch (const std::exception& error) {
        if (command.empty())
            throw;
        console.problem("mirrorwind: starting the game unpatched, with its own normals: " + std::string(error.what()));
        return withPathOptions(command, options, options.empty() ? Path() : options.front().second);
    }
}

} // namespace installer
