#include "installer/game/engine_command.hpp"

#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

#include <algorithm>
#include <span>

namespace installer {
namespace {

/// Such as "openmw" for C:\OpenMW\OpenMW.exe, and for the openmw.x86_64 of the Linux archive.
std::string programName(const std::string& word) {
    const Path path = toPath(word);
    const bool isProgram =
        !path.has_extension() || path.extension() == ".x86_64" || equalIgnoringCase(toText(path.extension()), ".exe");
    return isProgram && !word.starts_with('-') ? omwfx::lowerCase(toText(path.stem())) : "";
}

/// Options before the engine's name belong to whatever wraps it.
std::size_t firstEngineOption(const Words& command) {
    const auto engine = std::ranges::find_if(command, [](const std::string& word) {
        const bool isProgram = programName(word) == "openmw" && (word == "openmw" || !isDirectory(toPath(word)));
        return isProgram || toPath(word).filename() == flatpakId;
    });
    return engine == command.end() ? 0 : engine - command.begin();
}

} // namespace

Layer readCommandOptions(const Words& command, const Engine& engine) {
    Layer layer;
    std::string_view key;
    for (std::string_view word : std::span(command).subspan(firstEngineOption(command))) {
        if (word.starts_with('-')) {
            const std::size_t equals = std::min(word.find('='), word.size());
            key = word.starts_with("--") ? word.substr(2, equals - 2) : "";
            word.remove_prefix(std::min(equals + 1, word.size()));
        }
        // The engine's lists take every word up to the next option.
        if (!word.empty() && layer.take(key, word, engine, std::filesystem::current_path()) &&
            (key == "resources" || key == "data-local"))
            key = {};
    }
    return layer;
}

Words withoutOption(const Words& command, std::string_view key) {
    const std::string option = "--" + std::string(key);
    Words rest(command.begin(), command.begin() + static_cast<std::ptrdiff_t>(firstEngineOption(command)));
    for (std::size_t index = rest.size(); index < command.size(); ++index) {
        if (command[index] == option)
            ++index;
        else if (!command[index].starts_with(option + "="))
            rest.push_back(command[index]);
    }
    return rest;
}

Words withoutLauncher(Words command) {
    constexpr std::string_view suffix = "-launcher";
    for (std::string& word : command)
        if ((word == "--command=openmw-launcher" || programName(word) == "openmw-launcher") && contains(word, suffix))
            word.erase(word.rfind(suffix), suffix.size());
    const auto application = std::ranges::find(command, flatpakId);
    if (application != command.end() && std::none_of(command.begin(), application, [](const std::string& word) {
            return word.starts_with("--command");
        }))
        command.insert(application, "--command=openmw");
    return command;
}

bool runsPlay(const Words& command) {
    const auto isPlay = [](const std::string& program, const std::string& action) {
        return programName(program) == "mirrorwind" && action == "play";
    };
    return std::ranges::adjacent_find(command, isPlay) != command.end();
}

std::optional<Engine> engineNamedIn(const Words& command) {
    for (const std::string& word : withoutLauncher(command)) {
        const bool isEngine = programName(word) == "openmw";
        const Path path = toPath(word);
        if (isEngine && path.has_parent_path() && isFile(path))
            return engineIn(directoryName(std::filesystem::absolute(path).parent_path()));
        const bool isFlatpak = path.filename() == flatpakId;
        if (isFlatpak || (isEngine && !path.has_parent_path()))
            if (const std::vector<Engine> engines = isFlatpak ? flatpakEngines() : packagedEngines(); !engines.empty())
                return engines.front();
    }
    return std::nullopt;
}

} // namespace installer
