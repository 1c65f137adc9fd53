#include "installer/game/game.hpp"

#include "installer/game/engine_command.hpp"
#include "installer/game/engine_log.hpp"
#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <algorithm>
#include <sstream>

namespace installer {
namespace fs = std::filesystem;
namespace {

Path requireDirectory(const Path& path, const std::string& option) {
    if (path.empty())
        return path;
    if (!isDirectory(path))
        throw BadRequest(option + " needs a folder, and " + toText(path) + " is not one");
    return directoryName(fs::absolute(path));
}

/// Adds the engine that keeps its first openmw.cfg in `directory`, beside its program or in its macOS bundle.
void addPortable(const Path& directory, std::vector<Engine>& engines) {
    for (const Path& programs : {directory, directory.parent_path() / "MacOS", directory / "OpenMW.app/Contents/MacOS"})
        if (const std::optional<Engine> engine = engineIn(programs);
            engine && !directory.empty() && engine->baseConfig == engine->local)
            engines.push_back(*engine);
}

/// Those that the way in which the tool was started points to.
std::vector<Engine> nearbyEngines(const Request& request) {
    std::vector<Engine> engines;
    const Path tool = ownProgram().parent_path();
    for (const Path& directory : {request.resources.parent_path(), request.config, request.config.parent_path(), tool,
                                  tool.parent_path(), fs::current_path()})
        addPortable(directory, engines);
    return engines;
}

/// The one that ran last comes first, which also finds an engine that was unpacked anywhere.
std::vector<Engine> otherEngines(std::vector<Path> configDirectories) {
    std::vector<Engine> engines;
    std::ranges::reverse(configDirectories);
    for (const Path& config : configDirectories) {
        addPortable(loggedBaseConfig(config), engines);
        const Path recorded = Home(config).readRecord().value_or(Record()).program;
        if (const std::optional<Engine> engine = engineIn(recorded.parent_path()))
            engines.push_back(*engine);
    }
    for (const std::vector<Engine>& group : {packagedEngines(), flatpakEngines()})
        engines.insert(engines.end(), group.begin(), group.end());
    return engines;
}

Game configure(const Engine& engine, const Request& request, OpenmwCfgFiles& files) {
    Layer options = readCommandOptions(request.command, engine);
    Game game{engine, readConfiguration(engine, options, files)};
    const auto isRequested = [&](const Path& directory) { return isSamePlace(directory, request.config); };
    if (!request.config.empty() && std::ranges::none_of(game.configuration.directories, isRequested)) {
        options.replace.emplace_back("config");
        options.config.insert(options.config.begin(), request.config);
        game = {engine, readConfiguration(engine, options, files), request.config};
    }
    return game;
}

/// Higher for the installation that the player is likelier to mean.
auto likelihood(const Game& game, const Request& request) {
    std::error_code error;
    const auto lastUse = std::max(fs::last_write_time(game.directory() / "openmw.log", error),
                                  fs::last_write_time(game.directory() / "openmw.cfg", error));
    return std::tuple(isSamePlace(game.configuration.resources, request.resources), game.leadingDirectory.empty(),
                      isFile(game.home().recordFile()), lastUse);
}

Game chooseGame(const Request& request, OpenmwCfgFiles& files) {
    if (const std::optional<Engine> named = engineNamedIn(request.command))
        return configure(*named, request, files);
    std::vector<Game> games;
    for (const Engine& engine : nearbyEngines(request))
        games.push_back(configure(engine, request, files));
    if (games.empty() || !request.config.empty() || !request.resources.empty()) {
        Game withoutEngine = configure(unknownEngine(request.config), request, files);
        for (const Engine& engine : otherEngines(withoutEngine.configuration.directories))
            games.push_back(configure(engine, request, files));
        if (games.empty())
            return withoutEngine;
    }
    return *std::ranges::max_element(games, {}, [&](const Game& game) { return likelihood(game, request); });
}

Path rememberedResources(const Path& configDirectory) {
    const std::optional<Record> record = configDirectory.empty() ? std::nullopt : Home(configDirectory).readRecord();
    return record && isDirectory(record->resources) ? record->resources : Path();
}

} // namespace

std::string Game::version() const {
    if (configuration.resources.empty())
        return {};
    const std::string text = readFile(configuration.resources / "version").value_or("");
    return std::string(trim(std::string_view(text).substr(0, text.find('\n'))));
}

int Game::release() const {
    short major = 0;
    short minor = 0;
    char dot = 0;
    return std::istringstream(version()) >> major >> dot >> minor ? major * 100 + minor : 0;
}

bool Game::isLogging() const {
    return isBeingWritten(directory() / "openmw.log");
}

bool Game::isRunning() const {
    const auto isInUse = [](const OwnedFiles& set) { return isHeld(set.root / originFile); };
    return std::ranges::any_of(home().playedSets(), isInUse) || isLogging();
}

Words Game::problems() const {
    const Path file = directory() / "settings.cfg";
    Words all = SettingsCfg(readConfigFile(file).value_or(""), file).problems;
    all.insert(all.begin(), configuration.problems.begin(), configuration.problems.end());
    constexpr std::size_t mostProblems = 20;
    all.resize(std::min(all.size(), mostProblems));
    return all;
}

Game findGame(Request request) {
    request.config = requireDirectory(request.config, "--config");
    request.resources = requireDirectory(request.resources, "--resources");
    // The installed copy of the tool belongs to the configuration that it lies in.
    if (const Path tool = ownProgram().parent_path(); request.config.empty() && tool.filename() == Home::name)
        request.config = tool.parent_path();

    // One version's core shaders do not compile in another, so remembered resources also choose the engine.
    const bool remembers = request.resources.empty() && !engineNamedIn(request.command);
    if (remembers)
        request.resources = rememberedResources(request.config);
    OpenmwCfgFiles files;
    Game game = chooseGame(request, files);
    if (const Path own = remembers ? rememberedResources(game.directory()) : request.resources;
        own != request.resources) {
        request.resources = own;
        if (!isSamePlace(own, game.configuration.resources))
            game = chooseGame({own.empty() ? request.config : game.directory(), own, request.command}, files);
    }
    game.namedDirectory = request.config;
    game.namedResources = !request.resources.empty() && !readCommandOptions(request.command, game.engine).resources;
    if (game.namedResources)
        game.configuration.resources = request.resources;
    return game;
}

} // namespace installer
