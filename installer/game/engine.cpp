#include "installer/game/engine.hpp"

#include "installer/system/files.hpp"
#include "installer/system/platform.hpp"

#include <sstream>

namespace installer {
namespace {

Engine withFlatpakHome(Engine engine, const Path& home) {
    engine.userConfig = home / "config/openmw";
    engine.userData = home / "data/openmw";
    return engine;
}

} // namespace

Path Engine::resolve(std::string_view path, const Path& directory) const {
    for (const auto& [token, place] : {std::pair{"?local?", &local},
                                       {"?userconfig?", &userConfig},
                                       {"?userdata?", &userData},
                                       {"?global?", &global}})
        if (path.starts_with(token))
            return place->empty() ? Path() : *place / toPath(path.substr(std::string_view(token).size()));
    if (path.starts_with('?'))
        return {};
    if (!flatpakFiles.empty() && path.starts_with("/app/"))
        return flatpakFiles / toPath(path.substr(5));
    // The standard library takes a network path for one that lacks its drive.
    return onWindows && (path.starts_with("\\\\") || path.starts_with("//")) ? toPath(path) : directory / toPath(path);
}

std::optional<Engine> engineIn(const Path& directory) {
    const Path program = directory / (onWindows ? "openmw.exe" : "openmw");
    if (directory.empty() || !isFile(program))
        return std::nullopt;
    const Path home = onWindows ? directory : std::filesystem::canonical(program).parent_path();
    const Path prefix = home.parent_path();
    Engine engine = unknownEngine({});
    engine.command = {toText(program)};
    engine.local = home.filename() == "MacOS" ? prefix / "Resources" : home;
    engine.global = prefix / "share/games/openmw";
    // A package under /usr keeps its configuration in /etc, and under any other prefix in that prefix's etc.
    for (const Path& base : {engine.local, prefix / "etc/openmw", prefix.parent_path() / "etc/openmw"})
        if (engine.baseConfig.empty() && isFile(base / "openmw.cfg"))
            engine.baseConfig = base;
    return engine;
}

std::vector<Engine> packagedEngines() {
    std::vector<Path> directories;
    std::istringstream searchPath(environment("PATH"));
    for (std::string directory; std::getline(searchPath, directory, onWindows ? ';' : ':');)
        if (toPath(directory).is_absolute())
            directories.push_back(toPath(directory));
    for (Path& directory : usualProgramDirectories())
        directories.push_back(std::move(directory));
    std::vector<Engine> engines;
    for (const Path& directory : directories)
        if (std::optional<Engine> engine = engineIn(directory))
            engines.push_back(*std::move(engine));
    return engines;
}

std::vector<Engine> flatpakEngines() {
    const Path home = toPath(environment("HOME"));
    std::vector<Engine> engines;
    // In the order in which `flatpak run` looks.
    for (const Path& installation :
         {toPath(environment("FLATPAK_USER_DIR")), userDataDirectory().parent_path() / "flatpak",
          toPath(environment("FLATPAK_SYSTEM_DIR")), Path("/var/lib/flatpak")}) {
        const Path files = installation / "app" / flatpakId / "current/active/files";
        if (!installation.empty() && isDirectory(files))
            engines.push_back(
                withFlatpakHome({.command = {"flatpak", "run", "--command=openmw", std::string(flatpakId)},
                                 .baseConfig = files / "etc/openmw",
                                 .local = files / "bin",
                                 .global = files / "share/games/openmw",
                                 .flatpakFiles = files},
                                home / ".var/app" / flatpakId));
    }
    return engines;
}

Engine unknownEngine(const Path& configDirectory) {
    const Engine engine{.userConfig = userConfigDirectory(), .userData = userDataDirectory()};
    const Path flatpakHome = configDirectory.parent_path().parent_path();
    return flatpakHome.filename() == flatpakId ? withFlatpakHome(engine, flatpakHome) : engine;
}

} // namespace installer
