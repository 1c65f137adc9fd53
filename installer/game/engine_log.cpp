#include "installer/game/engine_log.hpp"

#include "installer/game/config_text.hpp"
#include "installer/system/files.hpp"

#include <algorithm>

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
    const std::vector<ConfigLine> lines = configLines(log);
    Words errors;
    for (auto line = lines.begin(); line != lines.end() && errors.size() < mostErrors; ++line) {
        std::string error(message(line->text));
        const bool isDriver =
            (contains(error, "glCompileShader") || contains(error, "glLinkProgram")) && contains(error, "FAILED");
        if (!isDriver && !contains(error, "Failed parsing technique") && !contains(error, "Could not load technique"))
            continue;
        // The driver's own words follow a line that announces them.
        if (isDriver && lines.end() - line > 2 && contains(line[1].text, "infolog"))
            error.append(": ").append(message(line[2].text));
        if (std::ranges::find(errors, error) == errors.end())
            errors.push_back(error);
    }
    return errors;
}

} // namespace installer
