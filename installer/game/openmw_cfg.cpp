#include "installer/game/openmw_cfg.hpp"

#include "omwfx/text.hpp"

#include <iomanip>
#include <set>
#include <sstream>

namespace installer {
namespace {

bool isPathKey(std::string_view key) {
    return key == "config" || key == "data" || key == "data-local" || key == "resources" || key == "user-data" ||
           key == "load-savegame";
}

/// Those that take one value (apps/openmw/options.cpp).
bool isSingleKey(std::string_view key) {
    static const std::set<std::string_view> keys{
        "activate-dist", "data-local", "encoding",    "export-fonts", "load-savegame",       "new-game",
        "no-grab",       "no-sound",   "random-seed", "resources",    "script-all",          "script-console",
        "script-run",    "skip-menu",  "script-warn", "start",        "script-all-dialogue", "user-data"};
    return keys.contains(key);
}

/// Empty if the engine reads the path as it looks.
std::string quotingProblem(std::string_view value) {
    if (!value.starts_with('"'))
        return value.ends_with('"') ? "OpenMW takes the quote as part of the path, as it has no opening one. Add that."
                                    : "";
    for (std::size_t at = 1; at < value.size(); ++at) {
        if (value[at] == '"')
            return {};
        if (value[at] == '&' && ++at < value.size() && value[at] != '&' && value[at] != '"')
            return "OpenMW drops a single & from a path in quotes. Write &&.";
    }
    return "OpenMW does not start with a quote that is never closed. Close it.";
}

} // namespace

OpenmwCfg::OpenmwCfg(std::string_view text, const Path& file) : endOfOptions(text.size()) {
    const auto report = [&](int line, const std::string& message) {
        problems.push_back(describe(file, line, message));
    };
    if (hasByteOrderMark(text))
        report(1, "OpenMW misreads this line, because the file starts with a byte order mark. Save it as UTF-8 "
                  "without BOM.");
    const std::set<std::string> keysInUse{"config", "data", "fallback-archive", "replace"};
    std::set<std::string_view> singleKeys;
    for (const ConfigLine& line : configLines(text)) {
        const std::optional<Assignment> assignment = splitAssignment(line.text);
        if (line.text.starts_with('[') && line.text.ends_with(']')) {
            if (endOfOptions == text.size())
                report(line.number, "OpenMW ignores everything below a [section] line. It belongs in settings.cfg.");
            endOfOptions = std::min(endOfOptions, line.begin);
        } else if (!assignment) {
            report(line.number, "OpenMW does not start with a line that has no '='. Put # before a comment.");
        } else {
            const auto [key, value] = *assignment;
            const std::string lowerKey = omwfx::lowerCase(key);
            const bool isIgnored = line.begin > endOfOptions || (line.number == 1 && hasByteOrderMark(text));
            options.push_back({line, key, value, isIgnored});
            if (hasNoBreakSpace(*assignment))
                report(line.number, noBreakSpaceProblem);
            if (key != lowerKey && (keysInUse.contains(lowerKey) || isSingleKey(lowerKey)))
                report(line.number, "OpenMW ignores '" + std::string(key) + "'. Write it in lower case.");
            if (const std::string problem = isPathKey(key) && !isIgnored ? quotingProblem(value) : ""; !problem.empty())
                report(line.number, problem);
            if (isSingleKey(key) && !isIgnored && !singleKeys.insert(key).second)
                report(line.number, "OpenMW does not start with a second '" + lowerKey + "'. Remove one.");
        }
    }
}

std::string unquotePath(std::string_view value) {
    std::string path(value);
    if (value.starts_with('"'))
        std::istringstream(path) >> std::quoted(path, '"', '&');
    return path;
}

std::string quotePath(const std::string& path) {
    std::ostringstream quoted;
    quoted << std::quoted(path, '"', '&');
    return quoted.str();
}

} // namespace installer
