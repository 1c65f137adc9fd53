#include "installer/game/openmw_cfg.hpp"

#include "omwfx/text.hpp"

#include <iomanip>
#include <set>
#include <sstream>

namespace installer {

OpenmwCfg::OpenmwCfg(std::string_view text, const Path& file) : endOfOptions(text.size()) {
    const auto report = [&](int line, const std::string& message) {
        problems.push_back(describe(file, line, message));
    };
    if (hasByteOrderMark(text))
        report(1, "OpenMW misreads this line, because the file starts with a byte order mark. Save it as UTF-8 "
                  "without BOM.");
    const std::set<std::string> keysInUse{"config", "data", "data-local", "fallback-archive", "replace", "resources"};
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
            if (key != lowerKey && keysInUse.contains(lowerKey))
                report(line.number, "OpenMW ignores '" + std::string(key) + "'. Write it in lower case.");
            if ((key == "resources" || key == "data-local") && !isIgnored && !singleKeys.insert(key).second)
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
