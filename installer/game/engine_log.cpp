#include "installer/game/engine_log.hpp"

#include "installer/game/config_text.hpp"
#include "installer/system/files.hpp"
#include "omwfx/text.hpp"

#include <algorithm>
#include <utility>

namespace installer {
namespace {

/// A script that fails in every frame can make a log of any size, so only its start is read.
std::string readLog(const Path& configDirectory, std::uintmax_t limit) {
    const Path log = configDirectory / "openmw.log";
    return isFile(log) ? readPart(log, 0, std::min(limit, std::filesystem::file_size(log))) : "";
}

/// Without the "[12:34:56.789 E] " before it.
std::string_view message(std::string_view line) {
    return line.starts_with('[') ? trim(line.substr(line.find(']') + 1)) : line;
}

} // namespace

Path loggedBaseConfig(const Path& configDirectory) {
    // The first is defaults.bin, which lies beside that openmw.cfg.
    constexpr std::string_view marker = "Loading settings file: ";
    const std::string log = readLog(configDirectory, 16 << 10);
    for (const ConfigLine& line : configLines(log))
        if (const std::string_view text = message(line.text); text.starts_with(marker))
            return toPath(text.substr(marker.size())).parent_path();
    return {};
}

Words loggedShaderErrors(const Path& configDirectory) {
    constexpr std::size_t mostErrors = 10;
    const std::string log = readLog(configDirectory, largestFile);
    Words errors;
    std::string failure; // What the driver has rejected. Its reason follows, among warnings.
    const auto add = [&](const std::string& error) {
        if (!error.empty() && errors.size() < mostErrors && std::ranges::find(errors, error) == errors.end())
            errors.push_back(error);
    };
    for (const ConfigLine& line : configLines(log)) {
        const std::string_view text = message(line.text);
        const bool isCompile = contains(text, "glCompileShader");
        if ((isCompile || contains(text, "glLinkProgram")) && text.ends_with("\" FAILED")) {
            const std::string_view name = text.substr(text.find('"'), text.rfind('"') + 1 - text.find('"'));
            add(std::exchange(failure, (isCompile ? "the pass or shader " : "the technique or program ") +
                                           std::string(name) + (isCompile ? " did not compile" : " did not link")));
        } else if (contains(text, "Failed parsing technique") || contains(text, "Could not load technique")) {
            add(std::string(text));
        } else if (!failure.empty() && contains(omwfx::lowerCase(text), "error")) {
            add(std::exchange(failure, {}).append(": ").append(text));
        }
    }
    add(failure);
    return errors;
}

} // namespace installer
